# `warledger test` runs these. A case takes the log, adds its own entries, and says what must follow.
campaign:
  format: 2
  title: A test
  ruleset: ./rules
  players: {ana: {}, ben: {}}

log:
  01-ana: {kind: roster, player: ana, units: {Moll: Foreman, Pick: Digger}}
  02-ben: {kind: roster, player: ben, units: {Fuse: Blaster, Spoil: Digger}}
  03-fight:
    kind: battle
    winner: ana
    sides:
      ana: {units: {Moll: {fate: down, kills: 2}, Pick: ok}}
      ben: {units: {Fuse: down, Spoil: down}}
    rolls: {Moll: {injury: 1}, Fuse: {injury: 1}, Spoil: {injury: 6}, ana: {income: 4}, ben: {income: 2}}

cases:
  - name: "crew: what is not spent is kept"
    after: 02-ben
    state: {players: {ana: {credits: 45, rating: 55}}}

  - name: "injury, income, experience: toughness saves the foreman"
    state:
      battles: {03-fight: {winners: [ana]}}
      players:
        ana: {credits: 75, units: {Moll: {status: active, scars: 1, xp: 3}}}   # 45 + 4 × 5 + 10
        ben: {credits: 65, rating: 15, units: {Fuse: {status: dead}, Spoil: {scars: 0}}}

  - name: "experience: training"
    add: {04-ana: {kind: orders, player: ana, do: [{train: Moll}]}}
    state: {players: {ana: {units: {Moll: {xp: 0, skill: 1}}}}}

  - name: "crew: one too many under a house rule"
    campaign: {rules: {crew_size: 2}}
    add: {04-ana: {kind: orders, player: ana, do: [{hire: Shovel, trade: Digger}]}}
    refused: tunnels.crew

  - name: "fight: a crew cannot fight itself"
    add: {04-alone: {kind: battle, sides: {ana: {units: {Pick: ok}}}}}
    refused: tunnels.fight

  - name: every missing roll is named at once
    add: {04-fight: {kind: battle, draw: true, sides: {ana: {units: {Moll: down}}, ben: {units: {Spoil: ok}}}}}
    refused: core.roll-missing
    says: "Moll: injury (d6, +1 toughness, -1 scars); ana: income (d6); ben: income (d6)"

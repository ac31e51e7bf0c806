campaign:
  format: 1
  title: A test
  ruleset: army
  players: {ana: {}, ben: {}}

log:
  01-ana:
    kind: roster
    player: ana
    units: {Ash: {points: 100, character: true}, Foot: 400, Tank: {type: Heavy tank, points: 450, equipment: Siege gun}}
  02-ben: {kind: roster, player: ben, units: {Lances: 300, Levy: 200}}
  03-fight: &fight {kind: battle, winner: ana, sides: {ana: {units: {Foot: {kills: 2}}}, ben: {units: [Levy]}}}

cases:
  - name: "supply, requisition, experience, glory: after one battle"
    state:
      players:
        ana: {supply_used: 950, supply_limit: 1000, requisition: 4, glory: 3, units: {Foot: {xp: 1, rank: Untried}, Ash: {xp: 0}}}
        ben: {requisition: 4, glory: 1}

  - name: a roster over the limit
    after: null
    add: {01-roster: {kind: roster, player: ana, units: {Horde: 1001}}}
    refused: army.supply

  - name: a recruit over the limit
    add: {04-orders: {kind: orders, player: ana, do: [{recruit: Scouts, points: 51}]}}
    refused: army.supply

  - name: "supply: disbanding makes room"
    add: {04-orders: {kind: orders, player: ana, do: [{disband: Foot}, {recruit: Scouts, points: 450}]}}
    state: {players: {ana: {supply_used: 1000, units: {Foot: {status: disbanded}}}}}

  - name: more than the size of the battle
    add: {04-battle: {<<: *fight, size: 399}}
    refused: army.battle

  - name: "requisition: at most ten"
    campaign: {rules: {starting_requisition: 10}}
    state: {players: {ana: {requisition: 10}}}

  - name: "spending: a higher limit, and a refit"
    add: {04-orders: {kind: orders, player: ana, do: [{raise_supply: true}, {refit: Tank, points: 600}]}}
    state: {players: {ana: {requisition: 2, supply_limit: 1150, units: {Tank: {points: 600, equipment: Siege gun}}}}}

  - name: a refit over the limit
    add: {04-orders: {kind: orders, player: ana, do: [{refit: Tank, points: 501}]}}
    refused: army.supply

  - name: "kills: the third, over two battles"
    add: {04-battle: *fight}
    state: {players: {ana: {units: {Foot: {kills: 4, xp: 3}}}}}

  - name: "commendation: one unit is singled out"
    add: {04-battle: {kind: battle, draw: true, sides: {ana: {units: [Tank], singled_out: Tank}, ben: {units: [Levy]}}}}
    state: {players: {ana: {glory: 5, units: {Tank: {xp: 3}}}}}

  - name: but not one that stayed at home
    add: {04-battle: {kind: battle, draw: true, sides: {ana: {units: [Tank], singled_out: Ash}, ben: {units: [Levy]}}}}
    refused: army.commendation

  - name: "ranks: an honour from the list, in the report"
    add:
      04-battle: &honoured
        kind: battle
        winner: ana
        sides: {ana: {units: {Foot: {decide: dug in}}, singled_out: Foot}, ben: {units: [Levy]}}
    state: {players: {ana: {rating: 1, units: {Foot: {xp: 4, rank: Proven, honours: [Dug in]}}}}}

  - name: "ranks: an honour in the player's own words, afterwards"
    add:
      04-battle: &undecided {kind: battle, winner: ana, sides: {ana: {units: [Foot], singled_out: Foot}, ben: {units: [Levy]}}}
      05-orders: {kind: orders, player: ana, do: [{decide: Foot, choice: Held the bridge}]}
    state: {players: {ana: {units: {Foot: {honours: [Held the bridge]}}}}}

  - name: an honour is picked before the unit next fights
    add: {04-battle: *undecided, 05-battle: *fight}
    refused: army.ranks

  - name: "ranks: only a character passes the third"
    add: {04-ruling: {kind: ruling, reason: A test., do: [{adjust: Ash, xp: 18}, {adjust: Tank, xp: 18}]}}
    state: {players: {ana: {units: {Ash: {rank: Renowned}, Tank: {rank: Seasoned}}}}}

  - name: "losses: most units recover"
    add:
      04-battle:
        <<: &destroyed {kind: battle, winner: ben, sides: {ana: {units: {Foot: destroyed}}, ben: {units: [Lances]}}}
        rolls: {Foot: {recovery: 2}}
    state: {players: {ana: {units: {Foot: {status: active, scars: []}}}}}

  - name: "losses, scars: with no honour to lose, it is a scar"
    add: {04-battle: &scarred {<<: *destroyed, rolls: {Foot: {recovery: 1, scar: 2}}}}
    state: {players: {ana: {rating: -1, units: {Foot: {scars: [Footsore]}}}}}

  - name: "scars: never the same twice"
    add: {04-battle: *scarred, 05-battle: {<<: *destroyed, rolls: {Foot: {recovery: 1, scar: [2, 5]}}}}
    state: {players: {ana: {units: {Foot: {scars: [Footsore, Reckless]}}}}}

  - name: "losses: the player gives up an honour"
    add:
      04-battle: *honoured
      05-battle: {<<: *destroyed, rolls: {Foot: {recovery: 1}}}
      06-orders: {kind: orders, player: ana, do: [{decide: Foot, choice: Lose an honour}]}
    state: {players: {ana: {units: {Foot: {honours: [], scars: [], rank: Proven}}}}}

  - name: "losses: or takes the scar, in the report"
    add:
      04-battle: *honoured
      05-battle:
        kind: battle
        winner: ben
        sides: {ana: {units: {Foot: {fate: destroyed, decide: Scar}}}, ben: {units: [Lances]}}
        rolls: {Foot: {recovery: 1, scar: 1}}
    state: {players: {ana: {units: {Foot: {honours: [Dug in], scars: [Shaken], rating: 0}}}}}

  - name: "losses: answers for a roll that did not come are ignored, even at a new rank"
    add:
      04-battle: *honoured
      05-ruling: {kind: ruling, reason: A test., do: [{adjust: Foot, xp: 5}]}
      06-battle:
        kind: battle
        winner: ben
        sides: {ana: {units: {Foot: {fate: destroyed, decide: [Lose an honour, Dug in]}}}, ben: {units: [Lances]}}
        rolls: {Foot: {recovery: 4}}
    warned: core.decision
    state: {players: {ana: {decisions_owed: [An honour for Foot], units: {Foot: {honours: [Dug in]}}}}}

  - name: "losses: a fourth scar is the end"
    add:
      04-ruling: {kind: ruling, reason: A test., do: [{set: Foot, scars: [Shaken, Footsore, Reckless]}]}
      05-battle: {<<: *destroyed, rolls: {Foot: {recovery: 1}}}
    state: {players: {ana: {supply_used: 550, units: {Foot: {status: wiped-out}}}}}

  - name: "spending: a scar is removed"
    add: {04-battle: *scarred, 05-orders: {kind: orders, player: ana, do: [{mend: Foot, scar: Footsore}]}}
    state: {players: {ana: {requisition: 3, units: {Foot: {scars: []}}}}}

  - name: "rating: a house rule can pay the underdog's re-rolls out"
    campaign:
      house_rules:
        pity: {text: A re-roll is worth 10 glory., after_battle: [{each: side, earn: {player.glory: 10 * side.rerolls}}]}
    add:
      04-ruling: {kind: ruling, reason: A test., do: [{set: Tank, honours: [A, B]}, {set: Levy, scars: [Shaken]}]}
      05-battle: *fight
    state: {players: {ana: {rating: 2, glory: 6}, ben: {rating: -1, glory: 22}}}   # 3 behind gives 2

  - name: "phases: an organiser ends one"
    add: {04-advance: {kind: advance}}
    state: {round: 2, players: {ana: {campaign_points: 1, phase_glory: 0, glory: 3}, ben: {campaign_points: 0}}}

  - name: "phases, victory: level on campaign points, so glory decides"
    campaign: {rules: {phase_battles: 1, last_phase: 2}}
    add: {04-battle: {kind: battle, draw: true, sides: {ana: {units: [Tank]}, ben: {units: [Levy]}}}}
    state: {finished: true, winner: ana, players: {ana: {campaign_points: 2}, ben: {campaign_points: 1}}}

  - name: "alliances: two players' glory wins the phase, and the campaign"
    campaign:
      players: {ana: {team: Crown}, ben: {team: League}, cal: {team: League}}
      rules: {last_phase: 1}
    add:
      04-roster: {kind: roster, player: cal, units: {Guns: 100}}
      05-battle: {kind: battle, winner: cal, sides: {ana: {units: [Tank]}, cal: {units: [Guns]}}}
      06-battle: {kind: battle, winner: [ben, cal], sides: {ana: {units: [Tank]}, ben: {units: [Levy]}, cal: {units: [Guns]}}}
      07-advance: {kind: advance}
    state:
      finished: true
      winner: League
      teams: {Crown: {glory: 5, campaign_points: 0}, League: {glory: 10, campaign_points: 1}}
      players: {cal: {campaign_points: 0}}

  - name: "victory: a club's own way to win"
    campaign:
      house_rules:
        army.victory: removed
        army.alliances: removed
        first: {text: The first win ends it., victory: {by: {Glory: player.glory}, wins_when: player.glory >= 3}}
    state: {finished: true, winner: ana}

  - name: everyone is in an alliance, or no one
    campaign: {players: {ana: {team: Crown}, ben: {}}}
    after: 02-ben
    refused: army.alliances

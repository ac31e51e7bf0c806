# Kinds of fault that other campaign tools have had.
campaign:
  format: 1
  title: A small league
  ruleset: gothic
  players:
    ana: {faction: Imperial Navy}
    ben: {faction: Chaos}
    cal: {faction: Orks}
    dee: {faction: Tau}

log:
  01-ana: &ana                # 230 + 180 + 105 + 100 = 615
    kind: roster
    player: ana
    flagship: Hammer
    units: &ana-units
      Hammer: {class: Lunar, leadership: 8, extras: {Admiral: 50}}
      Anvil: {class: Gothic, leadership: 7}
      Blades: {escorts: [3x Sword], leadership: 7}
      Adders: {escorts: [Firestorm, 2x Cobra], leadership: 6}
    reserves: [{class: Lunar, points: 200, nova_cannon: true}, Lunar, 2x Sword]
  02-ben: &ben
    kind: roster
    player: ben
    units:
      Woe: {class: Desolator, leadership: 9}
      Spite: {class: Murder, leadership: 7}
      Jackals: {escorts: [3x Infidel], leadership: 8}
      Cur: {escorts: [Iconoclast], leadership: 7}
  03-battle: &battle
    kind: battle
    date: 2027-01-03
    round: 1
    points: 750
    sides:
      ana: &ana-side {vp: 0, units: {Hammer: hulk, Blades: ok}}
      ben: &ben-side {vp: 230, units: {Spite: ok}}
    rolls: &rolls
      Hammer: {damage: 2}       # beyond repair: 230 / 2 = 115
      Spite: {experience: 7}
      ana: {income: 6}          # 60 - 10 (flagship) = 50; has 165
      ben: {income: 2}          # 20 + 10 (win) + 10 (costliest) = 40

cases:
  - name: a new price leaves the past as it was
    add:
      04-x: {kind: amendment, reason: Re-costed., catalog: {Lunar: {fleet: Imperial Navy, points: 400}}}
    state: {players: {ana: {resources: 165}}, battles: {03-battle: {income: {ana: 50, ben: 40}}}}
  - name: a new price holds from here on, but not over a stated one
    add:
      04-x: {kind: amendment, reason: Re-costed., catalog: {Lunar Class Cruiser (Imperial Navy): {points: 190}}}
      05-x: {kind: orders, player: ana, do: [{call_up: Lunar, as: One, leadership: 7}, {call_up: Lunar, as: Two, leadership: 7}]}
    state: {players: {ana: {units: {One: {value: 200}, Two: {value: 190}}}}}
  - name: a lost ship and its extras leave every total
    state: {players: {ana: {list_value: 385, fleet_value: 385, flagship: null}}}
  - name: a void game takes its money and its points with it
    add: {04-x: &void {kind: ruling, reason: Filed in error., do: [void: 03-battle]}}
    state:
      battles: {}
      players: {ana: {resources: 0, played: 0, units: {Hammer: {status: active}}}, ben: {league_points: 0}}
  - name: a purchase that a void game paid for
    add:
      04-buy: &buy {kind: orders, player: ana, do: [{buy: Aegis, class: Dauntless, leadership: 7}]}
      05-x: *void
    refused: core.funds
    in: 04-buy
  - name: a loss edited away brings back the ship whole
    add:
      03-battle:
        <<: *battle
        sides: {ana: {vp: 0, units: {Hammer: crippled}}, ben: *ben-side}
        rolls: {<<: *rolls, Hammer: {damage: 2, experience: 4}}
    state: {players: {ana: {list_value: 615, flagship: Hammer, units: {Hammer: {status: active, value: 230}}}}}
  - name: a loss undone by a ruling brings back the ship whole
    add: {04-x: {kind: ruling, reason: Misread., do: [{set: Hammer, status: active}]}}
    state: {players: {ana: {list_value: 615, units: {Hammer: {value: 230, leadership: 8}}}}}
  - name: the dead do not come back
    add: {04-x: {kind: orders, player: ana, do: [flagship: Hammer]}}
    refused: core.unit-gone
    says: 03-battle
  - name: the dead cannot be claimed
    add:
      04-x:
        <<: *battle
        date: 2027-01-04
        round: 2
        sides: {ana: {vp: 0, units: {Blades: ok}}, ben: {vp: 0, units: {Spite: {destroyed_enemies: Hammer}}}}
    refused: core.unit-gone
  - name: of four alike, exactly the two named are lost
    after: null
    add:
      01-ana:
        <<: *ana
        units:
          <<: *ana-units
          A: &twin {class: Dauntless, leadership: 7}
          B: *twin
          C: *twin
          D: *twin
      02-ben: *ben
      03-battle:
        <<: *battle
        sides: {ana: {vp: 0, units: {B: warp-implosion, D: warp-implosion}}, ben: {vp: 220, units: {Cur: ok}}}
        rolls: {B: {damage: 1}, D: {damage: 1}, ana: {income: 1}, ben: {income: 1}}
    state:
      players: {ana: {units: {A: {status: active}, B: {status: destroyed}, C: {status: active}, D: {status: destroyed}}}}
  - name: a name that both sides use is not guessed at
    add:
      04-buy: {<<: *buy, do: [{buy: Spite, class: Dauntless, leadership: 7}]}
      05-x:
        <<: *battle
        date: 2027-01-05
        round: 2
        sides: {ana: {vp: 0, units: {Spite: ok}}, ben: *ben-side}
        rolls: {Spite: {experience: 7}, ana: {income: 1}, ben: {income: 1}}
    refused: core.unknown-name
  - name: both players file one game, sides in either order
    add: {04-x: {<<: *battle, sides: {ben: *ben-side, ana: *ana-side}}}
    refused: core.duplicate
  - name: both players file one game, on different days
    add:
      04-x: {<<: *battle, date: 2027-01-04, sides: {ben: *ben-side, ana: {vp: 0, units: {Blades: ok}}}}
    refused: gothic.schedule
    says: 03-battle
  - name: unplayed, drawn and forfeited stay distinct
    add:
      04-draw:
        <<: *battle
        date: 2027-01-04
        round: 2
        sides: {ana: {vp: 0, units: {Blades: ok}}, ben: {vp: 0, units: {Cur: ok}}}
        rolls: {ana: {income: 1}, ben: {income: 1}}
      05-forfeit: {kind: battle, round: 3, forfeit: cal, sides: {ana: {}, cal: {}}}
    state:
      battles: {03-battle: {outcome: won}, 04-draw: {outcome: drawn, winners: []}, 05-forfeit: {outcome: forfeited}}
      players: {cal: {played: 1, drawn: 0, lost: 1}, dee: {played: 0, drawn: 0, league_points: 0}}
  - name: a rematch fills the round that it states
    add:
      04-x: {kind: battle, round: 5, forfeit: ana, sides: {ana: {}, ben: {}}}
      05-x: {kind: battle, round: 2, forfeit: cal, sides: {ana: {}, cal: {}}}
      06-x: {kind: battle, round: 5, forfeit: dee, sides: {ana: {}, dee: {}}}
    refused: gothic.schedule
    says: "round 5 already: 04-x"
  - name: an entry put in earlier changes no recorded die
    add: {04-x: {kind: battle, date: 2027-01-02 12:00, round: 2, forfeit: cal, sides: {ana: {}, cal: {}}}}
    state: {battles: {03-battle: {income: {ana: 50, ben: 40}}}}
  - name: a renamed class keeps its old names
    files: {catalog.yaml: {Dauntless Class Light Cruiser (Imperial Navy): {name: Dauntless Mark II}}}
    add: {04-buy: *buy}
    state: {players: {ana: {units: {Aegis: {class: Dauntless Mark II}}}}}
  - name: odd names stay text
    add:
      04-x:
        kind: orders
        player: ana
        do:
          - {buy: "No", escorts: [Cobra], leadership: 7}
          - {buy: "=1+1", escorts: [Cobra], leadership: 7}
          - {buy: "<b>Zoë's: 0102", escorts: [Cobra], leadership: 7}
    state: {players: {ana: {units: {"No": {value: 30}, "=1+1": {value: 30}, "<b>Zoë's: 0102": {value: 30}}}}}
  - name: a ship that sat out earns nothing
    add: {03-battle: {<<: *battle, rolls: {<<: *rolls, Anvil: {experience: 12}}}}
    warned: core.roll-missing
    state: {players: {ana: {units: {Anvil: {leadership: 7, games: 0}}}}}
  - name: two submissions spend the same Resources
    add: {04-buy: *buy, 05-buy: {<<: *buy, do: [{buy: Bulwark, class: Dauntless, leadership: 7}]}}
    refused: core.funds

# Three turns on the ground and in space.
#   Northgate   Ash Plain   Red Hills   Skullhold        Far Isle (linked to Marsh)
#          Marsh        Ford
campaign:
  format: 1
  title: The first three turns
  ruleset: arcadia
  organisers: [ana]
  players:
    ana: {faction: Imperial Guard, fleet: Imperial Navy}
    ben: {faction: Orks}
files:
  map.yaml:
    sectors:
      High Orbit: {at: [0, 0], planet: Arcadia}
      The Gate: {at: [1, 0], jump_point: true}
    planets:
      Arcadia:
        Northgate: {at: [0, 0], city: true}
        Ash Plain: {at: [1, 0]}
        Red Hills: {at: [2, 0]}
        Skullhold: {at: [3, 0], city: true}
        Marsh: {at: [0, 1]}
        Ford: {at: [1, 1]}
        Far Isle: {at: [6, 0], city: true, borders: [Marsh]}
log:
  01-ana:
    kind: roster
    player: ana
    resources: 55
    centres: [Northgate]
    forces:
      First Army: {points: 2000, at: Ash Plain}
      Home Guard: {points: 1000, at: Northgate}
    fleets:
      Home Fleet: {at: High Orbit, ships: {Hammer: {class: Mars, leadership: 8}}}
      Second Fleet: {at: High Orbit, ships: {Anvil: {class: Mars, leadership: 7}}}
  02-ben:
    kind: roster
    player: ben
    resources: 50
    regions: [Skullhold]
    centres: [Skullhold]
    forces:
      Warband: {points: 1600, at: Red Hills}
  03-ana: {kind: orders, turn: 1, player: ana, do: [{construct: First Army}, {move: Home Guard, to: Marsh}]}
  04-ben: {kind: orders, turn: 1, player: ben, do: [{raise: Mob, resources: 50, at: Skullhold}, {move: Warband, to: Ford}]}
  05-advance:
    kind: advance
    turn: 1
    rolls: &quiet {First Army: {event: 7}, Home Guard: {event: 7}, Warband: {event: 7}, Mob: {event: 7}, ana: {reinforcements: 2}}
  06-ana:
    kind: orders
    turn: 2
    player: ana
    do: [{move: First Army, to: Ford}, {move: Home Guard, to: Far Isle}, {bombard: Warband, by: Home Fleet}]
  07-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Warband: {bombarded: 3, event: 7}}}      # 1600 - 150
  08-battle:
    kind: battle
    turn: 2
    at: Ford
    scenario: Cleanse
    winner: ana
    sides:
      ana: {units: {First Army: {lost: 300}}}
      ben: {units: {Warband: {lost: 400}}, withdraw: Red Hills}
  09-ana:
    kind: orders
    turn: 3
    player: ana
    do: [{reinforce: Home Guard, resources: 5}, {airlift: First Army, to: Skullhold, by: Home Fleet}]
  10-ben: {kind: orders, turn: 3, player: ben, do: [{move: Mob, to: Red Hills}]}
  11-advance: {kind: advance, turn: 3, rolls: *quiet}
cases:
  - name: "superiority: none in turn 1"
    after: 02-ben
    add: {03-ana: {kind: orders, turn: 1, player: ana, do: [{bombard: Warband, by: Home Fleet}]}}
    refused: arcadia.orbit

  - name: "orbit: the bombardment comes before the battle is sized, and turn 2 pays nothing"
    after: 07-advance
    state:
      superiority: {Arcadia: [ana]}
      pending: {Ford: {players: [ana, ben], points: 1450}}
      players: {ana: {resources: 5}, ben: {resources: 0}}

  - name: "orbit: a second airlift, by another fleet"
    after: 05-advance
    add:
      06-ana:
        kind: orders
        turn: 2
        player: ana
        do: [{airlift: First Army, to: Far Isle, by: Home Fleet}, {airlift: Home Guard, to: Red Hills, by: Second Fleet}]
    refused: arcadia.orbit

  - name: "orbit: one fleet airlifts and bombards"
    after: 05-advance
    add:
      06-ana:
        {kind: orders, turn: 2, player: ana, do: [{airlift: First Army, to: Far Isle, by: Home Fleet}, {bombard: Warband, by: Home Fleet}]}
    refused: arcadia.orbit

  - name: "superiority: lost when the last fleet leaves"
    after: 05-advance
    add:
      06-ana: {kind: orders, turn: 2, player: ana, do: [{move: Home Fleet, to: The Gate}, {move: Second Fleet, to: The Gate}]}
      07-advance: {kind: advance, turn: 2, rolls: *quiet}
    state: {superiority: {Arcadia: []}, sectors: {High Orbit: {holder: ana}, The Gate: {holder: ana}}}

  - name: "revenue: the third turn pays"
    state:
      turn: 4
      phase: orders
      finished: false
      regions: {Skullhold: {holder: ana, centre: Orks}, Ford: {holder: ana}, Far Isle: {holder: ana}, Red Hills: {holder: ben}}
      players:
        ana:
          # 55 - 50 - 5, then Northgate 12, Ash Plain 10, Far Isle 3, Skullhold 3 (an Ork centre), Marsh 1, Ford 1
          resources: 30
          ship_points: 120                                        # 3 x 40
          forces: {First Army: {points: 1700, at: Skullhold}, Home Guard: {points: 1100, at: Far Isle}}
        ben:
          resources: 1                                            # Red Hills
          forces: {Warband: {points: 1050, at: Red Hills}, Mob: {points: 1000, at: Red Hills}}

# The war in space.   High Orbit   The Deep   The Belt   The Gate
#                           Dark Side
campaign:
  format: 1
  title: Arcadia in space
  ruleset: arcadia
  organisers: [ana]
  players:
    ana: &navy {faction: Imperial Guard, fleet: Imperial Navy}
    ben: &chaos {faction: Chaos, fleet: Chaos}
files:
  map.yaml:
    sectors:
      High Orbit: {at: [0, 0], planet: Arcadia}
      The Deep: {at: [1, 0]}
      The Belt: {at: [2, 0], asteroids: true}
      The Gate: {at: [3, 0], jump_point: true}
      Dark Side: {at: [0, 1]}
    planets:
      Arcadia:
        Northgate: {at: [0, 0], city: true}
log:
  01-ana: &ana
    kind: roster
    player: ana
    ship_points: 180
    fleets:
      Home Fleet:                                                 # 180 + 3 x 35 = 285
        at: High Orbit
        ships:
          Hammer: {class: Lunar, leadership: 8}
          Blades: {escorts: [3x Sword Frigate], leadership: 7}
  02-ben: &ben
    kind: roster
    player: ben
    fleets:
      Black Fleet:                                                # 165 + 4 x 30 = 285
        at: The Deep
        ships:
          Woe: {class: Slaughter, leadership: 7}
          Knives: {escorts: [4x Iconoclast], leadership: 8}
  03-attack: {kind: orders, turn: 1, player: ben, do: [{move: Black Fleet, to: High Orbit}]}
  04-advance: &advance {kind: advance, turn: 1, rolls: &quiet {ana: {reinforcements: 1}, ben: {reinforcements: 6}}}
cases:
  - name: "fleet-size: fleets of exactly 250 and 1250, and a split"
    after: null
    add:
      01-ana:
        kind: roster
        player: ana
        fleets:
          Picket:                                                 # 180 + 70
            {at: The Belt, ships: {Hammer: {class: Lunar, leadership: 8}, Blades: {escorts: [2x Sword Frigate], leadership: 7}}}
          Main Fleet:                                             # 2 x 365 + 2 x 220 + 80
            at: The Belt
            ships:
              Throne: {class: Emperor, leadership: 8}
              Crown: {class: Emperor, leadership: 8}
              Rod: {class: Dictator, leadership: 8}
              Orb: {class: Overlord, leadership: 8}
              Sparks: {escorts: [2x Firestorm Frigate], leadership: 7}
      02-ben: *ben
      03-ana: {kind: orders, turn: 1, player: ana, do: [{split: Main Fleet, as: Vanguard, ships: [Rod, Sparks]}]}
      04-advance: *advance
    state:
      sectors: {The Belt: {holder: ana}}
      players:
        ana: {ship_points: 20, fleets: {Picket: {points: 250}, Main Fleet: {points: 950}, Vanguard: {points: 300, ships: [Rod, Sparks]}}}

  - name: "fleet-size: a fleet of 245"
    after: null
    add:
      01-ana:                                                     # 180 + 35 + 30
        kind: roster
        player: ana
        fleets:
          Picket:
            {at: The Belt, ships: {Hammer: {class: Lunar, leadership: 8}, Blades: {escorts: [Sword Frigate, Cobra Destroyer], leadership: 7}}}
    refused: arcadia.fleet-size

  - name: "fleet-size: a merge that makes 1255"
    after: 02-ben
    add:
      01-ana:
        kind: roster
        player: ana
        fleets:
          Picket:                                                 # 185 + 70
            {at: The Belt, ships: {Hammer: {class: Tyrant, leadership: 8}, Blades: {escorts: [2x Sword Frigate], leadership: 7}}}
          Main Fleet:                                             # 2 x 365 + 270
            at: The Belt
            ships: {Throne: {class: Emperor, leadership: 8}, Crown: {class: Emperor, leadership: 8}, Rod: {class: Mars, leadership: 8}}
      03-ana: {kind: orders, turn: 1, player: ana, do: [{merge: Picket, into: Main Fleet}]}
    refused: arcadia.fleet-size

  - name: "fleet-move: two sectors"
    after: 02-ben
    add: {03-ben: {kind: orders, turn: 1, player: ben, do: [{move: Black Fleet, to: The Gate}]}}
    refused: arcadia.fleet-move

  - name: "arrive: a small new fleet heads for the other by itself and joins it"
    after: 02-ben
    add:
      02-ben: {<<: *ben, ship_points: 170}
      03-ben: &buy
        kind: orders
        turn: 1
        player: ben
        do: [{buy: Spite, class: Murder}, {arrive: Latecomers, at: The Gate}]
        rolls: {Spite: {leadership: 6}}
      04-advance: *advance                                        # The Gate to The Belt
      05-advance: {<<: *advance, turn: 2}                         # The Belt to The Deep
    state:
      sectors: {The Belt: {holder: ben}, The Gate: {holder: null}}
      players:
        ben:
          ship_points: 240                                        # 170 - 170 + 120 + 120
          fleets: {Latecomers: {status: merged}, Black Fleet: {points: 455, at: The Deep, ships: [Woe, Knives, Spite]}}
          units: {Spite: {status: active, leadership: 9}}

  - name: "fleet-move: a fleet under 250 may not turn away"
    after: 02-ben
    add:
      02-ben: {<<: *ben, ship_points: 170}
      03-ben: *buy
      04-advance: *advance
      05-ben: {kind: orders, turn: 2, player: ben, do: [{move: Latecomers, to: The Gate}]}
    refused: arcadia.fleet-move

  - name: "arrive: not at a jump point"
    after: 02-ben
    add:
      03-ana: {kind: orders, turn: 1, player: ana, do: [{buy: Anvil, class: Gothic, leadership: 7}, {arrive: Home Fleet, at: High Orbit}]}
    refused: arcadia.arrive

  - name: "appeals: a 5 wins a refit and a 4 does not, and a bought ship waits"
    after: 02-ben
    add:
      03-ana: {kind: orders, turn: 1, player: ana, do: [{refit: Hammer}, {buy: Anvil, class: Gothic, leadership: 7}]}
      04-ben: {kind: orders, turn: 1, player: ben, do: [{refit: Woe}]}
      05-advance: {kind: advance, turn: 1, rolls: {ana: {refit: 4}, ben: {refit: 5}, Woe: {refit_kind: 3, refit: 2}}}
    state:
      players:
        ana: {ship_points: 0, fleets: {Home Fleet: {points: 285}}, units: {Hammer: {refits: []}, Anvil: {status: reserve}}}
        ben: {ship_points: 0, fleets: {Black Fleet: {points: 302}}, units: {Woe: {value: 182, refits: [Evasive Jets]}}}   # 165 + 17

  - name: "appeals: a refit for escorts"
    after: 02-ben
    add: {03-ana: {kind: orders, turn: 1, player: ana, do: [{refit: Blades}]}}
    refused: arcadia.appeals

  - name: "fleet-battle, experience, renown: 250 stays and 225 falls back"
    add:
      05-battle: &battle
        kind: battle
        turn: 1
        at: High Orbit
        winner: ana
        sides:
          ana: {vp: 101, units: {Hammer: {damage: 3, improve: skill}, Blades: {lost: 1}}}
          ben: {vp: 0, units: {Woe: crippled, Knives: {lost: 2}}}
        rolls: {Hammer: {experience: [4, 5], skill: 1}, Blades: {experience: [3, 4]}}
    state:
      turn: 2
      sectors: {High Orbit: {holder: ana}}
      superiority: {Arcadia: []}                                  # an enemy was there this turn
      players:
        ana:
          renown: 5                                               # 1 + 2 for the win + 2 for 101 vp
          fleets: {Home Fleet: {points: 250, at: High Orbit}}
          units:                                                  # 9 beats Ld 8; 7 does not beat Ld 7
            Hammer: {damage: 3, leadership: 8, skills: [Expert Gunnery]}
            Blades: {value: 70, leadership: 7, escorts: [Sword Frigate, Sword Frigate]}
        ben:
          renown: 1                                               # never under 1
          fleets: {Black Fleet: {points: 225, at: The Deep}}
          units: {Woe: {damage: 4, leadership: 6}, Knives: {leadership: 7}}   # both crippled

  - name: "fleet-battle: a withdrawal of two sectors"
    campaign: &paperless {players: {ana: {<<: *navy, experience: none}, ben: {<<: *chaos, experience: none}}}
    add:
      05-battle: {kind: battle, turn: 1, at: High Orbit, sides: {ana: {units: {Hammer: ok}}, ben: {units: {Woe: ok}, withdraw: The Belt}}}
    refused: arcadia.fleet-battle

  - name: "repair: a facility mends a d6, and there is none in open space"
    add:
      05-battle: *battle
      06-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Hammer: {repair: 2}}}
    state:
      superiority: {Arcadia: [ana]}
      players: {ana: {units: {Hammer: {damage: 1}}}, ben: {units: {Woe: {damage: 4}}}}

  - name: "repair: a surviving ship with all its hits lost"
    campaign: *paperless
    add:
      05-battle: {kind: battle, turn: 1, at: High Orbit, sides: {ana: {units: {Hammer: {fate: crippled, damage: 8}}}, ben: {units: {Woe: ok}}}}
    refused: arcadia.repair

  - name: "experience: escorts one by one, and the league's table"
    campaign: {players: {ana: {<<: *navy, escort_experience: true}, ben: {<<: *chaos, experience: league}}}
    add:
      05-battle:
        kind: battle
        turn: 1
        at: High Orbit
        sides: {ana: {units: {Hammer: ok, Blades: ok}}, ben: {units: {Woe: ok, Knives: ok}}}
        rolls:
          Hammer: {experience: [4, 5]}
          Blades: {experience: [[4, 4], [1, 2], [3, 4]]}          # 8, 7 and 7 average 7.3
          Woe: {experience: [5, 6], skill: 4}
    state:
      players:
        ana: {units: {Hammer: {leadership: 9, skills: []}, Blades: {leadership: 8}}}
        ben: {units: {Woe: {leadership: 7, skills: [Nerves of Steel]}, Knives: {leadership: 8}}}

  - name: "experience: a skill at Ld 7"
    add:
      05-battle:
        kind: battle
        turn: 1
        at: High Orbit
        sides: {ana: {units: {Hammer: crippled}}, ben: {units: {Woe: {improve: skill}}}}
        rolls: {Woe: {experience: [4, 5], skill: 1}}
    refused: arcadia.experience

  - name: "caught: a 2 with a 4 costs the attacker its cheapest vessel"
    add:
      05-battle: *battle
      06-ana: &chase {kind: orders, turn: 2, player: ana, do: [{move: Home Fleet, to: The Deep}]}
      07-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Black Fleet: {caught: 2, caught_losses: 4}}}
    state:
      turn: 3
      sectors: {The Deep: {holder: ana}}
      players:
        ana: {renown: 5, fleets: {Home Fleet: {points: 215}}, units: {Blades: {escorts: [Sword Frigate]}}}
        ben: {fleets: {Black Fleet: {status: destroyed}}, units: {Woe: {status: destroyed}, Knives: {status: destroyed}}}

  - name: "caught: a 5 costs the ship that its owner chose, and the rest escape"
    add:
      05-battle: *battle
      06-ana: *chase
      07-ben: {kind: orders, turn: 2, player: ben, do: [], lose_first: [Woe]}
      08-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Black Fleet: {caught: 5}}}
    state:                                                        # Dark Side is the first neighbour by name
      players:
        ana: {fleets: {Home Fleet: {points: 250}}}
        ben: {fleets: {Black Fleet: {points: 60, at: Dark Side, ships: [Knives]}}, units: {Woe: {status: destroyed}}}

# `*quiet` repeats a set of rolls in which nothing happens.
#
# The ground war.   Northgate   Ash Plain   Red Hills   Skullhold        Far Isle (linked to Marsh)
#                          Marsh        Ford       Quarry
#                               Southport
campaign:
  format: 1
  title: Arcadia on the ground
  ruleset: arcadia
  organisers: [ana]
  players:
    ana: {faction: Imperial Guard}
    ben: {faction: Orks}
files:
  map.yaml: &ground
    planets:
      Arcadia:
        Northgate: {at: [0, 0], city: true}
        Ash Plain: {at: [1, 0], terrain: desert}
        Red Hills: {at: [2, 0]}
        Skullhold: {at: [3, 0], city: true}
        Marsh: {at: [0, 1]}
        Ford: {at: [1, 1]}
        Quarry: {at: [2, 1]}
        Southport: {at: [1, 2], city: true}
        Far Isle: {at: [6, 0], borders: [Marsh]}
log:
  01-ana: &ana
    kind: roster
    player: ana
    resources: 60
    regions: [Marsh]
    centres: [Northgate]
    forces:
      First Army: {points: 1500, at: Ash Plain}
      Home Guard: {points: 1000, at: Northgate}
  02-ben: &ben
    kind: roster
    player: ben
    resources: 60
    regions: [Quarry]
    centres: [Skullhold]
    forces:
      Warband: {points: 1200, at: Red Hills}
      Mob: {points: 1100, at: Skullhold}
  03-attack: {kind: orders, turn: 1, player: ana, do: [{move: First Army, to: Red Hills}]}
  04-advance: &advance
    kind: advance
    turn: 1
    rolls: &quiet {First Army: {event: 7}, Home Guard: {event: 7}, Warband: {event: 7}, Mob: {event: [3, 4]}}
cases:
  - name: "map: two regions on one hex"
    after: null
    files: {map.yaml: {planets: {Arcadia: {Northgate: {at: [0, 0]}, Marsh: {at: [0, 0]}}}}}
    refused: arcadia.map
    in: map

  - name: "start: 1,000 points and 51 resources are over a budget of 2,000"
    after: null
    campaign: {rules: {starting_budget: 2000}}
    add: {01-ana: {kind: roster, player: ana, resources: 51, forces: {First Army: {points: 1000, at: Ford}}}}
    refused: arcadia.start

  - name: "force-size: a roster force of 999"
    after: null
    add: {01-ana: {kind: roster, player: ana, forces: {First Army: {points: 999, at: Ford}}}}
    refused: arcadia.force-size

  - name: "force-size: a roster force of 2001"
    after: null
    add: {01-ana: {kind: roster, player: ana, forces: {First Army: {points: 2001, at: Ford}}}}
    refused: arcadia.force-size

  - name: "force-size: 2000 stays whole, and more splits in halves"
    after: 02-ben
    add:
      03-ana: {kind: orders, turn: 1, player: ana, do: [{reinforce: First Army, resources: 25}]}   # 1500 + 500
      04-ben: {kind: orders, turn: 1, player: ben, do: [{reinforce: Warband, resources: 41}]}      # 1200 + 820
      05-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Warband 2: {event: 7}}}
    state:
      players:
        ana: {resources: 35, forces: {First Army: {points: 2000}, First Army 2: null}}
        ben: {resources: 19, forces: {Warband: {points: 1010}, Warband 2: {status: active, points: 1010, at: Red Hills}}}

  - name: "force-size: the next action chooses the split, and the new force marches at once"
    after: 02-ben
    add:
      03-ana:
        kind: orders
        turn: 1
        player: ana
        do:
          - {reinforce: First Army, resources: 40}                # 1500 + 800
          - {split: First Army, as: Second Army, points: 1000}
          - {move: Second Army, to: Ford}
      04-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Second Army: {event: 7}}}
    state:
      players:
        ana: {forces: {First Army: {points: 1300, at: Ash Plain}, Second Army: {points: 1000, at: Ford}, First Army 2: null}}

  - name: "force-size: a split that leaves 999"
    after: 02-ben
    add:
      03-ana:
        kind: orders
        turn: 1
        player: ana
        do: [{reinforce: First Army, resources: 25}, {split: First Army, as: Second Army, points: 1001}]
    refused: arcadia.force-size

  - name: "control: a roster claims another's region"
    after: 01-ana
    add: {02-ben: {<<: *ben, regions: [Quarry, Marsh]}}
    refused: arcadia.control

  - name: "move: later orders replace earlier ones, and a turn with no battle ends at once"
    after: 03-attack
    add:
      04-ana: {kind: orders, turn: 1, player: ana, do: [{move: First Army, to: Ford}]}
      05-advance: *advance
    state:
      turn: 2
      phase: orders
      pending: {}
      regions: {Ford: {holder: ana}, Ash Plain: {holder: ana}, Red Hills: {holder: ben}, Southport: {holder: null}}
      players: {ana: {resources: 60, forces: {First Army: {at: Ford}}}, ben: {forces: {Warband: {at: Red Hills}}}}

  - name: "move: [1, 0] does not touch [2, 1]"
    after: 02-ben
    add: {03-ana: {kind: orders, turn: 1, player: ana, do: [{move: First Army, to: Quarry}]}}
    refused: arcadia.move

  - name: "move: one force fortifies and marches"
    after: 02-ben
    add: {03-ana: {kind: orders, turn: 1, player: ana, do: [{fortify: First Army}, {move: First Army, to: Ford}]}}
    refused: arcadia.move

  - name: "move: in a swap the larger side moves"
    after: 03-attack
    add:
      04-ben: {kind: orders, turn: 1, player: ben, do: [{move: Warband, to: Ash Plain}]}
      05-advance: *advance
    state:
      phase: battles
      pending: {Red Hills: {players: [ana, ben], points: 1200, scenario: null}, Ash Plain: null}

  - name: "move: in an equal swap both stay"
    after: 03-attack
    add:
      04-ben:                                                     # 1200 + 300 = 1500
        {kind: orders, turn: 1, player: ben, do: [{reinforce: Warband, resources: 15}, {move: Warband, to: Ash Plain}]}
      05-advance: *advance
    state:
      turn: 2
      players: {ana: {forces: {First Army: {at: Ash Plain}}}, ben: {forces: {Warband: {points: 1500, at: Red Hills}}}}

  - name: "move: out of a contested region into one that no one holds"
    add:
      05-close: {kind: advance, turn: 1}
      06-ana: {kind: orders, turn: 2, player: ana, do: [{move: First Army, to: Ford}]}
    refused: arcadia.move

  - name: "supply: a chain through an empty friendly region"
    after: 02-ben
    add:
      01-ana: {<<: *ana, forces: &south {First Army: {points: 1500, at: Southport}, Home Guard: {points: 1000, at: Northgate}}}
      03-ana: {kind: orders, turn: 1, player: ana, do: [{reinforce: First Army, resources: 1}]}
      04-advance: *advance
    state: {players: {ana: {resources: 59, forces: {First Army: {points: 1520}}}}}

  - name: "supply: no chain through a region that no one holds"
    after: 02-ben
    add:
      01-ana: {<<: *ana, regions: [], forces: *south}
      03-ana: {kind: orders, turn: 1, player: ana, do: [{reinforce: First Army, resources: 1}]}
    refused: arcadia.supply

  - name: "reinforce: 50 resources raise a force, which another may join"
    after: 02-ben
    add:
      03-ana: {kind: orders, turn: 1, player: ana, do: [{raise: Militia, resources: 50, at: Northgate}, {merge: Home Guard, into: Militia}]}
      04-advance: {kind: advance, turn: 1, rolls: {First Army: {event: 7}, Militia: {event: 7}, Warband: {event: 7}, Mob: {event: 7}}}
    state:                                                        # 50 x 20 + 1000
      players: {ana: {resources: 10, forces: {Militia: {status: active, points: 2000, at: Northgate}, Home Guard: {status: merged}}}}

  - name: "reinforce: 49 resources do not"
    after: 02-ben
    add: {03-ana: {kind: orders, turn: 1, player: ana, do: [{raise: Militia, resources: 49, at: Northgate}]}}
    refused: arcadia.reinforce

  - name: "construct: a centre and a fort take exactly 60"
    after: 02-ben
    add:
      03-ana: {kind: orders, turn: 1, player: ana, do: [{construct: First Army}, {fortify: Home Guard}]}
      04-advance: *advance
    state:
      regions: {Ash Plain: {centre: Imperial Guard, fortified: false}, Northgate: {fortified: true}}
      players: {ana: {resources: 0}}

  - name: "construct: and 59 are not enough"
    after: 02-ben
    add:
      01-ana: {<<: *ana, resources: 59}
      03-ana: {kind: orders, turn: 1, player: ana, do: [{construct: First Army}, {fortify: Home Guard}]}
    refused: core.funds

  - name: "construct: a second centre in a region"
    after: 02-ben
    add: {03-ana: {kind: orders, turn: 1, player: ana, do: [{construct: Home Guard}]}}
    refused: arcadia.construct

  - name: "fortify: a second time"
    after: 02-ben
    add:
      01-ana: {<<: *ana, forts: [Northgate]}
      03-ana: {kind: orders, turn: 1, player: ana, do: [{fortify: Home Guard}]}
    refused: arcadia.fortify

  - name: "fortify: finished as the enemy walks in, so no mines and the table for forts"
    after: 03-attack
    add:
      04-ben: {kind: orders, turn: 1, player: ben, do: [{fortify: Warband}]}
      05-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Red Hills: {scenario: 3}}}
    state:
      pending: {Red Hills: {scenario: Blitz}}
      players: {ana: {forces: {First Army: {points: 1500}}}, ben: {resources: 50}}

  - name: "raze: mines in an empty fort, then the centre and the fort are razed"
    after: 03-attack
    add:
      02-ben: {<<: *ben, centres: [Skullhold, Red Hills], forts: [Red Hills]}
      04-ben: {kind: orders, turn: 1, player: ben, do: [{move: Warband, to: Quarry}]}
      05-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, First Army: {mines: 4, event: 7}}}   # 1500 - 200
      06-ana: {kind: orders, turn: 2, player: ana, do: [{raze: First Army}]}
      07-advance: {<<: *advance, turn: 2}
    state:
      regions: {Red Hills: {holder: ana, centre: null, fortified: false}}
      players: {ana: {resources: 60, forces: {First Army: {points: 1300}}}}

  - name: "raze: one's own centre"
    after: 02-ben
    add: {03-ana: {kind: orders, turn: 1, player: ana, do: [{raze: Home Guard}]}}
    refused: arcadia.raze

  - name: "events: misfortune, returning troops, a 12 with no effect, and an 11"
    after: 02-ben
    add:
      03-advance:
        kind: advance
        turn: 1
        rolls:
          First Army: {event: [6, 6], event_table: 3, misfortune: 6}     # 1500 - 300
          Home Guard: {event: 12, event_table: 6, returning: 3}          # 1000 + 150
          Warband: {event: [6, 6], event_table: 4}
          Mob: {event: [5, 6]}
    state:
      turn: 2
      players:
        ana: {forces: {First Army: {points: 1200}, Home Guard: {points: 1150}}}
        ben: {forces: {Warband: {points: 1200}, Mob: {points: 1100}}}

  - name: "events: a 12 needs the second roll"
    after: 02-ben
    add: {03-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Mob: {event: [6, 6]}}}}
    refused: core.roll-missing

  - name: "events: two raids, of which one is fought"
    after: 02-ben
    add:
      03-advance:
        kind: advance
        turn: 1
        rolls: {<<: *quiet, First Army: {event: 12, event_table: 1}, Mob: {event: 12, event_table: 2}}
      04-raid: {kind: battle, turn: 1, against: raiders, sides: {ana: {units: {First Army: {lost: 350}}}}}
    state:
      turn: 1
      phase: battles
      pending: {}
      players: {ana: {raids: [], forces: {First Army: {points: 1150, at: Ash Plain}}}, ben: {raids: [Mob]}}

  - name: "battle: larger than the smaller side"
    add:
      05-battle:
        {kind: battle, turn: 1, at: Red Hills, points: 1201, sides: &light {ana: {units: {First Army: {lost: 100}}}, ben: {units: {Warband: {lost: 200}}}}}
    refused: arcadia.battle

  - name: "battle: a report for a region where none is listed"
    add: {05-battle: {kind: battle, turn: 1, at: Ford, sides: *light}}
    refused: arcadia.battle

  - name: "battle: losses above the agreed size"
    add:
      05-battle:
        {kind: battle, turn: 1, at: Red Hills, points: 400, sides: {ana: {units: {First Army: {lost: 401}}}, ben: {units: {Warband: {lost: 0}}}}}
    refused: arcadia.battle

  - name: "withdraw: at exactly 1000 a side may stay, and the battle is listed again"
    add:
      05-battle: {kind: battle, turn: 1, at: Red Hills, points: 1200, scenario: Recon, winner: ana, sides: *light}
      06-advance: {<<: *advance, turn: 2}
    state:
      turn: 2
      phase: battles
      regions: {Red Hills: {holder: ben}}
      pending: {Red Hills: {points: 1000}}                        # 1400 against 1000

  - name: "weak: at 999 a force falls back, links up, and the odd point stays"
    add:
      05-battle:
        {kind: battle, turn: 1, at: Red Hills, winner: ana, sides: {ana: {units: {First Army: {lost: 100}}}, ben: {units: {Warband: {lost: 201}}}}}
    state:                                                        # 1100 + 999 = 2099
      turn: 2
      regions: {Red Hills: {holder: ana}}
      players:
        ben:
          resources: 60
          forces: {Warband: {status: merged}, Mob: {points: 1050, at: Skullhold}, Mob 2: {points: 1049, at: Skullhold}}

  - name: "weak: if_weak reinforces instead, in the first region by name"
    add:
      05-battle:
        kind: battle
        turn: 1
        at: Red Hills
        sides: {ana: {units: {First Army: {lost: 0}}}, ben: {units: {Warband: {lost: 250}}, if_weak: reinforce}}
    state:                                                        # 950 + 3 x 20; Quarry comes before Skullhold
      players: {ben: {resources: 57, forces: {Warband: {status: active, points: 1010, at: Quarry}, Mob: {points: 1100}}}}

  - name: "withdraw: by choice, to where the force came from, after losing the whole agreed size"
    add:
      05-battle:
        kind: battle
        turn: 1
        at: Red Hills
        points: 400
        sides: {ana: {units: {First Army: {lost: 400}}, withdraw: true}, ben: {units: {Warband: {lost: 50}}}}
    state:
      regions: {Red Hills: {holder: ben}}
      players: {ana: {forces: {First Army: {points: 1100, at: Ash Plain}}}, ben: {forces: {Warband: {points: 1150}}}}

  - name: "withdraw: into a region that no one holds"
    add:
      05-battle:
        {kind: battle, turn: 1, at: Red Hills, sides: {ana: {units: {First Army: {lost: 0}}}, ben: {units: {Warband: {lost: 50}}, withdraw: Ford}}}
    refused: arcadia.withdraw

  - name: "scenario: a 12 in the open and an 8 in a city are rolled again"
    after: 03-attack
    add:
      02-ben: {<<: *ben, forces: {Warband: {points: 1200, at: Red Hills}, Mob: {points: 1100, at: Ash Plain}}, regions: [Skullhold]}
      01-ana: {<<: *ana, forces: {First Army: {points: 1500, at: Ford}, Home Guard: {points: 1000, at: Northgate}}}
      04-ben: {kind: orders, turn: 1, player: ben, do: [{move: Mob, to: Northgate}]}
      05-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Red Hills: {scenario: [12, 11]}, Northgate: {scenario: [8, 7]}}}
    state: {pending: {Red Hills: {points: 1200, scenario: Breakout}, Northgate: {points: 1000, scenario: Grand Assault}}}

  - name: "scenario: one for forts, fought in the open"
    add: {05-battle: {kind: battle, turn: 1, at: Red Hills, scenario: Blitz, sides: *light}}
    refused: arcadia.scenario

  - name: "unplayed: a stand-off, and one side then leaves for a friendly region"
    add:
      05-close: {kind: advance, turn: 1}
      06-ben: {kind: orders, turn: 2, player: ben, do: [{move: Warband, to: Quarry}]}
      07-advance: {<<: *advance, turn: 2}
    state:
      turn: 3
      regions: {Red Hills: {holder: ana}}
      players: {ana: {forces: {First Army: {points: 1500}}}, ben: {forces: {Warband: {points: 1200, at: Quarry}}}}

  - name: "unplayed: settled by dice"
    campaign: {rules: {unplayed: dice}}
    add: {05-close: {kind: advance, turn: 1, rolls: {First Army: {skirmish: 3}, Warband: {skirmish: 6}}}}
    state:                                                        # a twentieth of 1200 is 60: 1500 - 360, 1200 - 180
      turn: 2
      players: {ana: {forces: {First Army: {points: 1140, at: Red Hills}}}, ben: {forces: {Warband: {points: 1020, at: Red Hills}}}}

  - name: "end: the last force of a side has nowhere to go"
    add:
      02-ben: {kind: roster, player: ben, resources: 60, forces: {Warband: {points: 1200, at: Red Hills}}}
      04-advance: {kind: advance, turn: 1, rolls: {First Army: {event: 7}, Home Guard: {event: 7}, Warband: {event: 7}}}
      05-battle:
        {kind: battle, turn: 1, at: Red Hills, sides: {ana: {units: {First Army: {lost: 0}}}, ben: {units: {Warband: {lost: 300}}}}}
    state: {finished: true, winner: ana, players: {ben: {forces: {Warband: {status: destroyed}}}}}

  - name: "end: at the last turn the higher revenue wins"
    after: 02-ben
    campaign: {rules: {turns: 1}}
    add:
      03-ben: {kind: orders, turn: 1, player: ben, do: [{move: Warband, to: Ford}]}
      04-advance: *advance
    state: {finished: true, winner: ben}                          # 12 + 1 + 1 + 1 against 12 + 1 + 1

  - name: "end: no orders after it"
    after: 02-ben
    campaign: {rules: {turns: 1}}
    add:
      03-advance: *advance
      04-ana: {kind: orders, turn: 2, player: ana, do: [{move: First Army, to: Ford}]}
    refused: core.finished

# A war of five battles, then each rule kept and broken. The cases are model-written.
# Each refusal breaks one rule and is legal in every other way.
campaign:
  format: 1
  title: The Outer Rim War
  ruleset: armada
  organisers: [ana]
  players:
    ana: {name: Ana, faction: rebel}
    ben: {name: Ben, faction: imperial}

log:
  01-ana:                     # 20 + 66 + 51 + 27 + 13 + 13 + 10 = 200
    kind: roster
    player: ana
    admiral: General Dodonna
    units:
      Resolute: {class: Nebulon-B Escort Frigate, upgrades: [Lando Calrissian, XX-9 Turbolasers]}   # 57 + 4 + 5
      Swift: {class: CR90 Corvette A, upgrades: [Leia Organa, Nav Team]}                            # 44 + 3 + 4
      Mule: {class: GR-75 Medium Transports, upgrades: [Toryn Farr, Comms Net]}                     # 18 + 7 + 2
      Red One: X-wing Squadron
      Red Two: X-wing Squadron
      Gold One: Y-wing Squadron
  02-ben:                     # 24 + 83 + 51 + 4 x 8 + 9 = 199
    kind: roster
    player: ben
    admiral: Admiral Motti
    units:
      Iron Duke: {class: Victory I-class Star Destroyer, upgrades: [Gunnery Team, External Racks]}  # 73 + 7 + 3
      Fang: {class: Raider I-class Corvette, upgrades: [Agent Kallus, Ordnance Experts]}            # 44 + 3 + 4
      Black One: TIE Fighter Squadron
      Black Two: TIE Fighter Squadron
      Black Three: TIE Fighter Squadron
      Black Four: TIE Fighter Squadron
      Hammer One: TIE Bomber Squadron

  03-battle:                  # battle 1: 200 against 199. Fleet Points after it: ana 133, ben 56
    kind: battle
    objective: Advanced Gunnery
    sides:
      ana:
        flagship: Resolute
        units:
          Resolute: {fate: damaged, discarded: [Lando Calrissian]}
          Swift: ok
          Mule: ok
          Red One: ok
          Red Two: destroyed
          Gold One: damaged
      ben:
        flagship: Iron Duke
        units:
          Iron Duke: {discarded: [External Racks]}
          Fang: destroyed
          Black One: ok
          Black Two: damaged
          Black Three: destroyed
          Black Four: ok
          Hammer One: destroyed
  04-ana:                     # 133 - 54 = 79
    kind: orders
    player: ana
    do:
      - repair: Resolute                                  # 57 / 2 = 28
      - {restock: Lando Calrissian, to: Resolute}         # 4 / 2 = 2
      - {fit: Yavaris, to: Resolute}                      # 5
      - {promote: Red One, to: Wedge Antilles}            # 19 - 13 = 6
      - {buy: Red Three, class: X-wing Squadron}          # 13
  05-ben:                     # 56 - 52 = 4
    kind: orders
    player: ben
    do:
      - {promote: Black One, to: Howlrunner}              # 16 - 8 = 8
      - {buy: Talon, class: Raider I-class Corvette}      # 44

  06-battle:                  # battle 2: 198 against 180. After it: ana 133, ben 146
    kind: battle
    objective: Contested Outpost
    sides:
      ana:
        flagship: Mule
        objective_points: 40
        units: {Resolute: ok, Swift: damaged, Mule: destroyed, Red One: destroyed, Gold One: ok}
      ben:
        flagship: Iron Duke
        objective_points: 80
        units: {Iron Duke: damaged, Talon: ok, Black One: ok, Black Two: damaged, Black Four: destroyed}
  07-ana:                     # 133 - 122 = 11
    kind: orders
    player: ana
    do:
      - hire: Garm Bel Iblis                                          # 25
      - repair: Swift                                                 # 44 / 2 = 22
      - {buy: Bulwark, class: Assault Frigate Mark II B}              # 72
      - {transfer: XX-9 Turbolasers, from: Resolute, to: Bulwark}     # 1 + 5 / 2 = 3
  08-ben:                     # 146 - 105 = 41
    kind: orders
    player: ben
    do:
      - repair: Iron Duke                                 # 73 / 2 = 36
      - {fit: Corrupter, to: Iron Duke}                   # 5
      - {buy: Black Five, class: TIE Fighter Squadron}    # 8
      - {buy: Black Six, class: TIE Fighter Squadron}     # 8
      - {buy: Shadow, class: TIE Advanced Squadron}       # 12
      - hire: Darth Vader                                 # 36

  09-battle:                  # battle 3: 191 against 197. After it: ana 115, ben 97
    kind: battle
    objective: Fire Lanes
    sides:
      ana: &ana-in-battle-3
        flagship: Bulwark
        objective_points: 30
        units: {Bulwark: damaged, Resolute: ok, Red Three: destroyed, Gold One: ok}
      ben:
        admiral: Admiral Motti
        flagship: Iron Duke
        objective_points: 90
        units:
          Iron Duke: {fate: damaged, escaped: 5}
          Talon: {escaped: 6}
          Black One: {docked: Iron Duke}
          Black Two: {fate: damaged, docked: Talon}
          Black Five: ok
          Shadow: ok
  10-ana:                     # 115 - 41 = 74
    kind: orders
    player: ana
    do:
      - {buy: Red Four, class: Luke Skywalker}            # 20; Red One survived battle 1 as a generic X-wing
      - {buy: Blue One, class: B-wing Squadron}           # 14
      - {fit: Electronic Countermeasures, to: Bulwark}    # 7
  11-ben:                     # 97 - 57 = 40
    kind: orders
    player: ben
    do:
      - repair: Iron Duke                                 # 36
      - {promote: Shadow, to: Darth Vader}                # 21 - 12 = 9
      - {promote: Black Two, to: Mauler Mithel}           # 15 - 8 = 7
      - {fit: Expanded Hangar Bay, to: Talon}             # 5

  12-battle:                  # battle 4, cap 250: 246 against 218. After it: ana 134, ben 165
    kind: battle
    objective: Superior Positions
    sides:
      ana:
        flagship: Bulwark
        objective_points: 45
        units:
          Bulwark: damaged
          Resolute: {discarded: [Lando Calrissian]}
          Swift: destroyed
          Red Four: ok
      ben:
        admiral: Admiral Motti
        flagship: Iron Duke
        objective_points: 15
        units: {Iron Duke: ok, Talon: damaged, Black One: ok, Black Two: ok, Black Six: ok, Shadow: destroyed}
  13-ana:                     # 134 - 82 = 52
    kind: orders
    player: ana
    do:
      - repair: Bulwark                                   # 72 / 2 = 36
      - {remove: Lando Calrissian, from: Resolute}        # discarded, so 0
      - {fit: Raymus Antilles, to: Resolute}              # 7
      - {buy: Dart, class: CR90 Corvette B}               # 39
  14-ben:                     # 165 - 111 = 54
    kind: orders
    player: ben
    do:
      - repair: Talon                                     # 44 / 2 = 22
      - {buy: Gorgon, class: Gladiator I-class Star Destroyer, upgrades: [Assault Concussion Missiles]}   # 56 + 7
      - hire: Admiral Screed                              # 26

  15-battle:                  # battle 5, cap 300: 261 against 262. After it: ana 188, ben 138
    kind: battle
    objective: Minefields
    sides:
      ana:
        flagship: Bulwark
        units: {Bulwark: ok, Resolute: destroyed, Dart: damaged, Red Four: ok, Blue One: ok, Gold One: ok}
      ben:
        admiral: Admiral Screed
        flagship: Gorgon
        units:
          {Iron Duke: damaged, Gorgon: ok, Talon: destroyed, Black One: destroyed, Black Two: ok, Black Six: destroyed}

cases:
  # The log, step by step

  - name: "fleet-cap, first-fleet, first-player: a roster of exactly 200 with unique officers; nothing is banked"
    after: 02-ben
    state:
      finished: false
      next_battle: {number: 1, cap: 200, first_player: ana}
      lost_forever: []
      objectives_left: [Advanced Gunnery, Most Wanted, Opening Salvo, Precision Strike, Contested Outpost, Fire Lanes,
                        Fleet Ambush, Hyperspace Assault, Dangerous Territory, Intel Sweep, Minefields,
                        Superior Positions]
      players:
        ana:
          fleet_points: 0
          admirals: [General Dodonna]
          units:
            Swift: {class: CR90 Corvette A, status: active, value: 51, upgrades: [Leia Organa, Nav Team],
                    damaged: false, starting_damage: 0, battles_survived: 0}
        ben: {fleet_points: 0}                            # the point left over is gone

  - name: "score, award, salvage, damage: halves round down unit by unit; a damaged TIE starts on 2 hull"
    after: 03-battle
    state:
      next_battle: {number: 2, cap: 200, first_player: ana}
      lost_forever: [Agent Kallus]
      battles:
        03-battle:
          winners: [ana]
          score: {ana: 68, ben: 13}                       # 51 + 8 + 9; one X-wing
          earned: {ana: 133, ben: 56}                     # 100 + 25 + 4 + 4 (not 68 / 2); 50 + 6
      players:
        ana:
          fleet_points: 133
          units:
            Resolute: {damaged: true, starting_damage: 1, upgrades: [XX-9 Turbolasers], value: 62,   # hull 5; 57 + 5
                       battles_survived: 1}
            Gold One: {damaged: true, starting_damage: 2}                                            # hull 6
            Red Two: {status: destroyed}
        ben:
          fleet_points: 56
          units:
            Black Two: {damaged: true, starting_damage: 1}                                           # hull 3

  - name: "repair, restock, purchase, title-earned, ace-earned: Howlrunner costs 16 - 8"
    after: 05-ben
    state:
      players:
        ana:
          fleet_points: 79
          units:
            Resolute: {damaged: false, starting_damage: 0, value: 71,                                # 57 + 4 + 5 + 5
                       upgrades: [Lando Calrissian, XX-9 Turbolasers, Yavaris]}
            Red One: {class: Wedge Antilles, value: 19, battles_survived: 1}
            Red Three: {class: X-wing Squadron, status: active, battles_survived: 0}
        ben:
          fleet_points: 4
          units:
            Black One: {class: Howlrunner, value: 16}

  - name: "salvage, admiral, lost-forever, damage: Wedge pays 9, Dodonna's transport pays half and his 20 in full"
    after: 06-battle
    state:
      next_battle: {number: 3, cap: 200, first_player: ben}
      lost_forever: [Agent Kallus, Toryn Farr, General Dodonna, Wedge Antilles]
      battles:
        06-battle:
          winners: [ben]
          score: {ana: 48, ben: 146}                      # 40 + 8; 80 + 27 + 20 + 19
          earned: {ana: 54, ben: 142}                     # 50 + 4; 100 + 13 + 20 + 9
      players:
        ana:
          fleet_points: 133
          admirals: []
          units:
            Gold One: {damaged: false, starting_damage: 0, battles_survived: 2}      # mended at the table
            Red Three: {battles_survived: 0}                                         # sat out
        ben:
          fleet_points: 146
          units:
            Iron Duke: {upgrades: [Gunnery Team], value: 80, starting_damage: 2}     # racks not restocked; hull 8
            Black Two: {damaged: true, starting_damage: 1}                           # damage does not pile up

  - name: "transfer, admiral, fleet-cap: a player may own more than the cap, and two admirals"
    after: 08-ben
    state:
      players:
        ana:                                              # owns 25 + 77 + 66 + 51 + 13 + 10 = 242
          fleet_points: 11
          admirals: [Garm Bel Iblis]
          units:
            Resolute: {upgrades: [Lando Calrissian, Yavaris], value: 66}
            Bulwark: {upgrades: [XX-9 Turbolasers], value: 77}
        ben: {fleet_points: 41, admirals: [Admiral Motti, Darth Vader]}

  - name: "retreat, stranded, abandoned: the side that left loses on the higher score, and its undocked TIE dies"
    after: 09-battle
    state:
      next_battle: {number: 4, cap: 250, first_player: ana}
      battles:
        09-battle:
          winners: [ana]
          score: {ana: 38, ben: 103}                      # 30 + 8 for Black Five; 90 + 13
          earned: {ana: 104, ben: 56}                     # 100 + 4; 50 + 6
      players:
        ben:
          fleet_points: 97
          units:
            Iron Duke: {status: active, damaged: true, battles_survived: 3}
            Black One: {status: active}
            Black Two: {status: active, damaged: true}
            Black Five: {status: destroyed}
            Black Six: {status: active}                   # was not there
            Shadow: {status: active, battles_survived: 1} # has a hyperdrive

  - name: "score, vader: a tie goes to the second player; the admiral is gone with the squadron"
    after: 12-battle
    state:
      next_battle: {number: 5, cap: 300, first_player: ben}
      lost_forever: [Agent Kallus, Toryn Farr, General Dodonna, Wedge Antilles, Leia Organa, Darth Vader]
      battles:
        12-battle:
          winners: [ben]
          score: {ana: 66, ben: 66}                       # 45 + 21, nothing for the admiral; 15 + 51
          earned: {ana: 60, ben: 125}                     # 50 + 10; 100 + 25
      players:
        ana: {fleet_points: 134}
        ben: {fleet_points: 165, admirals: [Admiral Motti]}

  - name: "objective, lost-forever: the whole log"
    state:
      finished: false
      winner: null
      next_battle: {number: 6, cap: 350, first_player: ana}
      objectives_left: [Most Wanted, Opening Salvo, Precision Strike, Fleet Ambush, Hyperspace Assault,
                        Dangerous Territory, Intel Sweep]
      lost_forever: [Agent Kallus, Toryn Farr, General Dodonna, Wedge Antilles, Leia Organa, Darth Vader, Yavaris,
                     Raymus Antilles, Howlrunner]         # not Lando, who was dropped after a discard
      battles:
        15-battle:
          winners: [ana]
          score: {ana: 73, ben: 69}                       # 49 + 16 + 8; 57 + 5 + 7
          earned: {ana: 136, ben: 84}                     # 100 + 24 + 8 + 4; 50 + 34
      players:
        ana: {fleet_points: 188}
        ben: {fleet_points: 138, admirals: [Admiral Motti, Admiral Screed]}

  # Other legal play

  - name: "abandoned, retreat: if both sides leave, score decides; a hangar bay lets a Raider take two TIEs"
    after: 11-ben
    add:
      12-both-leave:
        kind: battle
        objective: Dangerous Territory
        sides:
          ana:                                            # one ship and one admiral, so neither is named
            objective_points: 15
            units: {Bulwark: {fate: damaged, escaped: 6}, Gold One: {escaped: 5}, Blue One: ok}
          ben:
            admiral: Darth Vader
            objective_points: 30
            units: {Talon: {escaped: 5}, Black One: {docked: Talon}, Black Six: {docked: Talon}}
    state:
      battles:
        12-both-leave: {winners: [ben], score: {ana: 15, ben: 30}, earned: {ana: 50, ben: 100}}
      players:
        ana: {units: {Blue One: {status: active}}}
        ben:
          units:
            Black Six: {status: active}
            Black Two: {class: Mauler Mithel, damaged: true}      # promotion and sitting out mend nothing

  - name: "transfer: officers swap ships; a unique card taken off is lost for ever, another can be bought again"
    after: 04-ana
    add:
      05-refit:
        kind: orders
        player: ana
        do:
          - {transfer: Leia Organa, from: Swift, to: Resolute}        # 1 + 3 / 2 = 2
          - {transfer: Lando Calrissian, from: Resolute, to: Swift}   # 1 + 4 / 2 = 3
          - {remove: Toryn Farr, from: Mule}                          # 1
          - {remove: Nav Team, from: Swift}                           # 1
          - {fit: Nav Team, to: Resolute}                             # 4
    state:
      lost_forever: [Agent Kallus, Toryn Farr]
      players:
        ana:
          fleet_points: 68                                # 79 - 11
          units:
            Resolute: {upgrades: [Leia Organa, XX-9 Turbolasers, Yavaris, Nav Team], value: 74}
            Swift: {upgrades: [Lando Calrissian], value: 48}
            Mule: {upgrades: [Comms Net], value: 20}

  - name: "lost-forever, restock, purchase: a dead officer's other card, a dropped Lando, and spending down to 0"
    add:
      16-ana:
        kind: orders
        player: ana
        do:
          - hire: Leia Organa                             # 38; only the officer died
          - {fit: Lando Calrissian, to: Dart}             # 4, the full price
          - {fit: Wedge Antilles, to: Bulwark}            # 4; only the squadron died
          - {buy: Haven, class: MC80 Command Cruiser, upgrades: [Engine Techs, Leading Shots, Expanded Hangar Bay]}
          - repair: Dart                                  # 19, after 106 + 8 + 4 + 5 for Haven
    state:
      players:
        ana:
          fleet_points: 0                                 # 188 - 38 - 4 - 4 - 123 - 19
          admirals: [Garm Bel Iblis, Leia Organa]
          units: {Haven: {value: 123}, Dart: {value: 43, damaged: false}, Bulwark: {value: 88}}

  - name: "fleet-build, first-fleet: squadrons of exactly 67, a title that is not unique, and short names"
    after: null
    add:
      01-short:                                           # 20 + 39 + 67 = 126; the third is of the cap, not of this
        kind: roster
        player: ana
        admiral: Dodonna
        units:
          Anvil: {class: hammerhead  torpedo corvette, upgrades: [Task Force Antilles]}
          Red One: X-wing                                 # 4 x 13 + 15
          Red Two: X-wing
          Red Three: X-wing
          Red Four: X-wing
          Knave One: E-wing
    state:
      players:
        ana:
          admirals: [General Dodonna]
          units:
            Anvil: {class: Hammerhead Torpedo Corvette, value: 39}
            Red One: {class: X-wing Squadron}

  - name: "objective, fleet-cap, award: house rules; the last cap repeats and an empty deck is reshuffled"
    after: 06-battle
    campaign:
      rules: {caps: [200, 220], objectives: [Advanced Gunnery, Contested Outpost], winner_award: 110}
    state:
      next_battle: {number: 3, cap: 220}
      objectives_left: [Advanced Gunnery, Contested Outpost]
      players: {ana: {fleet_points: 143}, ben: {fleet_points: 156}}   # one win each, so 10 more each

  - name: "amendment: a new award and a new cost hold from there on and rewrite nothing"
    after: 14-ben
    add:
      15-amendment:
        kind: amendment
        reason: Howlrunner was re-costed, and losing hurts too much.
        rules: {loser_award: 75}
        catalog: {Howlrunner: {cost: 18}}
      16-battle:
        kind: battle
        objective: Minefields
        sides:
          ana: {units: {Bulwark: ok, Red Four: ok}}
          ben: {admiral: Admiral Screed, units: {Gorgon: ok, Black One: destroyed}}
    state:
      battles:
        03-battle: {earned: {ben: 56}}                    # still 50 + 6
        16-battle: {score: {ana: 18, ben: 0}, earned: {ana: 109, ben: 75}}
      players:
        ana: {fleet_points: 161}                          # 52 + 100 + 9
        ben: {fleet_points: 129}                          # 54 + 75; the promotion still cost 8

  - name: "ruling: a void battle gives back its ships, its objective and its number"
    add:
      16-ruling:
        kind: ruling
        reason: The mines were set up wrongly. Ben wins the painting prize.
        do:
          - void: 15-battle
          - {adjust: ben, fleet_points: 20}
    state:
      next_battle: {number: 5, cap: 300, first_player: ben}
      objectives_left: [Most Wanted, Opening Salvo, Precision Strike, Fleet Ambush, Hyperspace Assault,
                        Dangerous Territory, Intel Sweep, Minefields]
      lost_forever: [Agent Kallus, Toryn Farr, General Dodonna, Wedge Antilles, Leia Organa, Darth Vader]
      battles: {15-battle: null}
      players:
        ana: {fleet_points: 52, units: {Resolute: {status: active, value: 69}}}
        ben: {fleet_points: 74, units: {Black One: {status: active}, Iron Duke: {damaged: false}}}   # 54 + 20

  - name: "surrender: the other player wins"
    add:
      16-ben: {kind: orders, player: ben, do: [surrender: true]}
      17-news: {kind: news, story: The Rim is free.}
    state: {finished: true, winner: ana}

  # Refusals

  - name: "sides: no mirror match"
    after: null
    campaign:
      players: {ana: {faction: rebel}, ben: {faction: rebel}}
    refused: armada.sides
    in: campaign

  - name: "sides: an imperial officer on a rebel ship"
    add:
      16-ana: {kind: orders, player: ana, do: [{fit: Wulff Yularen, to: Bulwark}]}
    refused: armada.sides

  - name: "fleet-cap: a roster of 201, admiral included"
    after: 01-ana
    add:
      02-big:                                             # 24 + 120 + 48 + 9
        kind: roster
        player: ben
        admiral: Admiral Motti
        units: {Titan: Imperial II-class Star Destroyer, Fang: Raider II-class Corvette, Hammer: TIE Bomber Squadron}
    refused: armada.fleet-cap

  - name: "fleet-cap: 201 in battle 3"
    after: 08-ben
    add:
      09-big:
        kind: battle
        objective: Fire Lanes
        sides:
          ana: *ana-in-battle-3
          ben:                                            # 36 + 85 + 44 + 16 + 8 + 12
            admiral: Darth Vader
            flagship: Iron Duke
            units: {Iron Duke: ok, Talon: ok, Black One: ok, Black Five: ok, Shadow: ok}
    refused: armada.fleet-cap

  - name: "fleet-build: squadrons of 68"
    after: null
    add:
      01-wings:                                           # 4 x 13 + 16
        kind: roster
        player: ana
        admiral: General Dodonna
        units:
          Swift: CR90 Corvette A
          Red One: X-wing Squadron
          Red Two: X-wing Squadron
          Red Three: X-wing Squadron
          Red Four: X-wing Squadron
          Runner: YT-2400
    refused: armada.fleet-build

  - name: "fleet-build: a discarded officer still holds the only officer slot"
    after: 03-battle
    add:
      04-refit: {kind: orders, player: ana, do: [{fit: Raymus Antilles, to: Resolute}]}
    refused: armada.fleet-build

  - name: "fleet-build: two modifications, each in a free slot"
    add:
      16-ben:
        kind: orders
        player: ben
        do: [{fit: Enhanced Armament, to: Iron Duke}, {fit: Phylon Q7 Tractor Beams, to: Iron Duke}]
    refused: armada.fleet-build

  - name: "fleet-build: one unique name twice in a force"
    after: null
    add:
      01-two-leias:
        kind: roster
        player: ana
        admiral: Leia Organa
        units:
          Swift: {class: CR90 Corvette A, upgrades: [Leia Organa]}
    refused: armada.fleet-build

  - name: "first-fleet: a unique title"
    after: null
    add:
      01-title:
        kind: roster
        player: ana
        admiral: General Dodonna
        units:
          Swift: {class: CR90 Corvette A, upgrades: [Tantive IV]}
    refused: armada.first-fleet

  - name: "first-fleet: a unique squadron"
    after: null
    add:
      01-ace:
        kind: roster
        player: ana
        admiral: General Dodonna
        units: {Swift: CR90 Corvette A, Red Five: Luke Skywalker}
    refused: armada.first-fleet

  - name: "objective: one that has been played"
    add:
      16-battle:
        kind: battle
        objective: Advanced Gunnery
        sides:
          ana: {units: {Bulwark: ok}}
          ben: {admiral: Admiral Screed, units: {Gorgon: ok}}
    refused: armada.objective

  - name: "retreat: round 4 is too early"
    after: 08-ben
    add:
      09-early:
        kind: battle
        objective: Fire Lanes
        sides:
          ana: *ana-in-battle-3
          ben: {admiral: Admiral Motti, flagship: Iron Duke, units: {Iron Duke: ok, Talon: {escaped: 4}}}
    refused: armada.retreat

  - name: "retreat: a TIE Fighter cannot jump"
    after: 08-ben
    add:
      09-jump:
        kind: battle
        objective: Fire Lanes
        sides:
          ana: *ana-in-battle-3
          ben: {admiral: Admiral Motti, flagship: Iron Duke, units: {Iron Duke: ok, Black Five: {escaped: 5}}}
    refused: armada.retreat

  - name: "retreat: two TIEs on a ship of squadron value 1"
    after: 08-ben
    add:
      09-crowded:
        kind: battle
        objective: Fire Lanes
        sides:
          ana: *ana-in-battle-3
          ben:
            admiral: Admiral Motti
            flagship: Iron Duke
            units: {Iron Duke: ok, Talon: {escaped: 5}, Black Five: {docked: Talon}, Black Six: {docked: Talon}}
    refused: armada.retreat

  - name: "repair: a ship that is not damaged"
    add:
      16-ana: {kind: orders, player: ana, do: [repair: Bulwark]}
    refused: armada.repair

  - name: "title-earned: a ship that has not fought"
    after: 14-ben
    add:
      15-title: {kind: orders, player: ben, do: [{fit: Demolisher, to: Gorgon}]}
    refused: armada.title-earned

  - name: "title-earned: a title is not transferred, even to a veteran of its kind"
    after: 03-battle
    add:
      04-buy: {kind: orders, player: ana, do: [{buy: Dart, class: CR90 Corvette B}, {fit: Tantive IV, to: Swift}]}
      05-battle:
        kind: battle
        objective: Minefields
        sides:
          ana: {units: {Dart: ok}}
          ben: {units: {Iron Duke: ok}}
      06-move: {kind: orders, player: ana, do: [{transfer: Tantive IV, from: Swift, to: Dart}]}
    refused: armada.title-earned

  - name: "ace-earned: the only TIE Bomber so far did not survive"
    after: 03-battle
    add:
      04-ben:                                             # 9 + 7 of 56
        kind: orders
        player: ben
        do:
          - {buy: Hammer Two, class: TIE Bomber Squadron}
          - {promote: Hammer Two, to: Major Rhymer}
    refused: armada.ace-earned

  - name: "lost-forever: Howlrunner is dead"
    add:
      16-ben: {kind: orders, player: ben, do: [{buy: Black Seven, class: Howlrunner}]}
    refused: armada.lost-forever

  - name: "vader: the admiral cannot be hired after the squadron died"
    add:
      16-ben: {kind: orders, player: ben, do: [hire: Darth Vader]}
    refused: armada.vader

  - name: "restock: a battle too late"
    after: 06-battle
    add:
      07-late: {kind: orders, player: ben, do: [{restock: External Racks, to: Iron Duke}]}
    refused: armada.restock

  - name: "transfer: a card that is not aboard"
    add:
      16-ben: {kind: orders, player: ben, do: [{transfer: Ordnance Experts, from: Iron Duke, to: Gorgon}]}
    refused: armada.transfer

  - name: "admiral: one who was never hired"
    add:
      16-battle:
        kind: battle
        objective: Most Wanted
        sides:
          ana: {admiral: Mon Mothma, flagship: Bulwark, units: {Bulwark: ok}}
          ben: {admiral: Admiral Screed, flagship: Gorgon, units: {Gorgon: ok}}
    refused: armada.admiral

  - name: "core: orders after a surrender"
    add:
      16-ben: {kind: orders, player: ben, do: [surrender: true]}
      17-ana: {kind: orders, player: ana, do: [repair: Dart]}
    refused: core.finished

  - name: "core: one point short"
    after: 05-ben
    add:
      06-spend: {kind: orders, player: ben, do: [{fit: Corrupter, to: Iron Duke}]}      # 5 of 4
    refused: core.funds

  - name: "core: a destroyed ship cannot be refitted"
    add:
      16-ana: {kind: orders, player: ana, do: [{fit: Engine Techs, to: Resolute}]}
    refused: core.unit-gone

  - name: "core: a lost ship's name is not reused"
    add:
      16-ben: {kind: orders, player: ben, do: [{buy: fang, class: Raider I-class Corvette}]}
    refused: core.name-taken

  - name: "core: two upgrades are called Darth Vader, and the engine does not guess"
    after: 08-ben
    add:
      09-vader: {kind: orders, player: ben, do: [{fit: Darth Vader, to: Talon}]}        # either would fit
    refused: core.unknown-name

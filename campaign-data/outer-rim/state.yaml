# Written by `warledger record`. Do not edit it: correct the log instead.
format: 2
finished: false
winner: null
turn: null
phase: null
players:
  ilsa:
    units:
      Patience:
        status: active
        class: Nebulon-B Escort Frigate
        upgrades: [Yavaris, Lando Calrissian]
        discarded: []
        damaged: true
        battles_survived: 8
        value: 66
        starting_damage: 1
      Wren:
        status: destroyed
        class: CR90 Corvette A
        upgrades: [Nav Team, Jaina's Light]
        discarded: []
        damaged: false
        battles_survived: 4
        value: 50
        starting_damage: 0
      Bucket:
        status: destroyed
        class: GR-75 Medium Transports
        upgrades: [Toryn Farr, Comms Net]
        discarded: []
        damaged: false
        battles_survived: 1
        value: 27
        starting_damage: 0
      Ember One:
        status: destroyed
        class: Wedge Antilles
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 3
        value: 19
        starting_damage: 0
      Ember Two:
        status: destroyed
        class: X-wing Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 0
        value: 13
        starting_damage: 0
      Anvil One:
        status: destroyed
        class: Y-wing Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 3
        value: 10
        starting_damage: 0
      Ember Three:
        status: active
        class: Luke Skywalker
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 6
        value: 20
        starting_damage: 0
      Hearth:
        status: destroyed
        class: Assault Frigate Mark II B
        upgrades: [XX-9 Turbolasers, Electronic Countermeasures, Gallant Haven]
        discarded: []
        damaged: false
        battles_survived: 5
        value: 92
        starting_damage: 0
      Anvil Two:
        status: active
        class: Keyan Farlander
        upgrades: []
        discarded: []
        damaged: true
        battles_survived: 6
        value: 20
        starting_damage: 1
      Ember Four:
        status: destroyed
        class: X-wing Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 1
        value: 13
        starting_damage: 0
      Long Table:
        status: active
        class: MC80 Command Cruiser
        upgrades: [Leading Shots, Defiance]
        discarded: []
        damaged: false
        battles_survived: 4
        value: 115
        starting_damage: 0
      Ember Five:
        status: destroyed
        class: A-wing Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 1
        value: 11
        starting_damage: 0
      Second Wren:
        status: active
        class: CR90 Corvette A
        upgrades: [Turbolaser Reroute Circuits]
        discarded: []
        damaged: false
        battles_survived: 2
        value: 51
        starting_damage: 0
      Kindling:
        status: active
        class: MC30c Torpedo Frigate
        upgrades: [Ordnance Experts, Assault Proton Torpedoes]
        discarded: []
        damaged: true
        battles_survived: 1
        value: 72
        starting_damage: 1
    fleet_points: 247
    admirals: [General Dodonna]
    proven: [X-wing Squadron, Y-wing Squadron, B-wing Squadron, A-wing Squadron]
    first_fleet: 197
    wins: 5
    fleet_value: 364
  tobin:
    units:
      Assessor:
        status: destroyed
        class: Victory I-class Star Destroyer
        upgrades: [Gunnery Team, Corrupter]
        discarded: []
        damaged: false
        battles_survived: 6
        value: 85
        starting_damage: 0
      Bailiff:
        status: destroyed
        class: Raider I-class Corvette
        upgrades: [Agent Kallus, Ordnance Experts]
        discarded: []
        damaged: false
        battles_survived: 0
        value: 51
        starting_damage: 0
      Sable One:
        status: destroyed
        class: Howlrunner
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 4
        value: 16
        starting_damage: 0
      Sable Two:
        status: destroyed
        class: TIE Fighter Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 3
        value: 8
        starting_damage: 0
      Sable Three:
        status: destroyed
        class: TIE Fighter Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 0
        value: 8
        starting_damage: 0
      Sable Four:
        status: destroyed
        class: TIE Fighter Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 1
        value: 8
        starting_damage: 0
      Gavel One:
        status: destroyed
        class: TIE Bomber Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 0
        value: 9
        starting_damage: 0
      Summons:
        status: destroyed
        class: Raider I-class Corvette
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 3
        value: 44
        starting_damage: 0
      Sable Five:
        status: destroyed
        class: TIE Fighter Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 0
        value: 8
        starting_damage: 0
      Gavel Two:
        status: active
        class: Major Rhymer
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 5
        value: 16
        starting_damage: 0
      Shroud:
        status: active
        class: TIE Advanced Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 6
        value: 12
        starting_damage: 0
      Writ:
        status: destroyed
        class: Gladiator I-class Star Destroyer
        upgrades: [Demolisher, Engine Techs]
        discarded: []
        damaged: false
        battles_survived: 5
        value: 74
        starting_damage: 0
      Sable Six:
        status: destroyed
        class: TIE Fighter Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 1
        value: 8
        starting_damage: 0
      Foreclosure:
        status: active
        class: Imperial II-class Star Destroyer
        upgrades: [Gunnery Team, XI7 Turbolasers, Avenger]
        discarded: []
        damaged: true
        battles_survived: 3
        value: 138
        starting_damage: 3
      Sable Seven:
        status: active
        class: Soontir Fel
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 3
        value: 18
        starting_damage: 0
      Distraint:
        status: active
        class: Victory II-class Star Destroyer
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 2
        value: 85
        starting_damage: 0
      Sable Eight:
        status: destroyed
        class: TIE Fighter Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 0
        value: 8
        starting_damage: 0
      Gavel Three:
        status: destroyed
        class: TIE Bomber Squadron
        upgrades: []
        discarded: []
        damaged: false
        battles_survived: 0
        value: 9
        starting_damage: 0
      Clerk:
        status: active
        class: Gozanti-class Cruisers
        upgrades: [Comms Net]
        discarded: []
        damaged: false
        battles_survived: 1
        value: 25
        starting_damage: 0
    fleet_points: 194
    admirals: [Admiral Screed]
    proven: [TIE Fighter Squadron, TIE Advanced Squadron, TIE Bomber Squadron, TIE Interceptor Squadron]
    first_fleet: 199
    wins: 4
    fleet_value: 320
battles:
  2026-01-15-tallis-gate:
    winners: [ilsa]
    number: 1
    objective: Advanced Gunnery
    first_player: ilsa
    fielded:
      ilsa: 197
      tobin: 199
    score:
      ilsa: 68
      tobin: 13
    earned:
      ilsa: 133
      tobin: 56
    cap: 200
  2026-01-29-orrery:
    winners: [tobin]
    number: 2
    objective: Contested Outpost
    first_player: ilsa
    fielded:
      ilsa: 195
      tobin: 180
    score:
      ilsa: 48
      tobin: 107
    earned:
      ilsa: 54
      tobin: 113
    cap: 200
  2026-02-12-the-sieve:
    winners: [ilsa]
    number: 3
    objective: Fire Lanes
    first_player: tobin
    fielded:
      ilsa: 192
      tobin: 197
    score:
      ilsa: 38
      tobin: 90
    earned:
      ilsa: 104
      tobin: 50
    cap: 200
  2026-02-26-cinder:
    winners: [tobin]
    number: 4
    objective: Superior Positions
    first_player: ilsa
    fielded:
      ilsa: 226
      tobin: 242
    score:
      ilsa: 23
      tobin: 74
    earned:
      ilsa: 54
      tobin: 114
    cap: 250
  2026-03-12-low-harbour:
    winners: [ilsa]
    number: 5
    objective: Minefields
    first_player: tobin
    fielded:
      ilsa: 265
      tobin: 265
    score:
      ilsa: 60
      tobin: 0
    earned:
      ilsa: 130
      tobin: 75
    cap: 300
  2026-03-26-pells-folly:
    winners: [tobin]
    number: 6
    objective: Dangerous Territory
    first_player: ilsa
    fielded:
      ilsa: 311
      tobin: 219
    score:
      ilsa: 53
      tobin: 53
    earned:
      ilsa: 79
      tobin: 106
    cap: 350
  2026-04-09-kessary:
    winners: [ilsa]
    number: 7
    objective: Precision Strike
    first_player: tobin
    fielded:
      ilsa: 389
      tobin: 355
    score:
      ilsa: 169
      tobin: 65
    earned:
      ilsa: 166
      tobin: 100
    cap: 400
  2026-04-23-farthing:
    winners: [tobin]
    number: 8
    objective: Most Wanted
    first_player: ilsa
    fielded:
      ilsa: 395
      tobin: 369
    score:
      ilsa: 0
      tobin: 195
    earned:
      ilsa: 75
      tobin: 151
    cap: 450
  2026-05-07-cinder-again:
    winners: [ilsa]
    number: 9
    objective: Fleet Ambush
    first_player: tobin
    fielded:
      ilsa: 364
      tobin: 411
    score:
      ilsa: 91
      tobin: 0
    earned:
      ilsa: 145
      tobin: 75
    cap: 500
battles_fought: 9
next_battle:
  number: 10
  cap: 500
  first_player: ilsa
objectives_left: [Opening Salvo, Hyperspace Assault, Intel Sweep]
lost_forever: [Agent Kallus, Toryn Farr, Wedge Antilles, Howlrunner, Jaina's Light, Corrupter, Admiral Motti, Gallant Haven, Demolisher]
history:
  keys: [battles.cap, battles.earned, battles.fielded, battles.first_player, battles.number, battles.objective, battles.score, battles.winners, battles_fought, finished, phase, players.admirals, players.first_fleet, players.fleet_points, players.name, players.proven, players.wins, turn, units.battles_survived, units.class, units.damaged, units.discarded, units.name, units.status, units.upgrades, winner]
  entries:
    2026-01-08-ilsa-roster: |
      5938fedb77060a28
      players/ilsa/units/Patience/name = "Patience"
      players/ilsa/units/Patience/status = "active"
      players/ilsa/units/Patience/class = "Nebulon-B Escort Frigate"
      players/ilsa/units/Patience/upgrades = ["Lando Calrissian","XX-9 Turbolasers"]
      players/ilsa/units/Patience/discarded = []
      players/ilsa/units/Patience/damaged = false
      players/ilsa/units/Patience/battles_survived = 0
      players/ilsa/units/Wren/name = "Wren"
      players/ilsa/units/Wren/status = "active"
      players/ilsa/units/Wren/class = "CR90 Corvette A"
      players/ilsa/units/Wren/upgrades = ["Nav Team"]
      players/ilsa/units/Wren/discarded = []
      players/ilsa/units/Wren/damaged = false
      players/ilsa/units/Wren/battles_survived = 0
      players/ilsa/units/Bucket/name = "Bucket"
      players/ilsa/units/Bucket/status = "active"
      players/ilsa/units/Bucket/class = "GR-75 Medium Transports"
      players/ilsa/units/Bucket/upgrades = ["Toryn Farr","Comms Net"]
      players/ilsa/units/Bucket/discarded = []
      players/ilsa/units/Bucket/damaged = false
      players/ilsa/units/Bucket/battles_survived = 0
      players/ilsa/units/Ember One/name = "Ember One"
      players/ilsa/units/Ember One/status = "active"
      players/ilsa/units/Ember One/class = "X-wing Squadron"
      players/ilsa/units/Ember One/upgrades = []
      players/ilsa/units/Ember One/discarded = []
      players/ilsa/units/Ember One/damaged = false
      players/ilsa/units/Ember One/battles_survived = 0
      players/ilsa/units/Ember Two/name = "Ember Two"
      players/ilsa/units/Ember Two/status = "active"
      players/ilsa/units/Ember Two/class = "X-wing Squadron"
      players/ilsa/units/Ember Two/upgrades = []
      players/ilsa/units/Ember Two/discarded = []
      players/ilsa/units/Ember Two/damaged = false
      players/ilsa/units/Ember Two/battles_survived = 0
      players/ilsa/units/Anvil One/name = "Anvil One"
      players/ilsa/units/Anvil One/status = "active"
      players/ilsa/units/Anvil One/class = "Y-wing Squadron"
      players/ilsa/units/Anvil One/upgrades = []
      players/ilsa/units/Anvil One/discarded = []
      players/ilsa/units/Anvil One/damaged = false
      players/ilsa/units/Anvil One/battles_survived = 0
      players/ilsa/admirals = ["General Dodonna"]
      players/ilsa/first_fleet = 197
    2026-01-08-tobin-roster: |
      2032d55af71d7130
      players/tobin/units/Assessor/name = "Assessor"
      players/tobin/units/Assessor/status = "active"
      players/tobin/units/Assessor/class = "Victory I-class Star Destroyer"
      players/tobin/units/Assessor/upgrades = ["Gunnery Team","External Racks"]
      players/tobin/units/Assessor/discarded = []
      players/tobin/units/Assessor/damaged = false
      players/tobin/units/Assessor/battles_survived = 0
      players/tobin/units/Bailiff/name = "Bailiff"
      players/tobin/units/Bailiff/status = "active"
      players/tobin/units/Bailiff/class = "Raider I-class Corvette"
      players/tobin/units/Bailiff/upgrades = ["Agent Kallus","Ordnance Experts"]
      players/tobin/units/Bailiff/discarded = []
      players/tobin/units/Bailiff/damaged = false
      players/tobin/units/Bailiff/battles_survived = 0
      players/tobin/units/Sable One/name = "Sable One"
      players/tobin/units/Sable One/status = "active"
      players/tobin/units/Sable One/class = "TIE Fighter Squadron"
      players/tobin/units/Sable One/upgrades = []
      players/tobin/units/Sable One/discarded = []
      players/tobin/units/Sable One/damaged = false
      players/tobin/units/Sable One/battles_survived = 0
      players/tobin/units/Sable Two/name = "Sable Two"
      players/tobin/units/Sable Two/status = "active"
      players/tobin/units/Sable Two/class = "TIE Fighter Squadron"
      players/tobin/units/Sable Two/upgrades = []
      players/tobin/units/Sable Two/discarded = []
      players/tobin/units/Sable Two/damaged = false
      players/tobin/units/Sable Two/battles_survived = 0
      players/tobin/units/Sable Three/name = "Sable Three"
      players/tobin/units/Sable Three/status = "active"
      players/tobin/units/Sable Three/class = "TIE Fighter Squadron"
      players/tobin/units/Sable Three/upgrades = []
      players/tobin/units/Sable Three/discarded = []
      players/tobin/units/Sable Three/damaged = false
      players/tobin/units/Sable Three/battles_survived = 0
      players/tobin/units/Sable Four/name = "Sable Four"
      players/tobin/units/Sable Four/status = "active"
      players/tobin/units/Sable Four/class = "TIE Fighter Squadron"
      players/tobin/units/Sable Four/upgrades = []
      players/tobin/units/Sable Four/discarded = []
      players/tobin/units/Sable Four/damaged = false
      players/tobin/units/Sable Four/battles_survived = 0
      players/tobin/units/Gavel One/name = "Gavel One"
      players/tobin/units/Gavel One/status = "active"
      players/tobin/units/Gavel One/class = "TIE Bomber Squadron"
      players/tobin/units/Gavel One/upgrades = []
      players/tobin/units/Gavel One/discarded = []
      players/tobin/units/Gavel One/damaged = false
      players/tobin/units/Gavel One/battles_survived = 0
      players/tobin/admirals = ["Admiral Motti"]
      players/tobin/first_fleet = 199
    2026-01-15-tallis-gate: |
      272d714f7a0da908
      battles/this/winners = ["ilsa"]
      battles/this/number = 1
      battles/this/objective = "Advanced Gunnery"
      battles/this/first_player = "ilsa"
      battles/this/fielded = {"ilsa":197,"tobin":199}
      battles/this/score = {"ilsa":68,"tobin":13}
      battles/this/earned = {"ilsa":133,"tobin":56}
      battles/this/cap = 200
      battles_fought = 1
      players/ilsa/wins = 1
      players/ilsa/fleet_points = 133
      players/ilsa/units/Patience/battles_survived = 1
      players/ilsa/units/Patience/damaged = true
      players/ilsa/units/Patience/upgrades = ["XX-9 Turbolasers"]
      players/ilsa/units/Patience/discarded = ["Lando Calrissian"]
      players/ilsa/units/Wren/battles_survived = 1
      players/ilsa/units/Bucket/battles_survived = 1
      players/ilsa/units/Ember One/battles_survived = 1
      players/ilsa/proven = ["X-wing Squadron","Y-wing Squadron"]
      players/ilsa/units/Ember Two/status = "destroyed"
      players/ilsa/units/Anvil One/battles_survived = 1
      players/ilsa/units/Anvil One/damaged = true
      players/tobin/fleet_points = 56
      players/tobin/units/Assessor/battles_survived = 1
      players/tobin/units/Assessor/upgrades = ["Gunnery Team"]
      players/tobin/units/Assessor/discarded = ["External Racks"]
      players/tobin/units/Bailiff/status = "destroyed"
      players/tobin/units/Sable One/battles_survived = 1
      players/tobin/proven = ["TIE Fighter Squadron"]
      players/tobin/units/Sable Two/battles_survived = 1
      players/tobin/units/Sable Two/damaged = true
      players/tobin/units/Sable Three/status = "destroyed"
      players/tobin/units/Sable Four/battles_survived = 1
      players/tobin/units/Gavel One/status = "destroyed"
    2026-01-18-ilsa: |
      de9f1375a4c5e7de
      players/ilsa/units/Ember Three/name = "Ember Three"
      players/ilsa/units/Ember Three/status = "active"
      players/ilsa/units/Ember Three/class = "X-wing Squadron"
      players/ilsa/units/Ember Three/upgrades = []
      players/ilsa/units/Ember Three/discarded = []
      players/ilsa/units/Ember Three/damaged = false
      players/ilsa/units/Ember Three/battles_survived = 0
      players/ilsa/fleet_points = 79
      players/ilsa/units/Patience/damaged = false
      players/ilsa/units/Patience/discarded = []
      players/ilsa/units/Patience/upgrades = ["XX-9 Turbolasers","Lando Calrissian","Yavaris"]
      players/ilsa/units/Ember One/class = "Wedge Antilles"
    2026-01-19-tobin: |
      9dcad02f2fc206e5
      players/tobin/units/Summons/name = "Summons"
      players/tobin/units/Summons/status = "active"
      players/tobin/units/Summons/class = "Raider I-class Corvette"
      players/tobin/units/Summons/upgrades = []
      players/tobin/units/Summons/discarded = []
      players/tobin/units/Summons/damaged = false
      players/tobin/units/Summons/battles_survived = 0
      players/tobin/fleet_points = 4
      players/tobin/units/Sable One/class = "Howlrunner"
    2026-01-29-orrery: |
      de6793250110f2bb
      battles/this/winners = ["tobin"]
      battles/this/number = 2
      battles/this/objective = "Contested Outpost"
      battles/this/first_player = "ilsa"
      battles/this/fielded = {"ilsa":195,"tobin":180}
      battles/this/score = {"ilsa":48,"tobin":107}
      battles/this/earned = {"ilsa":54,"tobin":113}
      battles/this/cap = 200
      players/tobin/units/Assessor/discarded = []
      battles_fought = 2
      players/tobin/wins = 1
      players/ilsa/fleet_points = 133
      players/ilsa/units/Patience/battles_survived = 2
      players/ilsa/units/Wren/battles_survived = 2
      players/ilsa/units/Wren/damaged = true
      players/ilsa/units/Bucket/status = "destroyed"
      players/ilsa/units/Ember One/battles_survived = 2
      players/ilsa/units/Anvil One/battles_survived = 2
      players/ilsa/units/Anvil One/damaged = false
      players/tobin/fleet_points = 117
      players/tobin/units/Assessor/battles_survived = 2
      players/tobin/units/Assessor/damaged = true
      players/tobin/units/Summons/battles_survived = 1
      players/tobin/units/Sable One/battles_survived = 2
      players/tobin/units/Sable Two/battles_survived = 2
      players/tobin/units/Sable Four/status = "destroyed"
    2026-02-01-ilsa: |
      7b846b5ff201f290
      players/ilsa/units/Hearth/name = "Hearth"
      players/ilsa/units/Hearth/status = "active"
      players/ilsa/units/Hearth/class = "Assault Frigate Mark II B"
      players/ilsa/units/Hearth/upgrades = ["XX-9 Turbolasers"]
      players/ilsa/units/Hearth/discarded = []
      players/ilsa/units/Hearth/damaged = false
      players/ilsa/units/Hearth/battles_survived = 0
      players/ilsa/fleet_points = 36
      players/ilsa/units/Wren/damaged = false
      players/ilsa/units/Patience/upgrades = ["Lando Calrissian","Yavaris"]
    2026-02-02-tobin: |
      6f1db565718ec923
      players/tobin/units/Sable Five/name = "Sable Five"
      players/tobin/units/Sable Five/status = "active"
      players/tobin/units/Sable Five/class = "TIE Fighter Squadron"
      players/tobin/units/Sable Five/upgrades = []
      players/tobin/units/Sable Five/discarded = []
      players/tobin/units/Sable Five/damaged = false
      players/tobin/units/Sable Five/battles_survived = 0
      players/tobin/units/Gavel Two/name = "Gavel Two"
      players/tobin/units/Gavel Two/status = "active"
      players/tobin/units/Gavel Two/class = "TIE Bomber Squadron"
      players/tobin/units/Gavel Two/upgrades = []
      players/tobin/units/Gavel Two/discarded = []
      players/tobin/units/Gavel Two/damaged = false
      players/tobin/units/Gavel Two/battles_survived = 0
      players/tobin/units/Shroud/name = "Shroud"
      players/tobin/units/Shroud/status = "active"
      players/tobin/units/Shroud/class = "TIE Advanced Squadron"
      players/tobin/units/Shroud/upgrades = []
      players/tobin/units/Shroud/discarded = []
      players/tobin/units/Shroud/damaged = false
      players/tobin/units/Shroud/battles_survived = 0
      players/tobin/fleet_points = 43
      players/tobin/units/Assessor/damaged = false
      players/tobin/units/Sable Two/damaged = false
      players/tobin/units/Assessor/upgrades = ["Gunnery Team","Corrupter"]
    2026-02-12-the-sieve: |
      b6c36104a34ef744
      battles/this/winners = ["ilsa"]
      battles/this/number = 3
      battles/this/objective = "Fire Lanes"
      battles/this/first_player = "tobin"
      battles/this/fielded = {"ilsa":192,"tobin":197}
      battles/this/score = {"ilsa":38,"tobin":90}
      battles/this/earned = {"ilsa":104,"tobin":50}
      battles/this/cap = 200
      battles_fought = 3
      players/ilsa/wins = 2
      players/ilsa/fleet_points = 140
      players/ilsa/units/Hearth/battles_survived = 1
      players/ilsa/units/Hearth/damaged = true
      players/ilsa/units/Patience/battles_survived = 3
      players/ilsa/units/Ember One/battles_survived = 3
      players/ilsa/units/Anvil One/battles_survived = 3
      players/tobin/fleet_points = 93
      players/tobin/units/Assessor/battles_survived = 3
      players/tobin/units/Assessor/damaged = true
      players/tobin/units/Summons/battles_survived = 2
      players/tobin/units/Sable One/battles_survived = 3
      players/tobin/units/Sable Two/battles_survived = 3
      players/tobin/units/Sable Two/damaged = true
      players/tobin/units/Sable Five/status = "destroyed"
      players/tobin/units/Shroud/battles_survived = 1
      players/tobin/proven = ["TIE Fighter Squadron","TIE Advanced Squadron"]
    2026-02-15-ilsa: |
      07e12e57e6ea63d9
      players/ilsa/units/Anvil Two/name = "Anvil Two"
      players/ilsa/units/Anvil Two/status = "active"
      players/ilsa/units/Anvil Two/class = "B-wing Squadron"
      players/ilsa/units/Anvil Two/upgrades = []
      players/ilsa/units/Anvil Two/discarded = []
      players/ilsa/units/Anvil Two/damaged = false
      players/ilsa/units/Anvil Two/battles_survived = 0
      players/ilsa/fleet_points = 83
      players/ilsa/units/Hearth/damaged = false
      players/ilsa/units/Hearth/upgrades = ["XX-9 Turbolasers","Electronic Countermeasures"]
    2026-02-16-tobin: |
      9501570fb2bde2f6
      players/tobin/units/Writ/name = "Writ"
      players/tobin/units/Writ/status = "active"
      players/tobin/units/Writ/class = "Gladiator I-class Star Destroyer"
      players/tobin/units/Writ/upgrades = []
      players/tobin/units/Writ/discarded = []
      players/tobin/units/Writ/damaged = false
      players/tobin/units/Writ/battles_survived = 0
      players/tobin/fleet_points = 1
      players/tobin/units/Assessor/damaged = false
    2026-02-26-cinder: |
      efa0417c814b353f
      battles/this/winners = ["tobin"]
      battles/this/number = 4
      battles/this/objective = "Superior Positions"
      battles/this/first_player = "ilsa"
      battles/this/fielded = {"ilsa":226,"tobin":242}
      battles/this/score = {"ilsa":23,"tobin":74}
      battles/this/earned = {"ilsa":54,"tobin":114}
      battles/this/cap = 250
      battles_fought = 4
      players/tobin/wins = 2
      players/ilsa/fleet_points = 137
      players/ilsa/units/Hearth/battles_survived = 2
      players/ilsa/units/Patience/battles_survived = 4
      players/ilsa/units/Patience/damaged = true
      players/ilsa/units/Ember One/status = "destroyed"
      players/ilsa/units/Ember Three/battles_survived = 1
      players/ilsa/units/Anvil One/status = "destroyed"
      players/ilsa/units/Anvil Two/battles_survived = 1
      players/ilsa/proven = ["X-wing Squadron","Y-wing Squadron","B-wing Squadron"]
      players/tobin/fleet_points = 115
      players/tobin/units/Assessor/battles_survived = 4
      players/tobin/units/Writ/battles_survived = 1
      players/tobin/units/Summons/battles_survived = 3
      players/tobin/units/Summons/damaged = true
      players/tobin/units/Sable One/battles_survived = 4
      players/tobin/units/Sable One/damaged = true
      players/tobin/units/Sable Two/status = "destroyed"
      players/tobin/units/Sable Two/damaged = false
      players/tobin/units/Gavel Two/battles_survived = 1
      players/tobin/proven = ["TIE Fighter Squadron","TIE Advanced Squadron","TIE Bomber Squadron"]
    2026-02-27-wake: news
    2026-03-01-amendment: |
      d828f87349fe0455
    2026-03-03-ilsa: |
      0c5fe9f9170df442
      players/ilsa/units/Ember Four/name = "Ember Four"
      players/ilsa/units/Ember Four/status = "active"
      players/ilsa/units/Ember Four/class = "X-wing Squadron"
      players/ilsa/units/Ember Four/upgrades = []
      players/ilsa/units/Ember Four/discarded = []
      players/ilsa/units/Ember Four/damaged = false
      players/ilsa/units/Ember Four/battles_survived = 0
      players/ilsa/fleet_points = 89
      players/ilsa/units/Patience/damaged = false
      players/ilsa/units/Ember Three/class = "Luke Skywalker"
    2026-03-04-tobin: |
      c62a8250ea6ca5ff
      players/tobin/units/Sable Six/name = "Sable Six"
      players/tobin/units/Sable Six/status = "active"
      players/tobin/units/Sable Six/class = "TIE Fighter Squadron"
      players/tobin/units/Sable Six/upgrades = []
      players/tobin/units/Sable Six/discarded = []
      players/tobin/units/Sable Six/damaged = false
      players/tobin/units/Sable Six/battles_survived = 0
      players/tobin/fleet_points = 33
      players/tobin/units/Summons/damaged = false
      players/tobin/units/Sable One/damaged = false
      players/tobin/units/Writ/upgrades = ["Demolisher","Engine Techs"]
      players/tobin/admirals = ["Admiral Motti","Admiral Screed"]
    2026-03-12-low-harbour: |
      4866b80e7ee97367
      battles/this/winners = ["ilsa"]
      battles/this/number = 5
      battles/this/objective = "Minefields"
      battles/this/first_player = "tobin"
      battles/this/fielded = {"ilsa":265,"tobin":265}
      battles/this/score = {"ilsa":60,"tobin":0}
      battles/this/earned = {"ilsa":130,"tobin":75}
      battles/this/cap = 300
      battles_fought = 5
      players/ilsa/wins = 3
      players/ilsa/fleet_points = 219
      players/ilsa/units/Hearth/battles_survived = 3
      players/ilsa/units/Hearth/damaged = true
      players/ilsa/units/Patience/battles_survived = 5
      players/ilsa/units/Wren/battles_survived = 3
      players/ilsa/units/Ember Three/battles_survived = 2
      players/ilsa/units/Ember Four/battles_survived = 1
      players/ilsa/units/Anvil Two/battles_survived = 2
      players/tobin/fleet_points = 108
      players/tobin/units/Assessor/battles_survived = 5
      players/tobin/units/Writ/battles_survived = 2
      players/tobin/units/Writ/damaged = true
      players/tobin/units/Summons/status = "destroyed"
      players/tobin/units/Sable One/status = "destroyed"
      players/tobin/units/Sable Six/battles_survived = 1
      players/tobin/units/Shroud/battles_survived = 2
    2026-03-15-ilsa: |
      69be8b62543c73d7
      players/ilsa/units/Long Table/name = "Long Table"
      players/ilsa/units/Long Table/status = "active"
      players/ilsa/units/Long Table/class = "MC80 Command Cruiser"
      players/ilsa/units/Long Table/upgrades = ["Leading Shots"]
      players/ilsa/units/Long Table/discarded = []
      players/ilsa/units/Long Table/damaged = false
      players/ilsa/units/Long Table/battles_survived = 0
      players/ilsa/fleet_points = 107
      players/ilsa/units/Wren/upgrades = ["Nav Team","Jaina's Light"]
    2026-03-16-tobin: |
      37b750919e2daf07
      players/tobin/fleet_points = 73
      players/tobin/units/Writ/damaged = false
      players/tobin/units/Gavel Two/class = "Major Rhymer"
    2026-03-26-pells-folly: |
      785dcc62634b9d56
      battles/this/winners = ["tobin"]
      battles/this/number = 6
      battles/this/objective = "Dangerous Territory"
      battles/this/first_player = "ilsa"
      battles/this/fielded = {"ilsa":311,"tobin":219}
      battles/this/score = {"ilsa":53,"tobin":53}
      battles/this/earned = {"ilsa":79,"tobin":106}
      battles/this/cap = 350
      battles_fought = 6
      players/tobin/wins = 3
      players/ilsa/fleet_points = 186
      players/ilsa/units/Long Table/battles_survived = 1
      players/ilsa/units/Hearth/battles_survived = 4
      players/ilsa/units/Wren/battles_survived = 4
      players/ilsa/units/Ember Three/battles_survived = 3
      players/ilsa/units/Ember Four/status = "destroyed"
      players/ilsa/units/Anvil Two/battles_survived = 3
      players/tobin/fleet_points = 179
      players/tobin/units/Assessor/battles_survived = 6
      players/tobin/units/Assessor/damaged = true
      players/tobin/units/Writ/battles_survived = 3
      players/tobin/units/Sable Six/status = "destroyed"
      players/tobin/units/Gavel Two/battles_survived = 2
      players/tobin/units/Shroud/battles_survived = 3
    2026-03-29-tobin: |
      a5b47cb4536900fb
      players/tobin/units/Foreclosure/name = "Foreclosure"
      players/tobin/units/Foreclosure/status = "active"
      players/tobin/units/Foreclosure/class = "Imperial II-class Star Destroyer"
      players/tobin/units/Foreclosure/upgrades = ["Gunnery Team","XI7 Turbolasers"]
      players/tobin/units/Foreclosure/discarded = []
      players/tobin/units/Foreclosure/damaged = false
      players/tobin/units/Foreclosure/battles_survived = 0
      players/tobin/units/Sable Seven/name = "Sable Seven"
      players/tobin/units/Sable Seven/status = "active"
      players/tobin/units/Sable Seven/class = "TIE Interceptor Squadron"
      players/tobin/units/Sable Seven/upgrades = []
      players/tobin/units/Sable Seven/discarded = []
      players/tobin/units/Sable Seven/damaged = false
      players/tobin/units/Sable Seven/battles_survived = 0
      players/tobin/fleet_points = 35
    2026-03-30-ilsa: |
      b56eddd1831b7644
      players/ilsa/units/Ember Five/name = "Ember Five"
      players/ilsa/units/Ember Five/status = "active"
      players/ilsa/units/Ember Five/class = "A-wing Squadron"
      players/ilsa/units/Ember Five/upgrades = []
      players/ilsa/units/Ember Five/discarded = []
      players/ilsa/units/Ember Five/damaged = false
      players/ilsa/units/Ember Five/battles_survived = 0
      players/ilsa/fleet_points = 125
      players/ilsa/units/Hearth/damaged = false
      players/ilsa/units/Hearth/upgrades = ["XX-9 Turbolasers","Electronic Countermeasures","Gallant Haven"]
      players/ilsa/units/Anvil Two/class = "Keyan Farlander"
    2026-04-09-kessary: |
      5e6abfa9004d3ce8
      battles/this/winners = ["ilsa"]
      battles/this/number = 7
      battles/this/objective = "Precision Strike"
      battles/this/first_player = "tobin"
      battles/this/fielded = {"ilsa":389,"tobin":355}
      battles/this/score = {"ilsa":169,"tobin":65}
      battles/this/earned = {"ilsa":166,"tobin":100}
      battles/this/cap = 400
      battles_fought = 7
      players/ilsa/wins = 4
      players/ilsa/fleet_points = 291
      players/ilsa/units/Long Table/battles_survived = 2
      players/ilsa/units/Long Table/damaged = true
      players/ilsa/units/Hearth/battles_survived = 5
      players/ilsa/units/Patience/battles_survived = 6
      players/ilsa/units/Wren/status = "destroyed"
      players/ilsa/units/Ember Three/battles_survived = 4
      players/ilsa/units/Ember Five/battles_survived = 1
      players/ilsa/proven = ["X-wing Squadron","Y-wing Squadron","B-wing Squadron","A-wing Squadron"]
      players/ilsa/units/Anvil Two/battles_survived = 4
      players/tobin/fleet_points = 135
      players/tobin/units/Assessor/status = "destroyed"
      players/tobin/units/Assessor/damaged = false
      players/tobin/admirals = ["Admiral Screed"]
      players/tobin/units/Foreclosure/battles_survived = 1
      players/tobin/units/Writ/battles_survived = 4
      players/tobin/units/Gavel Two/battles_survived = 3
      players/tobin/units/Shroud/battles_survived = 4
      players/tobin/units/Shroud/damaged = true
      players/tobin/units/Sable Seven/battles_survived = 1
      players/tobin/proven = ["TIE Fighter Squadron","TIE Advanced Squadron","TIE Bomber Squadron","TIE Interceptor Squadron"]
    2026-04-10-ruling: |
      f1643e664a100832
      players/tobin/fleet_points = 155
    2026-04-12-ilsa: |
      5a06cd1b7914561f
      players/ilsa/units/Second Wren/name = "Second Wren"
      players/ilsa/units/Second Wren/status = "active"
      players/ilsa/units/Second Wren/class = "CR90 Corvette A"
      players/ilsa/units/Second Wren/upgrades = ["Turbolaser Reroute Circuits"]
      players/ilsa/units/Second Wren/discarded = []
      players/ilsa/units/Second Wren/damaged = false
      players/ilsa/units/Second Wren/battles_survived = 0
      players/ilsa/fleet_points = 182
      players/ilsa/units/Long Table/damaged = false
      players/ilsa/units/Long Table/upgrades = ["Leading Shots","Defiance"]
    2026-04-13-tobin: |
      18074e220c879a15
      players/tobin/units/Distraint/name = "Distraint"
      players/tobin/units/Distraint/status = "active"
      players/tobin/units/Distraint/class = "Victory II-class Star Destroyer"
      players/tobin/units/Distraint/upgrades = []
      players/tobin/units/Distraint/discarded = []
      players/tobin/units/Distraint/damaged = false
      players/tobin/units/Distraint/battles_survived = 0
      players/tobin/fleet_points = 52
      players/tobin/units/Shroud/damaged = false
      players/tobin/units/Foreclosure/upgrades = ["Gunnery Team","XI7 Turbolasers","Avenger"]
      players/tobin/units/Sable Seven/class = "Soontir Fel"
    2026-04-23-farthing: |
      4f4b8bf1a30e47c0
      battles/this/winners = ["tobin"]
      battles/this/number = 8
      battles/this/objective = "Most Wanted"
      battles/this/first_player = "ilsa"
      battles/this/fielded = {"ilsa":395,"tobin":369}
      battles/this/score = {"ilsa":0,"tobin":195}
      battles/this/earned = {"ilsa":75,"tobin":151}
      battles/this/cap = 450
      battles_fought = 8
      players/tobin/wins = 4
      players/ilsa/fleet_points = 257
      players/ilsa/units/Long Table/battles_survived = 3
      players/ilsa/units/Long Table/damaged = true
      players/ilsa/units/Hearth/status = "destroyed"
      players/ilsa/units/Patience/battles_survived = 7
      players/ilsa/units/Patience/damaged = true
      players/ilsa/units/Patience/upgrades = ["Yavaris"]
      players/ilsa/units/Patience/discarded = ["Lando Calrissian"]
      players/ilsa/units/Second Wren/battles_survived = 1
      players/ilsa/units/Ember Three/battles_survived = 5
      players/ilsa/units/Ember Five/status = "destroyed"
      players/ilsa/units/Anvil Two/battles_survived = 5
      players/tobin/fleet_points = 203
      players/tobin/units/Foreclosure/battles_survived = 2
      players/tobin/units/Distraint/battles_survived = 1
      players/tobin/units/Distraint/damaged = true
      players/tobin/units/Writ/battles_survived = 5
      players/tobin/units/Writ/damaged = true
      players/tobin/units/Gavel Two/battles_survived = 4
      players/tobin/units/Shroud/battles_survived = 5
      players/tobin/units/Sable Seven/battles_survived = 2
    2026-04-26-ilsa: |
      b2d9f9336bcd709a
      players/ilsa/units/Kindling/name = "Kindling"
      players/ilsa/units/Kindling/status = "active"
      players/ilsa/units/Kindling/class = "MC30c Torpedo Frigate"
      players/ilsa/units/Kindling/upgrades = ["Ordnance Experts","Assault Proton Torpedoes"]
      players/ilsa/units/Kindling/discarded = []
      players/ilsa/units/Kindling/damaged = false
      players/ilsa/units/Kindling/battles_survived = 0
      players/ilsa/fleet_points = 102
      players/ilsa/units/Long Table/damaged = false
      players/ilsa/units/Patience/damaged = false
      players/ilsa/units/Patience/discarded = []
      players/ilsa/units/Patience/upgrades = ["Yavaris","Lando Calrissian"]
    2026-04-27-tobin: |
      54176dcc64b8ada9
      players/tobin/units/Sable Eight/name = "Sable Eight"
      players/tobin/units/Sable Eight/status = "active"
      players/tobin/units/Sable Eight/class = "TIE Fighter Squadron"
      players/tobin/units/Sable Eight/upgrades = []
      players/tobin/units/Sable Eight/discarded = []
      players/tobin/units/Sable Eight/damaged = false
      players/tobin/units/Sable Eight/battles_survived = 0
      players/tobin/units/Gavel Three/name = "Gavel Three"
      players/tobin/units/Gavel Three/status = "active"
      players/tobin/units/Gavel Three/class = "TIE Bomber Squadron"
      players/tobin/units/Gavel Three/upgrades = []
      players/tobin/units/Gavel Three/discarded = []
      players/tobin/units/Gavel Three/damaged = false
      players/tobin/units/Gavel Three/battles_survived = 0
      players/tobin/units/Clerk/name = "Clerk"
      players/tobin/units/Clerk/status = "active"
      players/tobin/units/Clerk/class = "Gozanti-class Cruisers"
      players/tobin/units/Clerk/upgrades = ["Comms Net"]
      players/tobin/units/Clerk/discarded = []
      players/tobin/units/Clerk/damaged = false
      players/tobin/units/Clerk/battles_survived = 0
      players/tobin/fleet_points = 119
      players/tobin/units/Distraint/damaged = false
    2026-05-07-cinder-again: |
      eb1c4006c0a91a19
      battles/this/winners = ["ilsa"]
      battles/this/number = 9
      battles/this/objective = "Fleet Ambush"
      battles/this/first_player = "tobin"
      battles/this/fielded = {"ilsa":364,"tobin":411}
      battles/this/score = {"ilsa":91,"tobin":0}
      battles/this/earned = {"ilsa":145,"tobin":75}
      battles/this/cap = 500
      battles_fought = 9
      players/ilsa/wins = 5
      players/ilsa/fleet_points = 247
      players/ilsa/units/Long Table/battles_survived = 4
      players/ilsa/units/Patience/battles_survived = 8
      players/ilsa/units/Patience/damaged = true
      players/ilsa/units/Second Wren/battles_survived = 2
      players/ilsa/units/Kindling/battles_survived = 1
      players/ilsa/units/Kindling/damaged = true
      players/ilsa/units/Ember Three/battles_survived = 6
      players/ilsa/units/Anvil Two/battles_survived = 6
      players/ilsa/units/Anvil Two/damaged = true
      players/tobin/fleet_points = 194
      players/tobin/units/Foreclosure/battles_survived = 3
      players/tobin/units/Foreclosure/damaged = true
      players/tobin/units/Distraint/battles_survived = 2
      players/tobin/units/Writ/status = "destroyed"
      players/tobin/units/Writ/damaged = false
      players/tobin/units/Clerk/battles_survived = 1
      players/tobin/units/Gavel Two/battles_survived = 5
      players/tobin/units/Gavel Three/status = "destroyed"
      players/tobin/units/Shroud/battles_survived = 6
      players/tobin/units/Sable Seven/battles_survived = 3
      players/tobin/units/Sable Eight/status = "destroyed"
  void: []
  titles: [The Cinder Reach]
  setup:
    campaign.yaml: 47aa548c9c09bf54
    catalog.yaml: 44136fa355b3678a
    map.yaml: 255f86f0a6f73c43
    the ruleset: fcc1e6f99c3099d7
    the engine: cef090d9e6283283
  draft_ids: {}
  side_orders: []
  refused: {}

# Written by `warledger record`. Do not edit it: correct the log instead.
format: 2
finished: false
winner: null
turn: 10
phase: battles
players:
  harrow:
    units:
      Patient Hammer:
        status: active
        class: Mars Class Battlecruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: [Expert Gunnery]
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 1
        value: 270
      Saint Odile:
        status: active
        class: Lunar Class Cruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        damage: 0
        refits: [Reinforced Hull]
        battles_survived: 1
        value: 198
      Lamplighters:
        status: active
        class: null
        escorts: [Sword Frigate, Sword Frigate, Sword Frigate]
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 1
        value: 105
    resources: 11
    ship_points: 500
    renown: 8
    forces:
      4th Rifles:
        status: active
        at: Skullhold
        points: 1480
      Home Militia:
        status: merged
        at: Pilgrim Road
        points: 0
      Iron Hounds:
        status: active
        at: Old Quarry
        points: 1375
      Iron Hounds 2:
        status: active
        at: Tanner's Ford
        points: 1025
    fleets:
      Harvest Guard:
        status: active
        at: High Anchor
        ships: [Patient Hammer, Saint Odile, Lamplighters]
        points: 573
    raids: []
    rank: Battle Group Commander
  orrery:
    units:
      Long Division:
        status: destroyed
        class: Lunar Class Cruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 0
        value: 215
      Prime Mover:
        status: active
        class: Dictator Class Cruiser
        escorts: []
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 1
        value: 255
      Calipers:
        status: active
        class: null
        escorts: [Firestorm Frigate, Firestorm Frigate, Firestorm Frigate]
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 1
        value: 120
      Carried One:
        status: active
        class: Gothic Class Cruiser
        escorts: []
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 1
        value: 215
    resources: 26
    ship_points: 325
    renown: 9
    forces:
      Cohort Theta:
        status: active
        at: Forge Primus
        points: 1580
      Forge Wardens:
        status: active
        at: Mirror Lake
        points: 1100
    fleets:
      Survey Group:
        status: active
        at: Cold Harbour
        ships: [Prime Mover, Calipers, Carried One]
        points: 590
      Replacement Parts:
        status: merged
        at: Sunward Drift
        ships: []
        points: 0
    raids: [Forge Wardens]
    rank: Magos Errant
  rukk:
    units:
      Mostly Guns:
        status: active
        class: Ork Kill Kroozer
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 1
        value: 155
      Loud Surprise:
        status: destroyed
        class: Ork Terror Ship
        escorts: []
        extras: {}
        leadership: 6
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 0
        value: 185
      Second Helping:
        status: active
        class: Ork Kill Kroozer
        escorts: []
        extras: {}
        leadership: 6
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 0
        value: 155
      Biterz:
        status: active
        class: null
        escorts: [Savage Gunship, Savage Gunship, Savage Gunship]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 1
        value: 90
      Louder Surprise:
        status: active
        class: Ork Terror Ship
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 0
        value: 185
    resources: 2
    ship_points: 395
    renown: 1
    forces:
      Da Big Mob:
        status: destroyed
        at: Ash Plain
        points: 0
      Rust Riderz:
        status: active
        at: Widow Fen
        points: 1050
      Stay-at-Homes:
        status: active
        at: Old Quarry
        points: 1020
      Da Bigger Mob:
        status: active
        at: Old Quarry
        points: 1320
    fleets:
      Da Armada:
        status: active
        at: High Anchor
        ships: [Mostly Guns, Second Helping, Biterz, Louder Surprise]
        points: 585
      Latecomerz:
        status: merged
        at: The Scrapbelt
        ships: []
        points: 0
    raids: []
    rank: Nob
  vesper:
    units:
      Evensong:
        status: active
        class: Devastation Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: [Fighting Crews, Close Range Targeters]
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 2
        value: 190
      Last Rites:
        status: destroyed
        class: Murder Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 1
        value: 170
      Moths:
        status: destroyed
        class: null
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 2
        value: 0
      Compline:
        status: active
        class: Hades Class Heavy Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 0
        value: 200
      Candles:
        status: active
        class: null
        escorts: [Infidel Class Raider, Infidel Class Raider, Infidel Class Raider, Infidel Class Raider]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 0
        value: 160
    resources: 11
    ship_points: 120
    renown: 5
    forces:
      Pale Choir:
        status: active
        at: Concord
        points: 1185
      Fen Cult:
        status: merged
        at: Concord
        points: 0
      The Unshriven:
        status: active
        at: Forge Primus
        points: 1020
      Pale Choir 2:
        status: merged
        at: Concord
        points: 0
      Pale Choir 3:
        status: active
        at: Concord
        points: 1185
    fleets:
      Black Procession:
        status: merged
        at: The Wound
        ships: []
        points: 0
      Second Verse:
        status: active
        at: The Wound
        ships: [Compline, Candles, Evensong]
        points: 550
    raids: []
    rank: Chaos Champion
battles:
  2026-03-21-tanners-ford:
    winners: [harrow]
    turn: 2
    at: Tanner's Ford
    points: 1800
    scenario: Bunker Assault
  2026-03-25-blackwood:
    winners: [rukk]
    turn: 2
    at: Blackwood
    points: 1100
    scenario: Night Fight
  2026-04-04-high-anchor:
    winners: [harrow]
    turn: 3
    at: High Anchor
    points: 555
    scenario: Fleet Engagement
  2026-04-18-black-ice:
    winners: [vesper]
    turn: 4
    at: Black Ice
    points: 1600
    scenario: Meat Grinder
  2026-04-22-cold-harbour:
    winners: [vesper]
    turn: 4
    at: Cold Harbour
    points: 480
    scenario: Surprise Attack
  2026-05-02-ash-plain:
    winners: [rukk]
    turn: 5
    at: Ash Plain
    points: 1200
    scenario: Rearguard
  2026-05-06-cellars-of-skullhold:
    winners: [rukk]
    turn: 5
    at: Skullhold
    points: 1100
    scenario: null
  2026-05-16-northgate:
    winners: []
    turn: 6
    at: Northgate
    points: 1000
    scenario: Strongpoint
  2026-05-20-widow-fen:
    winners: [vesper]
    turn: 6
    at: Widow Fen
    points: 1200
    scenario: Patrol
  2026-05-30-return-to-cold-harbour:
    winners: [orrery]
    turn: 7
    at: Cold Harbour
    points: 480
    scenario: Planetary Assault
  2026-06-13-concord:
    winners: []
    turn: 8
    at: Concord
    points: 1770
    scenario: Blitz
  2026-06-17-forge-primus:
    winners: [orrery]
    turn: 8
    at: Forge Primus
    points: 1550
    scenario: Fire Sweep
  2026-06-27-cathedral-square:
    winners: [vesper]
    turn: 9
    at: Concord
    points: 1370
    scenario: Strongpoint
  2026-07-01-slag-tunnels:
    winners: []
    turn: 9
    at: Forge Primus
    points: 500
    scenario: Coup de Main
  2026-07-11-second-widow-fen:
    winners: [rukk]
    turn: 10
    at: Widow Fen
    points: 1050
    scenario: Recon
regions:
  Northgate:
    holder: harrow
    city: true
    fortified: true
    centre: Imperial Guard
  Ash Plain:
    holder: harrow
    city: false
    fortified: false
    centre: null
  Red Hills:
    holder: rukk
    city: false
    fortified: false
    centre: null
  The Teeth:
    holder: rukk
    city: false
    fortified: false
    centre: null
  Skullhold:
    holder: rukk
    city: true
    fortified: true
    centre: Orks
  Saint's Marsh:
    holder: harrow
    city: false
    fortified: false
    centre: null
  Tanner's Ford:
    holder: harrow
    city: false
    fortified: true
    centre: null
  Old Quarry:
    holder: harrow
    city: false
    fortified: false
    centre: null
  Scrapfield:
    holder: rukk
    city: false
    fortified: false
    centre: null
  Southport:
    holder: harrow
    city: true
    fortified: false
    centre: Imperial Guard
  Greenmantle:
    holder: harrow
    city: false
    fortified: false
    centre: null
  Concord:
    holder: vesper
    city: true
    fortified: true
    centre: Chaos
  Blackwood:
    holder: rukk
    city: false
    fortified: false
    centre: null
  Smoking Coast:
    holder: rukk
    city: false
    fortified: false
    centre: null
  The Shallows:
    holder: harrow
    city: false
    fortified: false
    centre: null
  Pilgrim Road:
    holder: harrow
    city: false
    fortified: false
    centre: null
  Hollow Spire:
    holder: vesper
    city: true
    fortified: false
    centre: Chaos
  Widow Fen:
    holder: vesper
    city: false
    fortified: false
    centre: null
  Forge Primus:
    holder: vesper
    city: true
    fortified: false
    centre: null
  White Shelf:
    holder: orrery
    city: false
    fortified: false
    centre: null
  Rime Pass:
    holder: vesper
    city: false
    fortified: false
    centre: null
  Last Light:
    holder: vesper
    city: false
    fortified: false
    centre: null
  Deepdrill:
    holder: orrery
    city: false
    fortified: false
    centre: Adeptus Mechanicus
  Mirror Lake:
    holder: orrery
    city: false
    fortified: true
    centre: null
  Black Ice:
    holder: vesper
    city: false
    fortified: false
    centre: null
  Geyser Fields:
    holder: orrery
    city: false
    fortified: false
    centre: null
  The Reliquary:
    holder: orrery
    city: true
    fortified: false
    centre: null
sectors:
  Saint's Gate:
    holder: null
    superiority: []
  High Anchor:
    holder: harrow
    superiority: []
  The Deep:
    holder: rukk
    superiority: []
  Wrecker's Gate:
    holder: null
    superiority: []
  Sunward Drift:
    holder: orrery
    superiority: []
  The Shoals:
    holder: rukk
    superiority: []
  The Scrapbelt:
    holder: vesper
    superiority: []
  Cold Harbour:
    holder: orrery
    superiority: [orrery]
  Outer Dark:
    holder: rukk
    superiority: []
  The Wound:
    holder: vesper
    superiority: []
superiority:
  Arcadia: []
  Morrow: [orrery]
pending:
  Forge Primus:
    players: [orrery, vesper]
    points: 1020
    scenario: Grand Assault
  High Anchor:
    players: [harrow, rukk]
    points: 573
    scenario: null
  Old Quarry:
    players: [harrow, rukk]
    points: 1375
    scenario: Ambush
history:
  keys: [battles.at, battles.points, battles.scenario, battles.turn, battles.winners, finished, fleets.at, fleets.name, fleets.ships, fleets.status, forces.at, forces.name, forces.points, forces.status, phase, players.name, players.renown, players.resources, players.ship_points, regions.centre, regions.city, regions.fortified, regions.holder, regions.name, sectors.holder, sectors.name, sectors.superiority, turn, units.battles_survived, units.class, units.damage, units.escorts, units.extras, units.leadership, units.name, units.refits, units.rerolls, units.skills, units.status, winner]
  entries:
    2026-03-01-harrow-roster: |
      d29755ffefcdf1c7
      players/harrow/forces/4th Rifles/name = "4th Rifles"
      players/harrow/forces/4th Rifles/status = "active"
      players/harrow/forces/4th Rifles/at = "Ash Plain"
      players/harrow/forces/4th Rifles/points = 1800
      players/harrow/forces/Home Militia/name = "Home Militia"
      players/harrow/forces/Home Militia/status = "active"
      players/harrow/forces/Home Militia/at = "Northgate"
      players/harrow/forces/Home Militia/points = 1200
      players/harrow/forces/Iron Hounds/name = "Iron Hounds"
      players/harrow/forces/Iron Hounds/status = "active"
      players/harrow/forces/Iron Hounds/at = "Southport"
      players/harrow/forces/Iron Hounds/points = 1500
      players/harrow/units/Patient Hammer/name = "Patient Hammer"
      players/harrow/units/Patient Hammer/status = "active"
      players/harrow/units/Patient Hammer/class = "Mars Class Battlecruiser"
      players/harrow/units/Patient Hammer/escorts = []
      players/harrow/units/Patient Hammer/extras = {}
      players/harrow/units/Patient Hammer/leadership = 8
      players/harrow/units/Patient Hammer/skills = []
      players/harrow/units/Patient Hammer/rerolls = 0
      players/harrow/units/Patient Hammer/damage = 0
      players/harrow/units/Patient Hammer/refits = []
      players/harrow/units/Patient Hammer/battles_survived = 0
      players/harrow/units/Saint Odile/name = "Saint Odile"
      players/harrow/units/Saint Odile/status = "active"
      players/harrow/units/Saint Odile/class = "Lunar Class Cruiser"
      players/harrow/units/Saint Odile/escorts = []
      players/harrow/units/Saint Odile/extras = {}
      players/harrow/units/Saint Odile/leadership = 8
      players/harrow/units/Saint Odile/skills = []
      players/harrow/units/Saint Odile/rerolls = 0
      players/harrow/units/Saint Odile/damage = 0
      players/harrow/units/Saint Odile/refits = []
      players/harrow/units/Saint Odile/battles_survived = 0
      players/harrow/units/Lamplighters/name = "Lamplighters"
      players/harrow/units/Lamplighters/status = "active"
      players/harrow/units/Lamplighters/class = null
      players/harrow/units/Lamplighters/escorts = ["Sword Frigate","Sword Frigate","Sword Frigate"]
      players/harrow/units/Lamplighters/extras = {}
      players/harrow/units/Lamplighters/leadership = 7
      players/harrow/units/Lamplighters/skills = []
      players/harrow/units/Lamplighters/rerolls = 0
      players/harrow/units/Lamplighters/damage = 0
      players/harrow/units/Lamplighters/refits = []
      players/harrow/units/Lamplighters/battles_survived = 0
      players/harrow/fleets/Harvest Guard/name = "Harvest Guard"
      players/harrow/fleets/Harvest Guard/status = "active"
      players/harrow/fleets/Harvest Guard/at = "High Anchor"
      players/harrow/fleets/Harvest Guard/ships = ["Patient Hammer","Saint Odile","Lamplighters"]
      players/harrow/resources = 60
      regions/Saint's Marsh/holder = "harrow"
      regions/Ash Plain/holder = "harrow"
      regions/Northgate/holder = "harrow"
      regions/Southport/holder = "harrow"
      sectors/High Anchor/holder = "harrow"
      regions/Northgate/centre = "Imperial Guard"
      regions/Northgate/fortified = true
    2026-03-01-orrery-roster: |
      222cdcb30b72f01f
      players/orrery/forces/Cohort Theta/name = "Cohort Theta"
      players/orrery/forces/Cohort Theta/status = "active"
      players/orrery/forces/Cohort Theta/at = "White Shelf"
      players/orrery/forces/Cohort Theta/points = 1700
      players/orrery/forces/Forge Wardens/name = "Forge Wardens"
      players/orrery/forces/Forge Wardens/status = "active"
      players/orrery/forces/Forge Wardens/at = "Forge Primus"
      players/orrery/forces/Forge Wardens/points = 1200
      players/orrery/units/Long Division/name = "Long Division"
      players/orrery/units/Long Division/status = "active"
      players/orrery/units/Long Division/class = "Lunar Class Cruiser"
      players/orrery/units/Long Division/escorts = []
      players/orrery/units/Long Division/extras = {}
      players/orrery/units/Long Division/leadership = 7
      players/orrery/units/Long Division/skills = []
      players/orrery/units/Long Division/rerolls = 0
      players/orrery/units/Long Division/damage = 0
      players/orrery/units/Long Division/refits = []
      players/orrery/units/Long Division/battles_survived = 0
      players/orrery/units/Prime Mover/name = "Prime Mover"
      players/orrery/units/Prime Mover/status = "active"
      players/orrery/units/Prime Mover/class = "Dictator Class Cruiser"
      players/orrery/units/Prime Mover/escorts = []
      players/orrery/units/Prime Mover/extras = {}
      players/orrery/units/Prime Mover/leadership = 8
      players/orrery/units/Prime Mover/skills = []
      players/orrery/units/Prime Mover/rerolls = 0
      players/orrery/units/Prime Mover/damage = 0
      players/orrery/units/Prime Mover/refits = []
      players/orrery/units/Prime Mover/battles_survived = 0
      players/orrery/units/Calipers/name = "Calipers"
      players/orrery/units/Calipers/status = "active"
      players/orrery/units/Calipers/class = null
      players/orrery/units/Calipers/escorts = ["Firestorm Frigate","Firestorm Frigate","Firestorm Frigate"]
      players/orrery/units/Calipers/extras = {}
      players/orrery/units/Calipers/leadership = 7
      players/orrery/units/Calipers/skills = []
      players/orrery/units/Calipers/rerolls = 0
      players/orrery/units/Calipers/damage = 0
      players/orrery/units/Calipers/refits = []
      players/orrery/units/Calipers/battles_survived = 0
      players/orrery/fleets/Survey Group/name = "Survey Group"
      players/orrery/fleets/Survey Group/status = "active"
      players/orrery/fleets/Survey Group/at = "Cold Harbour"
      players/orrery/fleets/Survey Group/ships = ["Long Division","Prime Mover","Calipers"]
      players/orrery/resources = 60
      regions/Deepdrill/holder = "orrery"
      regions/White Shelf/holder = "orrery"
      regions/Forge Primus/holder = "orrery"
      sectors/Cold Harbour/holder = "orrery"
      regions/Forge Primus/centre = "Adeptus Mechanicus"
      regions/Forge Primus/fortified = true
    2026-03-01-rukk-roster: |
      b92b84c345248086
      players/rukk/forces/Da Big Mob/name = "Da Big Mob"
      players/rukk/forces/Da Big Mob/status = "active"
      players/rukk/forces/Da Big Mob/at = "The Teeth"
      players/rukk/forces/Da Big Mob/points = 2000
      players/rukk/forces/Rust Riderz/name = "Rust Riderz"
      players/rukk/forces/Rust Riderz/status = "active"
      players/rukk/forces/Rust Riderz/at = "Scrapfield"
      players/rukk/forces/Rust Riderz/points = 1400
      players/rukk/forces/Stay-at-Homes/name = "Stay-at-Homes"
      players/rukk/forces/Stay-at-Homes/status = "active"
      players/rukk/forces/Stay-at-Homes/at = "Skullhold"
      players/rukk/forces/Stay-at-Homes/points = 1100
      players/rukk/units/Mostly Guns/name = "Mostly Guns"
      players/rukk/units/Mostly Guns/status = "active"
      players/rukk/units/Mostly Guns/class = "Ork Kill Kroozer"
      players/rukk/units/Mostly Guns/escorts = []
      players/rukk/units/Mostly Guns/extras = {}
      players/rukk/units/Mostly Guns/leadership = 7
      players/rukk/units/Mostly Guns/skills = []
      players/rukk/units/Mostly Guns/rerolls = 0
      players/rukk/units/Mostly Guns/damage = 0
      players/rukk/units/Mostly Guns/refits = []
      players/rukk/units/Mostly Guns/battles_survived = 0
      players/rukk/units/Loud Surprise/name = "Loud Surprise"
      players/rukk/units/Loud Surprise/status = "active"
      players/rukk/units/Loud Surprise/class = "Ork Terror Ship"
      players/rukk/units/Loud Surprise/escorts = []
      players/rukk/units/Loud Surprise/extras = {}
      players/rukk/units/Loud Surprise/leadership = 6
      players/rukk/units/Loud Surprise/skills = []
      players/rukk/units/Loud Surprise/rerolls = 0
      players/rukk/units/Loud Surprise/damage = 0
      players/rukk/units/Loud Surprise/refits = []
      players/rukk/units/Loud Surprise/battles_survived = 0
      players/rukk/units/Second Helping/name = "Second Helping"
      players/rukk/units/Second Helping/status = "active"
      players/rukk/units/Second Helping/class = "Ork Kill Kroozer"
      players/rukk/units/Second Helping/escorts = []
      players/rukk/units/Second Helping/extras = {}
      players/rukk/units/Second Helping/leadership = 6
      players/rukk/units/Second Helping/skills = []
      players/rukk/units/Second Helping/rerolls = 0
      players/rukk/units/Second Helping/damage = 0
      players/rukk/units/Second Helping/refits = []
      players/rukk/units/Second Helping/battles_survived = 0
      players/rukk/units/Biterz/name = "Biterz"
      players/rukk/units/Biterz/status = "active"
      players/rukk/units/Biterz/class = null
      players/rukk/units/Biterz/escorts = ["Savage Gunship","Savage Gunship","Savage Gunship","Savage Gunship"]
      players/rukk/units/Biterz/extras = {}
      players/rukk/units/Biterz/leadership = 6
      players/rukk/units/Biterz/skills = []
      players/rukk/units/Biterz/rerolls = 0
      players/rukk/units/Biterz/damage = 0
      players/rukk/units/Biterz/refits = []
      players/rukk/units/Biterz/battles_survived = 0
      players/rukk/fleets/Da Armada/name = "Da Armada"
      players/rukk/fleets/Da Armada/status = "active"
      players/rukk/fleets/Da Armada/at = "The Scrapbelt"
      players/rukk/fleets/Da Armada/ships = ["Mostly Guns","Loud Surprise","Second Helping","Biterz"]
      players/rukk/resources = 70
      regions/The Teeth/holder = "rukk"
      regions/Scrapfield/holder = "rukk"
      regions/Skullhold/holder = "rukk"
      sectors/The Scrapbelt/holder = "rukk"
      regions/Skullhold/centre = "Orks"
    2026-03-01-vesper-roster: |
      431a33dc7c4087b9
      players/vesper/forces/Pale Choir/name = "Pale Choir"
      players/vesper/forces/Pale Choir/status = "active"
      players/vesper/forces/Pale Choir/at = "Hollow Spire"
      players/vesper/forces/Pale Choir/points = 1700
      players/vesper/forces/Fen Cult/name = "Fen Cult"
      players/vesper/forces/Fen Cult/status = "active"
      players/vesper/forces/Fen Cult/at = "Widow Fen"
      players/vesper/forces/Fen Cult/points = 1100
      players/vesper/forces/The Unshriven/name = "The Unshriven"
      players/vesper/forces/The Unshriven/status = "active"
      players/vesper/forces/The Unshriven/at = "The Reliquary"
      players/vesper/forces/The Unshriven/points = 1600
      players/vesper/units/Evensong/name = "Evensong"
      players/vesper/units/Evensong/status = "active"
      players/vesper/units/Evensong/class = "Devastation Class Cruiser"
      players/vesper/units/Evensong/escorts = []
      players/vesper/units/Evensong/extras = {}
      players/vesper/units/Evensong/leadership = 8
      players/vesper/units/Evensong/skills = []
      players/vesper/units/Evensong/rerolls = 0
      players/vesper/units/Evensong/damage = 0
      players/vesper/units/Evensong/refits = []
      players/vesper/units/Evensong/battles_survived = 0
      players/vesper/units/Last Rites/name = "Last Rites"
      players/vesper/units/Last Rites/status = "active"
      players/vesper/units/Last Rites/class = "Murder Class Cruiser"
      players/vesper/units/Last Rites/escorts = []
      players/vesper/units/Last Rites/extras = {}
      players/vesper/units/Last Rites/leadership = 8
      players/vesper/units/Last Rites/skills = []
      players/vesper/units/Last Rites/rerolls = 0
      players/vesper/units/Last Rites/damage = 0
      players/vesper/units/Last Rites/refits = []
      players/vesper/units/Last Rites/battles_survived = 0
      players/vesper/units/Moths/name = "Moths"
      players/vesper/units/Moths/status = "active"
      players/vesper/units/Moths/class = null
      players/vesper/units/Moths/escorts = ["Iconoclast Class Destroyer","Iconoclast Class Destroyer","Iconoclast Class Destroyer","Iconoclast Class Destroyer"]
      players/vesper/units/Moths/extras = {}
      players/vesper/units/Moths/leadership = 7
      players/vesper/units/Moths/skills = []
      players/vesper/units/Moths/rerolls = 0
      players/vesper/units/Moths/damage = 0
      players/vesper/units/Moths/refits = []
      players/vesper/units/Moths/battles_survived = 0
      players/vesper/fleets/Black Procession/name = "Black Procession"
      players/vesper/fleets/Black Procession/status = "active"
      players/vesper/fleets/Black Procession/at = "Outer Dark"
      players/vesper/fleets/Black Procession/ships = ["Evensong","Last Rites","Moths"]
      players/vesper/resources = 60
      regions/Hollow Spire/holder = "vesper"
      regions/Widow Fen/holder = "vesper"
      regions/The Reliquary/holder = "vesper"
      sectors/Outer Dark/holder = "vesper"
      regions/Hollow Spire/centre = "Chaos"
      regions/The Reliquary/centre = "Chaos"
    2026-03-02-harrow-orders: |
      42871d75eb5dc419
    2026-03-02-orrery-orders: |
      44d524d4296ed178
    2026-03-03-rukk-orders: |
      6c7b44158239baf4
    2026-03-03-vesper-orders: |
      c04b0933064b1bd6
    2026-03-05-turn-1: |
      cd561ee9452ce897
      players/harrow/resources = 10
      players/rukk/resources = 60
      regions/Skullhold/fortified = true
      regions/Southport/centre = "Imperial Guard"
      players/harrow/forces/4th Rifles/at = "Tanner's Ford"
      players/orrery/forces/Cohort Theta/at = "Rime Pass"
      players/orrery/forces/Forge Wardens/at = "Deepdrill"
      players/rukk/forces/Da Big Mob/at = "Red Hills"
      players/rukk/forces/Rust Riderz/at = "Old Quarry"
      players/rukk/fleets/Da Armada/at = "The Deep"
      players/vesper/forces/Pale Choir/at = "Concord"
      players/vesper/forces/Fen Cult/at = "Blackwood"
      players/vesper/forces/The Unshriven/at = "Black Ice"
      players/harrow/ship_points = 60
      players/orrery/ship_points = 80
      players/rukk/ship_points = 40
      players/vesper/ship_points = 20
      regions/Tanner's Ford/holder = "harrow"
      regions/Rime Pass/holder = "orrery"
      regions/Red Hills/holder = "rukk"
      regions/Old Quarry/holder = "rukk"
      sectors/The Deep/holder = "rukk"
      regions/Blackwood/holder = "vesper"
      regions/Concord/holder = "vesper"
      regions/Black Ice/holder = "vesper"
      sectors/High Anchor/superiority = ["harrow"]
      sectors/Cold Harbour/superiority = ["orrery"]
      turn = 2
    2026-03-16-harrow-orders: |
      93f220f4eabd2b8c
    2026-03-16-orrery-orders: |
      7bd7aea07e919457
    2026-03-17-rukk-orders: |
      7cc85bcb760a4c7d
    2026-03-17-vesper-orders: |
      f93a361c1e8f8780
    2026-03-19-turn-2: |
      23e53211f0042673
      players/harrow/resources = 0
      players/orrery/resources = 10
      players/vesper/resources = 10
      players/rukk/forces/Da Big Mob/points = 1850
      regions/Tanner's Ford/fortified = true
      regions/Deepdrill/centre = "Adeptus Mechanicus"
      regions/Concord/centre = "Chaos"
      players/harrow/forces/Iron Hounds/at = "Greenmantle"
      players/harrow/forces/Home Militia/at = "Ash Plain"
      players/orrery/forces/Cohort Theta/at = "Mirror Lake"
      players/rukk/forces/Da Big Mob/at = "Tanner's Ford"
      players/rukk/forces/Rust Riderz/at = "Blackwood"
      players/vesper/forces/The Unshriven/at = "Last Light"
      players/harrow/ship_points = 100
      players/orrery/ship_points = 180
      players/rukk/ship_points = 100
      players/vesper/ship_points = 60
      phase = "battles"
    2026-03-21-tanners-ford: |
      d2fbe2dbd30423a4
      battles/this/winners = ["harrow"]
      battles/this/turn = 2
      battles/this/at = "Tanner's Ford"
      battles/this/points = 1800
      battles/this/scenario = "Bunker Assault"
      players/harrow/forces/4th Rifles/points = 1350
      players/rukk/forces/Da Big Mob/points = 1150
      players/rukk/forces/Da Big Mob/at = "Red Hills"
    2026-03-25-blackwood: |
      bdf23538d7454e1a
      battles/this/winners = ["rukk"]
      battles/this/turn = 2
      battles/this/at = "Blackwood"
      battles/this/points = 1100
      battles/this/scenario = "Night Fight"
      players/vesper/forces/Pale Choir 2/name = "Pale Choir 2"
      players/vesper/forces/Pale Choir 2/status = "active"
      players/vesper/forces/Pale Choir 2/at = "Concord"
      players/vesper/forces/Pale Choir 2/points = 1200
      players/rukk/forces/Rust Riderz/points = 1150
      players/vesper/forces/Fen Cult/points = 0
      players/vesper/forces/Fen Cult/at = "Concord"
      players/vesper/forces/Pale Choir/points = 1200
      players/vesper/forces/Fen Cult/status = "merged"
      regions/Greenmantle/holder = "harrow"
      regions/Mirror Lake/holder = "orrery"
      regions/Blackwood/holder = "rukk"
      regions/Last Light/holder = "vesper"
      turn = 3
      phase = "orders"
    2026-03-30-harrow-orders: |
      3a576fdb4b1210aa
    2026-03-30-orrery-orders: |
      446608430ea022ff
    2026-03-31-rukk-orders: |
      22911d02df29f9b9
    2026-03-31-vesper-orders: |
      a80a6ac8868f94fd
    2026-04-02-turn-3: |
      0d784c4c9ae9a9c3
      players/orrery/resources = 0
      players/rukk/resources = 30
      players/rukk/forces/Da Big Mob/points = 1750
      players/vesper/resources = 0
      regions/Mirror Lake/fortified = true
      regions/Concord/fortified = true
      players/harrow/forces/Iron Hounds/at = "Pilgrim Road"
      players/orrery/forces/Forge Wardens/at = "The Reliquary"
      players/rukk/forces/Rust Riderz/at = "Smoking Coast"
      players/rukk/fleets/Da Armada/at = "High Anchor"
      players/vesper/forces/Pale Choir 2/at = "Hollow Spire"
      players/vesper/forces/The Unshriven/at = "Black Ice"
      players/vesper/fleets/Black Procession/at = "The Shoals"
      sectors/High Anchor/superiority = []
      players/harrow/ship_points = 180
      players/orrery/ship_points = 240
      players/rukk/ship_points = 180
      players/vesper/ship_points = 120
      phase = "battles"
    2026-04-04-high-anchor: |
      cd03d9ee56210e71
      battles/this/winners = ["harrow"]
      battles/this/turn = 3
      battles/this/at = "High Anchor"
      battles/this/points = 555
      battles/this/scenario = "Fleet Engagement"
      players/harrow/units/Patient Hammer/damage = 2
      players/harrow/units/Patient Hammer/battles_survived = 1
      players/harrow/units/Patient Hammer/skills = ["Expert Gunnery"]
      players/harrow/units/Saint Odile/damage = 5
      players/harrow/units/Saint Odile/battles_survived = 1
      players/harrow/units/Saint Odile/leadership = 7
      players/harrow/units/Lamplighters/battles_survived = 1
      players/harrow/units/Lamplighters/leadership = 8
      players/rukk/units/Mostly Guns/damage = 3
      players/rukk/units/Mostly Guns/battles_survived = 1
      players/rukk/units/Mostly Guns/leadership = 8
      players/rukk/units/Loud Surprise/status = "destroyed"
      players/rukk/fleets/Da Armada/ships = ["Mostly Guns","Second Helping","Biterz"]
      players/rukk/units/Biterz/escorts = ["Savage Gunship","Savage Gunship","Savage Gunship"]
      players/rukk/units/Biterz/battles_survived = 1
      players/rukk/units/Biterz/leadership = 7
      players/harrow/renown = 8
      players/rukk/fleets/Da Armada/at = "The Deep"
      regions/Pilgrim Road/holder = "harrow"
      regions/The Reliquary/holder = "orrery"
      regions/Smoking Coast/holder = "rukk"
      sectors/The Shoals/holder = "vesper"
      players/harrow/resources = 29
      players/orrery/resources = 28
      players/rukk/resources = 48
      players/vesper/resources = 27
      turn = 4
      phase = "orders"
    2026-04-13-harrow-orders: |
      27c4c052b3b89ff5
    2026-04-13-orrery-orders: |
      eeb9b7348588a060
    2026-04-14-rukk-orders: |
      7f7e7313df82c43f
    2026-04-14-vesper-orders: |
      677cccd705ea1d68
    2026-04-16-turn-4: |
      65adafb05e6d3cd2
      players/harrow/resources = 15
      players/harrow/forces/4th Rifles/points = 1630
      players/rukk/resources = 33
      players/rukk/forces/Rust Riderz/points = 1450
      players/vesper/resources = 7
      players/vesper/forces/Pale Choir/points = 1600
      regions/The Reliquary/centre = null
      players/harrow/forces/Iron Hounds/at = "The Shallows"
      players/orrery/forces/Cohort Theta/at = "Black Ice"
      players/rukk/forces/Rust Riderz/at = "Widow Fen"
      players/rukk/fleets/Da Armada/at = "The Scrapbelt"
      players/vesper/fleets/Black Procession/at = "Cold Harbour"
      sectors/Cold Harbour/superiority = []
      players/harrow/ship_points = 220
      players/harrow/units/Saint Odile/damage = 1
      players/orrery/ship_points = 280
      players/rukk/ship_points = 200
      players/rukk/units/Mostly Guns/damage = 0
      players/vesper/ship_points = 160
      phase = "battles"
    2026-04-18-black-ice: |
      619f868038658df5
      battles/this/winners = ["vesper"]
      battles/this/turn = 4
      battles/this/at = "Black Ice"
      battles/this/points = 1600
      battles/this/scenario = "Meat Grinder"
      players/orrery/forces/Cohort Theta/points = 1150
      players/vesper/forces/The Unshriven/points = 1300
      players/orrery/forces/Cohort Theta/at = "Mirror Lake"
    2026-04-22-cold-harbour: |
      e8a2117d723905d1
      battles/this/winners = ["vesper"]
      battles/this/turn = 4
      battles/this/at = "Cold Harbour"
      battles/this/points = 480
      battles/this/scenario = "Surprise Attack"
      players/orrery/units/Long Division/status = "destroyed"
      players/orrery/fleets/Survey Group/ships = ["Prime Mover","Calipers"]
      players/orrery/units/Prime Mover/damage = 2
      players/orrery/units/Prime Mover/battles_survived = 1
      players/orrery/units/Prime Mover/leadership = 9
      players/vesper/units/Evensong/damage = 1
      players/vesper/units/Evensong/battles_survived = 1
      players/vesper/units/Evensong/skills = ["Fighting Crews"]
      players/vesper/units/Last Rites/damage = 2
      players/vesper/units/Last Rites/battles_survived = 1
      players/vesper/units/Moths/battles_survived = 1
      players/vesper/renown = 6
      players/orrery/fleets/Survey Group/at = "Sunward Drift"
      regions/The Shallows/holder = "harrow"
      sectors/Sunward Drift/holder = "orrery"
      regions/Widow Fen/holder = "rukk"
      sectors/Cold Harbour/holder = "vesper"
      sectors/High Anchor/superiority = ["harrow"]
      turn = 5
      phase = "orders"
    2026-04-27-harrow-orders: |
      3e451fb8fe073f63
    2026-04-27-orrery-orders: |
      bcec384710ec9a07
    2026-04-28-rukk-orders: |
      424a33891e12b399
    2026-04-28-vesper-orders: |
      88a7afc245bb03cf
    2026-04-30-turn-5: |
      f1bb33e3274cb08d
      players/orrery/units/Carried One/name = "Carried One"
      players/orrery/units/Carried One/status = "active"
      players/orrery/units/Carried One/class = "Gothic Class Cruiser"
      players/orrery/units/Carried One/escorts = []
      players/orrery/units/Carried One/extras = {}
      players/orrery/units/Carried One/leadership = 8
      players/orrery/units/Carried One/skills = []
      players/orrery/units/Carried One/rerolls = 0
      players/orrery/units/Carried One/damage = 0
      players/orrery/units/Carried One/refits = []
      players/orrery/units/Carried One/battles_survived = 0
      players/orrery/fleets/Replacement Parts/name = "Replacement Parts"
      players/orrery/fleets/Replacement Parts/status = "merged"
      players/orrery/fleets/Replacement Parts/at = "Sunward Drift"
      players/orrery/fleets/Replacement Parts/ships = []
      players/orrery/resources = 3
      players/orrery/forces/Cohort Theta/points = 1650
      players/orrery/ship_points = 125
      players/harrow/forces/Iron Hounds/at = "Pilgrim Road"
      players/rukk/forces/Da Big Mob/at = "Ash Plain"
      players/vesper/forces/The Unshriven/at = "Rime Pass"
      players/vesper/forces/Pale Choir 2/at = "Widow Fen"
      players/orrery/fleets/Survey Group/ships = ["Prime Mover","Calipers","Carried One"]
      players/harrow/units/Saint Odile/refits = ["Reinforced Hull"]
      players/harrow/units/Patient Hammer/damage = 1
      players/rukk/ship_points = 260
      players/vesper/ship_points = 200
      players/vesper/units/Last Rites/damage = 0
      phase = "battles"
    2026-05-02-ash-plain: |
      782c82b528ab07f8
      battles/this/winners = ["rukk"]
      battles/this/turn = 5
      battles/this/at = "Ash Plain"
      battles/this/points = 1200
      battles/this/scenario = "Rearguard"
      players/harrow/forces/Home Militia/points = 1000
      players/rukk/forces/Da Big Mob/points = 1450
      players/harrow/forces/Home Militia/at = "Northgate"
      players/harrow/resources = 0
    2026-05-06-cellars-of-skullhold: |
      176b072a609608f7
      battles/this/winners = ["rukk"]
      battles/this/turn = 5
      battles/this/at = "Skullhold"
      battles/this/points = 1100
      battles/this/scenario = null
      players/rukk/forces/Stay-at-Homes/points = 1020
    2026-05-10-end-of-turn-5: |
      ec43ce2eba59744f
      regions/Ash Plain/holder = "rukk"
      regions/Rime Pass/holder = "vesper"
      sectors/Cold Harbour/superiority = ["vesper"]
      turn = 6
      phase = "orders"
    2026-05-11-harrow-orders: |
      93b86bcc3c1307c5
    2026-05-11-orrery-orders: |
      8da8e05a304481f3
    2026-05-12-rukk-orders: |
      253a4d9028b6773e
    2026-05-12-vesper-orders: |
      14c54bfafba67156
    2026-05-14-turn-6: |
      b70a3cffb3b15822
      players/rukk/forces/Da Big Mob/points = 1250
      players/orrery/forces/Cohort Theta/points = 1550
      players/harrow/forces/4th Rifles/at = "Red Hills"
      players/orrery/forces/Forge Wardens/at = "Geyser Fields"
      players/rukk/forces/Da Big Mob/at = "Northgate"
      players/vesper/forces/The Unshriven/at = "White Shelf"
      players/harrow/ship_points = 240
      players/harrow/units/Patient Hammer/damage = 0
      players/orrery/ship_points = 145
      players/rukk/ship_points = 300
      players/vesper/ship_points = 220
      players/vesper/units/Evensong/damage = 0
      phase = "battles"
    2026-05-16-northgate: |
      da9f487f42dc094c
      battles/this/winners = []
      battles/this/turn = 6
      battles/this/at = "Northgate"
      battles/this/points = 1000
      battles/this/scenario = "Strongpoint"
      players/harrow/forces/Iron Hounds 2/name = "Iron Hounds 2"
      players/harrow/forces/Iron Hounds 2/status = "active"
      players/harrow/forces/Iron Hounds 2/at = "Pilgrim Road"
      players/harrow/forces/Iron Hounds 2/points = 1075
      players/harrow/forces/Home Militia/points = 0
      players/rukk/forces/Da Big Mob/points = 0
      players/harrow/forces/Home Militia/at = "Pilgrim Road"
      players/rukk/forces/Da Big Mob/at = "Ash Plain"
      players/harrow/forces/Iron Hounds/points = 1075
      players/harrow/forces/Home Militia/status = "merged"
      players/rukk/forces/Da Big Mob/status = "destroyed"
    2026-05-20-widow-fen: |
      7675f9bbb85308b8
      battles/this/winners = ["vesper"]
      battles/this/turn = 6
      battles/this/at = "Widow Fen"
      battles/this/points = 1200
      battles/this/scenario = "Patrol"
      players/rukk/forces/Rust Riderz/points = 1050
      players/vesper/forces/Pale Choir 2/points = 1050
      players/rukk/forces/Rust Riderz/at = "Smoking Coast"
      regions/Red Hills/holder = "harrow"
      regions/Geyser Fields/holder = "orrery"
      regions/Widow Fen/holder = "vesper"
      regions/White Shelf/holder = "vesper"
      players/harrow/resources = 30
      players/orrery/resources = 30
      players/rukk/resources = 51
      players/vesper/resources = 36
      turn = 7
      phase = "orders"
    2026-05-25-harrow-orders: |
      95ca01205b0d80e6
    2026-05-25-orrery-orders: |
      0813374aef58df17
    2026-05-26-rukk-orders: |
      a2df8761fa4132b4
    2026-05-26-vesper-orders: |
      a30983f632ece10e
    2026-05-28-turn-7: |
      bfadf5f8a4ca619d
      players/rukk/forces/Da Bigger Mob/name = "Da Bigger Mob"
      players/rukk/forces/Da Bigger Mob/status = "active"
      players/rukk/forces/Da Bigger Mob/at = "The Teeth"
      players/rukk/forces/Da Bigger Mob/points = 1020
      players/rukk/units/Louder Surprise/name = "Louder Surprise"
      players/rukk/units/Louder Surprise/status = "active"
      players/rukk/units/Louder Surprise/class = "Ork Terror Ship"
      players/rukk/units/Louder Surprise/escorts = []
      players/rukk/units/Louder Surprise/extras = {}
      players/rukk/units/Louder Surprise/leadership = 7
      players/rukk/units/Louder Surprise/skills = []
      players/rukk/units/Louder Surprise/rerolls = 0
      players/rukk/units/Louder Surprise/damage = 0
      players/rukk/units/Louder Surprise/refits = []
      players/rukk/units/Louder Surprise/battles_survived = 0
      players/rukk/fleets/Latecomerz/name = "Latecomerz"
      players/rukk/fleets/Latecomerz/status = "merged"
      players/rukk/fleets/Latecomerz/at = "The Scrapbelt"
      players/rukk/fleets/Latecomerz/ships = []
      players/harrow/resources = 20
      players/harrow/forces/4th Rifles/points = 1830
      players/rukk/resources = 0
      players/rukk/ship_points = 155
      players/vesper/resources = 16
      players/vesper/forces/The Unshriven/points = 1550
      players/harrow/forces/4th Rifles/at = "Old Quarry"
      players/harrow/forces/Iron Hounds 2/at = "Greenmantle"
      players/harrow/forces/Iron Hounds/at = "Ash Plain"
      players/orrery/fleets/Survey Group/at = "Cold Harbour"
      players/orrery/forces/Forge Wardens/at = "Deepdrill"
      players/orrery/forces/Cohort Theta/at = "White Shelf"
      players/vesper/forces/The Unshriven/at = "Forge Primus"
      sectors/Cold Harbour/superiority = []
      players/rukk/fleets/Da Armada/ships = ["Mostly Guns","Second Helping","Biterz","Louder Surprise"]
      players/rukk/forces/Rust Riderz/points = 1200
      players/harrow/ship_points = 280
      players/harrow/units/Saint Odile/damage = 0
      players/orrery/ship_points = 185
      players/vesper/ship_points = 280
      phase = "battles"
    2026-05-30-return-to-cold-harbour: |
      204fd8fca5dbdab5
      battles/this/winners = ["orrery"]
      battles/this/turn = 7
      battles/this/at = "Cold Harbour"
      battles/this/points = 480
      battles/this/scenario = "Planetary Assault"
      players/orrery/units/Carried One/damage = 3
      players/orrery/units/Carried One/battles_survived = 1
      players/orrery/units/Carried One/leadership = 9
      players/orrery/units/Calipers/battles_survived = 1
      players/orrery/units/Calipers/leadership = 8
      players/vesper/units/Evensong/damage = 3
      players/vesper/units/Evensong/battles_survived = 2
      players/vesper/units/Evensong/skills = ["Fighting Crews","Close Range Targeters"]
      players/vesper/units/Last Rites/status = "destroyed"
      players/vesper/fleets/Black Procession/ships = ["Evensong","Moths"]
      players/vesper/units/Moths/escorts = ["Iconoclast Class Destroyer"]
      players/vesper/units/Moths/battles_survived = 2
      players/orrery/renown = 9
      players/vesper/renown = 5
      players/vesper/fleets/Black Procession/at = "Outer Dark"
      regions/Old Quarry/holder = "harrow"
      regions/Ash Plain/holder = "harrow"
      regions/White Shelf/holder = "orrery"
      sectors/Cold Harbour/holder = "orrery"
      regions/Forge Primus/holder = "vesper"
      turn = 8
      phase = "orders"
    2026-06-08-harrow-orders: |
      89eeb5713f2ff2fd
    2026-06-08-orrery-orders: |
      d1d6147e57ecb326
    2026-06-09-rukk-orders: |
      9656943d2ab64541
    2026-06-09-vesper-orders: |
      b191ab2cde0c4463
    2026-06-11-turn-8: |
      33a5d697b8e5b41c
      players/vesper/resources = 0
      players/vesper/forces/Pale Choir/points = 1770
      regions/Forge Primus/centre = null
      regions/Forge Primus/fortified = false
      players/harrow/forces/4th Rifles/at = "Concord"
      players/harrow/forces/Iron Hounds 2/at = "Concord"
      players/harrow/forces/Iron Hounds/at = "Red Hills"
      players/orrery/forces/Cohort Theta/at = "Forge Primus"
      players/orrery/forces/Forge Wardens/at = "Forge Primus"
      players/rukk/fleets/Da Armada/at = "Outer Dark"
      players/rukk/forces/Rust Riderz/at = "Blackwood"
      players/vesper/units/Moths/status = "destroyed"
      players/vesper/units/Moths/escorts = []
      players/vesper/fleets/Black Procession/ships = ["Evensong"]
      players/vesper/fleets/Black Procession/at = "The Scrapbelt"
      players/harrow/ship_points = 340
      players/orrery/ship_points = 265
      players/orrery/units/Carried One/damage = 0
      players/rukk/ship_points = 175
      players/vesper/ship_points = 380
      players/vesper/units/Evensong/damage = 0
      phase = "battles"
    2026-06-13-concord: |
      a7bf6389e4303624
      battles/this/winners = []
      battles/this/turn = 8
      battles/this/at = "Concord"
      battles/this/points = 1770
      battles/this/scenario = "Blitz"
      players/harrow/forces/4th Rifles/points = 1330
      players/harrow/forces/Iron Hounds 2/points = 1025
      players/vesper/forces/Pale Choir/points = 1370
    2026-06-17-forge-primus: |
      d593101b4838d7fd
      battles/this/winners = ["orrery"]
      battles/this/turn = 8
      battles/this/at = "Forge Primus"
      battles/this/points = 1550
      battles/this/scenario = "Fire Sweep"
      players/orrery/forces/Cohort Theta/points = 1300
      players/orrery/forces/Forge Wardens/points = 1100
      players/vesper/forces/The Unshriven/points = 1100
      sectors/Outer Dark/holder = "rukk"
      sectors/The Scrapbelt/holder = "vesper"
      sectors/Cold Harbour/superiority = ["orrery"]
      turn = 9
      phase = "orders"
    2026-06-22-harrow-orders: |
      2229680c3d80454c
    2026-06-22-orrery-orders: |
      a72182da1caa967a
    2026-06-23-rukk-orders: |
      6bf474edcf7ab9d5
    2026-06-23-vesper-orders: |
      695650fbbfb6173c
    2026-06-25-turn-9: |
      46e494d9f63272cf
      players/vesper/units/Compline/name = "Compline"
      players/vesper/units/Compline/status = "active"
      players/vesper/units/Compline/class = "Hades Class Heavy Cruiser"
      players/vesper/units/Compline/escorts = []
      players/vesper/units/Compline/extras = {}
      players/vesper/units/Compline/leadership = 8
      players/vesper/units/Compline/skills = []
      players/vesper/units/Compline/rerolls = 0
      players/vesper/units/Compline/damage = 0
      players/vesper/units/Compline/refits = []
      players/vesper/units/Compline/battles_survived = 0
      players/vesper/units/Candles/name = "Candles"
      players/vesper/units/Candles/status = "active"
      players/vesper/units/Candles/class = null
      players/vesper/units/Candles/escorts = ["Infidel Class Raider","Infidel Class Raider","Infidel Class Raider","Infidel Class Raider"]
      players/vesper/units/Candles/extras = {}
      players/vesper/units/Candles/leadership = 7
      players/vesper/units/Candles/skills = []
      players/vesper/units/Candles/rerolls = 0
      players/vesper/units/Candles/damage = 0
      players/vesper/units/Candles/refits = []
      players/vesper/units/Candles/battles_survived = 0
      players/vesper/fleets/Second Verse/name = "Second Verse"
      players/vesper/fleets/Second Verse/status = "active"
      players/vesper/fleets/Second Verse/at = "The Wound"
      players/vesper/fleets/Second Verse/ships = ["Compline","Candles","Evensong"]
      players/harrow/resources = 5
      players/harrow/forces/Iron Hounds/points = 1375
      players/vesper/ship_points = 60
      players/harrow/forces/Iron Hounds/at = "Old Quarry"
      players/orrery/forces/Forge Wardens/at = "Deepdrill"
      players/rukk/forces/Da Bigger Mob/at = "Red Hills"
      players/rukk/forces/Stay-at-Homes/at = "Scrapfield"
      players/rukk/fleets/Da Armada/at = "The Shoals"
      players/vesper/forces/Pale Choir 2/at = "Hollow Spire"
      players/vesper/fleets/Black Procession/at = "The Wound"
      players/vesper/fleets/Black Procession/status = "merged"
      players/vesper/fleets/Black Procession/ships = []
      players/harrow/ship_points = 420
      players/orrery/ship_points = 305
      players/orrery/units/Prime Mover/damage = 1
      players/rukk/ship_points = 275
      phase = "battles"
    2026-06-27-cathedral-square: |
      42ce2eef1abe42d9
      battles/this/winners = ["vesper"]
      battles/this/turn = 9
      battles/this/at = "Concord"
      battles/this/points = 1370
      battles/this/scenario = "Strongpoint"
      players/harrow/forces/4th Rifles/points = 1080
      players/vesper/forces/Pale Choir/points = 1220
      players/harrow/forces/Iron Hounds 2/at = "Greenmantle"
      players/harrow/forces/4th Rifles/at = "Greenmantle"
    2026-07-01-slag-tunnels: |
      bed5bbde644ac329
      battles/this/winners = []
      battles/this/turn = 9
      battles/this/at = "Forge Primus"
      battles/this/points = 500
      battles/this/scenario = "Coup de Main"
      players/orrery/forces/Cohort Theta/points = 1180
      players/vesper/forces/The Unshriven/points = 1020
      regions/Red Hills/holder = "rukk"
      sectors/The Shoals/holder = "rukk"
      sectors/The Wound/holder = "vesper"
      players/harrow/resources = 36
      players/orrery/resources = 46
      players/rukk/resources = 17
      players/vesper/resources = 31
      turn = 10
      phase = "orders"
    2026-07-06-harrow-orders: |
      fbcdd078e07a2daf
    2026-07-06-orrery-orders: |
      2e1d322791cfe9e0
    2026-07-07-rukk-orders: |
      7b23db70046105c4
    2026-07-07-vesper-orders: |
      428f87f0703c7fda
    2026-07-09-turn-10: |
      806640fa38cf2a64
      players/harrow/resources = 11
      players/harrow/forces/4th Rifles/points = 1480
      players/orrery/resources = 26
      players/orrery/forces/Cohort Theta/points = 1580
      players/rukk/resources = 2
      players/rukk/forces/Da Bigger Mob/points = 1320
      players/vesper/resources = 11
      players/vesper/forces/Pale Choir/points = 1620
      players/harrow/forces/Iron Hounds 2/at = "Tanner's Ford"
      players/harrow/forces/4th Rifles/at = "Skullhold"
      players/orrery/forces/Forge Wardens/at = "Mirror Lake"
      players/rukk/forces/Da Bigger Mob/at = "Old Quarry"
      players/rukk/forces/Stay-at-Homes/at = "Old Quarry"
      players/rukk/forces/Rust Riderz/at = "Widow Fen"
      players/rukk/fleets/Da Armada/at = "High Anchor"
      players/vesper/forces/Pale Choir 2/at = "Widow Fen"
      sectors/High Anchor/superiority = []
      players/harrow/ship_points = 500
      players/orrery/ship_points = 325
      players/orrery/units/Prime Mover/damage = 0
      players/rukk/ship_points = 395
      players/vesper/ship_points = 120
      phase = "battles"
    2026-07-11-second-widow-fen: |
      b528a332c621c14d
      battles/this/winners = ["rukk"]
      battles/this/turn = 10
      battles/this/at = "Widow Fen"
      battles/this/points = 1050
      battles/this/scenario = "Recon"
      players/vesper/forces/Pale Choir 3/name = "Pale Choir 3"
      players/vesper/forces/Pale Choir 3/status = "active"
      players/vesper/forces/Pale Choir 3/at = "Concord"
      players/vesper/forces/Pale Choir 3/points = 1185
      players/rukk/forces/Rust Riderz/points = 1050
      players/vesper/forces/Pale Choir 2/points = 0
      players/vesper/forces/Pale Choir 2/at = "Concord"
      players/vesper/forces/Pale Choir/points = 1185
      players/vesper/forces/Pale Choir 2/status = "merged"
  void: []
  titles: [The Harvest War]
  setup:
    campaign.yaml: f06edc5a62204043
    catalog.yaml: 44136fa355b3678a
    map.yaml: 769b09ac75ad3249
    the ruleset: 45737bdfe36ee6bd
    the engine: cef090d9e6283283
  draft_ids: {}
  side_orders: []
  refused: {}

# Written by `warledger record`. Do not edit it: correct the log instead.
format: 1
finished: false
winner: null
turn: 1
phase: orders
players:
  ana:
    units:
      Hammer:
        status: active
        class: Lunar Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 0
        value: 180
      Blades:
        status: active
        class: null
        escorts: [Sword Frigate, Sword Frigate, Sword Frigate]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 0
        value: 105
    resources: 60
    ship_points: 0
    renown: 1
    forces:
      First Army:
        status: active
        at: Ash Plain
        points: 1500
      Home Guard:
        status: active
        at: Northgate
        points: 1000
    fleets:
      Home Fleet:
        status: active
        at: Dawn Gate
        ships: [Hammer, Blades]
        points: 285
    raids: []
    rank: Commander
  ben:
    units:
      Krumpa:
        status: active
        class: Ork Kill Kroozer
        escorts: []
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        damage: 0
        refits: []
        battles_survived: 0
        value: 155
      Gobsmasha:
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
    resources: 60
    ship_points: 0
    renown: 1
    forces:
      Warband:
        status: active
        at: Blackwood
        points: 1500
      Cult:
        status: active
        at: Hollow Spire
        points: 1000
    fleets:
      Black Fleet:
        status: active
        at: Dusk Gate
        ships: [Krumpa, Gobsmasha]
        points: 310
    raids: []
    rank: Nob
battles: {}
regions:
  Northgate:
    holder: ana
    fortified: false
    centre: Imperial Guard
  Ash Plain:
    holder: ana
    fortified: false
    centre: null
  Red Hills:
    holder: null
    fortified: false
    centre: null
  Eastmarket:
    holder: null
    fortified: false
    centre: null
  Marsh:
    holder: null
    fortified: false
    centre: null
  Concord:
    holder: null
    fortified: false
    centre: null
  Quarry:
    holder: null
    fortified: false
    centre: null
  Southport:
    holder: null
    fortified: false
    centre: null
  Ford:
    holder: null
    fortified: false
    centre: null
  Blackwood:
    holder: ben
    fortified: false
    centre: null
  Hollow Spire:
    holder: ben
    fortified: false
    centre: Orks
sectors:
  Dawn Gate:
    holder: ana
    superiority: []
  The Shoals:
    holder: null
    superiority: []
  The Deep:
    holder: null
    superiority: []
  High Orbit:
    holder: null
    superiority: []
  Dark Side:
    holder: null
    superiority: []
  The Belt:
    holder: null
    superiority: []
  Dusk Gate:
    holder: ben
    superiority: []
superiority:
  Arcadia: []
pending: {}
history:
  keys: [finished, fleets.at, fleets.name, fleets.ships, fleets.status, forces.at, forces.name, forces.points, forces.status, phase, players.name, players.renown, players.resources, players.ship_points, regions.centre, regions.fortified, regions.holder, regions.name, sectors.holder, sectors.name, sectors.superiority, turn, units.battles_survived, units.class, units.damage, units.escorts, units.extras, units.leadership, units.name, units.refits, units.rerolls, units.skills, units.status, winner]
  entries:
    roster-ana: |
      305d92b7acc51b66
      players/ana/forces/First Army/name = "First Army"
      players/ana/forces/First Army/status = "active"
      players/ana/forces/First Army/at = "Ash Plain"
      players/ana/forces/First Army/points = 1500
      players/ana/forces/Home Guard/name = "Home Guard"
      players/ana/forces/Home Guard/status = "active"
      players/ana/forces/Home Guard/at = "Northgate"
      players/ana/forces/Home Guard/points = 1000
      players/ana/units/Hammer/name = "Hammer"
      players/ana/units/Hammer/status = "active"
      players/ana/units/Hammer/class = "Lunar Class Cruiser"
      players/ana/units/Hammer/escorts = []
      players/ana/units/Hammer/extras = {}
      players/ana/units/Hammer/leadership = 8
      players/ana/units/Hammer/skills = []
      players/ana/units/Hammer/rerolls = 0
      players/ana/units/Hammer/damage = 0
      players/ana/units/Hammer/refits = []
      players/ana/units/Hammer/battles_survived = 0
      players/ana/units/Blades/name = "Blades"
      players/ana/units/Blades/status = "active"
      players/ana/units/Blades/class = null
      players/ana/units/Blades/escorts = ["Sword Frigate","Sword Frigate","Sword Frigate"]
      players/ana/units/Blades/extras = {}
      players/ana/units/Blades/leadership = 7
      players/ana/units/Blades/skills = []
      players/ana/units/Blades/rerolls = 0
      players/ana/units/Blades/damage = 0
      players/ana/units/Blades/refits = []
      players/ana/units/Blades/battles_survived = 0
      players/ana/fleets/Home Fleet/name = "Home Fleet"
      players/ana/fleets/Home Fleet/status = "active"
      players/ana/fleets/Home Fleet/at = "Dawn Gate"
      players/ana/fleets/Home Fleet/ships = ["Hammer","Blades"]
      players/ana/resources = 60
      regions/Ash Plain/holder = "ana"
      regions/Northgate/holder = "ana"
      sectors/Dawn Gate/holder = "ana"
      regions/Northgate/centre = "Imperial Guard"
    roster-ben: |
      9549495e61b50bc3
      players/ben/forces/Warband/name = "Warband"
      players/ben/forces/Warband/status = "active"
      players/ben/forces/Warband/at = "Blackwood"
      players/ben/forces/Warband/points = 1500
      players/ben/forces/Cult/name = "Cult"
      players/ben/forces/Cult/status = "active"
      players/ben/forces/Cult/at = "Hollow Spire"
      players/ben/forces/Cult/points = 1000
      players/ben/units/Krumpa/name = "Krumpa"
      players/ben/units/Krumpa/status = "active"
      players/ben/units/Krumpa/class = "Ork Kill Kroozer"
      players/ben/units/Krumpa/escorts = []
      players/ben/units/Krumpa/extras = {}
      players/ben/units/Krumpa/leadership = 9
      players/ben/units/Krumpa/skills = []
      players/ben/units/Krumpa/rerolls = 0
      players/ben/units/Krumpa/damage = 0
      players/ben/units/Krumpa/refits = []
      players/ben/units/Krumpa/battles_survived = 0
      players/ben/units/Gobsmasha/name = "Gobsmasha"
      players/ben/units/Gobsmasha/status = "active"
      players/ben/units/Gobsmasha/class = "Ork Kill Kroozer"
      players/ben/units/Gobsmasha/escorts = []
      players/ben/units/Gobsmasha/extras = {}
      players/ben/units/Gobsmasha/leadership = 6
      players/ben/units/Gobsmasha/skills = []
      players/ben/units/Gobsmasha/rerolls = 0
      players/ben/units/Gobsmasha/damage = 0
      players/ben/units/Gobsmasha/refits = []
      players/ben/units/Gobsmasha/battles_survived = 0
      players/ben/fleets/Black Fleet/name = "Black Fleet"
      players/ben/fleets/Black Fleet/status = "active"
      players/ben/fleets/Black Fleet/at = "Dusk Gate"
      players/ben/fleets/Black Fleet/ships = ["Krumpa","Gobsmasha"]
      players/ben/resources = 60
      regions/Blackwood/holder = "ben"
      regions/Hollow Spire/holder = "ben"
      sectors/Dusk Gate/holder = "ben"
      regions/Hollow Spire/centre = "Orks"

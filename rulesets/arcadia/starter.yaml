campaign:
  players:
    ana: {name: Ana, faction: Imperial Guard, fleet: Imperial Navy}
    ben: {name: Ben, faction: Chaos, fleet: Chaos}
  rules: {turns: 12, starting_budget: 6000, starting_regions: 4}
rosters:
  ana:
    resources: 60
    centres: [Northgate]
    forces:
      First Army: {points: 1500, at: Ash Plain}
      Home Guard: {points: 1000, at: Northgate}
    fleets:
      Home Fleet:
        at: Dawn Gate
        ships:
          Hammer: {class: Lunar, leadership: 8}
          Blades: {escorts: [3x Sword], leadership: 7}
  ben:
    resources: 60
    centres: [Hollow Spire]
    forces:
      Warband: {points: 1500, at: Blackwood}
      Cult: {points: 1000, at: Hollow Spire}
    fleets:
      Black Fleet:
        at: Dusk Gate
        ships:
          Woe: {class: Slaughter, leadership: 8}
          Knives: {escorts: [4x Iconoclast], leadership: 7}
files:
  # The same from either end, so that neither player starts ahead.
  map.yaml:
    planets:
      Arcadia:
        Northgate: {at: [0, 0], terrain: plains, city: true}
        Ash Plain: {at: [1, 0], terrain: desert}
        Red Hills: {at: [2, 0], terrain: hills}
        Eastmarket: {at: [3, 0], terrain: ruins, city: true}
        Marsh: {at: [0, 1], terrain: marsh}
        Concord: {at: [1, 1], terrain: ruins, city: true}
        Quarry: {at: [2, 1], terrain: mountains}
        Southport: {at: [0, 2], terrain: plains, city: true}
        Ford: {at: [1, 2], terrain: river}
        Blackwood: {at: [2, 2], terrain: forest}
        Hollow Spire: {at: [3, 2], terrain: mountains, city: true}
    sectors:
      Dawn Gate: {at: [0, 1], jump_point: true}
      The Shoals: {at: [1, 0], asteroids: true}
      The Deep: {at: [2, 0]}
      High Orbit: {at: [1, 1], planet: Arcadia}
      Dark Side: {at: [1, 2]}
      The Belt: {at: [2, 2], asteroids: true}
      Dusk Gate: {at: [2, 1], jump_point: true}

campaign:
  players:
    ana: {name: Ana}
    ben: {name: Ben}
    cal: {name: Cal}
    dee: {name: Dee}
files:
  map.yaml:
    places:
      Highgarth: {at: [0, 0], terrain: hills, home: ana}
      Crow Wood: {at: [1, 0], terrain: forest}
      Old Quarry: {at: [2, 0], terrain: mountains, kind: quarry, income: 5}
      Saltmouth: {at: [3, 0], terrain: plains, home: ben}
      Long Acre: {at: [0, 1], terrain: plains}
      Kingsbridge: {at: [1, 1], terrain: ruins, kind: town, income: 10, boon: Its holder chooses the table edge.}
      Eel Marsh: {at: [2, 1], terrain: marsh}
      Thornby: {at: [0, 2], terrain: forest, home: cal}
      Red Downs: {at: [1, 2], terrain: hills}
      Glass Flats: {at: [2, 2], terrain: desert, boon: Its holder may roll again for the first turn.}
      Wickstead: {at: [3, 2], terrain: plains, home: dee}

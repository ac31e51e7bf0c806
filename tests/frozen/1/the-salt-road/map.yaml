places:
  Holt Keep: {at: [0, 0], terrain: mountains, home: margrave}
  Tinker’s Fell: {at: [1, 0], terrain: hills, kind: quarry, income: 5}
  Owl Wood: {at: [2, 0], terrain: forest, boon: Its holder may deploy one unit hidden.}
  Wren Abbey: {at: [3, 0], terrain: hills, home: abbess}
  Drovers’ Rest: {at: [0, 1], terrain: plains}
  Tollbridge:
    at: [1, 1]
    terrain: ruins
    kind: town
    income: 15
    boon: Its holder chooses the table edge.
    description: Every cart of salt in the duchy crosses here, at a penny a wheel.
  Bee Meadow: {at: [2, 1], terrain: plains}
  Dower House: {at: [0, 2], terrain: forest, description: It has been shut up since the funeral.}
  Eel Reach: {at: [1, 2], terrain: marsh}
  White Pans: {at: [2, 2], terrain: desert, kind: salt pans, income: 10}
  Sallow Quay: {at: [3, 2], terrain: water, home: reeve}

planets:
  Arcadia:
    Northgate:
      at: [0, 0]
      terrain: plains
      city: true
      description: The capital, and the only port from which the harvest can be lifted.
    Ash Plain: {at: [1, 0], terrain: desert}
    Red Hills: {at: [2, 0], terrain: hills}
    The Teeth: {at: [3, 0], terrain: mountains}
    Skullhold:
      at: [4, 0]
      terrain: ruins
      city: true
      description: It was called Eastmarket until a hulk came down on it.
    Saint's Marsh: {at: [0, 1], terrain: marsh}
    Tanner's Ford: {at: [1, 1], terrain: plains}
    Old Quarry: {at: [2, 1], terrain: hills}
    Scrapfield: {at: [3, 1], terrain: desert}
    Southport: {at: [0, 2], terrain: plains, city: true}
    Greenmantle: {at: [1, 2], terrain: forest}
    Concord:
      at: [2, 2]
      terrain: ruins
      city: true
      description: Six roads meet under its cathedral, so every army on the planet wants it.
    Blackwood: {at: [3, 2], terrain: forest}
    Smoking Coast: {at: [4, 2], terrain: volcanic}
    The Shallows: {at: [0, 3], terrain: coast}
    Pilgrim Road: {at: [1, 3], terrain: plains}
    Hollow Spire: {at: [2, 3], terrain: mountains, city: true}
    Widow Fen: {at: [3, 3], terrain: marsh}
  Morrow:
    Forge Primus:
      at: [0, 0]
      terrain: ruins
      city: true
      description: A foundry the size of a county, and the only warm place on the moon.
    White Shelf: {at: [1, 0], terrain: ice}
    Rime Pass: {at: [2, 0], terrain: mountains}
    Last Light: {at: [4, 0], terrain: ice, borders: [Black Ice], description: A beacon at the end of a long causeway.}
    Deepdrill: {at: [0, 1], terrain: hills}
    Mirror Lake: {at: [1, 1], terrain: lake}
    Black Ice: {at: [2, 1], terrain: ice}
    Geyser Fields: {at: [1, 2], terrain: volcanic}
    The Reliquary: {at: [2, 2], terrain: ice, city: true}
sectors:
  Saint's Gate: {at: [0, 0], jump_point: true}
  High Anchor: {at: [1, 0], planet: Arcadia}
  The Deep: {at: [2, 0]}
  Wrecker's Gate: {at: [3, 0], jump_point: true}
  Sunward Drift: {at: [0, 1]}
  The Shoals: {at: [1, 1], asteroids: true}
  The Scrapbelt: {at: [2, 1], asteroids: true}
  Cold Harbour: {at: [1, 2], planet: Morrow}
  Outer Dark: {at: [2, 2]}
  The Wound: {at: [3, 2], jump_point: true}

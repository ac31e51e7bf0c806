places:
  Lantern Rock: {at: [0, 1], terrain: mountains, description: A worked-out ore moon with one hangar door that still shuts.}
  The Shallows: {at: [1, 0], description: Thin dust and bad sensors. Patrols cut through it to save an hour.}
  Hoarfrost Belt: {at: [1, 2], terrain: ice, asteroids: true, description: Where the base gets its water.}
  Tallow Drift: {at: [1, 1], asteroids: true, description: The wreck of a battle that nobody remembers winning.}
  Vesper: {at: [2, 0], terrain: desert, description: A dead world with two very large ears.}
  Sable Gap: {at: [2, 2], jump_point: true, description: The one lane wide enough for a tanker.}
  Widow's Lamp: {at: [2, 1], description: A flare star. Every eleven minutes it blinds whoever faces it.}
  The Chain: {at: [3, 1], description: Four thousand mines across the approach to the yard.}
  Karrow Yard: {at: [4, 1], city: true, description: Six slipways and a half-built Star Destroyer.}

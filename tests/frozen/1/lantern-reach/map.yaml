places:
  Candle Gate: {at: [0, 0], description: "The first beacon, where the warp lane opens into the Reach."}
  Tallow Drift: {at: [1, 0], description: "A bank of frozen gas, thick enough to hide a battleship."}
  Moth Belt: {at: [2, 0], asteroids: true, description: "Rubble and old wrecks, all in a slow fall towards the beacon."}
  Port Vigil: {at: [0, 1], description: "The only dock in the Reach, and a beacon that doubles as its customs house."}
  The Wick: {at: [1, 1], description: "A channel between two storms, just wide enough for a line of battle."}
  Guttering Deep: {at: [2, 1], description: "Its beacon has flickered for a century. No one has been out to see why."}
  Last Lamp: {at: [2, 2], description: "The seventh beacon. Past it there are no charts."}

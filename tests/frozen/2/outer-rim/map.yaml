places:
  Tallis Gate: {at: [0, 0], description: The only charted way in from the Core.}
  Orrery: {at: [1, 0], description: A dead station that still keeps perfect time.}
  Kessary Yards: {at: [2, 0], description: The one dock in the Reach that can take a Star Destroyer.}
  The Sieve: {at: [0, 1], description: An ice field that pilots cross by memory.}
  Cinder: {at: [1, 1], description: The gas giant whose fuel everyone is here for.}
  Low Harbour: {at: [2, 1], description: A fishing moon with more hangars than boats.}
  Pell's Folly: {at: [0, 2]}
  Saint's Lamp: {at: [1, 2], description: A beacon that nobody admits to maintaining.}
  Farthing: {at: [2, 2]}

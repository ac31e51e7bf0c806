kind: battle
date: 2026-02-26 19:30
title: One passenger, no luggage
mission: Bring Him Home
at: Tallow Drift
result: minor-victory
story: |
  Brother Ash stopped dead beside the beacon with the cargo door open, and for one whole round every gun in
  the Drift had him. Backstabber lined up from behind, as he does. Nyx Orlo had been sitting cold inside a
  wreck since round two, waiting for just that.

  Hale Dunmore came aboard with forty minutes of air and a list of faults in the ejector seat.
sides:
  odile:
    units:
      Old Corvo: {kills: [Academy Pilot]}
  suki:
    story: Three dice, three hits. The medal is cut from a ration tin, and Nyx Orlo wears it on the inside of her jacket.
    units:
      Nyx Orlo: {kills: [Backstabber]}
      Tuppence: ok
  teo:
    units:
      Brother Ash: {hull: 1}
rolls:
  Nyx Orlo: {honours: [hit, crit, hit]}

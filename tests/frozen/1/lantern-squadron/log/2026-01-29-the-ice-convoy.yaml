kind: battle
date: 2026-01-29 19:30
title: Hot showers for everyone
mission: The Ice Convoy
at: Hoarfrost Belt
result: major-victory
story: |
  The bombers came for the haulers and found Hale Dunmore parked in the way, exactly where page 212 says
  that a B-wing should be. He shot down two without turning. Rill Vanto waited five rounds for a lock on
  the command shuttle, and the pieces are still coming down.

  All three haulers made it. The base has water until summer.
sides:
  odile:
    units:
      Old Corvo: ok
  bram:
    units:
      Hale Dunmore: {kills: [2x Scimitar Squadron Pilot]}
  suki:
    story: Nyx Orlo knew Night Beast by his barrel roll. They shared a bench in gunnery class. She did not come to the party.
    units:
      Nyx Orlo: {kills: [Night Beast]}
  teo:
    units:
      Brother Ash: ok
      Rill Vanto: {hull: 3, kills: [Omicron Group Pilot], used: [Proton Torpedoes]}
rolls:
  Nyx Orlo: {honours: [hit, focus, hit]}

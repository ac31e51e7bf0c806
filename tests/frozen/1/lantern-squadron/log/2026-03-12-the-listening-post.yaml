kind: battle
date: 2026-03-12 19:30
title: Deaf in one ear
mission: The Listening Post
at: Vesper
result: draw
story: |
  The first dish went in round three. Then Howlrunner brought her swarm over the ridge, and the next five
  rounds were about staying alive. Pike flew through the middle of the formation, on purpose, and came out
  of the other side without its leader.

  Rill Vanto had the second dish in his sights when the clock ran out, along with most of his hull.
sides:
  odile:
    units:
      Jessa Marn: {kills: [Tempest Squadron Pilot]}
  bram:
    units:
      Pike: {hull: 1, kills: [Howlrunner]}
      Hale Dunmore: ok
  suki:
    units:
      Nyx Orlo: {kills: [Black Squadron Pilot]}
  teo:
    story: One more round. Rill Vanto would like it minuted that he asked for one more round.
    units:
      Rill Vanto: {hull: 0}
rolls:
  Pike: {honours: [crit, hit, blank]}
  Rill Vanto: {limp: focus}

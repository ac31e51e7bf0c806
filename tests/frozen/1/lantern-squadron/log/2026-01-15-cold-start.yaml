kind: battle
date: 2026-01-15 19:30
title: Four out of five
mission: Cold Start
at: The Shallows
result: minor-victory
story: |
  Five TIEs came through the dust in a tidy line, and Lantern Squadron met them in no formation known to
  any navy. It worked, mostly by surprise. Jessa Marn took the first two in consecutive rounds and said
  "sorry" on the open channel both times.

  The fifth got away, so somebody at Karrow Yard now has a report with our name in it.
wingmen: [Bandit Squadron Pilot]
sides:
  odile:
    units:
      Jessa Marn: {kills: [2x Academy Pilot]}
  bram:
    story: Pike maintains that the asteroid moved. He landed on one engine and asked when he could go again.
    units:
      Pike: {hull: 0, kills: [Academy Pilot]}
  suki:
    units:
      Tuppence: ok
  teo:
    units:
      Rill Vanto: {kills: [Obsidian Squadron Pilot]}
rolls:
  Pike: {limp: crit, injury: Stunned Pilot, ship_damage: Damaged Engine}

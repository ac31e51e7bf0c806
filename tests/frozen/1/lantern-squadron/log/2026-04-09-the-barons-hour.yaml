kind: battle
date: 2026-04-09 19:30
title: The number on the glove
mission: The Baron's Hour
at: Widow's Lamp
result: minor-victory
story: |
  We put the star at our backs and waited. Jessa Marn and Nyx Orlo peeled the escort away one by one, Biggs
  soaked up what came back, and Rill Vanto landed a single ion bolt on Soontir Fel, who for once in his life
  had to fly straight.

  Pike was already there, head-on, at range one. They fired together. The Baron's Interceptor came apart.
  So, very nearly, did the A-wing.
wingmen: [{card: Biggs Darklighter, points: 26}]
sides:
  odile:
    story: The doctor says that Pike will walk by midsummer and must never pull a tight turn again. I signed the paper.
    units:
      Jessa Marn: {kills: [2x Saber Squadron Pilot]}
  bram:
    story: |
      I knew that he had two criticals, and I knew what a third meant. I could have turned away. Pike would not
      have, so I didn't. Three hits for the medal, and then the one face in eight.
    units:
      Pike: {hull: -1, kills: [Soontir Fel]}
  suki:
    units:
      Nyx Orlo: {hull: 2, kills: [Royal Guard Pilot]}
  teo:
    units:
      Rill Vanto: ok
rolls:
  Pike: {honours: [hit, hit, hit], limp: crit, injury: Damaged Cockpit, ship_damage: Structural Damage}

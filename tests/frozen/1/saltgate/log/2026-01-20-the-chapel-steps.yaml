kind: battle
date: 2026-01-20
title: The chapel steps
winner: imre
sides:
  imre:
    units:
      Abbot Crake: {kills: 2}
      Brother Toll: {kills: 1}
      Sister Knell: ok
      Small Mercy: ok
      The Barefoot: {fate: down, models_down: 3}
      The Hermit: {kills: 1}
  hester:
    units:
      Warden Orrel: ok
      Sergeant Hask: {fate: down, decide: Hard to kill}
      Sergeant Maud: {kills: 2, decide: Fight}
      Wick: {kills: 1}
      Night Shift: {fate: down, models_down: 2}
      The Slates: down
rolls:
  Sergeant Hask: {injury: 32, fever: 1, advance: [5, 2]}
  The Barefoot: {injury: [1, 3, 6]}
  Night Shift: {injury: [3, 5]}
  The Slates: {injury: 6}
  imre: {explore: [2, 4, 2, 2, 1], find: 2}
  hester: {explore: [6, 5, 5]}
  Sergeant Maud: {advance: [2, 4]}
  Wick: {advance: [5, 6]}
story: |
  The Penitents came up the steps singing, and Maud shot two of them without spoiling the tune.
  Brother Toll put Hask into the font, which still held forty years of harbour, and Hask has been
  shivering since.

  Wick, who had been told to stay at the back and hold the lantern, dropped it on a pilgrim from the
  gallery. Orrel has entered this as both a commendation and a breakage.

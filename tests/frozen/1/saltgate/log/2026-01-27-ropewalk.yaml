kind: battle
date: 2026-01-27
title: The long way round the Ropewalk
winner: dob
sides:
  dob:
    units:
      Mother Eel: {kills: 1, decide: Duellist}
      Nib: {kills: 1}
      Tuppence: {kills: 1}
      Sprat: {fate: down, decide: Light step}
      The Waders: ok
      The Haulers: down
      Old Snare: {kills: 1}
  imre:
    units:
      Abbot Crake: {kills: 1, decide: Light step}
      Brother Toll: down
      Sister Knell: {kills: 1}
      Small Mercy: ok
      The Barefoot: {fate: down, models_down: 2}
      The Hermit: down
rolls:
  Brother Toll: {injury: [15, 21, 64], trampled: 2}
  Sprat: {injury: 65, advance: [2, 5]}
  The Haulers: {injury: 3}
  The Barefoot: {injury: [4, 4]}
  The Hermit: {injury: 5}
  dob: {explore: [6, 3, 3, 2], find: [2, 2]}
  imre: {explore: [6, 5, 6]}
  Mother Eel: {advance: [6, 1]}
  Abbot Crake: {advance: [2, 5]}
story: |
  The Ropewalk is a quarter of a mile long and nine feet wide. The Penitents marched down it in good
  order, and the Mudlarks ran along the roof and came in behind them.

  When the Order turned round, Brother Toll was lying in the way, and all of it went over him. He
  will limp for life. He says that nothing can frighten him now that he has been stood on by the
  Hermit.

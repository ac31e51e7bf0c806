kind: battle
date: 2026-02-17
title: Piece number one
winner: imre
sides:
  imre:
    units:
      Abbot Crake: {kills: 1, decide: Shoot}
      Brother Toll: {kills: 2}
      Sister Knell: {kills: 1}
      Small Mercy: ok
      Lesser Mercy: ok
      The Barefoot: down
      The Hermit: ok
  dob:
    units:
      Mother Eel: {kills: 1, decide: Dead shot}
      Nib: ok
      Tuppence: ok
      Sprat: down
      The Waders: {fate: down, models_down: 2}
      The Haulers: down
      Old Snare: ok
rolls:
  Sprat: {injury: 36, advance: [1, 1]}
  The Waders: {injury: [1, 4]}
  The Haulers: {injury: 5}
  The Barefoot: {injury: 3}
  imre: {explore: [6, 2, 6, 4, 6, 3], vault: 2}
  dob: {explore: [4, 5, 2]}
  Abbot Crake: {advance: [2, 3]}
  Brother Toll: {advance: [1, 3]}
  Mother Eel: {advance: [6, 2]}
story: |
  Brother Toll was too slow to keep up with the charge, so he was still at the foot of the
  lighthouse stair when the Mudlarks came round behind, as they had at the Ropewalk. He had been
  hoping that they would.

  Under the stair was the keeper's vault, and in it a shard that Small Mercy turned over twice and
  then laid on the drawing. It fitted. Sprat saw it fit, and the Order has decided that he had
  better stay with them.

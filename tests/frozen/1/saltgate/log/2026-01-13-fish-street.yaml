kind: battle
date: 2026-01-13
title: Move along, Fish Street
winner: hester
sides:
  hester:
    units:
      Warden Orrel: {kills: 1}
      Sergeant Hask: {kills: 2}
      Sergeant Maud: ok
      Wick: ok
      Night Shift: down
      The Slates: ok
  dob:
    units:
      Mother Eel: {kills: 1}
      Nib: down
      Tuppence: ok
      Sprat: ok
      The Waders: {fate: down, models_down: 2}
      The Haulers: ok
      Old Snare: ok
rolls:
  Nib: {injury: 35}
  The Waders: {injury: [2, 5]}
  Night Shift: {injury: 4}
  hester: {explore: [2, 1, 3, 1, 1], find: 3}
  dob: {explore: [6, 5, 5]}
story: |
  Orrel read the by-law against gleaning aloud from the top of a cart, all four clauses, while
  Mother Eel's people went on filling their sacks. Then he closed the book and Hask went down the
  street with the halberd held crossways.

  Nib tried to leave through a window that had been bricked up before he was born. He is the first
  arrest in Saltgate for forty years, and the Watch had to dig out a cell to put him in.

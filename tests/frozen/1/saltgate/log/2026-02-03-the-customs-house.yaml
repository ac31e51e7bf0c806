kind: battle
date: 2026-02-03
title: The Warden is relieved
winner: dob
sides:
  dob:
    units:
      Mother Eel: {kills: 1}
      Nib: {kills: 1, decide: Shoot}
      Tuppence: {fate: down, decide: Shoot}
      Sprat: ok
      The Waders: {fate: down, decide: Fight}
      The Haulers: {kills: 2}
      Old Snare: ok
  hester:
    decide: Sergeant Maud
    units:
      Warden Orrel: {fate: down, kills: 2}
      Sergeant Maud: ok
      Wick: ok
      Tallow: down
      Night Shift: {fate: down, models_down: 2, decide: Corporal Ledger}
      The Slates: {decide: Shoot}
rolls:
  Warden Orrel: {injury: 12}
  Tallow: {injury: 52}
  Tuppence: {injury: 24, advance: [2, 4]}
  The Waders: {injury: 6, advance: [3, 3]}
  Night Shift: {injury: [4, 3], advance: [5, 6]}
  dob: {explore: [4, 3, 1, 2]}
  hester: {explore: [5, 1]}
  Nib: {advance: [1, 4]}
  The Haulers: {advance: [6, 2]}
  Old Snare: {advance: [3, 2]}
  The Slates: {advance: [4, 2]}
story: |
  With Hask in bed the Watch was too thin to hold the Customs House, and Orrel knew it. He sent the
  rest out by the yard and stood in the door. He put two down there, and then the floor, which had
  been under water since he was a young man, gave way beneath the new mail shirt.

  One of the Night Shift went back for the duty book, and has been made corporal. Mother Eel stopped
  the looting for as long as it took him. Maud wrote the day's last line herself: *Warden relieved,
  ten past four.*

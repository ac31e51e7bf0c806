kind: battle
date: 2026-02-24
title: The boy in the long coat
winner: hester
sides:
  hester:
    units:
      Sergeant Maud: {kills: 1}
      Sergeant Hask: down
      Corporal Ledger: {decide: Light step}
      Wick: {kills: 2}
      Tallow: ok
      Night Shift: ok
      The Slates: ok
      Grim Agnes: ok
  dob:
    units:
      Mother Eel: down
      Nib: {kills: 1, decide: Fight}
      Tuppence: down
      The Waders: down
      The Haulers: ok
      Old Snare: ok
rolls:
  Mother Eel: {injury: 26}
  Tuppence: {injury: 55}
  Sergeant Hask: {injury: 44, advance: [1, 3]}
  The Waders: {injury: 4}
  Wick: {advance: [4, 4]}
  hester: {explore: [5, 3, 2, 1, 6]}
  dob: {explore: 3}
  Sergeant Maud: {advance: [2, 1]}
  Tallow: {advance: [1, 2]}
  Nib: {advance: [5, 1]}
  Corporal Ledger: {advance: [2, 6]}
  Grim Agnes: {advance: [1, 4]}
story: |
  With no Sprat on the roofs, the Mudlarks had no warning. Mother Eel looked up from a sack and saw
  Orrel's coat coming through the fog with a lantern, and fired a foot over the head of the boy
  inside it. She has not slept well since.

  On the way home the Watch had to step over a puddle on Coal Quay. It was salt, and it had not been
  there in the morning.

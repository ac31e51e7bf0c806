kind: orders
date: 2026-02-05
player: dob
do:
  - {sell_shards: 5}
  - {reinforce: The Waders}
  - {seek: Wheel-lock, by: Mother Eel}
  - {store: Bow, from: Mother Eel}
  - {equip: Wheel-lock, to: Mother Eel}
rolls:
  Mother Eel: {rarity: [6, 4], price: [2, 5]}

kind: orders
date: 2026-01-21
player: hester
do:
  - {sell_shards: 3}
  - {recruit: Tallow, type: Link-boy, gear: [Club]}
  - {seek: Mail shirt, by: Warden Orrel}
rolls:
  Warden Orrel: {rarity: [5, 3]}

kind: orders
date: 2026-02-11
player: imre
do:
  - {sell_shards: 4}
  - {buy: Flail, to: Sister Knell}
  - {buy: Leather coat, to: Abbot Crake}

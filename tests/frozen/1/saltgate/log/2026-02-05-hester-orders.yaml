kind: orders
date: 2026-02-05
player: hester
do:
  - {sell_shards: 4}
  - {recruit: Grim Agnes, type: Sellsword}
  - {buy: Sword, to: Wick}

kind: orders
date: 2026-03-30
turn: 3
player: harrow
do:
  - {move: Iron Hounds, to: Pilgrim Road}

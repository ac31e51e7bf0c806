kind: orders
date: 2026-04-27
turn: 5
player: harrow
if_weak: reinforce
do:
  - {move: Iron Hounds, to: Pilgrim Road}
  - refit: Saint Odile

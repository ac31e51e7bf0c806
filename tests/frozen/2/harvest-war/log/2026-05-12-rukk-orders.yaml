kind: orders
date: 2026-05-12
turn: 6
player: rukk
do:
  - {move: Da Big Mob, to: Northgate}

kind: orders
date: 2026-04-28
turn: 5
player: rukk
do:
  - {move: Da Big Mob, to: Ash Plain}

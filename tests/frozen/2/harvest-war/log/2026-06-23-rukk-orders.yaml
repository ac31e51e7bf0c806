kind: orders
date: 2026-06-23
turn: 9
player: rukk
do:
  - {move: Da Bigger Mob, to: Red Hills}
  - {move: Stay-at-Homes, to: Scrapfield}
  - {move: Da Armada, to: The Shoals}

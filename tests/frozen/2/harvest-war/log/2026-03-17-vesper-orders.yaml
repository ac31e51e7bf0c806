kind: orders
date: 2026-03-17
turn: 2
player: vesper
do:
  - construct: Pale Choir
  - {move: The Unshriven, to: Last Light}

kind: orders
date: 2026-06-09
turn: 8
player: vesper
lose_first: [Moths]
do:
  - raze: The Unshriven
  - {reinforce: Pale Choir, resources: 16}

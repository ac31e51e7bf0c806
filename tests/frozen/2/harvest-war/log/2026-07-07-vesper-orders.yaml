kind: orders
date: 2026-07-07
turn: 10
player: vesper
do:
  - {reinforce: Pale Choir, resources: 20}
  - {move: Pale Choir 2, to: Widow Fen}

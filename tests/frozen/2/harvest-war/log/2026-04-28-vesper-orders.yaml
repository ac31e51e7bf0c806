kind: orders
date: 2026-04-28
turn: 5
player: vesper
do:
  - {move: The Unshriven, to: Rime Pass}
  - {move: Pale Choir 2, to: Widow Fen}

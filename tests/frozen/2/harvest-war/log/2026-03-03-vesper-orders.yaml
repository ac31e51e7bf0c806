kind: orders
date: 2026-03-03
turn: 1
player: vesper
do:
  - {move: Pale Choir, to: Concord}
  - {move: Fen Cult, to: Blackwood}
  - {move: The Unshriven, to: Black Ice}

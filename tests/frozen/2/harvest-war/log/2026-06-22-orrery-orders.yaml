kind: orders
date: 2026-06-22
turn: 9
player: orrery
do:
  - {move: Forge Wardens, to: Deepdrill}

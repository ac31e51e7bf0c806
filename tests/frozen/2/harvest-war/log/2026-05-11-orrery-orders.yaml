kind: orders
date: 2026-05-11
turn: 6
player: orrery
do:
  - {move: Forge Wardens, to: Geyser Fields}

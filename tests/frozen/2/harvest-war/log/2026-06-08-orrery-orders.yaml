kind: orders
date: 2026-06-08
turn: 8
player: orrery
do:
  - {move: Cohort Theta, to: Forge Primus}
  - {move: Forge Wardens, to: Forge Primus}

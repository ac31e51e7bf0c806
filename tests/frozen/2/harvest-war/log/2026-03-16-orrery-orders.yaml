kind: orders
date: 2026-03-16
turn: 2
player: orrery
do:
  - construct: Forge Wardens
  - {move: Cohort Theta, to: Mirror Lake}

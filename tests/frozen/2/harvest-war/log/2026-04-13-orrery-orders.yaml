kind: orders
date: 2026-04-13
turn: 4
player: orrery
do:
  - raze: Forge Wardens
  - {move: Cohort Theta, to: Black Ice}

kind: orders
date: 2026-07-06
turn: 10
player: orrery
do:
  - {reinforce: Cohort Theta, resources: 20}
  - {move: Forge Wardens, to: Mirror Lake}

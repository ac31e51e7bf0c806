kind: orders
date: 2026-03-02
turn: 1
player: orrery
do:
  - {move: Cohort Theta, to: Rime Pass}
  - {move: Forge Wardens, to: Deepdrill}

kind: orders
date: 2026-05-25
turn: 7
player: orrery
do:
  - {move: Survey Group, to: Cold Harbour}
  - {move: Forge Wardens, to: Deepdrill}
  - {move: Cohort Theta, to: White Shelf}

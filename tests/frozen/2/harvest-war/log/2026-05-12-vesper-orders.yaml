kind: orders
date: 2026-05-12
turn: 6
player: vesper
do:
  - {bombard: Cohort Theta, by: Black Procession}
  - {move: The Unshriven, to: White Shelf}

kind: orders
date: 2026-04-13
player: odile
do:
  - train: Jessa Marn

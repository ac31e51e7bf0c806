kind: orders
date: 2026-02-27
player: odile
do:
  - train: Jessa Marn
  - train: Old Corvo

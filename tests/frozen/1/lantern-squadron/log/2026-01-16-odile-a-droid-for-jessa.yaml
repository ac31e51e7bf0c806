kind: orders
date: 2026-01-16
player: odile
do:
  - train: Jessa Marn
  - {fit: R2 Astromech, to: Jessa Marn}

kind: orders
date: 2026-03-30
player: teo
do:
  - train: Brother Ash
  - train: Rill Vanto

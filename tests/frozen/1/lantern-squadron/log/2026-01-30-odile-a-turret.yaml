kind: orders
date: 2026-01-30
player: odile
do:
  - {fit: Dorsal Turret, to: Old Corvo}

kind: orders
date: 2026-02-03
player: teo
do:
  - {fit: Autoblaster Turret, to: Brother Ash}
  - {fit: Ion Cannon Turret, to: Rill Vanto}

kind: orders
date: 2026-03-15
player: bram
do:
  - {fit: Fire-Control System, to: Hale Dunmore}
  - train: Pike

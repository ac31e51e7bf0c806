kind: orders
date: 2026-01-31
player: bram
do:
  - train: Hale Dunmore
  - {fit: Fire-Control System, to: Hale Dunmore}

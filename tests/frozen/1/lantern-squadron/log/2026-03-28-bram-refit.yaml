kind: orders
date: 2026-03-28
player: bram
do:
  - train: Hale Dunmore
  - {fit: Predator, to: Hale Dunmore}

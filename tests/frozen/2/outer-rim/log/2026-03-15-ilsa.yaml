kind: orders
date: 2026-03-15
player: ilsa
do:
  - {buy: Long Table, class: MC80 Command Cruiser, upgrades: [Leading Shots]}
  - {fit: Jaina's Light, to: Wren}

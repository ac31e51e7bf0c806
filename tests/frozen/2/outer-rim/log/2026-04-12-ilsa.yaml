kind: orders
date: 2026-04-12
player: ilsa
do:
  - repair: Long Table
  - {fit: Defiance, to: Long Table}
  - {buy: Second Wren, class: CR90 Corvette A, upgrades: [Turbolaser Reroute Circuits]}

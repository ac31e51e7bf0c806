kind: orders
date: 2026-01-18
player: suki
do:
  - {fit: Concussion Missiles, to: Tuppence}

kind: orders
date: 2026-03-29
player: suki
do:
  - train: Tuppence
  - {fit: Concussion Missiles, to: Tuppence}
  - {fit: R2 Astromech, to: Nyx Orlo}

kind: orders
date: 2026-02-28
player: suki
do:
  - {fit: Push the Limit, to: Nyx Orlo}
  - train: Tuppence
  - {fit: Concussion Missiles, to: Tuppence}
  - {fit: Guidance Chips, to: Tuppence}

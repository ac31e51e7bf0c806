kind: orders
date: 2026-02-01
player: suki
story: Nyx Orlo has booked the simulator for every night this week.
do:
  - train: Nyx Orlo
  - train: Nyx Orlo

kind: orders
date: 2026-03-02
player: bram
do:
  - {fit: Autothrusters, to: Pike}

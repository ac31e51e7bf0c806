kind: orders
date: 2026-04-26
player: suki
do:
  - {fit: Proton Torpedoes, to: Nyx Orlo}

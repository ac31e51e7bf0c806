kind: orders
date: 2026-01-20
player: teo
do:
  - {fit: Proton Torpedoes, to: Rill Vanto}

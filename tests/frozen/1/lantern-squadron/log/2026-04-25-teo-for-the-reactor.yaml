kind: orders
date: 2026-04-25
player: teo
story: Rill Vanto has chalked the name of the yard on the torpedo, in case it gets lost.
do:
  - {fit: Proton Torpedoes, to: Rill Vanto}
  - {fit: Guidance Chips, to: Rill Vanto}

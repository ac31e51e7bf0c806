kind: orders
date: 2026-09-08
turn: 1
side: coalition
player: odile
do:
  - {deploy: Black Anvil, to: III}
  - {deploy: Night Herons, to: II}
  - {deploy: Iron Debt, to: IV}

kind: orders
date: 2026-11-10
turn: 5
side: coalition
player: odile
do:
  - reinforce: STH
  - organise:
      Night Herons: {commander: odile, pfs: [STH-L-sab, STH-S-sab, 4x STH-sab]}
  - {deploy: Night Herons, to: IV}
  - {deploy: Black Anvil, to: III}
  - {deploy: Iron Debt, to: II}
  - {deploy: Late Payment, to: II}

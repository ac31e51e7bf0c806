kind: orders
date: 2026-10-07
turn: 3
side: coalition
player: bram
do:
  - reinforce: STH
  - organise:
      Night Herons: [STH-L-sab, STH-S-sab, 4x STH-sab]
      Grey Egrets: {commander: odile, pfs: [STH-L-sab, STH-S-sab, 4x STH-sab]}
  - {deploy: Black Anvil, to: III}
  - {deploy: Night Herons, to: IV}
  - {deploy: Iron Debt, to: II}
  - {deploy: Grey Egrets, to: V}

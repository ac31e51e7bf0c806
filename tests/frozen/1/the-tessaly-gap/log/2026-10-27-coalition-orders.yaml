kind: orders
date: 2026-10-27
turn: 4
side: coalition
player: suki
do:
  - reinforce: G1
  - organise:
      Black Anvil: [G1-L, G1-S+, 4x G1+]
      Iron Debt: [G1-L, G1-S+, 4x G1+]
      The Remainder: [G1-L, G1-S+, 4x G1+]
      Late Payment: {commander: suki, pfs: [G1-S+, G1+, STH-sab]}
  - {deploy: Black Anvil, to: III}
  - {deploy: The Remainder, to: III}
  - {deploy: Iron Debt, to: II}
  - {deploy: Grey Egrets, to: I}

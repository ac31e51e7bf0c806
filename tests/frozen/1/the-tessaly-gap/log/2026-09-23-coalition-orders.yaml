kind: orders
date: 2026-09-23
turn: 2
side: coalition
player: odile
title: All or nothing
story: They will expect us to lick our wounds. Two flotillas go straight for the station.
do:
  - reinforce: G1
  - organise:
      Black Anvil: [G1-L, G1-S+, 4x G1+]
      Iron Debt: {commander: suki, pfs: [G1-L, G1-S+, 4x G1+]}
      The Remainder: {commander: bram, pfs: [G1-S+, 2x G1+]}
  - {deploy: Black Anvil, to: V}
  - {deploy: Night Herons, to: V}
  - {deploy: Iron Debt, to: III}

kind: orders
date: 2026-09-24
turn: 2
side: alliance
player: wren
do:
  - reinforce: Needle
  - organise:
      Blue Lanterns: [Har-S+, 2x Har+, Needle+]
      Long Claws: [Needle-L, Needle-S+, 4x Needle+]
      Second Supper: {commander: wren, pfs: [Needle-L, Needle-S+, 4x Needle+]}
  - {deploy: Blue Lanterns, to: V}
  - {deploy: Long Claws, to: III}
  - {deploy: Second Supper, to: III}
  - {deploy: The Committee, to: II}

kind: orders
date: 2026-10-28
turn: 4
side: alliance
player: wren
do:
  - reinforce: Bobcat
  - organise:
      Blue Lanterns: [Har-L, Har-S+, 4x Har+]
      The Committee: [Bob-L, Bob-S+, 4x Bob-A+]
      The Quorum: {commander: dexter, pfs: [Bob-L, Bob-S+, 4x Bob-A+]}
  - {deploy: Long Claws, to: II}
  - {deploy: Blue Lanterns, to: III}
  - {deploy: The Committee, to: IV}

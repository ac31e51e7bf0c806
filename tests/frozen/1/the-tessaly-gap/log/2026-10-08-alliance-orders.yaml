kind: orders
date: 2026-10-08
turn: 3
side: alliance
player: imre
title: Relit
story: Six new Harriers came up with the mail. There was never any doubt what they would be called.
do:
  - reinforce: Harrier
  - organise:
      Blue Lanterns: {commander: imre, pfs: [Har-L, Har-S+, 4x Har+]}
      Second Supper: [Needle-L, Needle-S+, 3x Needle+, Har+]
  - {deploy: Blue Lanterns, to: III}
  - {deploy: Long Claws, to: IV}
  - {deploy: The Committee, to: IV}
  - {deploy: Second Supper, to: V}

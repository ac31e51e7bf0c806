kind: orders
date: 2026-11-11
turn: 5
side: alliance
player: dexter
title: A return visit
story: The motion before the meeting is that the Romulans have had a station for long enough.
do:
  - reinforce: Needle
  - organise:
      Long Claws: [Needle-L, Needle-S+, 4x Needle+]
      Small Change: {commander: imre, pfs: [Needle-L, 4x Needle+]}
  - {deploy: The Committee, to: I}
  - {deploy: Long Claws, to: I}
  - {deploy: Blue Lanterns, to: III}
  - {deploy: Second Supper, to: III}
  - {deploy: The Quorum, to: IV}

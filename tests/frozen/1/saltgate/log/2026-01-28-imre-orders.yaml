kind: orders
date: 2026-01-28
player: imre
title: Duplicates
do:
  - {sell_shards: 3}
  - {reinforce: The Barefoot}
  - {recruit: Lesser Mercy, type: Novice, gear: [Club]}
story: |
  The Abbot has ruled that a shard which cannot be found on the drawing may be sold. So far none can
  be found on the drawing.

kind: orders
date: 2026-01-17
player: bram
story: While the engine was out, Pike had the missile rack taken off as well. He says it was slowing him down.
do:
  - train: Pike
  - {fit: Chardaan Refit, to: Pike}

kind: orders
date: 2026-05-25
turn: 7
player: harrow
do:
  - {reinforce: 4th Rifles, resources: 10}
  - {move: 4th Rifles, to: Old Quarry}
  - {move: Iron Hounds 2, to: Greenmantle}
  - {airlift: Iron Hounds, to: Ash Plain, by: Harvest Guard}

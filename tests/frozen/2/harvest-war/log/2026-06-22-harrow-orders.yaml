kind: orders
date: 2026-06-22
turn: 9
player: harrow
do:
  - {reinforce: Iron Hounds, resources: 15}
  - {move: Iron Hounds, to: Old Quarry}

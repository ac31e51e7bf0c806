kind: orders
date: 2026-04-13
turn: 4
player: harrow
do:
  - {reinforce: 4th Rifles, resources: 14}
  - {move: Iron Hounds, to: The Shallows}
  - repair: Saint Odile

kind: orders
date: 2026-05-26
turn: 7
player: vesper
do:
  - {reinforce: The Unshriven, resources: 20}
  - {move: The Unshriven, to: Forge Primus}

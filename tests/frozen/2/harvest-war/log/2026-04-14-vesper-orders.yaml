kind: orders
date: 2026-04-14
turn: 4
player: vesper
do:
  - {reinforce: Pale Choir, resources: 20}
  - {move: Black Procession, to: Cold Harbour}

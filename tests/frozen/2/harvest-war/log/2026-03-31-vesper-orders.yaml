kind: orders
date: 2026-03-31
turn: 3
player: vesper
do:
  - fortify: Pale Choir
  - {move: Pale Choir 2, to: Hollow Spire}
  - {move: The Unshriven, to: Black Ice}
  - {move: Black Procession, to: The Shoals}

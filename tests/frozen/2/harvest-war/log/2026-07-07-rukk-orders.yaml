kind: orders
date: 2026-07-07
turn: 10
player: rukk
do:
  - {reinforce: Da Bigger Mob, resources: 15}
  - {move: Da Bigger Mob, to: Old Quarry}
  - {move: Stay-at-Homes, to: Old Quarry}
  - {move: Rust Riderz, to: Widow Fen}
  - {move: Da Armada, to: High Anchor}

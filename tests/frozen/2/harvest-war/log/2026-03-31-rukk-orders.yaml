kind: orders
date: 2026-03-31
turn: 3
player: rukk
do:
  - {reinforce: Da Big Mob, resources: 30}
  - {move: Rust Riderz, to: Smoking Coast}
  - {move: Da Armada, to: High Anchor}

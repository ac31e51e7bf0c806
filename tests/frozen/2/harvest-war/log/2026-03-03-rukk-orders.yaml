kind: orders
date: 2026-03-03
turn: 1
player: rukk
do:
  - {move: Da Big Mob, to: Red Hills}
  - {move: Rust Riderz, to: Old Quarry}
  - fortify: Stay-at-Homes
  - {move: Da Armada, to: The Deep}

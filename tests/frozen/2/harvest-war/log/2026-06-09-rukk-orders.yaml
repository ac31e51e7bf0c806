kind: orders
date: 2026-06-09
turn: 8
player: rukk
do:
  - {move: Da Armada, to: Outer Dark}
  - {move: Rust Riderz, to: Blackwood}

kind: orders
date: 2026-03-17
turn: 2
player: rukk
do:
  - {move: Da Big Mob, to: Tanner's Ford}
  - {move: Rust Riderz, to: Blackwood}

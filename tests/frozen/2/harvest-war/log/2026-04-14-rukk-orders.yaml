kind: orders
date: 2026-04-14
turn: 4
player: rukk
do:
  - {reinforce: Rust Riderz, resources: 15}
  - {move: Rust Riderz, to: Widow Fen}
  - {move: Da Armada, to: The Scrapbelt}

kind: orders
date: 2026-03-02
turn: 1
player: harrow
do:
  - {move: 4th Rifles, to: Tanner's Ford}
  - construct: Iron Hounds

kind: orders
date: 2026-05-26
turn: 7
player: rukk
do:
  - {raise: Da Bigger Mob, resources: 51, at: Skullhold}
  - {move: Da Bigger Mob, to: The Teeth}
  - {buy: Louder Surprise, class: Ork Terror Ship, leadership: 7}
  - {arrive: Latecomerz, at: Wrecker's Gate}

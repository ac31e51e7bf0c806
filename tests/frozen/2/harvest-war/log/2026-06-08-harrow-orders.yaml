kind: orders
date: 2026-06-08
turn: 8
player: harrow
title: On to Concord
do:
  - {move: 4th Rifles, to: Concord}
  - {move: Iron Hounds 2, to: Concord}
  - {move: Iron Hounds, to: Red Hills}
  - {bombard: Pale Choir, by: Harvest Guard}

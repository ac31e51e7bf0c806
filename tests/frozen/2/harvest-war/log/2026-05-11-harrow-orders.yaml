kind: orders
date: 2026-05-11
turn: 6
player: harrow
title: Shut the door behind him
do:
  - {move: 4th Rifles, to: Red Hills}
  - {bombard: Da Big Mob, by: Harvest Guard}

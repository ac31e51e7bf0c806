kind: orders
date: 2026-07-06
turn: 10
player: harrow
title: The house is empty
do:
  - {reinforce: 4th Rifles, resources: 25}
  - {move: Iron Hounds 2, to: Tanner's Ford}
  - {airlift: 4th Rifles, to: Skullhold, by: Harvest Guard}
story: Every Ork on the planet is now west of Skullhold and facing west.

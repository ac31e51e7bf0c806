kind: orders
date: 2026-03-16
turn: 2
player: harrow
do:
  - fortify: 4th Rifles
  - {move: Iron Hounds, to: Greenmantle}
  - {move: Home Militia, to: Ash Plain}
  - {bombard: Da Big Mob, by: Harvest Guard}

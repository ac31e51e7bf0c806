kind: orders
date: 2026-04-12
player: bram
story: Wren Tally is the cadet whom Pike passed. She has inherited his opinion of missile racks.
do:
  - {enlist: Wren Tally, ship: A-wing}
  - {fit: Chardaan Refit, to: Wren Tally}

kind: advance
date: 2026-07-09
turn: 10
phase: orders
title: Everything at once
story: |
  The 4th Rifles came down in Skullhold an hour before Da Armada reached orbit, and are now the most
  surrounded regiment on Arcadia.
rolls:
  4th Rifles: {mines: 2, event: [4, 1]}
  Iron Hounds: {event: [4, 3]}
  Iron Hounds 2: {event: [4, 6]}
  Cohort Theta: {event: [5, 3]}
  Forge Wardens: {event: [6, 6], event_table: 1}
  Da Bigger Mob: {event: [5, 4]}
  Rust Riderz: {event: [3, 1]}
  Stay-at-Homes: {event: [4, 4]}
  Pale Choir: {event: [4, 3]}
  Pale Choir 2: {event: [6, 1]}
  The Unshriven: {event: [1, 4]}
  harrow: {reinforcements: 4}
  orrery: {reinforcements: 1}
  Prime Mover: {repair: 4}
  rukk: {reinforcements: 6}
  vesper: {reinforcements: 3}
  Forge Primus: {scenario: 7}
  Old Quarry: {scenario: 9}
  Widow Fen: {scenario: 4}

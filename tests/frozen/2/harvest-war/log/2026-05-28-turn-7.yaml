kind: advance
date: 2026-05-28
turn: 7
phase: orders
title: The forge falls
story: The Unshriven walked into Forge Primus through its minefield, in single file, taking turns to go first.
rolls:
  The Unshriven: {mines: 3, event: [4, 5]}
  4th Rifles: {event: [5, 2]}
  Iron Hounds: {event: [3, 5]}
  Iron Hounds 2: {event: [5, 2]}
  Cohort Theta: {event: [6, 4]}
  Forge Wardens: {event: [4, 1]}
  Da Bigger Mob: {event: [4, 2]}
  Rust Riderz: {event: [6, 6], event_table: 6, returning: 3}
  Stay-at-Homes: {event: [5, 3]}
  Pale Choir: {event: [5, 4]}
  Pale Choir 2: {event: [5, 3]}
  harrow: {reinforcements: 2}
  Saint Odile: {repair: 5}
  orrery: {reinforcements: 2}
  rukk: {reinforcements: 2}
  vesper: {reinforcements: 3}

kind: advance
date: 2026-03-05
turn: 1
phase: orders
title: The race for the middle
story: Not a shot is fired. Concord opens its gates to the Pale Choir, having been told that they are the relief.
rolls:
  4th Rifles: {event: [4, 5]}
  Home Militia: {event: [5, 6]}
  Iron Hounds: {event: [5, 6]}
  Cohort Theta: {event: [1, 3]}
  Forge Wardens: {event: [6, 4]}
  Da Big Mob: {event: [6, 1]}
  Rust Riderz: {event: [3, 2]}
  Stay-at-Homes: {event: [4, 4]}
  Fen Cult: {event: [1, 2]}
  Pale Choir: {event: [2, 6]}
  The Unshriven: {event: [5, 1]}
  harrow: {reinforcements: 3}
  orrery: {reinforcements: 4}
  rukk: {reinforcements: 2}
  vesper: {reinforcements: 1}

kind: advance
date: 2026-04-02
turn: 3
phase: orders
title: Engines over Arcadia
rolls:
  4th Rifles: {event: [2, 4]}
  Home Militia: {event: [1, 5]}
  Iron Hounds: {event: [3, 2]}
  Cohort Theta: {event: [5, 3]}
  Forge Wardens: {event: [2, 3]}
  Da Big Mob: {event: [5, 1]}
  Rust Riderz: {event: [6, 1]}
  Stay-at-Homes: {event: [5, 6]}
  Pale Choir: {event: [1, 5]}
  Pale Choir 2: {event: [3, 4]}
  The Unshriven: {event: [1, 1]}
  harrow: {reinforcements: 4}
  orrery: {reinforcements: 3}
  rukk: {reinforcements: 4}
  vesper: {reinforcements: 3}

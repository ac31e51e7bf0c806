kind: advance
date: 2026-04-16
turn: 4
phase: orders
title: The Reliquary burns
rolls:
  4th Rifles: {event: [3, 3]}
  Home Militia: {event: [4, 5]}
  Iron Hounds: {event: [1, 5]}
  Cohort Theta: {event: [5, 6]}
  Forge Wardens: {event: [1, 6]}
  Da Big Mob: {event: [1, 3]}
  Rust Riderz: {event: [4, 6]}
  Stay-at-Homes: {event: [3, 6]}
  Pale Choir: {event: [4, 2]}
  Pale Choir 2: {event: [2, 2]}
  The Unshriven: {event: [1, 1]}
  harrow: {reinforcements: 2}
  Saint Odile: {repair: 4}
  orrery: {reinforcements: 2}
  rukk: {reinforcements: 1}
  Mostly Guns: {repair: 3}
  vesper: {reinforcements: 2}
  Black Ice: {scenario: 7}

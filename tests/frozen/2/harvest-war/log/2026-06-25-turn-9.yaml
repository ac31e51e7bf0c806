kind: advance
date: 2026-06-25
turn: 9
phase: orders
title: New sails at the Wound
rolls:
  4th Rifles: {event: [1, 3]}
  Iron Hounds: {event: [2, 1]}
  Iron Hounds 2: {event: [1, 2]}
  Cohort Theta: {event: [2, 2]}
  Forge Wardens: {event: [1, 3]}
  Da Bigger Mob: {event: [3, 4]}
  Rust Riderz: {event: [4, 2]}
  Stay-at-Homes: {event: [6, 1]}
  Pale Choir: {event: [3, 2]}
  Pale Choir 2: {event: [3, 1]}
  The Unshriven: {event: [5, 3]}
  harrow: {reinforcements: 4}
  orrery: {reinforcements: 2}
  Prime Mover: {repair: 1}
  rukk: {reinforcements: 5}
  vesper: {reinforcements: 2}
  Concord: {scenario: 2}
  Forge Primus: {scenario: [8, 5]}

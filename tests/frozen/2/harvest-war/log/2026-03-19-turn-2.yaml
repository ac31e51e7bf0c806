kind: advance
date: 2026-03-19
turn: 2
phase: orders
title: The horde comes down from the hills
rolls:
  Da Big Mob: {bombarded: 3, event: [4, 5]}
  4th Rifles: {event: [5, 1]}
  Home Militia: {event: [4, 1]}
  Iron Hounds: {event: [1, 6]}
  Cohort Theta: {event: [2, 2]}
  Forge Wardens: {event: [2, 6]}
  Rust Riderz: {event: [2, 6]}
  Stay-at-Homes: {event: [5, 6]}
  Fen Cult: {event: [6, 2]}
  Pale Choir: {event: [3, 1]}
  The Unshriven: {event: [1, 1]}
  harrow: {reinforcements: 2}
  orrery: {reinforcements: 5}
  rukk: {reinforcements: 3}
  vesper: {reinforcements: 2}
  Blackwood: {scenario: 2}
  Tanner's Ford: {scenario: 1}

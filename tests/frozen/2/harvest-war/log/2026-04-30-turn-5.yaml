kind: advance
date: 2026-04-30
turn: 5
phase: orders
title: Round the river
rolls:
  4th Rifles: {event: [6, 4]}
  Home Militia: {event: [3, 2]}
  Iron Hounds: {event: [4, 5]}
  Cohort Theta: {event: [3, 3]}
  Forge Wardens: {event: [1, 6]}
  Da Big Mob: {event: [1, 3]}
  Rust Riderz: {event: [6, 1]}
  Stay-at-Homes: {event: [6, 6], event_table: 2}
  Pale Choir: {event: [5, 6]}
  Pale Choir 2: {event: [4, 5]}
  The Unshriven: {event: [1, 3]}
  harrow: {refit: 6}
  Saint Odile: {refit_kind: 1, refit: 4}
  Patient Hammer: {repair: 1}
  orrery: {reinforcements: 3}
  rukk: {reinforcements: 3}
  vesper: {reinforcements: 2}
  Last Rites: {repair: 6}
  Ash Plain: {scenario: [12, 10]}
  Widow Fen: {scenario: 4}

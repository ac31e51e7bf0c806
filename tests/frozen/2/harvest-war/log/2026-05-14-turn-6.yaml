kind: advance
date: 2026-05-14
turn: 6
phase: orders
title: At the gates
rolls:
  Da Big Mob: {bombarded: 4, event: [4, 3]}
  Cohort Theta: {bombarded: 2, event: [2, 3]}
  4th Rifles: {event: [3, 6]}
  Home Militia: {event: [3, 3]}
  Iron Hounds: {event: [5, 3]}
  Forge Wardens: {event: [1, 3]}
  Rust Riderz: {event: [3, 1]}
  Stay-at-Homes: {event: [2, 5]}
  Pale Choir: {event: [6, 3]}
  Pale Choir 2: {event: [5, 5]}
  The Unshriven: {event: [5, 4]}
  harrow: {reinforcements: 1}
  Patient Hammer: {repair: 5}
  orrery: {reinforcements: 1}
  rukk: {reinforcements: 2}
  vesper: {reinforcements: 1}
  Evensong: {repair: 3}
  Northgate: {scenario: 2}
  Widow Fen: {scenario: 3}

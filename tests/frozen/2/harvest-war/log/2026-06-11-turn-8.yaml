kind: advance
date: 2026-06-11
turn: 8
phase: orders
title: Two sieges
story: |
  Da Armada blundered into the Black Procession in the Outer Dark. The last of the Moths turned on
  every light that it had and flew the other way, and Evensong slipped off among the rocks.
rolls:
  Pale Choir: {bombarded: 3, event: [5, 1]}
  4th Rifles: {event: [6, 4]}
  Iron Hounds: {event: [4, 1]}
  Iron Hounds 2: {event: [3, 5]}
  Cohort Theta: {event: [5, 5]}
  Forge Wardens: {event: [2, 5]}
  Da Bigger Mob: {event: [4, 4]}
  Rust Riderz: {event: [3, 4]}
  Stay-at-Homes: {event: [5, 4]}
  Pale Choir 2: {event: [1, 3]}
  The Unshriven: {event: [4, 2]}
  Black Procession: {caught: 5}
  harrow: {reinforcements: 3}
  orrery: {reinforcements: 4}
  Carried One: {repair: 5}
  rukk: {reinforcements: 1}
  vesper: {reinforcements: 5}
  Evensong: {repair: 4}
  Concord: {scenario: 3}
  Forge Primus: {scenario: 4}

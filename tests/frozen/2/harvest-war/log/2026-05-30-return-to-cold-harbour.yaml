kind: battle
date: 2026-05-30
turn: 7
title: The sum is checked
at: Cold Harbour
scenario: Planetary Assault
winner: orrery
sides:
  orrery:
    vp: 260
    units:
      Carried One: {damage: 3}
      Calipers: ok
    story: |
      Last Rites was observed to turn to port after every broadside. Carried One was placed to port.
      The Calipers then dealt with the Moths in ascending order of distance.
  vesper:
    vp: 40
    units:
      Evensong: {damage: 3, disengaged: true}
      Last Rites: destroyed
      Moths: {lost: 3}
    withdraw: Outer Dark
rolls:
  Carried One: {experience: [3, 6]}
  Calipers: {experience: [[5, 4], [2, 3], [6, 5]]}
  Evensong: {experience: [6, 5], skill: 6}

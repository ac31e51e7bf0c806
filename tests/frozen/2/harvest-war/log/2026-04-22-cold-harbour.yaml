kind: battle
date: 2026-04-22
turn: 4
title: Evensong at Cold Harbour
at: Cold Harbour
scenario: Surprise Attack
winner: vesper
sides:
  orrery:
    vp: 30
    units:
      Long Division: plasma-overload
      Prime Mover: {damage: 2, disengaged: true}
    withdraw: Sunward Drift
  vesper:
    vp: 241
    units:
      Evensong: {damage: 1, destroyed_enemies: [Long Division]}
      Last Rites: {damage: 2}
      Moths: ok
story: |
  Long Division was at anchor with her reactor open for its yearly blessing when the bombers from
  Evensong came round the moon. Prime Mover cut her moorings and ran for the sun. She left no
  remainder.
rolls:
  Prime Mover: {experience: [5, 6]}
  Evensong: {experience: [4, 6], skill: 5}
  Last Rites: {experience: [1, 1]}

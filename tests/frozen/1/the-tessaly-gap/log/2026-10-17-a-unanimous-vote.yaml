kind: battle
date: 2026-10-17
turn: 3
zone: IV
title: A unanimous vote
sides:
  coalition:
    player: odile
    vp: 48
    lost: [STH-L-sab, 3x STH-sab]
    captured: [STH-sab]
    mission: {card: KH, times: 0}
    story: Never bring a minelayer to an ambush. The scout of the Night Herons came home alone.
  alliance:
    player: dexter
    vp: 305
    disengage_vp: 20
    lost: {The Committee: [Bob-A+]}
    mission: 10D
    story: |
      When the scout named the flotilla that had burnt our station, The Committee voted to attack
      in under a second. The Long Claws had not waited for the count.
rolls:
  coalition: {crews: [6, 2, 4, 4]}
  alliance: {crews: 1}

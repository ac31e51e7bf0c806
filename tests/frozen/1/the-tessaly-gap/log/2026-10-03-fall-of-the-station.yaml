kind: battle
date: 2026-10-03
turn: 2
zone: V
title: The fall of the station
story: |
  Nine hours at the table. Black Anvil spent six turns drawing the fighters off to one side, and the
  Night Herons came in on the other with every torpedo warm.
sides:
  coalition:
    player: odile
    vp: 520
    lost: {Black Anvil: [G1+], Night Herons: [2x STH-sab]}
    story: It was a good station. The Night Herons observed a silence, though it was hard to tell.
  alliance:
    player: dexter
    vp: 150
    lost: [Har-S+, 2x Har+, Needle+]
    base_destroyed: true
    story: |
      The Blue Lanterns had been sent home to rest. They put four boats between the plasma and the
      docking ring, and held it open for the two turns that the shuttles needed. None came back.
rolls:
  coalition: {crews: [5, 1, 3]}
  alliance: {crews: [2, 6, 3, 5]}

kind: battle
date: 2026-09-19
turn: 1
zone: IV
title: Forty drones
story: |
  Iron Debt went looking for an empty back yard and found the Long Claws in it. The Needles launched
  for three turns without firing a phaser, then walked in behind the wave. We ran out of drone
  counters and finished the game with dried beans.
sides:
  coalition: {player: suki, vp: 45, lost: [G1-L, 3x G1+], mission: {card: 6D, times: 0}}
  alliance: {player: wren, vp: 210, disengage_vp: 25, lost: [Needle+], mission: {card: AH, times: 1}}
rolls:
  coalition: {crews: [3, 4, 6, 1]}
  alliance: {crews: 2}

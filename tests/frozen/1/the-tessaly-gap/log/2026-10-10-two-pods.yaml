kind: battle
date: 2026-10-10
turn: 3
zone: III
title: Two pods in the dust
story: |
  Both sides had been sent for the same two survival pods, and each assumed that the other was there
  to stop them. The Blue Lanterns got one, Black Anvil got the other, and each turned out to hold
  the enemy's crew. They were exchanged at the edge of the map, with no great warmth.
sides:
  coalition: {player: bram, vp: 66, lost: [G1+], mission: {card: 2D, times: 1}}
  alliance: {player: imre, vp: 70, lost: [Har+], mission: {card: 2H, times: 1}}
rolls:
  coalition: {crews: 1}
  alliance: {crews: 2}

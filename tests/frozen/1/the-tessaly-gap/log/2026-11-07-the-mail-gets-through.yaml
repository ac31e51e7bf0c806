kind: battle
date: 2026-11-07
turn: 4
zone: III
title: The mail gets through
story: |
  Twelve G1s held the border, and the Blue Lanterns had a cargo boat to get past them. Imre turned
  four Harriers broadside to make a wall, and the freighter ran along behind it with its packs
  glowing. The Remainder followed the wrong boat for two full turns.
sides:
  coalition: {player: bram, vp: 96, disengage_vp: 52, lost: {The Remainder: [G1+]}, mission: {card: 3D, times: 1}}
  alliance: {player: imre, vp: 78, lost: [Har+], mission: {card: 7H, times: 9}}
rolls:
  coalition: {crews: 2}
  alliance: {crews: 3}

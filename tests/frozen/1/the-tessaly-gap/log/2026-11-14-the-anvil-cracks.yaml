kind: battle
date: 2026-11-14
turn: 5
zone: III
title: The anvil cracks
sides:
  coalition:
    player: bram
    vp: 92
    lost: [G1-L, 2x G1+]
    mission: joker
    story: Three fighter conveyors would have been a fine surprise, had there been time to launch.
  alliance:
    player: imre
    vp: 171
    disengage_vp: 35
    lost: {Blue Lanterns: [Har+], Second Supper: [Needle+]}
    mission: 5D
    story: |
      Our fourth meeting on this border, and I drew the card that Bram drew at the first. The Blue
      Lanterns ignored five boats of Black Anvil. I hope that he could not think why.
rolls:
  coalition: {crews: [2, 5, 6]}
  alliance: {crews: [3, 1]}

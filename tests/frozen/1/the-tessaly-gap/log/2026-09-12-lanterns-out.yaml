kind: battle
date: 2026-09-12
turn: 1
zone: III
title: The lanterns go out
sides:
  coalition:
    player: bram
    vp: 140
    lost: [2x G1+]
    mission: 5H
    story: |
      Our orders were one line long: kill the leader. Black Anvil flew through the whole Hydran
      formation to do it, and paid two boats for the ride.
  alliance:
    player: imre
    vp: 80
    lost: [Har-L, Har+]
    captured: [Har+]
    mission: 3C
    story: |
      I could not think why six Klingons were ignoring five of my boats. Then I could. The Blue
      Lanterns came home three strong, with the scout giving the orders.
rolls:
  coalition: {crews: [2, 5]}
  alliance: {crews: [1, 6]}

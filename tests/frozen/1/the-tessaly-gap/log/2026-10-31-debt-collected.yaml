kind: battle
date: 2026-10-31
turn: 4
zone: II
title: A debt collected
sides:
  coalition:
    player: suki
    vp: 152
    lost: [2x G1+]
    mission: 8H
    story: |
      I have spent six weeks thinking about those beans. This time Iron Debt backed away, shot down
      every drone and went for the scout when the racks were empty.
  alliance:
    player: wren
    vp: 84
    lost: [Needle-S+, 2x Needle+]
    mission: {card: 4D, times: 1}
    story: The Long Claws were told to keep the enemy in contact. Nobody can say that we did not.
rolls:
  coalition: {crews: [3, 6]}
  alliance: {crews: [4, 1, 5]}

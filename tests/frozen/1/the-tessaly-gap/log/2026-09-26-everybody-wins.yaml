kind: battle
date: 2026-09-26
turn: 2
zone: III
title: Everybody wins
sides:
  coalition:
    player: suki
    vp: 60
    lost: [G1+]
    mission: {card: JH, times: 4}
    story: |
      Twelve Needles, and I had drawn a raid. Iron Debt fired once, kept its packs on and left by
      the far edge with four boats fit to fight. That was the whole job.
  alliance:
    player: wren
    vp: 100
    disengage_vp: 55
    lost: {Second Supper: [Needle+]}
    mission: 4S
    story: |
      We chased them off the map in five turns, and I was writing the victory speech when Suki
      turned her card over. I have kept the speech.
rolls:
  coalition: {crews: 4}
  alliance: {crews: 3}

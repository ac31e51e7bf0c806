kind: battle
date: 2026-02-12 19:30
title: Nobody told the Orks to be afraid
round: 2
at: The Wick
held_field: grub
sides:
  skarrow:
    vp: 79
    units:
      Unforgiven: {disengaged: true, crippled_enemies: [Big Argument]}
      Tithe of Ash: {fate: warp-implosion, was_hulk: true}
      Carrion Choir: {lost: 4}
    story: |
      I showed them the end of all things. They asked whether it came in red.
  grub:
    vp: 370
    units:
      Big Argument: {fate: crippled, destroyed_enemies: [Tithe of Ash]}
      Pointy End: {crippled_enemies: [Tithe of Ash]}
      Da Queue: {lost: 2}
rolls:
  Unforgiven: {damage: 5, experience: [1, 6]}
  Tithe of Ash: {damage: 3}
  Carrion Choir: {losses: [3, 4, 2, 6]}
  Big Argument: {damage: 5, experience: [3, 4]}
  Pointy End: {experience: [5, 5], skill: 5}
  Da Queue: {losses: [2, 4]}
  skarrow: {income: 3}
  grub: {income: 4}
story: |
  There is no room to turn in the Wick, which suits a fleet that had not planned to. The Pointy End
  went through the Tithe of Ash amidships. The Big Argument then shot the wreck until its warp drive
  let go, and took the beacon with it.

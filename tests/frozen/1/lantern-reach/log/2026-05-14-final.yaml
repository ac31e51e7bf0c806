kind: battle
date: 2026-05-14 19:30
title: The last lamp
round: final
at: Last Lamp
held_field: venn
sides:
  venn:
    vp: 1187
    units:
      Patient Hour: {fate: hulk, crippled_enemies: [Big Argument]}
      Saint Orrin: {destroyed_enemies: [Big Argument]}
      Late Remittance: {destroyed_enemies: [Pointy End]}
      Widow’s Lamp: {fate: crippled, crippled_enemies: [Paid For]}
      Tallyman’s Due: ok
      Second Errand: {crippled_enemies: [Still Mine]}
      Snuffers: {lost: 2}
      Tapers: {lost: 1}
    story: |
      One of seven. I was asked for all of them, and I shall say in my report that the others are
      being cleaned.
  grub:
    vp: 415
    units:
      Big Argument: {fate: plasma-overload, crippled_enemies: [Patient Hour], destroyed_enemies: [Patient Hour]}
      Paid For: {fate: crippled, disengaged: true, crippled_enemies: [Widow’s Lamp]}
      Still Mine: {fate: crippled, disengaged: true}
      Pointy End: hulk
      All Engine: disengaged
      Da Queue: {lost: 5}
      Door Knockers: {lost: 4, disengaged: true}
    story: |
      Best fight ever. Turns out it’s only brass on the outside anyway. Same time next year?
rolls:
  Patient Hour: {damage: 4, experience: [4, 4]}
  Saint Orrin: {experience: [6, 5]}
  Late Remittance: {experience: [5, 3]}
  Widow’s Lamp: {damage: 3, experience: [1, 2]}
  Tallyman’s Due: {experience: [4, 3]}
  Second Errand: {experience: [4, 1]}
  Snuffers: {losses: [4, 3]}
  Tapers: {losses: [2]}
  Big Argument: {damage: 2}
  Paid For: {damage: 4, experience: [1, 5]}
  Still Mine: {damage: 6, experience: [4, 3]}
  Pointy End: {damage: 3, experience: [6, 1]}
  All Engine: {damage: 3, experience: [4, 6]}
  Da Queue: {losses: [6, 2, 1, 4, 4]}
  Door Knockers: {losses: [2, 5, 3, 3]}
  venn: {income: 4}
  grub: {income: 3}
story: |
  Grub had promised to come back for her, so Venn put the Patient Hour directly in front of the
  beacon, lit every lamp aboard, and sent the rest of the fleet away into the dark.

  He came straight down the middle with everything he had. It took the Big Argument four turns to
  beat the flagship into a hulk, and for all four it held one course and one speed. Far out on the
  flank, the gunners of the Saint Orrin had never been given so long to aim.

  Venn was taken off by the Second Errand with a broken arm and the ship’s cat. Behind her, the
  seventh beacon was still burning.

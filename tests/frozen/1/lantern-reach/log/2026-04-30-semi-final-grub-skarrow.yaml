kind: battle
date: 2026-04-30 21:00
title: The end of all things, in red
round: semi-final
scenario: Fleet Engagement
points: 1000
at: Moth Belt
held_field: grub
sides:
  grub:
    vp: 702
    units:
      Big Argument: {crippled_enemies: [Unforgiven]}
      Paid For: {fate: crippled, destroyed_enemies: [Unforgiven]}
      Pointy End: {crippled_enemies: [Arrears]}
      Door Knockers: {lost: 3}
  skarrow:
    vp: 212
    units:
      Unforgiven: hulk
      Old Grievance: {disengaged: true, crippled_enemies: [Paid For]}
      Arrears: {fate: crippled, disengaged: true}
      Carrion Choir: {lost: 4}
rolls:
  Big Argument: {experience: [2, 3]}
  Paid For: {damage: 4, experience: [6, 5]}
  Pointy End: {experience: [1, 5]}
  Door Knockers: {losses: [3, 6, 2]}
  Unforgiven: {damage: 2}
  Old Grievance: {damage: 4, experience: [5, 5], skill: 1}
  Arrears: {damage: 5, experience: [3, 4]}
  Carrion Choir: {losses: [1, 2, 5, 3]}
  grub: {income: 5}
  skarrow: {income: 1}
story: |
  The Door Knockers had been ramming things in the Moth Belt since January, and this time one of the
  things was a battleship. The Paid For then fired its surprise. Skarrow was last seen in a
  lifeboat, steering for Candle Gate by a light that is not there.

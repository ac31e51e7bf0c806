kind: battle
date: 2026-02-26 21:00
title: The gifts are accepted
round: 3
scenario: Convoy
points: 1000
at: Moth Belt
held_field: grub
sides:
  tovash:
    vp: 202
    units:
      Open Hand: {disengaged: true, crippled_enemies: [Loud Noise]}
      Fair Wind: {disengaged: true, destroyed_enemies: [Also Borrowed]}
      Honest Weight: hulk
      Good Counsel: {fate: crippled, disengaged: true}
      Minnows: {lost: 3}
  grub:
    vp: 401
    units:
      Paid For: {crippled_enemies: [Good Counsel]}
      Loud Noise: {fate: crippled, destroyed_enemies: [Honest Weight]}
      Also Borrowed: hulk
      Mostly Engine: ok
      Door Knockers: {lost: 2}
    story: |
      Nice people. Brought presents. Had to open the ship to get at ’em.
rolls:
  Open Hand: {damage: 3, experience: [1, 2]}
  Fair Wind: {damage: 2, experience: [3, 4]}
  Honest Weight: {damage: 2}
  Good Counsel: {damage: 4, experience: [5, 2]}
  Minnows: {losses: [2, 3, 5]}
  Paid For: {experience: [1, 1]}
  Loud Noise: {damage: 1, experience: [1, 3]}
  Also Borrowed: {damage: 6, experience: [4, 6]}
  Mostly Engine: {experience: [6, 3]}
  Door Knockers: {losses: [4, 4]}
  tovash: {income: 6}
  grub: {income: 2}
story: |
  The Honest Weight was carrying the Survey’s diplomatic gifts, among them two hundred brass tea
  urns. It is hard to see how Grub could have known, but he went for her past three better targets.

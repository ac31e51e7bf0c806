kind: battle
date: 2026-03-19 19:30
title: Nine hours at Port Vigil
round: 4
scenario: Planetary Assault
points: 1000
at: Port Vigil
sides:
  venn:
    vp: 273
    units:
      Patient Hour: {fate: crippled, crippled_enemies: [Big Argument]}
      Saint Orrin: {destroyed_enemies: [Mostly Engine]}
      Long Vigil: ok
      Snuffers: {lost: 3}
    story: |
      He has the roof of the customs house. I have the rest. I am told that this is called a draw.
  grub:
    vp: 221
    units:
      Big Argument: {fate: crippled, crippled_enemies: [Patient Hour]}
      Still Mine: ok
      Mostly Engine: hulk
      Pointy End: ok
      Door Knockers: {lost: 4}
    story: |
      Got the shiny bit. Coming back for the lady with the big gun.
rolls:
  Patient Hour: {damage: 4, experience: [3, 1]}
  Saint Orrin: {experience: [1, 5]}
  Long Vigil: {experience: [4, 5]}
  Snuffers: {losses: [6, 1, 3]}
  Big Argument: {damage: 3, experience: [5, 4]}
  Still Mine: {experience: [3, 1]}
  Mostly Engine: {damage: 2}
  Pointy End: {experience: [5, 4]}
  Door Knockers: {losses: [5, 2, 3, 6]}
  venn: {income: 4}
  grub: {income: 2}
story: |
  The Patient Hour and the Big Argument lay side by side over the port and fired until neither had a
  working broadside, and then their crews threw things. The Mostly Engine lost the part of itself
  that was not engine, and is believed to be still going.

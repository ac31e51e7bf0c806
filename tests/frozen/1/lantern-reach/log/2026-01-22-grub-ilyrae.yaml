kind: battle
date: 2026-01-22 19:30
title: Moths
round: 1
at: Moth Belt
held_field: ilyrae
sides:
  grub:
    vp: 40
    units:
      Still Mine: disengaged
      Borrowed: plasma-overload
      Mostly Engine: {fate: crippled, disengaged: true}
      Door Knockers: {lost: 6}
    story: |
      Never saw ’em. Hit loads of rocks, though. Reckon we won against the rocks.
  ilyrae:
    vp: 363
    units:
      Heron: {destroyed_enemies: [Borrowed]}
      Thorn: {crippled_enemies: [Mostly Engine]}
      Glass Wren: ok
      Needles: {lost: 1}
rolls:
  Still Mine: {damage: 5, experience: [4, 3]}
  Borrowed: {damage: 1}
  Mostly Engine: {damage: 6, experience: [3, 5]}
  Door Knockers: {losses: [2, 1, 5, 1, 3, 6]}
  Heron: {experience: [6, 5]}
  Thorn: {experience: [5, 6]}
  Glass Wren: {experience: [4, 3]}
  Needles: {losses: [4]}
  grub: {income: 6}
  ilyrae: {income: 3}
story: |
  Ilyrae hung a lamp on an asteroid and waited. All six of the Door Knockers rammed it. The Borrowed
  slowed down to watch, which gave the Heron the only stationary target that the Orks offered all
  season.

kind: battle
date: 2026-01-15 21:00
title: First contact, second salvo
round: 1
at: Tallow Drift
sides:
  skarrow:
    vp: 135
    units:
      Black Psalm: {crippled_enemies: [Fair Wind]}
      Tithe of Ash: ok
      Red Laughter: crippled
      Gnaw: {lost: 2}
  tovash:
    vp: 101
    units:
      Good Counsel: {crippled_enemies: [Red Laughter]}
      Fair Wind: crippled
      Shared Burden: ok
      Honest Weight: disengaged
      Minnows: {lost: 4}
rolls:
  Black Psalm: {experience: [4, 2]}
  Tithe of Ash: {experience: [3, 6]}
  Red Laughter: {damage: 5, experience: [4, 6]}
  Gnaw: {losses: [3, 6]}
  Good Counsel: {experience: [1, 4]}
  Fair Wind: {damage: 4, experience: [6, 6]}
  Shared Burden: {experience: [4, 5]}
  Honest Weight: {damage: 3, experience: [4, 2]}
  Minnows: {losses: [4, 2, 1, 5]}
  skarrow: {income: 5}
  tovash: {income: 2}
story: |
  Tovash opened with a greeting in forty languages. The Black Psalm answered in one that made the
  translators’ noses bleed, and then with bombers. Both fleets lost each other in the Drift and went
  home claiming to have been about to win.

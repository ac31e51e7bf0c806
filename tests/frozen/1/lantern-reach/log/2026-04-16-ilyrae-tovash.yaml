kind: battle
date: 2026-04-16 19:30
title: Almost a conversation
round: 5
scenario: Fleet Engagement
points: 1000
at: Tallow Drift
sides:
  ilyrae:
    vp: 171
    units:
      Heron: {crippled_enemies: [Shared Burden]}
      Thorn: crippled
      Wren’s Answer: ok
      Needles: ok
      Swifts: {lost: 2}
      Nightjars: ok
  tovash:
    vp: 263
    units:
      Open Hand: {crippled_enemies: [Thorn]}
      Good Counsel: ok
      Shared Burden: crippled
      Outriders: {lost: 2}
      Minnows: ok
    story: |
      Nine more points. We have been over the figures with great care, several times, and they
      remain nine.
rolls:
  Heron: {experience: [1, 1]}
  Thorn: {damage: 4, experience: [2, 3]}
  Wren’s Answer: {experience: [4, 3]}
  Swifts: {losses: [2, 5]}
  Open Hand: {experience: [5, 2]}
  Good Counsel: {experience: [2, 2]}
  Shared Burden: {damage: 3, experience: [1, 2]}
  Outriders: {losses: [3, 4]}
  ilyrae: {income: 4}
  tovash: {income: 5}
story: |
  A win would have put the Tau level with Venn and Skarrow. They led by 92 when the light went, and
  needed 101. Ilyrae, who had kept the Evening Star at home, sent over a single white flower, and
  the Survey is still arguing about what it meant.

kind: battle
date: 2026-04-30 19:30
title: By the width of a frigate
round: semi-final
scenario: Fleet Engagement
points: 1000
at: Guttering Deep
sides:
  ilyrae:
    vp: 233
    units:
      Evening Star: {fate: crippled, crippled_enemies: [Saint Orrin]}
      Heron: ok
      Second Thorn: {fate: crippled}
    story: |
      I was first in the table, and a tie would have been mine. She found one more shot. How
      tiresome of her, and how well done.
  venn:
    vp: 268
    units:
      Patient Hour: {crippled_enemies: [Evening Star]}
      Saint Orrin: crippled
      Tallyman’s Due: {crippled_enemies: [Second Thorn]}
      Snuffers: {lost: 3}
rolls:
  Evening Star: {damage: 3, experience: [3, 6]}
  Heron: {experience: [3, 2]}
  Second Thorn: {damage: 5, experience: [2, 4]}
  Patient Hour: {experience: [6, 5]}
  Saint Orrin: {damage: 6, experience: [4, 2]}
  Tallyman’s Due: {experience: [6, 6]}
  Snuffers: {losses: [2, 4, 6]}
  ilyrae: {income: 2}
  venn: {income: 3}
story: |
  Eight turns of feints around a dead beacon, with neither admiral willing to take a bait twice. In
  the last of them the Tallyman’s Due, eleven days out of the yard, caught the Second Thorn with her
  sails across the sun. The game was drawn, and those few points decided who went on.

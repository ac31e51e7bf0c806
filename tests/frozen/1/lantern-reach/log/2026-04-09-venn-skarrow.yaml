kind: battle
date: 2026-04-09 19:30
title: The keeper comes home
round: 5
scenario: Exterminatus
points: 1000
at: Candle Gate
held_field: skarrow
sides:
  venn:
    vp: 115
    units:
      Late Remittance: {disengaged: true, crippled_enemies: [Black Psalm]}
      Tallyman: hulk
      Widow’s Lamp: {fate: crippled, disengaged: true}
      Long Vigil: disengaged
      Second Errand: disengaged
      Tapers: {lost: 3}
    story: |
      The Tallyman was hit in every game she played and never once left the line first. I have
      written to the families myself.
  skarrow:
    vp: 460
    units:
      Unforgiven: {crippled_enemies: [Tallyman], destroyed_enemies: [Tallyman]}
      Black Psalm: crippled
      Old Grievance: {crippled_enemies: [Widow’s Lamp]}
      Gnaw: {lost: 1}
    story: |
      My mug was still on the hook.
rolls:
  Late Remittance: {damage: 4, experience: [4, 5]}
  Tallyman: {damage: 1}
  Widow’s Lamp: {damage: 4, experience: [3, 5]}
  Long Vigil: {damage: 5, experience: [1, 1]}
  Second Errand: {damage: 6, experience: [5, 6], skill: 2}
  Tapers: {losses: [3, 1, 2]}
  Unforgiven: {experience: [4, 1]}
  Black Psalm: {damage: 2, experience: [4, 3]}
  Old Grievance: {experience: [1, 1]}
  Gnaw: {losses: [5]}
  venn: {income: 3}
  skarrow: {income: 6}
story: |
  Skarrow needed a win to reach the play-offs, and he knew every shoal at Candle Gate. The
  Unforgiven came in by a channel that is on no chart but his. The Tallyman put herself across it so
  that the others could get clear.

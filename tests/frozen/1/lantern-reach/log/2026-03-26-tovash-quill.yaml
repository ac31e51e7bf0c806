kind: battle
date: 2026-03-26 19:30
title: As predicted
round: 4
scenario: Fleet Engagement
points: 1000
at: The Wick
held_field: quill
sides:
  tovash:
    vp: 54
    units:
      Far Harvest: plasma-overload
      Firm Reply: {disengaged: true, crippled_enemies: [Counterexample]}
      Shared Burden: disengaged
      Fair Wind: {fate: crippled, disengaged: true}
      Minnows: {lost: 2, disengaged: true}
  quill:
    vp: 337
    units:
      Proof: {crippled_enemies: [Fair Wind]}
      Second Edition: {crippled_enemies: [Far Harvest], destroyed_enemies: [Far Harvest]}
      Counterexample: crippled
    story: |
      The model is vindicated. The three earlier results were outliers.
rolls:
  Far Harvest: {damage: 3}
  Firm Reply: {damage: 5, experience: [3, 3]}
  Shared Burden: {damage: 3, experience: [3, 2]}
  Fair Wind: {damage: 5, experience: [6, 4]}
  Minnows: {losses: [6, 4]}
  Proof: {experience: [5, 6]}
  Second Edition: {experience: [5, 4], skill: 4}
  Counterexample: {damage: 4, experience: [2, 4]}
  tovash: {income: 2}
  quill: {income: 1}
story: |
  Having been hit by a nova cannon in January, Quill had bought one. The Second Edition fired it
  three times down the length of the Wick, and the Far Harvest, which is the size of a small moon
  and about as nimble, was present for all three.

kind: battle
date: 2026-03-05 19:30
title: Division by zero
round: 3
scenario: Fleet Engagement
points: 1000
at: Guttering Deep
held_field: skarrow
sides:
  quill:
    vp: 115
    units:
      Axiom: {fate: crippled, disengaged: true}
      Corollary: plasma-overload
      Erratum: {disengaged: true, crippled_enemies: [Second Thought]}
      Remainders: {lost: [Cobra, Cobra], disengaged: true}
  skarrow:
    vp: 330
    units:
      Black Psalm: {crippled_enemies: [Axiom]}
      Old Grievance: {crippled_enemies: [Corollary], destroyed_enemies: [Corollary]}
      Second Thought: crippled
      Arrears: ok
      Gnaw: {lost: 3}
rolls:
  Axiom: {damage: 5, experience: [1, 4]}
  Corollary: {damage: 2}
  Erratum: {damage: 3, experience: [3, 3]}
  Remainders: {losses: [1, 4]}
  Black Psalm: {experience: [3, 4]}
  Old Grievance: {experience: [4, 6], skill: 4}
  Second Thought: {damage: 3, experience: [4, 1]}
  Arrears: {experience: [4, 2]}
  Gnaw: {losses: [2, 2, 6]}
  quill: {income: 5}
  skarrow: {income: 4}
story: |
  Quill came back for the four hundred pieces and found that Skarrow had put them together wrongly
  on purpose. When the thing lit, every cogitator on the Corollary gave the same answer at once, and
  the Old Grievance did the rest.

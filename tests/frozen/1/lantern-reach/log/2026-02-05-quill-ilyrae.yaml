kind: battle
date: 2026-02-05 21:00
title: An unobserved result
round: 2
scenario: Surprise Attack
points: 1000
at: Guttering Deep
held_field: ilyrae
sides:
  quill:
    vp: 140
    units:
      Proof: {fate: crippled, disengaged: true, destroyed_enemies: [Glass Wren]}
      Erratum: disengaged
      Remainders: {lost: [Cobra, Firestorm], disengaged: true}
  ilyrae:
    vp: 370
    units:
      Evening Star: {crippled_enemies: [Proof]}
      Thorn: ok
      Glass Wren: hulk
      Nightjars: ok
    story: |
      The Wren was four thousand years old. I shall be some time forgiving that.
rolls:
  Proof: {damage: 4, experience: [6, 5]}
  Erratum: {damage: 2, experience: [1, 6]}
  Remainders: {losses: [5, 1]}
  Evening Star: {experience: [5, 5], skill: 6}
  Thorn: {experience: [1, 2]}
  Glass Wren: {damage: 2}
  quill: {income: 4}
  ilyrae: {income: 2}
story: |
  Quill had the beacon in four hundred labelled pieces when the Nightjars arrived. The Proof fired
  one broadside at the place where the arithmetic said that an Eldar ship ought to be, and to
  general astonishment the Glass Wren was there.

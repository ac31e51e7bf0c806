kind: battle
date: 2026-02-26 19:30
title: The Tallyman limps
round: 3
at: Tallow Drift
held_field: venn
sides:
  venn:
    vp: 478
    units:
      Patient Hour: {crippled_enemies: [Heron]}
      Tallyman: crippled
      Widow’s Lamp: {crippled_enemies: [Thorn], destroyed_enemies: [Thorn]}
      Snuffers: {lost: 1}
    story: |
      The Tallyman has been repaired for a week. It took some trouble to make her look otherwise.
  ilyrae:
    vp: 45
    units:
      Heron: {fate: crippled, disengaged: true}
      Thorn: hulk
      Wren’s Answer: {disengaged: true, crippled_enemies: [Tallyman]}
      Nightjars: {lost: 2, disengaged: true}
      Needles: {lost: 3}
    story: |
      A lamp on a rock. She used my own trick, and she did not even improve it.
rolls:
  Patient Hour: {experience: [3, 1]}
  Tallyman: {damage: 6, experience: [3, 3]}
  Widow’s Lamp: {experience: [6, 6]}
  Snuffers: {losses: [5]}
  Heron: {damage: 2, experience: [3, 1]}
  Thorn: {damage: 5, experience: [3, 1]}
  Wren’s Answer: {damage: 4, experience: [3, 6]}
  Nightjars: {losses: [3, 3]}
  Needles: {losses: [1, 6, 2]}
  venn: {income: 5}
  ilyrae: {income: 1}
story: |
  A lone cruiser crossed the Drift trailing air and calling for a tug. Ilyrae knew that it was bait
  and thought that she could be in and out before it mattered. The Widow’s Lamp had been lying cold
  in the gas for three days with her lances laid on the spot.

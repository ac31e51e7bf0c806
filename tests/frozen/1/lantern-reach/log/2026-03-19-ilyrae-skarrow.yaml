kind: battle
date: 2026-03-19 21:00
title: Two kinds of darkness
round: 4
scenario: Escalating Engagement
points: 1000
at: Candle Gate
held_field: ilyrae
sides:
  ilyrae:
    vp: 392
    units:
      Evening Star: {crippled_enemies: [Unforgiven], destroyed_enemies: [Red Laughter]}
      Thorn: ok
      Wren’s Answer: crippled
      Nightjars: {lost: 1}
  skarrow:
    vp: 33
    units:
      Unforgiven: {fate: crippled, disengaged: true}
      Red Laughter: hulk
      Arrears: {disengaged: true, crippled_enemies: [Wren’s Answer]}
      Carrion Choir: {lost: 2, disengaged: true}
rolls:
  Evening Star: {experience: [5, 4], skill: 3}
  Thorn: {experience: [3, 1]}
  Wren’s Answer: {damage: 5, experience: [1, 5]}
  Nightjars: {losses: [2]}
  Unforgiven: {damage: 6, experience: [1, 4]}
  Red Laughter: {damage: 4, experience: [4, 5]}
  Arrears: {damage: 2, experience: [3, 4]}
  Carrion Choir: {losses: [4, 5]}
  ilyrae: {income: 3}
  skarrow: {income: 2}
story: |
  Both of them wanted the beacons out, and an alliance was discussed. It broke down over whose
  darkness it was going to be. The Evening Star left the conference by way of the Red Laughter’s
  engine room.

kind: battle
date: 2026-04-04
turn: 3
title: The first battle of High Anchor
at: High Anchor
scenario: Fleet Engagement
winner: harrow
sides:
  harrow:
    vp: 317
    renown: 1    # the hulk was taken
    units:
      Patient Hammer: {damage: 2, improve: skill}
      Saint Odile: {damage: 5}
      Lamplighters: ok
    story: |
      Saint Odile put herself between the grain barges and the enemy and stayed there. That gave
      Patient Hammer time for three shots with the nova cannon. The third went in at the front of
      Loud Surprise, and for once the name was apt.
  rukk:
    vp: 45
    units:
      Mostly Guns: {damage: 3}
      Loud Surprise: hulk
      Biterz: {lost: 1}
    withdraw: The Deep
    story: Second Helping says they never got the message. They was parked right next to us.
rolls:
  Patient Hammer: {experience: [5, 6], skill: 1}
  Lamplighters: {experience: [4, 5]}
  Mostly Guns: {experience: [2, 6]}
  Biterz: {experience: [2, 5]}

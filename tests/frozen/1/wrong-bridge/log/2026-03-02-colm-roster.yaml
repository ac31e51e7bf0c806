kind: roster
date: 2026-03-02
player: colm
title: The Corps of Survey
units:
  Major Pell: {type: Engineer, points: 90, character: true}
  The Chainmen: {type: Sappers, points: 140}
  Ninth of the Line: {type: Line infantry, points: 180}
  Tenth of the Line: {type: Line infantry, points: 180}
  The Couriers: {type: Light cavalry, points: 170}
  The Clerks: {type: Militia, points: 80}
story: |
  Pell was sent to measure the valley, and given two regiments in case anyone objected. The Clerks
  came to copy out the figures, and were issued muskets by mistake.

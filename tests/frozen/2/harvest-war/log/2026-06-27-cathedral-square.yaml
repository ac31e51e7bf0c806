kind: battle
date: 2026-06-27
turn: 9
title: Cathedral Square
at: Concord
winner: vesper
sides:
  harrow:
    units:
      4th Rifles: {lost: 250}
    withdraw: Greenmantle
    story: |
      The 4th Rifles reached the cathedral doors and found them open. I have read the reports of those
      who looked inside, and I have ordered the regiment back to the trees to rest.
  vesper:
    units: {Pale Choir: {lost: 150}}

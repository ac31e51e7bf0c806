kind: battle
date: 2026-03-19 19:00
title: The sisters bring the hives
at: Bee Meadow
sides:
  abbess: 12
  reeve: 7
story: |
  The Abbess has always said that her house keeps no soldiers. It keeps about four hundred thousand
  bees.

kind: battle
date: 2026-05-07 19:00
title: One place short
at: Owl Wood
sides:
  abbess: 16
  margrave: 3
story: |
  It was warm enough for bees. The Abbess holds four places now, and has ordered a larger collection
  plate.

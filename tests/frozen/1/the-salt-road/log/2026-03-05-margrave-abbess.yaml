kind: battle
date: 2026-03-05 19:00
title: Purely to keep order
at: Tinker’s Fell
sides:
  margrave: 14
  abbess: 6
story: |
  The Margrave occupied the quarry to stop it falling into the wrong hands. The Abbess, who had come
  for the same reason, was a quarter of an hour late.

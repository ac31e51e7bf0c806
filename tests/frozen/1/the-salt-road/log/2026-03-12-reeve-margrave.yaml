kind: battle
date: 2026-03-12 19:00
title: Salt in the wound
at: White Pans
sides:
  reeve: 11
  margrave: 4
story: |
  The Margrave's knights had never charged across a salt pan before, and will not again.

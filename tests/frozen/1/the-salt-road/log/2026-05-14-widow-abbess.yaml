kind: battle
date: 2026-05-14 19:00
title: Dry work
at: White Pans
sides:
  widow: 12
  abbess: 8
story: |
  There is nothing on a salt pan for a bee. The widow took the mine in working order, and now she is
  the one who holds four.

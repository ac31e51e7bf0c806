kind: battle
date: 2026-05-21 19:00
title: The Reeve comes home
at: White Pans
sides:
  reeve: 7
  widow: 7
story: |
  He came up the shore in fog to take his own pans back, and met her coming down it. Each is sure that
  the other retreated.

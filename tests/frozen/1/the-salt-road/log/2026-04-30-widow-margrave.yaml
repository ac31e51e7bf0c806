kind: battle
date: 2026-04-30 19:00
title: The back door
at: Drovers’ Rest
sides:
  widow: 9
  margrave: 5
story: |
  The Margrave watched the bridge. The widow took the inn behind him, and sent his supper on with her
  compliments.

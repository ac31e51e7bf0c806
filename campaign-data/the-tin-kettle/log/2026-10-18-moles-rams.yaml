kind: battle
date: 2026-10-18 14:00
title: Just in time
sides:
  moles: 1
  rams: {score: 4, fouls: 1}
story: |
  The Rams found out at last which way the goal was. It puts them third, by a point.

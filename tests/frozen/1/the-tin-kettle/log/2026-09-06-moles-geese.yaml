kind: battle
date: 2026-09-06 14:00
title: The only goal
sides:
  moles: {score: 1, fouls: 1}
  geese: {score: 0, fouls: 4}
story: |
  No one saw the Moles' winger cross the pitch. The groundsman has since found out why, and has filled
  it in.

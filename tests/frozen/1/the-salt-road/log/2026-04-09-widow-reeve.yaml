kind: battle
date: 2026-04-09 19:00
title: A consultation
at: Eel Reach
sides:
  widow: 13
  reeve: 8
story: |
  The Reeve asked to see her title to the marsh. The doctors showed it to him.

kind: battle
date: 2026-09-19 16:00
title: Fresh from a bye
sides:
  eels: 2
  nettle: 3
story: |
  The Eels led twice and could not be held by anyone. Then it stopped raining.

kind: battle
date: 2026-10-03 16:00
title: High water
sides:
  herons: 3
  moles: 0
story: |
  Tansy Reed asked for a four o'clock start, and no one thought to look at the tide table.

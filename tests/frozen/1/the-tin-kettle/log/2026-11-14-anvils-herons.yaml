kind: battle
date: 2026-11-14 14:00
title: The final
round: final
sides:
  anvils: 2
  herons: 3
story: |
  It had rained for nine days. The Anvils were two goals up at the half, and four inches down. By the
  hour they could still head the ball if it was brought to them. Tansy Reed walked the winner in, and
  Bog End drank its tea that night from a kettle with two holes in it, very quickly.

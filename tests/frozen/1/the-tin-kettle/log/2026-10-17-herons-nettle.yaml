kind: battle
date: 2026-10-17 16:00
title: Neither would move first
sides:
  herons: 1
  nettle: 1
story: |
  Two sides who win by letting the other make a mistake played for seventy minutes without touching
  the ball. Both goals came while the referee was asking them why.

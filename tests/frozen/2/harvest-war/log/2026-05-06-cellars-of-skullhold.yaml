kind: battle
date: 2026-05-06
turn: 5
title: Something in the cellar
against: raiders
winner: rukk
sides:
  rukk:
    units: {Stay-at-Homes: {lost: 80}}
story: |
  It turned out that the hulk had brought other passengers. The Stay-at-Homes, who had been
  complaining for weeks that they were missing the war, have stopped.

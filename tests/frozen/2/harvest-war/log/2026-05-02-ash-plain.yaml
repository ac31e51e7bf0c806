kind: battle
date: 2026-05-02
turn: 5
title: The Militia's long afternoon
at: Ash Plain
winner: rukk
sides:
  harrow:
    units: {Home Militia: {lost: 500}}
    story: |
      I asked the Home Militia for two hours and they gave me five. At Northgate we made up the
      numbers from the dock gangs and the cathedral school, and that was the last of the treasury.
  rukk:
    units: {Da Big Mob: {lost: 300}}
    story: Thought about the river. Went round it.

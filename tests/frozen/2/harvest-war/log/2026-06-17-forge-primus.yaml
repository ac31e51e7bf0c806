kind: battle
date: 2026-06-17
turn: 8
title: The cold furnace
at: Forge Primus
winner: orrery
sides:
  orrery:
    units:
      Cohort Theta: {lost: 250}
      Forge Wardens: {lost: 100}
  vesper:
    units: {The Unshriven: {lost: 450}}
story: |
  The great furnace had burned for nine hundred years, and The Unshriven put it out with snow, by
  hand. The Forge Wardens retook the casting halls without orders and without, for the first time
  on record, keeping count.

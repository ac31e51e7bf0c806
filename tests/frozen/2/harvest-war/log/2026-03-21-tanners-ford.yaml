kind: battle
date: 2026-03-21
turn: 2
title: The concrete was still wet
at: Tanner's Ford
winner: harrow
sides:
  harrow:
    units: {4th Rifles: {lost: 450}}
    story: |
      The sappers finished the last bunker at four and Da Big Mob arrived at five. The 4th Rifles
      held the near bank for six hours. There are boot prints in the roof of Number Two that will be
      there for a thousand years, and all of them point the same way but one pair.
  rukk:
    units: {Da Big Mob: {lost: 700}}
    withdraw: Red Hills
    story: Nobody said there'd be a river. We're goin' back to think about it, an' to find the boots.

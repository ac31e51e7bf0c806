kind: battle
date: 2026-05-16
turn: 6
title: The siege of Northgate
at: Northgate
sides:
  harrow:
    units: {Home Militia: {lost: 350}}
    story: |
      They took the outer wall, the granaries and the cathedral steps, and there were not enough of
      them left to climb the steps. There were not enough of us left to say so. The Home Militia
      marched out by the south gate to find the Iron Hounds, and for a night the capital had no one
      in it but the people who live there.
  rukk:
    units: {Da Big Mob: {lost: 600}}
    story: |
      Best fight ever. Then we turned round to go home an' the 4th Rifles was sittin' on it. That was
      the end of Da Big Mob. I'm gettin' a bigger one.

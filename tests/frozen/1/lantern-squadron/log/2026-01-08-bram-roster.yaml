kind: roster
date: 2026-01-08
player: bram
story: Pike has never been known to use the brakes. Hale Dunmore reads the manual in his bunk, for pleasure.
units:
  Pike: A-wing
  Hale Dunmore: B-wing

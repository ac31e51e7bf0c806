kind: roster
date: 2026-01-11
player: teo
story: Brother Ash came to deliver the mail and was not told that he could leave. Rill Vanto likes things that explode.
units:
  Brother Ash: HWK-290
  Rill Vanto: Y-wing

kind: roster
date: 2026-01-08
player: odile
story: Jessa Marn flew crop dusters until last spring. Old Corvo will not say what he flew, or for whom.
units:
  Jessa Marn: X-wing
  Old Corvo: Y-wing

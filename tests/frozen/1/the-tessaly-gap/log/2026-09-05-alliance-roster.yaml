kind: roster
date: 2026-09-05 14:00
side: alliance
player: dexter
name: Alliance Association
title: Whatever could be spared
base: {name: LDR BATS+y, race: LDR, fighters: 12, commander: dexter, bpv: 454, with: [2x HBM, PFM, 12x Z-YB]}
types:
  Harrier: {leader: Har-L, scout: Har-S+, standard: Har+}
  Needle: {leader: Needle-L, scout: Needle-S+, standard: Needle+}
  Bobcat: {leader: Bob-L, scout: Bob-S+, standard: Bob-A+}
flotillas:
  Blue Lanterns: {commander: imre, bpv: 268, pfs: [Har-L, Har-S+, 4x Har+]}
  Long Claws: {commander: wren, bpv: 317, pfs: [Needle-L, Needle-S+, 4x Needle+]}
  The Committee: {commander: dexter, bpv: 273, pfs: [Bob-L, Bob-S+, 4x Bob-A+]}
story: |
  Three navies each sent the flotilla that it would miss least. The Blue Lanterns breathe methane,
  the Long Claws have eaten a month of stores in nine days, and The Committee elects its leader
  afresh before every sortie. No two of them take the same spare part.

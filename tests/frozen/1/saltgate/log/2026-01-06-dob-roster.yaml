kind: roster
date: 2026-01-06
player: dob
title: Mother Eel's family
units:
  Mother Eel: {type: Tide boss, gear: [Sword, Bow]}
  Nib: {type: Cutpurse, gear: [Sword]}
  Tuppence: {type: Cutpurse, gear: [Axe, Rope]}
  Sprat: {type: Lookout, gear: [Sling]}
  The Waders: {type: Scavenger, count: 4, gear: [Boathook]}
  The Haulers: {type: Bargeman, count: 2, gear: [Club]}
  Old Snare: Poacher
story: |
  None of them is related to her. She found each one in the mud, and holds that what is found in the
  mud belongs to the finder.

format: 2
title: The Tessaly Gap
description: >-
  The big ships have all gone to the main front. Two battle stations are left facing each other across
  a gap in the Tessaly dust, with nothing to send but gunboats. Six invented players, eight turns.
ruleset: sfb
organisers: [odile]
timezone: America/Chicago
sides: [coalition, alliance]
players:
  odile: {name: Odile Varnish, side: coalition}
  bram: {name: Bram Quillfeather, side: coalition}
  suki: {name: Suki Tarragon, side: coalition}
  dexter: {name: Dexter Plumb, side: alliance}
  imre: {name: Imre Foxglove, side: alliance}
  wren: {name: Wren Halloway, side: alliance}
rules:
  turns: 8
  crew_rescue: true

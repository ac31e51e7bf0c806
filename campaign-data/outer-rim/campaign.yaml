# A demonstration. The players, their ships and their stories are all invented.
format: 2
title: The Cinder Reach
description: >-
  Nine worlds, one fuel route, and two admirals who cannot afford to lose it. A Galactic Civil War
  between two invented players, in which every ship that burns stays burnt.
ruleset: armada
organisers: [ilsa]
timezone: Europe/London
players:
  ilsa: {name: Ilsa Marrow, faction: rebel}
  tobin: {name: Tobin Vex, faction: imperial}
figures: first

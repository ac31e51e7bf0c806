# A demonstration. The players, their bands and their stories are all invented.
format: 2
title: Low Water at Saltgate
description: >-
  The sea has gone out of the drowned city for the first time in forty years, and the glass of its
  fallen lighthouse lies in every street. Three invented players have until the spring tides.
ruleset: warband
organisers: [hester]
timezone: Europe/London
players:
  hester: {name: Hester Quoin, faction: Watch}
  dob: {name: Dob Farthing, faction: Mudlarks}
  imre: {name: Imre Candlewick, faction: Penitents}
rules:
  shards_to_win: 30

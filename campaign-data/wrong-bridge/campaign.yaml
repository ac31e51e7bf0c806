# A demonstration. The players, their armies and their stories are all invented.
format: 2
title: The War of the Wrong Bridge
description: >-
  A treaty gives the Duchy of Orm all the land "as far as the bridge". There are two bridges. Four
  invented players, in two alliances, are settling the matter in three phases.
ruleset: army
organisers: [petra]
timezone: Europe/London
players:
  petra: {name: Petra Ashgrove, team: The Duchy}
  colm: {name: Colm Harrowgate, team: The Duchy}
  yusra: {name: Yusra Thornfield, team: The Cantons}
  wim: {name: Wim Oddbody, team: The Cantons}
rules:
  last_phase: 3

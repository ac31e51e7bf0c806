kind: orders
date: 2026-04-19
title: The tally is taken up
player: venn
do:
  - {call_up: Lunar, as: Tallyman’s Due}
rolls:
  Tallyman’s Due: {leadership: 6}
story: |
  Her crew asked for the name.

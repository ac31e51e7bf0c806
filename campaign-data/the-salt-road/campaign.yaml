format: 2
title: The Salt Road
ruleset: territory
description: |
  The old duke is dead, and no one is collecting the toll on the only bridge between the salt pans and
  the hills. Three neighbours notice in the same week. A fourth arrives late, with a receipt.

  This is a demonstration: its players, games and stories are invented.
organisers: [abbess]
timezone: Europe/London
players:
  margrave: {name: Margrave Holt, emblem: H, colour: "#b3372b"}
  abbess: {name: Abbess Wren, emblem: W, colour: "#1f63b5"}
  reeve: {name: Reeve Sallow, emblem: S, colour: "#2c7a3f"}
  widow: {name: The Duke’s Widow, emblem: D, colour: "#7646a8", joined: 2026-04-01}
rules:
  unclaimed_rounds: 1
  answer_days: 7
  capture_margin: 3
  round_battles: 0
  round_days: 28
  places_to_win: 5

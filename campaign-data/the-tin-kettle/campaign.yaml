format: 2
title: The Tin Kettle
ruleset: league
description: |
  Seven villages play mudball for a kettle with a hole in it. There are four Swiss rounds, and the top
  three go on to the play-offs. The Bog End Herons have not won it for thirty-one years.

  This is a demonstration: its players, games and stories are invented.
organisers: [nettle]
timezone: Europe/London
players:
  herons: {name: Bog End Herons, emblem: H, colour: "#00757d"}
  anvils: {name: Clinker Anvils, emblem: A, colour: "#55606e"}
  nettle: {name: Nettlebed Nuns, emblem: N, colour: "#2c7a3f"}
  rams: {name: Upper Tup Rams, emblem: R, colour: "#b3372b"}
  moles: {name: Underhill Moles, emblem: M, colour: "#7a4a3a"}
  geese: {name: Gander Green Geese, emblem: G, colour: "#8a5a00", left: 2026-10-10}
  eels: {name: Weirside Eels, emblem: E, colour: "#3b47b8"}
rules:
  pairings: swiss
  rounds: 4
  playoff_places: 3
  bye_points: 2
  big_win_margin: 3
  big_win_points: 1
  tie_breaks: [head-to-head, fewest fouls, score-difference]
house_rules:
  fouls:
    title: Fouls
    text: The referee counts each side's fouls, and the cleaner side is placed higher in a tie.
    counters:
      player.fouls: {honour: Most fouls}
    report:
      side.fouls: {description: Fouls that the referee saw.}
    after_battle:
      - each: side
        if: not battle.playoff
        add: {player.fouls: {"Against {opponent}": side.fouls}}

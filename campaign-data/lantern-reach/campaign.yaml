format: 2
title: The Lantern Reach League
ruleset: gothic
description: |
  Seven beacons once lit the only safe passage through the Reach. Six fleets came to take them, and
  over one winter and spring they put out all but one. Five rounds, two semi-finals and a final.

  This is a demonstration: its players, games and stories are invented.
organisers: [quill]
timezone: Europe/London
players:
  venn: {name: Admiral Venn, faction: Imperial Navy, emblem: V, colour: "#1f63b5"}
  skarrow: {name: Lord Skarrow, faction: Chaos, emblem: S, colour: "#b3372b"}
  grub: {name: Kaptin Grub, faction: Orks, emblem: G, colour: "#2c7a3f"}
  ilyrae: {name: Lady Ilyrae, faction: Eldar, emblem: I, colour: "#7646a8"}
  tovash: {name: Kor’O Tovash, faction: Tau, emblem: T, colour: "#00757d"}
  quill: {name: Magos Quill, faction: Adeptus Mechanicus, emblem: Q, colour: "#8a5a00"}
rules:
  rounds: 5
  game_points: 1000
  scenarios:
    - {round: 1, scenario: Cruiser Clash, points: 750}
    - {round: 2, fleet: Orks, scenario: The Raiders, points: 750}
    - {round: 3, last: [won, lost], scenario: The Bait, points: 1000}
    - {round: final, scenario: Fleet Engagement, points: 1500}
figures: first

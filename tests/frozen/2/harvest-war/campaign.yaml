format: 2
title: The Harvest War
ruleset: arcadia
description: |
  Arcadia feeds eleven worlds, and its ice moon Morrow arms them. In one spring a horde fell on the
  east, a cult rose in the south, and the fleet that should have stopped both was a year away. Four
  players, two planets and twelve turns, with a turn every fortnight.

  This is a demonstration: its players, games and stories are invented.
organisers: [harrow]
timezone: Europe/London
players:
  harrow: {name: Marshal Harrow, faction: Imperial Guard, side: Imperium, fleet: Imperial Navy, emblem: H, colour: "#1f63b5"}
  orrery:
    name: Magos Orrery
    faction: Adeptus Mechanicus
    side: Imperium
    fleet: Adeptus Mechanicus
    escort_experience: true
    emblem: O
    colour: "#b3372b"
  rukk: {name: Boss Rukk, faction: Orks, fleet: Orks, emblem: R, colour: "#2c7a3f"}
  vesper: {name: Lady Vesper, faction: Chaos, fleet: Chaos, experience: league, emblem: V, colour: "#7646a8"}
rules:
  turns: 12
figures: first

kind: roster
date: 2026-03-01
player: orrery
title: Morrow is counted
resources: 60
regions: [Deepdrill]
centres: [Forge Primus]
forts: [Forge Primus]
forces:
  Cohort Theta: {points: 1700, at: White Shelf}
  Forge Wardens: {points: 1200, at: Forge Primus}
fleets:
  Survey Group:
    at: Cold Harbour
    ships:
      Long Division: {class: Lunar, leadership: 7}
      Prime Mover: {class: Dictator, leadership: 8}
      Calipers: {escorts: [3x Firestorm], leadership: 7}
story: |
  There are 41,206 souls on this moon, and since Tuesday 43,900 heat signatures. The Magos has
  ordered the difference to be reconciled.

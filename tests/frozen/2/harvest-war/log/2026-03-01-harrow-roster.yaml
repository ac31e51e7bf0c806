kind: roster
date: 2026-03-01
player: harrow
title: The muster of Arcadia
resources: 60
regions: [Saint's Marsh]
centres: [Northgate]
forts: [Northgate]
forces:
  4th Rifles: {points: 1800, at: Ash Plain, list: lists/4th-rifles.ros}
  Home Militia: {points: 1200, at: Northgate}
  Iron Hounds: {points: 1500, at: Southport}
fleets:
  Harvest Guard:
    at: High Anchor
    ships:
      Patient Hammer: {class: Mars, leadership: 8}
      Saint Odile: {class: Lunar, leadership: 8}
      Lamplighters: {escorts: [3x Sword], leadership: 7}
story: |
  I have one regiment that has seen a war, one that has seen a parade, and the Home Militia, who
  have asked whether they can be back by harvest. I have told them yes.

kind: roster
date: 2026-03-01
player: vesper
title: The bells of Hollow Spire
resources: 60
centres: [Hollow Spire, The Reliquary]
forces:
  Pale Choir: {points: 1700, at: Hollow Spire}
  Fen Cult: {points: 1100, at: Widow Fen}
  The Unshriven: {points: 1600, at: The Reliquary}
fleets:
  Black Procession:
    at: Outer Dark
    ships:
      Evensong: {class: Devastation, leadership: 8}
      Last Rites: {class: Murder, leadership: 8}
      Moths: {escorts: [4x Iconoclast], leadership: 7}
story: |
  The bells had been taken down for the war effort. They rang anyway, and by morning the city had
  gone out to meet the Pale Choir with bread and salt.

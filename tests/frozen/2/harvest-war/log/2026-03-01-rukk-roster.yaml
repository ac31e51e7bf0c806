kind: roster
date: 2026-03-01
player: rukk
title: Planetfall, more or less
resources: 70
centres: [Skullhold]
forces:
  Da Big Mob: {points: 2000, at: The Teeth}
  Rust Riderz: {points: 1400, at: Scrapfield}
  Stay-at-Homes: {points: 1100, at: Skullhold}
fleets:
  Da Armada:
    at: The Scrapbelt
    ships:
      Mostly Guns: {class: Ork Kill Kroozer, leadership: 7}
      Loud Surprise: {class: Ork Terror Ship, leadership: 6}
      Second Helping: {class: Ork Kill Kroozer, leadership: 6}
      Biterz: {escorts: [4x Savage Gunship], leadership: 6}
story: We meant to land there.

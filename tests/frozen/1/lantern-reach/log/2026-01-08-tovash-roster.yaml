kind: roster
date: 2026-01-08 19:40
title: The Ninth Survey
player: tovash
flagship: Open Hand
units:
  Open Hand: {class: Custodian, leadership: 8, extras: {Commander: 80}}
  Far Harvest: {class: Explorer, launch_bays: 8}
  Good Counsel: {class: Protector, launch_bays: 2}
  Fair Wind: Hero
  Shared Burden: Hero
  Honest Weight: Merchant
  Minnows: {escorts: [4x Orca]}
  Outriders: {escorts: [2x Castellan]}
reserves: [Hero, 2x Merchant, 4x Orca]
rolls:
  Far Harvest: {leadership: 1}
  Good Counsel: {leadership: 3}
  Fair Wind: {leadership: 2}
  Shared Burden: {leadership: 5}
  Honest Weight: {leadership: 3}
  Minnows: {leadership: 6}
  Outriders: {leadership: 2}
story: |
  Tovash’s orders are to chart the Reach and make friends in it. The Open Hand carries gifts for six
  civilisations, and railguns in case the gifts are wrong.

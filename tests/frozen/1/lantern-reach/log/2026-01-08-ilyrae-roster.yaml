kind: roster
date: 2026-01-08 19:30
title: The Duskwing Corsairs
player: ilyrae
flagship: Evening Star
units:
  Evening Star: {class: Void Stalker, leadership: 9, extras: {Pirate Prince: 100}}
  Heron: Eclipse
  Thorn: Shadow
  Glass Wren: Aurora
  Nightjars: {escorts: [4x Nightshade]}
  Needles: {escorts: [3x Hemlock]}
  Swifts: {escorts: [2x Aconite]}
reserves: [Shadow, Solaris, 3x Hemlock]
rolls:
  Heron: {leadership: 5}
  Thorn: {leadership: 4}
  Glass Wren: {leadership: 5}
  Nightjars: {leadership: 2}
  Needles: {leadership: 3}
  Swifts: {leadership: 1}
story: |
  The Reach was dark when Ilyrae first sailed it, and she preferred it that way. She regards the
  beacons as litter.

kind: roster
date: 2026-01-08 19:10
title: The Unlit Host
player: skarrow
flagship: Unforgiven
units:
  Unforgiven: {class: Desolator, leadership: 9, extras: {Warmaster: 100}}
  Black Psalm: Styx
  Second Thought: Carnage
  Tithe of Ash: Murder
  Red Laughter: Slaughter
  Carrion Choir: {escorts: [4x Infidel]}
  Gnaw: {escorts: [4x Iconoclast]}
reserves: [Murder, Devastation, 3x Infidel]
rolls:
  Black Psalm: {leadership: 1}
  Second Thought: {leadership: 5}
  Tithe of Ash: {leadership: 4}
  Red Laughter: {leadership: 3}
  Carrion Choir: {leadership: 5}
  Gnaw: {leadership: 3}
story: |
  Skarrow kept the beacon at Candle Gate for thirty years before he listened to what was outside it.
  He has come back with the Unforgiven to finish the shift.

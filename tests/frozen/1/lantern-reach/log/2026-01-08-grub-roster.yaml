kind: roster
date: 2026-01-08 19:20
title: Grub’s Lot
player: grub
flagship: Big Argument
units:
  Big Argument: {class: Dethdeala Ork Battleship, leadership: 7, extras: {Warlord: 40}}
  Still Mine: Ork Terror Ship
  Loud Noise: Ork Terror Ship
  Borrowed: Ork Kill Kroozer
  Mostly Engine: Ork Kill Kroozer
  Pointy End: Ork Kill Kroozer
  Da Queue: {escorts: [5x Ravager Attack Ship]}
  Door Knockers: {escorts: [6x Brute Ram Ship]}
reserves: [2x Ork Kill Kroozer, 4x Savage Gunship]
rolls:
  Still Mine: {leadership: 5}
  Loud Noise: {leadership: 5}
  Borrowed: {leadership: 2}
  Mostly Engine: {leadership: 1}
  Pointy End: {leadership: 6}
  Da Queue: {leadership: 3}
  Door Knockers: {leadership: 2}
story: |
  Somebody told Kaptin Grub that the beacons were made of solid brass. Nobody has dared to tell him
  anything since.

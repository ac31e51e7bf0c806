kind: orders
date: 2026-03-29
title: Entirely engine
player: grub
do:
  - {call_up: Ork Kill Kroozer, as: All Engine}
  - {buy: Spare Lads, escorts: [4x Onslaught Attack Ship]}
rolls:
  All Engine: {leadership: 6}
  Spare Lads: {leadership: 4}

kind: roster
date: 2026-01-08 19:00
title: Battlegroup Lantern
player: venn
flagship: Patient Hour
units:
  Patient Hour: {class: Mars, leadership: 8, extras: {Admiral: 100}}
  Long Vigil: Dictator
  Saint Orrin: Dominator
  Tallyman: Lunar
  Widow’s Lamp: Gothic
  Errand: Dauntless
  Snuffers: {escorts: [4x Sword]}
  Tapers: {escorts: [3x Cobra]}
reserves: [Lunar, Dauntless, 3x Sword, 2x Cobra]
rolls:
  Long Vigil: {leadership: 5}
  Saint Orrin: {leadership: 4}
  Tallyman: {leadership: 4}
  Widow’s Lamp: {leadership: 5}
  Errand: {leadership: 6}
  Snuffers: {leadership: 3}
  Tapers: {leadership: 1}
story: |
  Orsolya Venn was sent to relight seven beacons with a fleet that had been promised to three other
  admirals. She took the Patient Hour as her flag because it was the only ship whose captain had not
  complained.

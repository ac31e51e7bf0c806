kind: roster
date: 2026-01-08
player: ilsa
title: The Lamplighter Group
admiral: General Dodonna
units:
  Patience: {class: Nebulon-B Escort Frigate, upgrades: [Lando Calrissian, XX-9 Turbolasers]}
  Wren: {class: CR90 Corvette A, upgrades: [Nav Team]}
  Bucket: {class: GR-75 Medium Transports, upgrades: [Toryn Farr, Comms Net]}
  Ember One: X-wing
  Ember Two: X-wing
  Anvil One: Y-wing
story: |
  A hospital frigate with the beds taken out, a courier with the seats taken out, and a freighter
  from which nothing was taken because nothing in it worked. Dodonna inspected them for an hour and
  said that he had seen worse, though not afloat.

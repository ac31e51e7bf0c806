kind: roster
date: 2026-01-06
player: hester
title: The Last Watch of Saltgate
units:
  Warden Orrel: {type: Warden, gear: [Sword, Leather coat]}
  Sergeant Hask: {type: Sergeant, gear: [Halberd]}
  Sergeant Maud: {type: Sergeant, gear: [Crossbow]}
  Wick: {type: Link-boy, gear: [Club, Lantern]}
  Night Shift: {type: Watchman, count: 3, gear: [Spear]}
  The Slates: {type: Roof guard, count: 2, gear: [Bow]}
story: |
  Orrel was on the gate the night that the sea came in, and no one has ever relieved him. He has
  brought the duty book, and a boy to hold the light while he writes in it.

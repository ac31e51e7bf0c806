kind: news
date: 2026-02-27
player: ilsa
title: A lamp for Ember One
story: |
  The beacon at Saint's Lamp showed a second light last night, low down and to the left. Imperial
  traffic control has logged it as a fault. It will be a fault every night until the war is over.

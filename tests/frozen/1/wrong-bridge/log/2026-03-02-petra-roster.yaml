kind: roster
date: 2026-03-02
player: petra
title: The Ducal Guard
units:
  Marshal Ottilie: {type: General, points: 120, character: true}
  The Blue Grenadiers: {type: Guard infantry, points: 260}
  First of the Line: {type: Line infantry, points: 180}
  The Duke's Own: {type: Heavy cavalry, points: 240}
  Patience: {type: Field gun, points: 150, equipment: Twelve-pounder}
story: |
  The Marshal has read Article Nine, and has asked for a map with only one bridge on it.

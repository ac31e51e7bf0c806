kind: battle
date: 2026-03-09
title: The Duchy declines to pay the toll
size: 900
winner: petra
sides:
  petra:
    singled_out: The Blue Grenadiers
    units:
      Marshal Ottilie: ok
      The Blue Grenadiers: {kills: 3, decide: First in}
      First of the Line: destroyed
      Patience: {kills: 1}
  wim:
    singled_out: The Tollmen
    units:
      Inspector Voll: ok
      The Tollmen: {fate: destroyed, kills: 1}
      The Excise Dragoons: destroyed
      The Smugglers: destroyed
      Nothing to Declare: destroyed
rolls:
  First of the Line: {recovery: 4}
  The Tollmen: {recovery: 3}
  The Excise Dragoons: {recovery: 1, scar: 1}
  The Smugglers: {recovery: 6}
  Nothing to Declare: {recovery: 2}
story: |
  Voll walked out to the barrier and asked for fourpence a head and a shilling for the gun. The Blue
  Grenadiers took the barrier with them, and have it still.

  The Tollmen held the far end until dusk, and then left a bill.

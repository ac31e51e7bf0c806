kind: battle
date: 2026-04-27
title: The Duke's Own charge sooner
winner: petra
sides:
  petra:
    singled_out: The Duke's Own
    units:
      Marshal Ottilie: ok
      First of the Line: ok
      The Duke's Own: {kills: 3, decide: First in}
      Patience: ok
      Persistence: ok
  wim:
    singled_out: Inspector Voll
    units:
      Inspector Voll: {decide: Dug in}
      The Tollmen: destroyed
      The Excise Dragoons: destroyed
      The Smugglers: ok
      The Bailiffs: {fate: destroyed, decide: Night fighters}
rolls:
  The Tollmen: {recovery: 3}
  The Excise Dragoons: {recovery: 5}
  The Bailiffs: {recovery: 2}
story: |
  They went before the Marshal had finished deploying, and before Voll had begun. It is not clear
  that it was a battle at all. Voll has charged them for the grazing.

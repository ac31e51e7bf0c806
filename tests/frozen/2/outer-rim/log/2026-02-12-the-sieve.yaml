kind: battle
date: 2026-02-12
title: Left behind in the Sieve
at: The Sieve
objective: Fire Lanes
sides:
  ilsa:
    flagship: Hearth
    objective_points: 30
    units: {Hearth: damaged, Patience: ok, Ember One: ok, Anvil One: ok}
  tobin:
    flagship: Assessor
    objective_points: 90
    units:
      Assessor: {fate: damaged, escaped: 5}
      Summons: {escaped: 6}
      Sable One: {docked: Assessor}
      Sable Two: {fate: damaged, docked: Summons}
      Sable Five: ok
      Shroud: ok
    story: I was ahead on points and I could count the hull left on Assessor on one hand. I would do it again.
story: |
  The Empire held every lane through the ice and was winning handsomely until Hearth, on her first
  outing, put two broadsides into the same side of Assessor. Motti looked at the damage board and
  gave the order to jump.

  Sable Five was at the far edge of the field, chasing Anvil One. Its pilots turned for the hangar
  at once, and were four hundred metres short when it stopped being there.

kind: battle
date: 2026-02-26
title: Wedge goes into the clouds
at: Cinder
objective: Superior Positions
sides:
  ilsa:
    flagship: Hearth
    objective_points: 15
    units: {Hearth: ok, Patience: damaged, Ember One: destroyed, Ember Three: ok, Anvil One: destroyed, Anvil Two: ok}
    story: |
      He could have run. He had the speed and he had the activation. I kept him there to cover the
      bombers, and I have thought about it every day since.
  tobin:
    flagship: Assessor
    objective_points: 45
    units: {Assessor: ok, Writ: ok, Summons: damaged, Sable One: damaged, Sable Two: destroyed, Gavel Two: ok}
    story: Three hits on four dice. I apologised, and I very nearly meant it.
story: |
  They fought in the top of the atmosphere, among the skimmers, with lightning underneath. Ember One
  held off two TIE flights for three rounds so that the bombers could reach Writ, and killed one of
  them. Then Sable One came out of the sun.

  Nobody saw an explosion. The X-wings went down into the orange cloud in good order, still in
  formation, and did not come up.

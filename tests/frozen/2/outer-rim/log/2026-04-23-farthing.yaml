kind: battle
date: 2026-04-23
title: Screed collects at Farthing
at: Farthing
objective: Most Wanted
sides:
  ilsa:
    flagship: Long Table
    units:
      Long Table: {fate: damaged, escaped: 6}
      Hearth: destroyed
      Patience: {fate: damaged, discarded: [Lando Calrissian]}
      Second Wren: ok
      Ember Three: ok
      Ember Five: destroyed
      Anvil Two: ok
  tobin:
    flagship: Foreclosure
    objective_points: 92
    units: {Foreclosure: ok, Distraint: damaged, Writ: damaged, Gavel Two: ok, Shroud: ok, Sable Seven: ok}
story: |
  Screed named Hearth before the battle, on an open channel, and then did exactly what he had said.
  Writ went in first and took her shields. Foreclosure came behind at a walking pace.

  Her captain turned her across the Star Destroyer's bow so that it could not follow the flagship,
  and sent the crew to the boats. Most of them are now aboard Patience, where the beds have been put
  back in.

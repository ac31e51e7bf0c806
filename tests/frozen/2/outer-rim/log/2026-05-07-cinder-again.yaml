kind: battle
date: 2026-05-07
title: Two lights over Cinder
at: Cinder
objective: Fleet Ambush
sides:
  ilsa:
    flagship: Long Table
    units: {Long Table: ok, Patience: damaged, Second Wren: ok, Kindling: damaged, Ember Three: ok, Anvil Two: damaged}
    story: Nine battles, and Patience has been hit in most of them. I am starting to think that she enjoys it.
  tobin:
    flagship: Foreclosure
    units:
      Foreclosure: damaged
      Distraint: ok
      Writ: destroyed
      Clerk: ok
      Gavel Two: ok
      Gavel Three: destroyed
      Shroud: ok
      Sable Seven: ok
      Sable Eight: destroyed
    story: I should have repaired Writ. I had the points. I bought a Gozanti.
story: |
  The rebels waited inside the cloud where Ember One went down, engines cold, steering by the two
  lights of Saint's Lamp. Writ passed over them, still carrying the scars of Farthing, and Kindling
  rose out of the weather directly beneath her.

  Screed has lost his best ship and kept his biggest. Both fleets are refuelling within sight of
  each other, and neither has left.

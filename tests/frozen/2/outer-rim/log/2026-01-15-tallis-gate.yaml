kind: battle
date: 2026-01-15
title: First blood at Tallis Gate
at: Tallis Gate
objective: Advanced Gunnery
sides:
  ilsa:
    flagship: Patience
    units:
      Patience: {fate: damaged, discarded: [Lando Calrissian]}
      Wren: ok
      Bucket: ok
      Ember One: ok
      Ember Two: destroyed
      Anvil One: damaged
    story: We had a plan, and it lasted until the second round. After that we had Wren.
  tobin:
    flagship: Assessor
    units:
      Assessor: {discarded: [External Racks]}
      Bailiff: destroyed
      Sable One: ok
      Sable Two: damaged
      Sable Three: destroyed
      Sable Four: ok
      Gavel One: destroyed
    story: Bailiff was told to wait for the flagship. The signal is in the log, and so is the reply.
story: |
  Bailiff came through the Gate alone and at full speed, meaning to catch the rebels at anchor. It
  found Patience side-on and awake. The first salvo took the frigate's shields off like a
  tablecloth; the second should have broken her spine, and missed, for reasons that the gunners
  still put down to a man in a cape on the frigate's bridge.

  Wren came round the back of the beacon and fired into the Raider's engines from so close that she
  flew through the result. By the time Assessor arrived there was nothing to assess.

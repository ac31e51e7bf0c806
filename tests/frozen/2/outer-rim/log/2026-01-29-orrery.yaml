kind: battle
date: 2026-01-29
title: The clock strikes at Orrery
at: Orrery
objective: Contested Outpost
sides:
  ilsa:
    flagship: Patience
    objective_points: 40
    units: {Patience: ok, Wren: damaged, Bucket: destroyed, Ember One: ok, Anvil One: ok}
  tobin:
    flagship: Assessor
    objective_points: 80
    units: {Assessor: damaged, Summons: ok, Sable One: ok, Sable Two: damaged, Sable Four: destroyed}
story: |
  Motti parked Assessor on top of the station and declined to move for six rounds. It was not
  elegant. Every pass that the rebels made cost them more than it cost him, and on the fifth Bucket,
  which had crept in to relay the fighters' signals, met Summons coming the other way round the
  great brass ring.

  Toryn Farr stayed on the channel to the end. The last thing that she sent was a course correction
  for Ember One, and it was right.

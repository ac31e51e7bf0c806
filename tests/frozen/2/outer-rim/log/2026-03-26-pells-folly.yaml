kind: battle
date: 2026-03-26
title: Dead level at Pell's Folly
at: Pell's Folly
objective: Dangerous Territory
sides:
  ilsa:
    flagship: Long Table
    objective_points: 45
    units: {Long Table: ok, Hearth: damaged, Wren: ok, Ember Three: ok, Ember Four: destroyed, Anvil Two: ok}
  tobin:
    admiral: Admiral Motti
    flagship: Assessor
    objective_points: 40
    units: {Assessor: damaged, Writ: ok, Sable Six: destroyed, Gavel Two: ok, Shroud: ok}
story: |
  Six rounds of picking through wreckage for the survey cores, with both flagships too valuable to
  risk and both admirals knowing it. We counted the score three times, then had someone from the
  next table count it. Fifty-three each.

  A tie goes to the second player. Tobin has asked for it to be recorded as a crushing victory.

kind: battle
date: 2026-04-09
title: The raid on Kessary Yards
at: Kessary Yards
objective: Precision Strike
sides:
  ilsa:
    flagship: Long Table
    objective_points: 60
    units: {Long Table: damaged, Hearth: ok, Patience: ok, Wren: destroyed, Ember Three: ok, Ember Five: ok, Anvil Two: ok}
  tobin:
    admiral: Admiral Motti
    flagship: Assessor
    objective_points: 15
    units: {Assessor: destroyed, Foreclosure: ok, Writ: ok, Gavel Two: ok, Shroud: damaged, Sable Seven: ok}
    story: He would not move his flag to the new ship. He said that he had only just got the chair right.
story: |
  Assessor was in dock at last, having the viewport mended, when the rebels came. She cast off with
  the scaffolding still on her and fought for four rounds like that, trailing ladders.

  Wren drew the fire of Foreclosure for as long as a corvette can, which is one round. It was
  enough. Patience sent Anvil Two in twice, and the second run went through the bridge, a little to
  the left of the framed orders.

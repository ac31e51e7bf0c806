kind: battle
date: 2026-03-23
title: A survey of the orchards
draw: true
sides:
  colm:
    singled_out: The Chainmen
    units:
      Major Pell: ok
      The Chainmen: {kills: 1, decide: Dug in}
      Ninth of the Line: {kills: 1}
      The Couriers: destroyed
      The Clerks: {fate: destroyed, decide: [Scar, Did not get the order]}
  wim:
    singled_out: The Smugglers
    units:
      Inspector Voll: ok
      The Tollmen: {fate: destroyed, decide: Grim resolve}
      The Excise Dragoons: destroyed
      The Smugglers: {kills: 2, decide: Night fighters}
      Nothing to Declare: ok
rolls:
  The Couriers: {recovery: 3}
  The Clerks: {recovery: 1, scar: 2}
  The Tollmen: {recovery: 4}
  The Excise Dragoons: {recovery: 2}
story: |
  No one could see further than the next apple tree, and both commanders reported a victory. The
  Clerks were marched to the wrong orchard and back, twice, and then attacked by the Smugglers while
  they had their boots off.

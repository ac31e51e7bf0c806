kind: battle
date: 2026-04-27
title: The defence of the archive
winner: yusra
sides:
  colm:
    singled_out: The Clerks
    units:
      Major Pell: ok
      The Chainmen: destroyed
      Ninth of the Line: destroyed
      The Couriers: ok
      The Clerks: {fate: destroyed, kills: 2, decide: Scar}
  yusra:
    singled_out: The Chamois
    units:
      Landamman Greta: ok
      The Chamois: {kills: 2, decide: Old hands}
      Senn Valley Foot: {fate: destroyed, decide: First in}
      The Cheesemakers: {kills: 1}
      The Alphorn: ok
      The Post Riders: destroyed
rolls:
  The Chainmen: {recovery: 4}
  Ninth of the Line: {recovery: 6}
  The Clerks: {recovery: 1, scar: 4}
  Senn Valley Foot: {recovery: 3}
  The Post Riders: {recovery: 2}
story: |
  Greta raided the Survey's baggage to burn its maps. This time the Clerks did get the order to
  retreat, and returned it, as it was not signed.

  They ran out of wadding at noon, and fired Volumes One to Six at the Senn Valley Foot. Volume
  Seven was saved.

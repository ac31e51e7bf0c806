kind: battle
date: 2026-03-23
title: Too steep for horses
winner: yusra
sides:
  petra:
    singled_out: Marshal Ottilie
    units:
      Marshal Ottilie: {kills: 1, decide: Old hands}
      The Blue Grenadiers: {kills: 1}
      First of the Line: ok
      The Duke's Own: destroyed
      Patience: destroyed
  yusra:
    singled_out: The Cheesemakers
    units:
      Landamman Greta: ok
      The Chamois: {kills: 1, decide: Crack shots}
      Senn Valley Foot: destroyed
      The Cheesemakers: {kills: 1, decide: Stopped the Duke's Own}
      The Alphorn: destroyed
      The Post Riders: ok
rolls:
  The Duke's Own: {recovery: 1, scar: 5}
  Patience: {recovery: 6}
  Senn Valley Foot: {recovery: 2}
  The Alphorn: {recovery: 5}
story: |
  The Duke's Own were told that the pass was held by dairymen. They charged up eight hundred yards
  of scree, and arrived at a walk. The dairymen had pikes eighteen feet long.

  The Duke's Own have drawn the lesson that they should have charged sooner.

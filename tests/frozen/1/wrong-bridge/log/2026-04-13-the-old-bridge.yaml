kind: battle
date: 2026-04-13
title: Everyone at the Old Bridge
size: 700
winner: [petra, colm]
sides:
  petra:
    singled_out: Patience
    units:
      Marshal Ottilie: ok
      The Blue Grenadiers: {kills: 2}
      Patience: {kills: 2, decide: Crack shots}
      Persistence: {kills: 1}
  colm:
    singled_out: Major Pell
    units:
      Major Pell: {decide: Knows the ground}
      The Chainmen: ok
      Tenth of the Line: destroyed
      The Clerks: {kills: 1}
  yusra:
    singled_out: Landamman Greta
    units:
      Landamman Greta: {fate: destroyed, decide: Dug in}
      The Chamois: {kills: 1}
      Senn Valley Foot: destroyed
      The Cheesemakers: {fate: destroyed, decide: Lose an honour}
  wim:
    singled_out: The Bailiffs
    units:
      Inspector Voll: ok
      The Tollmen: destroyed
      The Bailiffs: destroyed
      Nothing to Declare: destroyed
rolls:
  Tenth of the Line: {recovery: 2}
  Landamman Greta: {recovery: 1, scar: 6}
  Senn Valley Foot: {recovery: 4}
  The Cheesemakers: {recovery: 1}
  The Tollmen: {recovery: 5}
  The Bailiffs: {recovery: 3}
  Nothing to Declare: {recovery: 6}
story: |
  Pell had measured the range from every hillock to the Old Bridge, to the yard, and gave the
  Marshal the list. Her guns did not waste a shot. The Cheesemakers, who had learned that standing
  close together wins battles, learned the other half of it.

  At three o'clock there was a show of hands in the Senn Valley Foot. Greta survived it by two
  votes, one of them from a man who was surrendering.

kind: battle
date: 2026-03-09
title: The Clerks are left behind
size: 900
winner: yusra
sides:
  colm:
    singled_out: The Clerks
    units:
      Major Pell: ok
      The Chainmen: ok
      Ninth of the Line: destroyed
      Tenth of the Line: destroyed
      The Couriers: ok
      The Clerks: {fate: destroyed, kills: 1}
  yusra:
    singled_out: The Chamois
    units:
      Landamman Greta: ok
      The Chamois: {kills: 2}
      Senn Valley Foot: {kills: 1}
      The Cheesemakers: ok
      The Post Riders: destroyed
rolls:
  Ninth of the Line: {recovery: 5}
  Tenth of the Line: {recovery: 3}
  The Clerks: {recovery: 1, scar: 3}
  The Post Riders: {recovery: 4}
story: |
  Pell ordered a retreat from Miller's Ford at two o'clock. The order was given to the Clerks to
  copy, and they sent it to every unit but themselves.

  They were found at five, in a square, with the Post Riders lying round them. It took the rest of
  Greta's army to move them, and there are a good many fewer of them now.

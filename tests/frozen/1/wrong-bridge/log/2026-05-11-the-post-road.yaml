kind: battle
date: 2026-05-11
title: Thirty-nine copies
winner: wim
sides:
  colm:
    painted: true
    singled_out: The Couriers
    units:
      Major Pell: ok
      Ninth of the Line: {decide: Grim resolve}
      Tenth of the Line: {kills: 1}
      The Couriers: {decide: Grim resolve}
      The Clerks: destroyed
  wim:
    singled_out: The Smugglers
    units:
      Inspector Voll: ok
      The Tollmen: ok
      The Excise Dragoons: {fate: destroyed, decide: Forced march}
      The Smugglers: {kills: 1}
      Nothing to Declare: {decide: Crack shots}
rolls:
  The Clerks: {recovery: 1}
  The Excise Dragoons: {recovery: 4}
story: |
  The Couriers rode all night to fetch back every copy of Volume Seven, and got thirty-nine. The
  Smugglers took the fortieth from the Clerks on the post road, and from habit hid it in a cheese.

  Voll has not opened the cheese yet. He is waiting for someone to pay the duty on it.

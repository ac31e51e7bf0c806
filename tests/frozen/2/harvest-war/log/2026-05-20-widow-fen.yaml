kind: battle
date: 2026-05-20
turn: 6
title: Bikes do not float
at: Widow Fen
winner: vesper
sides:
  rukk:
    units: {Rust Riderz: {lost: 400}}
    withdraw: Smoking Coast
  vesper:
    units: {Pale Choir 2: {lost: 150}}
story: The survivors of the Fen Cult knew which of the paths were paths. They hung lanterns along the others.

kind: battle
date: 2026-07-11
turn: 10
title: Bikes with planks on
at: Widow Fen
winner: rukk
sides:
  rukk:
    units: {Rust Riderz: {lost: 150}}
    story: Nailed planks to the wheels. Shot the lanterns. Who's thick now?
  vesper:
    units: {Pale Choir 2: {lost: 300}}
    if_weak: reinforce

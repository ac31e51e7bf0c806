kind: battle
date: 2026-03-25
turn: 2
title: Headlamps in the Blackwood
at: Blackwood
winner: rukk
sides:
  rukk:
    units: {Rust Riderz: {lost: 250}}
  vesper:
    units: {Fen Cult: {lost: 400}}
story: |
  The Fen Cult had spent three nights preparing a rite that needed perfect darkness and perfect
  silence. The Rust Riderz brought neither. What was left of the cult walked to Concord and was
  given robes.

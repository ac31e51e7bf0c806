kind: battle
date: 2026-04-18
turn: 4
title: Nothing left to go back to
at: Black Ice
winner: vesper
sides:
  orrery:
    units: {Cohort Theta: {lost: 550}}
    withdraw: true
    story: The model gave a starving army four days. It had no term for an army that likes it.
  vesper:
    units: {The Unshriven: {lost: 300}}
    story: |
      They burned our house, so The Unshriven need no longer leave anyone to guard it. We let Cohort
      Theta march out to where the ice is thin, and then we all knelt down at once.

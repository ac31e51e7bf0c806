kind: battle
date: 2026-07-01
turn: 9
title: The slag tunnels
at: Forge Primus
points: 500
sides:
  orrery:
    units: {Cohort Theta: {lost: 120}}
  vesper:
    units: {The Unshriven: {lost: 80}}
story: A small game on a short evening. Cohort Theta has mapped eleven tunnels. There are twelve.

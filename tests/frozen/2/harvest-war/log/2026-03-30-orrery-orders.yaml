kind: orders
date: 2026-03-30
turn: 3
player: orrery
title: An unscheduled inspection
do:
  - {airlift: Forge Wardens, to: The Reliquary, by: Survey Group}
  - fortify: Cohort Theta
story: The enemy has left its only source of supply unattended in order to visit a lighthouse.

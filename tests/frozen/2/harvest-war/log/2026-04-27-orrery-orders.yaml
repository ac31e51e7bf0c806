kind: orders
date: 2026-04-27
turn: 5
player: orrery
do:
  - {reinforce: Cohort Theta, resources: 25}
  - {buy: Carried One, class: Gothic}
  - {arrive: Replacement Parts, at: Saint's Gate}
rolls:
  Carried One: {leadership: 5}

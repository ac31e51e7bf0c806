kind: orders
date: 2026-09-09
turn: 1
side: alliance
player: dexter
do:                                  # The Committee stays at home
  - {deploy: Blue Lanterns, to: III}
  - {deploy: Long Claws, to: IV}

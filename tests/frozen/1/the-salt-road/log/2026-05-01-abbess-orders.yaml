kind: orders
date: 2026-05-01 10:00
player: abbess
do:
  - {build_at: Bee Meadow, building: Fort}

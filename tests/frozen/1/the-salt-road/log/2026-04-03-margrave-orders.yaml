kind: orders
date: 2026-04-03 10:00
player: margrave
do:
  - {build_at: Tollbridge, building: Fort}

kind: orders
date: 2026-03-13 10:00
player: reeve
do:
  - {build_at: White Pans, building: Mine}

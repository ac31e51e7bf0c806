kind: orders
date: 2026-03-16
player: tobin
do:
  - repair: Writ
  - {promote: Gavel Two, to: Major Rhymer}

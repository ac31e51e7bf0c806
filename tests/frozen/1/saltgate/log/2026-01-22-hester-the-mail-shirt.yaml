kind: orders
date: 2026-01-22
player: hester
title: Hand-me-downs
do:
  - {move: Leather coat, from: Warden Orrel, to: Wick}
  - {equip: Mail shirt, to: Warden Orrel}
story: |
  Orrel has found a mail shirt, so Wick has the old coat. It comes down to his ankles.

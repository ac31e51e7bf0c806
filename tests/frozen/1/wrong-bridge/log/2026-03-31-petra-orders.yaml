kind: orders
date: 2026-03-31
player: petra
title: A second gun
do:
  - {raise_supply: true}
  - {recruit: Persistence, type: Field gun, points: 150, equipment: Twelve-pounder}

kind: orders
date: 2026-03-27
player: odile
do:
  - {fit: R2-D2, to: Old Corvo}
  - {fit: Veteran Instincts, to: Jessa Marn}
  - {fit: Integrated Astromech, to: Jessa Marn}

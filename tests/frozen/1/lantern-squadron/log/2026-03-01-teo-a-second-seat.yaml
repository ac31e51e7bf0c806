kind: orders
date: 2026-03-01
player: teo
do:
  - {fit: Recon Specialist, to: Brother Ash}

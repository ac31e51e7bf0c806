kind: orders
date: 2026-04-13
player: tobin
do:
  - repair: Shroud
  - {fit: Avenger, to: Foreclosure}
  - {promote: Sable Seven, to: Soontir Fel}
  - {buy: Distraint, class: Victory II}

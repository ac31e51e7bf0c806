kind: orders
date: 2026-01-19
player: tobin
do:
  - {promote: Sable One, to: Howlrunner}
  - {buy: Summons, class: Raider I}

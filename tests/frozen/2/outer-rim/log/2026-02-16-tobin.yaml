kind: orders
date: 2026-02-16
player: tobin
do:
  - repair: Assessor
  - {buy: Writ, class: Gladiator I}

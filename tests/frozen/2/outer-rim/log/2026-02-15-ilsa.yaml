kind: orders
date: 2026-02-15
player: ilsa
do:
  - repair: Hearth
  - {fit: Electronic Countermeasures, to: Hearth}
  - {buy: Anvil Two, class: B-wing}

kind: orders
date: 2026-03-30
player: ilsa
do:
  - repair: Hearth
  - {fit: Gallant Haven, to: Hearth}
  - {promote: Anvil Two, to: Keyan Farlander}
  - {buy: Ember Five, class: A-wing}

kind: orders
date: 2026-03-03
player: ilsa
do:
  - repair: Patience
  - {promote: Ember Three, to: Luke Skywalker}
  - {buy: Ember Four, class: X-wing}

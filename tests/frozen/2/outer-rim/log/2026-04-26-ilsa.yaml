kind: orders
date: 2026-04-26
player: ilsa
do:
  - repair: [Long Table, Patience]
  - {restock: Lando Calrissian, to: Patience}
  - {buy: Kindling, class: MC30c Torpedo Frigate, upgrades: [Ordnance Experts, Assault Proton Torpedoes]}

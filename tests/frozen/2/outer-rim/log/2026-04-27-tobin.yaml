kind: orders
date: 2026-04-27
player: tobin
do:
  - repair: Distraint
  - {buy: Sable Eight, class: TIE Fighter}
  - {buy: Gavel Three, class: TIE Bomber}
  - {buy: Clerk, class: Gozanti-class Cruisers, upgrades: [Comms Net]}

kind: orders
date: 2026-03-08
title: Fewer gifts
player: tovash
do:
  - {buy: Firm Reply, class: Protector, launch_bays: 2}
  - {call_up: [Orca], into: Minnows}
rolls:
  Firm Reply: {leadership: 4}
story: |
  The Survey has asked home for more warships and no more urns.

kind: orders
date: 2026-02-15
title: Arrears
player: skarrow
do:
  - {call_up: Devastation, as: Arrears}
  - {buy: Old Grievance, class: Hades}
rolls:
  Arrears: {leadership: 5}
  Old Grievance: {leadership: 6}

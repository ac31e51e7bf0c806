kind: orders
date: 2026-04-18
title: Before the semi-final
player: ilyrae
do:
  - {buy: Second Thorn, class: Shadow}
  - {call_up: [Hemlock], into: Needles}
rolls:
  Second Thorn: {leadership: 6}

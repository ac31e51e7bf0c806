kind: orders
date: 2026-03-07
title: Revised edition
player: quill
do:
  - {call_up: Tyrant, as: Counterexample}
  - {buy: Second Edition, class: Lunar, points: 235, nova_cannon: true}
  - {call_up: [Cobra], into: Remainders}
rolls:
  Counterexample: {leadership: 2}
  Second Edition: {leadership: 6}

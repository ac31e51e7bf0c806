kind: orders
date: 2026-03-28
title: The Admiralty relents
player: venn
do:
  - {buy: Late Remittance, class: Overlord}
  - {call_up: [Sword], into: Snuffers}
rolls:
  Late Remittance: {leadership: 3}
story: |
  After Port Vigil the Admiralty found a battlecruiser that it had been using as a wardroom.

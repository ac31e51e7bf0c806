kind: orders
date: 2026-02-14
title: A second errand
player: venn
do:
  - {call_up: Dauntless, as: Second Errand}
  - {buy: [Sword], into: Snuffers}
rolls:
  Second Errand: {leadership: 3}
story: |
  The Admiralty sent a light cruiser and a form to be signed for the last one.

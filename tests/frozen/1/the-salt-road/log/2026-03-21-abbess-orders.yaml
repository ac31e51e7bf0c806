kind: orders
date: 2026-03-21 10:00
title: The reply
player: abbess
do:
  - {accept_challenge: Tollbridge}
story: |
  She can do both.

kind: orders
date: 2026-05-22 10:00
title: The receipt
player: widow
do:
  - {challenge_for: Tollbridge}
story: |
  She encloses a copy of the bill of sale for the bridge, made out to her, and dated the day before
  her wedding.

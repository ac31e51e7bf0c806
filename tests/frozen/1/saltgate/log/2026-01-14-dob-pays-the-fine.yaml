kind: orders
date: 2026-01-14
player: dob
title: Thirty gold, and a receipt
do:
  - {sell_shards: 2}
  - {ransom: Nib}
story: |
  Mother Eel paid the fine in person. While Orrel wrote out the receipt, Nib stole the key of the
  cell.

kind: orders
date: 2026-03-02T19:00:02+00:00
turn: 1
player: ana
reveal: |
  campaign: A sealed turn
  turn: 1
  author: ana
  salt: 675171d34e623a0379a2cd03f28c2a72
  orders:
    do:
    - fortify: Home Guard

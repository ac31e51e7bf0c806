kind: orders
date: 2026-01-24
title: Borrowed again
player: grub
do:
  - {call_up: Ork Kill Kroozer, as: Also Borrowed}
rolls:
  Also Borrowed: {leadership: 3}
story: |
  The owner of the first one has not asked for it back yet, so Grub has taken another.

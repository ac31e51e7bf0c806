kind: orders
date: 2026-02-17
title: Grub goes shopping
player: grub
do:
  - {buy: Paid For, class: Ork Hammer}
  - {buy: [Brute Ram Ship], into: Door Knockers}
rolls:
  Paid For: {leadership: 2}
story: |
  It has a big gun on the front and a bigger one that is a surprise.

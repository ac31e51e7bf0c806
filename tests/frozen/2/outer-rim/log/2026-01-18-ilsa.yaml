kind: orders
date: 2026-01-18
player: ilsa
title: Patience earns her name
do:
  - repair: Patience
  - {restock: Lando Calrissian, to: Patience}
  - {fit: Yavaris, to: Patience}
  - {promote: Ember One, to: Wedge Antilles}
  - {buy: Ember Three, class: X-wing}
story: The yard crew found eleven holes in Patience, and painted a ring round each before plating it over.

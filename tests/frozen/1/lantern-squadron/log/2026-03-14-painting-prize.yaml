kind: ruling
date: 2026-03-14
title: A new coat of paint
reason: Bram repainted the replacement B-wing, scorch marks and all, and wins the club's painting prize.
do:
  - {adjust: Hale Dunmore, xp: 2}

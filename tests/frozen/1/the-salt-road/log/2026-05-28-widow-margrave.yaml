kind: battle
date: 2026-05-28 19:00
title: Third Tollbridge
at: Tollbridge
sides:
  widow: 17
  margrave: 11
story: |
  The Margrave had a fort, a hundred more men and the better ground. The widow had the old toll-
  keeper, whom she had paid, and he had the key to the water gate. The toll is a penny a wheel again.
  The Margrave went home in a cart, and was charged fourpence.

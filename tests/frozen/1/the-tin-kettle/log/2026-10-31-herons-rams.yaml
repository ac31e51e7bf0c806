kind: battle
date: 2026-10-31 14:00
title: The semi-final
round: semi-final
sides:
  herons: 2
  rams: 1
story: |
  The Rams had sworn not to go into the deep end again, and they kept their word. The Herons had spent
  the week moving it.

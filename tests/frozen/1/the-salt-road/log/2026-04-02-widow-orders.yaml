kind: orders
date: 2026-04-02 10:00
title: The shutters come down
player: widow
do:
  - {foothold: Dower House}
story: |
  The duke's widow is home, in excellent health, with two hundred foreign gentlemen whom she describes
  as her doctors.

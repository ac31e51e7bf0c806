kind: battle
date: 2026-10-04 14:00
title: No one came
sides: [eels, geese]
forfeit: geese
story: |
  The Eels waited an hour. The Geese were later seen at a great height, heading south in good order.

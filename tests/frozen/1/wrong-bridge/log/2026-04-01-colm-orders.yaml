kind: orders
date: 2026-04-01
player: colm
title: Boots
do:
  - {mend: The Clerks, scar: Footsore}
  - {refit: The Clerks, points: 110, equipment: Bayonets and new boots}
story: |
  The Clerks have drawn up a requisition for boots, approved it and filed it. Pell learned of this
  when the boots came.

kind: orders
date: 2026-02-02
player: tobin
do:
  - repair: [Assessor, Sable Two]
  - {fit: Corrupter, to: Assessor}
  - {buy: Sable Five, class: TIE Fighter}
  - {buy: Gavel Two, class: TIE Bomber}
  - {buy: Shroud, class: TIE Advanced}

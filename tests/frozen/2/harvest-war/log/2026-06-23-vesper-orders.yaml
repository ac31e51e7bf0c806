kind: orders
date: 2026-06-23
turn: 9
player: vesper
do:
  - {buy: Compline, class: Hades, leadership: 8}
  - {buy: Candles, escorts: [4x Infidel], leadership: 7}
  - {arrive: Second Verse, at: The Wound}
  - {move: Pale Choir 2, to: Hollow Spire}

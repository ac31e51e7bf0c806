kind: orders
date: 2026-03-04
player: tobin
title: A reputation for Writ
do:
  - repair: [Summons, Sable One]
  - {fit: Demolisher, to: Writ}
  - {fit: Engine Techs, to: Writ}
  - hire: Admiral Screed
  - {buy: Sable Six, class: TIE Fighter}

kind: orders
date: 2026-03-29
player: tobin
title: The Foreclosure arrives
do:
  - {buy: Foreclosure, class: Imperial II, upgrades: [Gunnery Team, XI7 Turbolasers]}
  - {buy: Sable Seven, class: TIE Interceptor}

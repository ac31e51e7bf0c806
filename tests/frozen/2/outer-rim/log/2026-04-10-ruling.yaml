kind: ruling
date: 2026-04-10
title: The painting prize
reason: Foreclosure won the club's spring painting prize, which we agreed in January was worth 20 points.
do:
  - {adjust: tobin, fleet_points: 20}

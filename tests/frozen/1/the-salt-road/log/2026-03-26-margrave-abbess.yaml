kind: battle
date: 2026-03-26 19:00
title: First Tollbridge
at: Tollbridge
sides:
  margrave: 15
  abbess: 9
story: |
  It was too cold for bees. The Margrave had the toll doubled before the wounded were off the road.

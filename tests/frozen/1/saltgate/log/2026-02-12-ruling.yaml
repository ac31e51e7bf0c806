kind: ruling
date: 2026-02-12
title: The painting prize
reason: >-
  Imre's Hermit, with real barnacles, won the February painting prize of 20 gold.
do:
  - {adjust: imre, gold: 20}

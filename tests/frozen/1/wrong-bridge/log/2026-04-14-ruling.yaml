kind: ruling
date: 2026-04-14
title: A gun that was not counted
reason: >-
  The photographs show that the Chamois also destroyed a limber at the Old Bridge, and Petra agrees.
do:
  - {adjust: The Chamois, kills: 1}

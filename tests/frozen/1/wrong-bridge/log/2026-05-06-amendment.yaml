kind: amendment
date: 2026-05-06
title: Paint counts
reason: >-
  Half of the Cantons' army is still grey. For the last phase, a fully painted force earns a point
  of requisition.
house_rules:
  painted:
    title: Painted armies
    text: A player whose whole force is painted earns 1 more requisition for the battle.
    report:
      side.painted: flag
    after_battle:
    - each: side
      if: side.painted
      earn:
        player.requisition: 1

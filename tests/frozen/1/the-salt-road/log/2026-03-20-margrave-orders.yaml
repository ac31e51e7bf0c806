kind: orders
date: 2026-03-20 10:00
title: A letter to the abbey
player: margrave
do:
  - {challenge_for: Tollbridge, against: abbess}
story: |
  The Margrave will be at the bridge on Thursday, and trusts that the Abbess will be at prayer.

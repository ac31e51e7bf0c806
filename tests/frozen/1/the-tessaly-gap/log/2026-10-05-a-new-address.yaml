kind: news
date: 2026-10-05
player: dexter
title: A change of address
story: |
  The Alliance Association now does business from the back of a tender. The Committee, which was
  three zones away at the time, has passed a motion of regret by four votes to two.

kind: news
date: 2026-02-04
player: hester
title: From the duty book
story: |
  Wind north-east. Water still out. Sergeant Maud has the Watch.

  Wick was asked to give back the coat, so that there would be something to bury, and would not. No
  action taken.

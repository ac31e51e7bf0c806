kind: news
date: 2026-05-05
player: colm
title: What is in Volume Seven
story: |
  Major Pell has been reading the one volume that he has left. It shows the piers of a third bridge,
  older than either, four miles inside Orm. It was still standing in the year of the treaty.

  He has asked the Clerks how many copies there are. They are proud to say that there are forty.

kind: battle
date: 2026-09-20 14:00
title: What was in the notebook
sides:
  rams: {score: 1, fouls: 3}
  herons: 2
story: |
  The Herons stood perfectly still, on one leg, in the deepest part of the pitch. The Rams went in
  after them, and had to be fetched out with a tractor.

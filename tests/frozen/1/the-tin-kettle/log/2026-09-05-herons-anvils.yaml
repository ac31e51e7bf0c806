kind: battle
date: 2026-09-05 14:00
title: As it always goes
sides:
  herons: 0
  anvils: {score: 4, fouls: 3}
story: |
  The Herons kicked off, and did not see the ball again until it was handed back to be washed. Tansy
  Reed spent the second half on the touchline with a notebook.

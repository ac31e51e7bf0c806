kind: battle
date: 2026-10-03 14:00
title: The champions are held
sides:
  anvils: {score: 1, fouls: 4}
  nettle: 1
story: |
  The Anvils appealed to the referee, and the Nuns to a higher authority. Both were told to play on.

kind: battle
date: 2026-09-19 14:00
title: Heavy going
sides:
  anvils: {score: 3, fouls: 2}
  moles: 1
story: |
  The Anvils are not quick, but a tunnel does not last long under them.

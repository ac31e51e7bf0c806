kind: battle
date: 2026-10-17 14:00
title: Top of the table
sides:
  anvils: {score: 2, fouls: 2}
  eels: 0
story: |
  The Anvils made sure of first place, and sent the kettle's shelf away to be polished.

kind: battle
date: 2026-09-05 16:00
title: An unstoppable force
sides:
  nettle: 2
  rams: {score: 2, fouls: 2}
story: |
  The Rams charged eleven times. The Nuns stepped aside eleven times. Two of the charges happened to
  have the ball in them.

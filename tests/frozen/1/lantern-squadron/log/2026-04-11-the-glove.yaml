kind: news
date: 2026-04-11
player: bram
title: Over the hangar door
story: |
  Pike has nailed the glove over the hangar door, and has taken charge of the simulator, where he fails
  everyone for flying exactly as he did. He has passed one cadet so far.

kind: roster
date: 2026-03-02
player: yusra
title: The Upper Cantons
units:
  Landamman Greta: {type: General, points: 110, character: true}
  The Chamois: {type: Riflemen, points: 210}
  Senn Valley Foot: {type: Line infantry, points: 180}
  The Cheesemakers: {type: Pikemen, points: 130}
  The Alphorn: {type: Mountain gun, points: 120}
  The Post Riders: {type: Light cavalry, points: 170}
story: |
  Greta was elected by a show of hands in a field, and can be removed in the same way at any time,
  including during a battle.

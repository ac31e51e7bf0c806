kind: battle
date: 2026-02-10
title: Nobody's bell
draw: true
sides:
  hester:
    units:
      Sergeant Maud: {kills: 1}
      Sergeant Hask: {kills: 1}
      Corporal Ledger: ok
      Wick: {kills: 1, decide: Fight}
      Tallow: ok
      Night Shift: ok
      The Slates: down
      Grim Agnes: {kills: 1}
  imre:
    units:
      Abbot Crake: ok
      Brother Toll: {kills: 1}
      Sister Knell: down
      Small Mercy: ok
      Lesser Mercy: down
      The Barefoot: {fate: down, models_down: 2, decide: Brother Latch}
      The Hermit: ok
rolls:
  Sister Knell: {injury: 41, advance: [5, 6]}
  Lesser Mercy: {injury: 46}
  The Slates: {injury: 2}
  The Barefoot: {injury: [3, 6], advance: [6, 5]}
  hester: {explore: [6, 1, 1, 2, 5], find: 4}
  imre: {explore: [2, 2, 2], find: 3}
  Wick: {advance: [1, 5]}
  Brother Toll: {advance: [6, 6]}
  Small Mercy: {advance: [1, 2]}
  The Hermit: {advance: [3, 6]}
story: |
  Both bands wanted what was glowing under the great bell, and neither could lift it while the other
  was hitting them. After an hour Maud proposed a truce. They raised it together, and found a
  jellyfish.

  One of the Slates did not come down from the foundry roof. Sister Knell woke without her axe, her
  shield or her shoes, and the Mudlarks, who were not there, deny everything.

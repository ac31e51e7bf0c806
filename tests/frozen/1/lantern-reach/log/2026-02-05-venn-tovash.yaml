kind: battle
date: 2026-02-05 19:30
title: The customs house
round: 2
scenario: Blockade Run
points: 1000
at: Port Vigil
held_field: tovash
sides:
  venn:
    vp: 105
    units:
      Patient Hour: disengaged
      Long Vigil: {fate: crippled, disengaged: true}
      Saint Orrin: {disengaged: true, crippled_enemies: [Far Harvest]}
      Errand: hulk
      Tapers: {lost: 3}
  tovash:
    vp: 366
    units:
      Open Hand: {destroyed_enemies: [Errand]}
      Far Harvest: crippled
      Shared Burden: {crippled_enemies: [Long Vigil]}
      Outriders: {lost: 1}
    story: |
      We offered to pay the toll. We would like it recorded that we still have the money.
rolls:
  Patient Hour: {damage: 4, experience: [3, 3]}
  Long Vigil: {damage: 3, experience: [3, 4]}
  Saint Orrin: {damage: 6, experience: [4, 6], skill: 3}
  Errand: {damage: 1}
  Tapers: {losses: [2, 5, 4]}
  Open Hand: {experience: [1, 5]}
  Far Harvest: {damage: 3, experience: [3, 5]}
  Shared Burden: {experience: [1, 3]}
  Outriders: {losses: [6]}
  venn: {income: 2}
  tovash: {income: 3}
story: |
  Venn closed the port and waited with the Tallyman still in dock. The Tau came through the
  minefield in perfect order behind a wall of missiles. The Errand went out alone to turn them, and
  held up the Open Hand for eleven minutes, which is ten more than anyone had asked of her.

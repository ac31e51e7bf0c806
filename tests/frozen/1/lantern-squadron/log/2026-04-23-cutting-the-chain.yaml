kind: battle
date: 2026-04-23 19:30
title: A lane one ship wide
mission: Cutting the Chain
at: The Chain
result: minor-victory
story: |
  Hale Dunmore shot the minelayers, Jessa Marn shot Mauler Mithel off his tail, and Wren Tally got her first
  kill eleven minutes into her first sortie. That left the mines. Old Corvo cleared the last three by flying
  into them, which he describes as an old technique.

  The lane is open. Two of the ships that opened it are in no state to use it.
wingmen: [Bandit Squadron Pilot]
sides:
  odile:
    story: Old Corvo says that he is fit for the yard. He said it to a coat stand.
    units:
      Jessa Marn: {kills: [Mauler Mithel]}
      Old Corvo: {hull: -1}
  bram:
    units:
      Hale Dunmore: {kills: [2x Gamma Squadron Pilot]}
      Wren Tally: {kills: [Academy Pilot]}
  suki:
    units:
      Tuppence: {hull: 0, kills: [Scimitar Squadron Pilot], used: [Concussion Missiles]}
rolls:
  Jessa Marn: {honours: [hit, crit, focus]}
  Old Corvo: {limp: crit, injury: Stunned Pilot, ship_damage: Direct Hit!}
  Tuppence: {limp: hit, injury: Injured Pilot}

kind: battle
date: 2026-02-12 19:30
title: It was not genuine
mission: Tallow Drift
at: Tallow Drift
result: defeat
story: |
  The distress call was a recording, and the wreck that sent it had six Interceptors behind it. Soontir Fel
  was among them. Nobody so much as scratched him.

  Hale Dunmore turned his B-wing side-on in the only gap and told the rest to go. They went. Brother Ash,
  last out, saw the ship break up, and then saw a beacon start to blink.
sides:
  odile:
    story: I gave the order to go in, and Jessa Marn paid for it with a canopy full of splinters. We are going back for him.
    units:
      Jessa Marn: {hull: -1, kills: [Alpha Squadron Pilot]}
  bram:
    story: Two pilots up, one ship home, and that one on fire. Pike got the Baron's tail number and has written it on his glove.
    units:
      Pike: {hull: -1}
      Hale Dunmore: {hull: -3, kills: [Avenger Squadron Pilot]}
  suki:
    units:
      Tuppence: {kills: [Alpha Squadron Pilot], used: [Concussion Missiles]}
  teo:
    units:
      Brother Ash: {hull: 1}
rolls:
  Jessa Marn: {limp: hit, injury: Damaged Cockpit}
  Pike: {limp: crit, injury: Injured Pilot, ship_damage: Console Fire}

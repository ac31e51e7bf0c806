kind: battle
date: 2026-03-26 19:30
title: Visible from three systems
mission: Tanker Run
at: Sable Gap
result: major-victory
story: |
  Old Corvo gave the tanker a clearance code, in a perfect Core accent, and it dropped its shields to let him
  alongside. Nobody has asked him how he knew it. Nobody is going to.

  Captain Yorr turned the escort shuttle round and met Hale Dunmore coming the other way. Karrow Yard has
  fuel for six weeks.
wingmen: [Gold Squadron Pilot]
sides:
  odile:
    units:
      Old Corvo: {kills: [{name: Fuel tanker, named: false, large: true}]}
  bram:
    units:
      Hale Dunmore: {kills: [Captain Yorr]}
  suki:
    story: Two kills for Tuppence, in a ship worth less than the missile.
    units:
      Tuppence: {kills: [2x Academy Pilot], used: [Concussion Missiles]}
  teo:
    units:
      Brother Ash: ok
rolls:
  Hale Dunmore: {honours: [focus, blank, hit]}

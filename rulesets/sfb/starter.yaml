campaign:
  sides: [coalition, alliance]
  players:
    ana: {name: Ana, side: coalition}
    ben: {name: Ben, side: alliance}
rosters:
  coalition:
    side: coalition
    base: {name: Klingon BATS, race: Klingon, fighters: 12}
    types:
      G1: {leader: G1-L, scout: G1-S, standard: G1}
    flotillas:
      First: [G1-L, G1-S, 4x G1]
      Second: [G1-L, G1-S, 4x G1]
  alliance:
    side: alliance
    base: {name: Hydran BATS, race: Hydran, fighters: 12}
    types:
      Harrier: {leader: Har-L, scout: Har-S, standard: Har}
    flotillas:
      Claws: [Har-L, Har-S, 4x Har]
      Teeth: [Har-L, Har-S, 4x Har]

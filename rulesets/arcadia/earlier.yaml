2027-01-05:
  about: Craftworld Eldar have the ranks of other Eldar, and like them never gain Excellent Pilots.
  rules:
    fleets_without_pilots: [Eldar, Space Marines]
    ranks:
      - {up_to: 5, rank: Commander, Chaos: Chaos Champion, Orks: Nob, Eldar: Captain, Adeptus Mechanicus: Explorator Techpriest}
      - {up_to: 10, rank: Battle Group Commander, Chaos: Exalted Chaos Champion, Orks: Big Nob, Eldar: Lord, Adeptus Mechanicus: Magos Errant}
      - {up_to: 20, rank: Sub-sector Commander, Chaos: Tyrant, Orks: Boss, Eldar: Shadow Lord, Adeptus Mechanicus: Magos Explorator}
      - {up_to: 30, rank: Admiral, Chaos: Chaos Lord, Orks: Big Boss, Eldar: Prince, Adeptus Mechanicus: Aspiring Archmagos}
      - {up_to: 50, rank: Fleet Admiral, Chaos: Overlord, Orks: War Boss, Eldar: Shadow Prince, Adeptus Mechanicus: Archmagos Explorator}
      - {rank: Solar Admiral, Chaos: Warmaster, Orks: Warlord, Eldar: King, Adeptus Mechanicus: Archmagos Veneratus}

campaign:
  players:
    ana: {name: Ana, faction: Imperial Navy}
    ben: {name: Ben, faction: Chaos}
    cal: {name: Cal, faction: Orks}
    dee: {name: Dee, faction: Eldar}
rosters:
  ana:
    flagship: Hammer
    units:
      Hammer: {class: Mars, leadership: 8, extras: {Admiral: 100}}
      Wrath: {class: Dominator, leadership: 7}
      Anvil: {class: Gothic, leadership: 8}
      Forge: {class: Lunar, leadership: 7}
      Watch: {class: Dictator, leadership: 7}
      Blades: {escorts: [4x Sword], leadership: 8}
      Adders: {escorts: [4x Cobra], leadership: 7}
    reserves: [Lunar, Dauntless, 2x Sword]
  ben:
    flagship: Woe
    units:
      Woe: {class: Desolator, leadership: 8, extras: {Warmaster: 100}}
      Malice: {class: Styx, leadership: 8}
      Spite: {class: Murder, leadership: 7}
      Gore: {class: Slaughter, leadership: 7}
      Ruin: {class: Carnage, leadership: 7}
      Jackals: {escorts: [3x Infidel], leadership: 8}
      Curs: {escorts: [4x Iconoclast], leadership: 7}
    reserves: [Murder, Devastation, 2x Infidel]
  cal:
    flagship: Gitsmasha
    units:
      Gitsmasha: {class: Dethdeala Ork Battleship, leadership: 7, extras: {Warlord: 40}}
      Dakka: {class: Ork Terror Ship, leadership: 7}
      Zzap: {class: Ork Terror Ship, leadership: 6}
      Choppa: {class: Ork Kill Kroozer, leadership: 7}
      Stompa: {class: Ork Kill Kroozer, leadership: 8}
      Boyz: {escorts: [5x Ravager Attack Ship], leadership: 6}
      Rammaz: {escorts: [6x Brute Ram Ship], leadership: 7}
    reserves: [2x Ork Kill Kroozer, 4x Savage Gunship]
  dee:
    flagship: Dusk
    units:
      Dusk: {class: Void Stalker, leadership: 9, extras: {Pirate Prince: 100}}
      Heron: {class: Eclipse, leadership: 8}
      Thorn: {class: Shadow, leadership: 8}
      Wren: {class: Aurora, leadership: 7}
      Nightjars: {escorts: [3x Nightshade], leadership: 8}
      Needles: {escorts: [3x Hemlock], leadership: 7}
    reserves: [Shadow, Solaris, 3x Hemlock]

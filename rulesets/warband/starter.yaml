campaign:
  players:
    ana: {name: Ana, faction: Watch}
    ben: {name: Ben, faction: Mudlarks}
rosters:
  ana:
    units:
      Captain Orrel: {type: Warden, gear: [Sword, Leather coat]}
      Hask: {type: Sergeant, gear: [Halberd]}
      Wick: {type: Link-boy, gear: [Club, Lantern]}
      Night Shift: {type: Watchman, count: 3, gear: [Spear]}
      Slates: {type: Roof guard, count: 2, gear: [Bow]}
  ben:
    units:
      Mother Eel: {type: Tide boss, gear: [Sword, Bow]}
      Nib: {type: Cutpurse, gear: [Sword]}
      Tuppence: {type: Cutpurse, gear: [Axe, Rope]}
      Sprat: {type: Lookout, gear: [Sling]}
      Waders: {type: Scavenger, count: 4, gear: [Boathook]}
      Haulers: {type: Bargeman, count: 2, gear: [Club]}

# Founding a band, and what it does between battles.
campaign:
  format: 1
  title: A test
  ruleset: warband
  players: {ana: {faction: Watch}, ben: {faction: Mudlarks}}

log:
  01-ana:
    kind: roster
    player: ana
    units:
      Orrel: {type: Warden, gear: [Sword]}
      Hask: {type: Sergeant, gear: [Halberd]}
      Wick: Link-boy
      Shift: {type: Watchman, count: 3, gear: [Spear]}
  02-ben:
    kind: roster
    player: ben
    units: {Eel: Tide boss, Nib: Cutpurse, Waders: {type: Scavenger, count: 4}}
  03-fight: &fight
    kind: battle
    winner: ana
    sides: {ana: {units: [Orrel, Hask, Wick, Shift]}, ben: {units: {Eel: ok, Nib: down}}}
    rolls: {ana: {explore: [1, 2, 3, 6]}, ben: {explore: 3}, Nib: {injury: 44}}

cases:
  - name: "band, stats, rating: a new band keeps what it does not spend"
    after: 02-ben
    state:
      players:
        ana:
          gold: 167     # 400 - 77 - 51 - 15 - 3 × 30
          models: 6
          rating: 50    # 6 × 5 + 14 + 6
          units: {Orrel: {leader: true, fight: 4, move: 5, xp: 14}, Shift: {hero: false, count: 3}}

  - name: a type of another faction
    add: {04-orders: {kind: orders, player: ana, do: [{recruit: Spy, type: Cutpurse}]}}
    refused: warband.band
    says: only for Mudlarks

  - name: "band: a club's catalogue adds a faction"
    after: null
    campaign: {players: {ana: {faction: Ghouls}}}
    files:
      catalog.yaml:
        Gnawer: {kind: unit, factions: [Ghouls], points: 50, hero: true, leader: true, might: 4}
        Creeper: {kind: unit, factions: [Ghouls], points: 10}
    add: {01-roster: {kind: roster, player: ana, units: {Gob: Gnawer, Pack: {type: Creeper, count: 2}}}}
    state: {players: {ana: {gold: 330, units: {Gob: {leader: true, might: 4, move: 5}}}}}

  - name: a third sergeant
    add: {04-orders: {kind: orders, player: ana, do: [{recruit: A, type: Sergeant}, {recruit: B, type: Sergeant}]}}
    refused: warband.band

  - name: a third weapon
    add: {04-orders: {kind: orders, player: ana, do: [{buy: Club, to: Hask}, {buy: Axe, to: Hask}]}}
    refused: warband.band

  - name: "band: a dismissal"
    add: {04-orders: {kind: orders, player: ana, do: [{dismiss: Wick}]}}
    state: {players: {ana: {models: 5, units: {Wick: {status: dismissed}}}}}

  - name: the leader stays
    add: {04-orders: {kind: orders, player: ana, do: [{dismiss: Orrel}]}}
    refused: warband.band

  - name: too few models
    after: null
    add: {01-roster: {kind: roster, player: ana, units: {Orrel: Warden, Wick: Link-boy}}}
    refused: warband.size

  - name: too many models
    campaign: {rules: {most_models: 6}}
    add: {04-orders: {kind: orders, player: ana, do: [{reinforce: Shift}]}}
    refused: warband.size

  - name: too many heroes
    campaign: {rules: {most_heroes: 3}}
    add: {04-orders: {kind: orders, player: ana, do: [{recruit: Tallow, type: Link-boy}]}}
    refused: warband.size

  - name: no leader
    after: null
    add: {01-roster: {kind: roster, player: ana, units: {Hask: Sergeant, Shift: {type: Watchman, count: 3}}}}
    refused: warband.leader

  - name: heroes do not come in groups
    after: null
    add: {01-roster: {kind: roster, player: ana, units: {Orrel: Warden, Twins: {type: Link-boy, count: 2}}}}
    refused: warband.groups

  - name: "groups: a model who joins pays for the group's gear and experience"
    add: {04-orders: {kind: orders, player: ana, do: [{reinforce: Shift}]}}
    state: {players: {ana: {gold: 135, units: {Shift: {count: 4, xp: 1}}}}}   # 167 - 22 - 8 - 2

  - name: "gear: a group buys one for each model"
    add: {04-orders: {kind: orders, player: ana, do: [{buy: Shield, to: Shift}]}}
    state: {players: {ana: {gold: 149, units: {Shift: {gear: [Spear, Shield]}}}}}

  - name: "gear: stored, handed out again, and sold at half price"
    add:
      04-orders:
        kind: orders
        player: ana
        do: [{store: Spear, from: Shift}, {equip: Spear, to: Wick}, {sell: Spear}, {sell: Halberd, from: Hask}]
    state:
      players: {ana: {gold: 176, stash: [Spear], units: {Shift: {gear: []}, Wick: {gear: [Spear]}, Hask: {gear: []}}}}

  - name: "gear: what a group passes to a hero leaves the rest in the stash"
    add: {04-orders: {kind: orders, player: ana, do: [{move: Spear, from: Shift, to: Wick}]}}
    state: {players: {ana: {stash: [Spear, Spear], units: {Shift: {gear: []}, Wick: {gear: [Spear]}}}}}

  - name: "gear: the stash makes up what a group needs"
    add:
      04-orders:
        kind: orders
        player: ana
        do: [{move: Spear, from: Shift, to: Wick}, {move: Spear, from: Wick, to: Shift}]
    state: {players: {ana: {stash: [], units: {Shift: {gear: [Spear]}, Wick: {gear: []}}}}}

  - name: one sword does not arm three
    add: {04-orders: {kind: orders, player: ana, do: [{move: Sword, from: Orrel, to: Shift}]}}
    refused: warband.gear

  - name: rare gear is not on sale
    add: {04-orders: {kind: orders, player: ana, do: [{buy: Wheel-lock, to: Hask}]}}
    refused: warband.gear

  - name: nor does a recruit come with it
    add: {04-orders: {kind: orders, player: ana, do: [{recruit: Tallow, type: Link-boy, gear: [Physic]}]}}
    refused: warband.rare

  - name: "rare: one hero finds a pistol at 30 + 2d6, and another finds nothing"
    add:
      04-orders:
        kind: orders
        player: ana
        do: [{seek: Wheel-lock, by: Hask}, {seek: Mail shirt, by: Wick}]
        rolls: {Hask: {rarity: 8, price: [3, 4]}, Wick: {rarity: [3, 3]}}
    state: {players: {ana: {gold: 130, stash: [Wheel-lock]}}}

  - name: "rare: a price that turns out too high is not paid, and the roll stands"
    campaign: {rules: {starting_gold: 265}}
    add: {04-orders: {kind: orders, player: ana, do: [{seek: Wheel-lock, by: Hask}], rolls: {Hask: {rarity: 12, price: 3}}}}
    state: {players: {ana: {gold: 32, stash: [], units: {Hask: {may_seek: false}}}}}

  - name: a hero who went down does not look
    add: {04-orders: {kind: orders, player: ben, do: [{seek: Physic, by: Nib}]}}
    refused: warband.rare

  - name: "trade: two shards, for a band of six"
    add: {04-orders: {kind: orders, player: ana, do: [{sell_shards: 2}]}}
    state: {players: {ana: {gold: 213, shards: 1, shards_found: 3}}}

  - name: one sale after each battle
    add: {04-orders: {kind: orders, player: ana, do: [{sell_shards: 1}, {sell_shards: 1}]}}
    refused: warband.trade

  - name: "hirelings: upkeep is paid after a battle"
    after: 02-ben
    add: {03-orders: &hire {kind: orders, player: ana, do: [{recruit: Grim, type: Sellsword}]}, 04-battle: *fight}
    state: {players: {ana: {gold: 112, units: {Grim: {unpaid: false, gear: [Sword, Leather coat]}}}}}

  - name: "hirelings: one who waits can be paid from a sale"
    after: 02-ben
    campaign: &poor {rules: {starting_gold: 280}}
    add: {03-orders: *hire, 04-battle: *fight, 05-orders: {kind: orders, player: ana, do: [{sell_shards: 1}, {pay: Grim}]}}
    state: {players: {ana: {gold: 18, units: {Grim: {unpaid: false}}}}}   # 7 + 26 - 15

  - name: "hirelings: one who is not paid leaves"
    after: 02-ben
    campaign: *poor
    add:
      03-orders: *hire
      04-battle: *fight
      05-battle: {kind: battle, draw: true, sides: {ana: {units: [Wick]}, ben: {units: [Waders]}}, rolls: {ana: {explore: 1}}}
    state: {players: {ana: {gold: 7, units: {Grim: {status: left}}}}}

  - name: and does not fight meanwhile
    after: 02-ben
    campaign: *poor
    add: {03-orders: *hire, 04-battle: *fight, 05-battle: {kind: battle, draw: true, sides: {ana: {units: [Grim]}, ben: {units: [Waders]}}}}
    refused: warband.hirelings

  - name: "victory: the first to three shards"
    campaign: {rules: {shards_to_win: 3}}
    state: {finished: true, winner: ana}

  - name: "victory: a club's own way to win"
    campaign:
      house_rules:
        warband.victory: removed
        riches: {text: The first to 250 gold wins., victory: {by: {Gold: player.gold}, wins_when: player.gold >= 250}}
    state: {finished: true, winner: ben}
    after: 02-ben

  - name: "victory: the last day"
    campaign: {rules: {search_ends: 2027-01-03}}
    add: {04-deadline: {kind: deadline}}
    state: {finished: true, winner: ana}

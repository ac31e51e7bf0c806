# What follows a battle. Ana's band has a rating of 50, and Ben's of 61.
campaign:
  format: 1
  title: A test
  ruleset: warband
  players: {ana: {faction: Watch}, ben: {faction: Mudlarks}}

log:
  01-ana:
    kind: roster
    player: ana
    units: {Orrel: Warden, Hask: Sergeant, Wick: Link-boy, Shift: {type: Watchman, count: 3, gear: [Spear]}}
  02-ben:
    kind: roster
    player: ben
    units: {Eel: Tide boss, Nib: {type: Cutpurse, gear: [Axe]}, Tup: Cutpurse, Waders: {type: Scavenger, count: 4}}

cases:
  - name: "battle: it needs a result"
    add: {03-battle: {kind: battle, sides: {ana: {units: [Shift]}, ben: {units: [Waders]}}}}
    refused: core.result

  - name: "experience: taking part, winning and kills"
    add:
      03-battle:
        kind: battle
        winner: ana
        sides: {ana: {units: {Orrel: {kills: 2}, Shift: {kills: 1}}}, ben: {units: [Eel]}}
        rolls: {ana: {explore: [1, 2]}, ben: {explore: 1}}
    state:
      players:
        ana: {units: {Orrel: {xp: 18, kills: 2}, Shift: {xp: 1, kills: 1}, Hask: {xp: 6}}}
        ben: {units: {Eel: {xp: 15}}}

  - name: "underdog: 25 behind earns 1 more"
    add:
      03-ruling: {kind: ruling, reason: A test., do: [{adjust: Eel, xp: 2}, {adjust: Waders, xp: 2}, {adjust: Nib, xp: 3}, {adjust: Tup, xp: 1}]}
      04-battle: &skirmish {kind: battle, draw: true, sides: {ana: {units: [Shift]}, ben: {units: [Eel]}}, rolls: {ben: {explore: 1}}}
    state: {players: {ana: {units: {Shift: {xp: 2}}}, ben: {units: {Eel: {xp: 17}}}}}

  - name: "injuries: the dead take their gear with them"
    add:
      03-battle:
        <<: &nib {kind: battle, draw: true, sides: {ana: {units: [Shift]}, ben: {units: {Nib: down}}}}
        rolls: {Nib: {injury: 11}}
    state: {players: {ben: {stash: [], models: 6, units: {Nib: {status: dead}}}}}

  - name: "injuries: a D66 as two dice"
    add: {03-battle: {<<: *nib, rolls: {Nib: {injury: [2, 1]}}}}
    state: {players: {ben: {units: {Nib: {move: 5, injuries: [Lamed]}}}}}

  - name: "injuries: trampled, and three more rolls"
    add: {03-battle: {<<: *nib, rolls: {Nib: {injury: [15, 23, 41, 66], trampled: 3}}}}
    state: {players: {ben: {units: {Nib: {fight: 2, gear: [], xp: 9}}}}}

  - name: "stats: none falls below 1"
    add: {03-battle: {<<: *nib, rolls: {Nib: {injury: [16, 24, 24], trampled: 2}}}}
    state: {players: {ben: {units: {Nib: {shoot: 1}}}}}

  - name: a hero with a fever cannot be fielded
    add: {03-battle: &fever {<<: *nib, rolls: {Nib: {injury: 31, fever: 2}}}, 04-battle: {<<: *nib, rolls: {Nib: {injury: 44}}}}
    refused: warband.recovery

  - name: "recovery: each battle of the band counts"
    add: {03-battle: *fever, 04-battle: *skirmish}
    state: {players: {ben: {units: {Nib: {battles_to_miss: 1}}}}}

  - name: a captive cannot be fielded
    add: {03-battle: &caught {<<: *nib, rolls: {Nib: {injury: 35}}}, 04-battle: {<<: *nib, rolls: {Nib: {injury: 44}}}}
    refused: warband.captives
    says: held by ana

  - name: "captives: a ransom"
    add: {03-battle: *caught, 04-orders: {kind: orders, player: ben, do: [{ransom: Nib}]}}
    state: {players: {ana: {gold: 220, captives: []}, ben: {gold: 185, units: {Nib: {captor: null}}}}}

  - name: "captives: let go"
    add: {03-battle: *caught, 04-orders: {kind: orders, player: ana, do: [{release: Nib}]}}
    state: {players: {ana: {gold: 190, captives: []}, ben: {units: {Nib: {captor: null}}}}}

  - name: a captive is not sold at once
    add: {03-battle: *caught, 04-orders: &sale {kind: orders, player: ana, do: [{sell_captive: Nib}]}}
    refused: warband.captives

  - name: "captives: sold after the band's next battle"
    add: {03-battle: *caught, 04-battle: *skirmish, 05-orders: *sale}
    state: {players: {ana: {gold: 205, stash: [Axe], captives: []}, ben: {units: {Nib: {status: sold}}}}}

  - name: "casualties: a die for each henchman"
    add:
      03-battle:
        kind: battle
        draw: true
        sides: {ana: {units: {Shift: down}}, ben: {units: {Waders: {models_down: 3}}}}
        rolls: {Shift: {injury: 3}, Waders: {injury: [1, 6, 2]}}
    state: {players: {ana: {units: {Shift: {count: 3}}}, ben: {units: {Waders: {count: 2}}}}}

  - name: more down than the group has
    add: {03-battle: {kind: battle, draw: true, sides: {ana: {units: {Shift: {models_down: 4}}}, ben: {units: [Waders]}}}}
    refused: warband.casualties

  - name: "leader: the hero with the highest Nerve succeeds"
    add:
      03-battle: {kind: battle, draw: true, sides: {ana: {units: {Orrel: down}}, ben: {units: [Waders]}}, rolls: {Orrel: {injury: 12}}}
    state: {players: {ana: {decisions_owed: [], units: {Hask: {leader: true}, Wick: {leader: false}}}}}

  - name: "leader: a tie is settled in the report"
    add:
      03-battle:
        kind: battle
        draw: true
        sides: {ana: {units: [Shift]}, ben: {units: {Eel: down}, decide: Tup}}
        rolls: {Eel: {injury: 12}}
    state: {players: {ben: {units: {Tup: {leader: true}, Nib: {leader: false}}}}}

  - name: or before the next battle
    add:
      03-battle: {kind: battle, draw: true, sides: {ana: {units: [Shift]}, ben: {units: {Eel: down}}}, rolls: {Eel: {injury: 12}}}
      04-battle: {kind: battle, draw: true, sides: {ana: {units: [Shift]}, ben: {units: [Waders]}}}
    refused: warband.leader

  - name: "leader: with no hero left, the next one leads"
    add:
      03-battle:
        kind: battle
        draw: true
        sides: {ana: {units: {Orrel: down, Hask: down, Wick: down}}, ben: {units: [Waders]}}
        rolls: {Orrel: {injury: 12}, Hask: {injury: 12}, Wick: {injury: 12}}
      04-orders: {kind: orders, player: ana, do: [{recruit: Tallow, type: Link-boy}]}
    state: {players: {ana: {units: {Tallow: {leader: true}}}}}

  - name: "advances: a stat"
    add:
      03-battle:
        <<: &wick {kind: battle, draw: true, sides: {ana: {units: {Wick: {kills: 2}}}, ben: {units: [Waders]}}}
        rolls: {ana: {explore: 1}, Wick: {advance: 4}}
    state: {players: {ana: {units: {Wick: {xp: 3, might: 3}}}}}

  - name: "advances: one that would pass a maximum is rolled again"
    campaign: {rules: {max_might: 2}}
    add: {03-battle: {<<: *wick, rolls: {ana: {explore: 1}, Wick: {advance: [[2, 2], [6, 6]]}}}}
    state: {players: {ana: {units: {Wick: {might: 2, move: 6}}}}}

  - name: "advances: a choice of two stats, made afterwards"
    add:
      03-battle: {<<: *wick, rolls: {ana: {explore: 1}, Wick: {advance: 5}}}
      04-orders: {kind: orders, player: ana, do: [{decide: Wick, choice: Shoot}]}
    state: {players: {ana: {units: {Wick: {shoot: 3, fight: 2}}}}}

  - name: "advances: two at once, both decided in the report"
    add:
      03-battle:
        kind: battle
        draw: true
        sides: {ana: {units: {Wick: {kills: 5, decide: [Fight, Climber]}}}, ben: {units: [Waders]}}
        rolls: {ana: {explore: 1}, Wick: {advance: [[4, 4], [3, 3]]}}
    state: {players: {ana: {decisions_owed: [], units: {Wick: {fight: 3, skills: [Climber]}}}}}

  - name: "advances: a henchman becomes a hero"
    add:
      03-ruling: &drilled {kind: ruling, reason: A test., do: [{adjust: Shift, xp: 2}]}
      04-battle:
        kind: battle
        draw: true
        sides: {ana: {units: {Shift: {decide: Corporal Dunn}}}, ben: {units: [Waders]}}
        rolls: {Shift: {advance: 11}}
    state:
      players: {ana: {units: {Shift: {count: 2, hero: false}, Corporal Dunn: {hero: true, leader: false, xp: 3, gear: [Spear]}}}}

  - name: "advances: with no room for a hero, the group rolls again"
    campaign: {rules: {most_heroes: 3}}
    add:
      03-ruling: *drilled
      04-battle: {kind: battle, draw: true, sides: {ana: {units: [Shift]}, ben: {units: [Waders]}}, rolls: {Shift: {advance: [[5, 6], [4, 4]]}}}
    state: {players: {ana: {units: {Shift: {count: 3, nerve: 7}}}}}

  - name: "exploration: a double and a triple"
    add:
      03-battle:
        <<: &heroes {kind: battle, winner: ana, sides: {ana: {units: [Orrel, Hask, Wick]}, ben: {units: [Eel, Nib, Tup]}}}
        rolls: {ana: {explore: [3, 1, 3, 6], find: 9}, ben: {explore: [6, 6, 6], vault: 2}}
    state: {players: {ana: {shards: 3, gold: 199}, ben: {shards: 6, shards_found: 6}}}

  - name: "exploration: only the highest six count"
    campaign: {rules: {winners_dice: 4}}
    add: {03-battle: {<<: *heroes, rolls: {ana: {explore: [1, 1, 2, 3, 4, 5, 6]}, ben: {explore: [1, 2, 3]}}}}
    state: {players: {ana: {shards: 4, gold: 190}}}

  - name: a bare sum is refused
    add: {03-battle: {<<: *heroes, rolls: {ana: {explore: 13}, ben: {explore: [1, 2, 3]}}}}
    refused: core.roll-range
    says: cannot be given as a sum

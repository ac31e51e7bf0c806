# Written by `warledger record`. Do not edit it: correct the log instead.
format: 2
finished: false
winner: null
turn: null
phase: null
players:
  hester:
    units:
      Warden Orrel:
        status: dead
        type: Warden
        count: 1
        gear: [Sword, Mail shirt]
        hero: true
        leader: true
        xp: 21
        upkeep: 0
        move: 5
        fight: 4
        shoot: 3
        might: 3
        wounds: 1
        nerve: 8
        may_seek: false
        kills: 3
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 117
      Sergeant Hask:
        status: active
        type: Sergeant
        count: 1
        gear: [Halberd]
        hero: true
        leader: false
        xp: 14
        upkeep: 0
        move: 5
        fight: 3
        shoot: 3
        might: 4
        wounds: 1
        nerve: 6
        may_seek: false
        kills: 3
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: [Hard to kill]
        unpaid: false
        value: 51
      Sergeant Maud:
        status: active
        type: Sergeant
        count: 1
        gear: [Crossbow]
        hero: true
        leader: true
        xp: 17
        upkeep: 0
        move: 5
        fight: 4
        shoot: 3
        might: 3
        wounds: 2
        nerve: 6
        may_seek: true
        kills: 4
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 62
      Wick:
        status: active
        type: Link-boy
        count: 1
        gear: [Club, Lantern, Leather coat, Sword]
        hero: true
        leader: false
        xp: 10
        upkeep: 0
        move: 6
        fight: 3
        shoot: 2
        might: 2
        wounds: 1
        nerve: 5
        may_seek: true
        kills: 4
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 54
      Night Shift:
        status: active
        type: Watchman
        count: 2
        gear: [Spear]
        hero: false
        leader: false
        xp: 6
        upkeep: 0
        move: 5
        fight: 3
        shoot: 2
        might: 3
        wounds: 1
        nerve: 6
        may_seek: false
        kills: 0
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 60
      The Slates:
        status: active
        type: Roof guard
        count: 1
        gear: [Bow]
        hero: false
        leader: false
        xp: 6
        upkeep: 0
        move: 5
        fight: 2
        shoot: 4
        might: 3
        wounds: 1
        nerve: 5
        may_seek: false
        kills: 0
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 36
      Tallow:
        status: active
        type: Link-boy
        count: 1
        gear: [Club]
        hero: true
        leader: false
        xp: 4
        upkeep: 0
        move: 5
        fight: 2
        shoot: 2
        might: 2
        wounds: 2
        nerve: 5
        may_seek: true
        kills: 0
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 18
      Corporal Ledger:
        status: active
        type: Watchman
        count: 1
        gear: [Spear]
        hero: true
        leader: false
        xp: 6
        upkeep: 0
        move: 5
        fight: 3
        shoot: 2
        might: 3
        wounds: 1
        nerve: 6
        may_seek: true
        kills: 0
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: [Light step]
        unpaid: false
        value: 30
      Grim Agnes:
        status: active
        type: Sellsword
        count: 1
        gear: [Sword, Leather coat]
        hero: false
        leader: false
        xp: 3
        upkeep: 15
        move: 5
        fight: 4
        shoot: 2
        might: 4
        wounds: 1
        nerve: 7
        may_seek: false
        kills: 1
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 68
    gold: 56
    stash: []
    captives: []
    shards: 7
    shards_found: 14
    has_sold: false
    models: 9
    rating: 117
    decisions_owed: [A skill for Wick]
  dob:
    units:
      Mother Eel:
        status: active
        type: Tide boss
        count: 1
        gear: [Sword, Wheel-lock]
        hero: true
        leader: true
        xp: 25
        upkeep: 0
        move: 6
        fight: 3
        shoot: 4
        might: 3
        wounds: 1
        nerve: 6
        may_seek: false
        kills: 4
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: [Night terrors]
        skills: [Duellist, Dead shot]
        unpaid: false
        value: 97
      Nib:
        status: active
        type: Cutpurse
        count: 1
        gear: [Sword]
        hero: true
        leader: false
        xp: 14
        upkeep: 0
        move: 6
        fight: 4
        shoot: 3
        might: 3
        wounds: 1
        nerve: 5
        may_seek: true
        kills: 3
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 44
      Tuppence:
        status: active
        type: Cutpurse
        count: 1
        gear: [Axe, Rope]
        hero: true
        leader: false
        xp: 12
        upkeep: 0
        move: 6
        fight: 3
        shoot: 2
        might: 3
        wounds: 1
        nerve: 5
        may_seek: false
        kills: 1
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: [Clouded eye]
        skills: []
        unpaid: false
        value: 42
      Sprat:
        status: active
        type: Lookout
        count: 1
        gear: [Sling]
        hero: true
        leader: false
        xp: 6
        upkeep: 0
        move: 6
        fight: 2
        shoot: 2
        might: 2
        wounds: 2
        nerve: 4
        may_seek: false
        kills: 0
        battles_to_miss: 0
        captor: imre
        can_be_sold: true
        injuries: []
        skills: [Light step]
        unpaid: false
        value: 17
      The Waders:
        status: active
        type: Scavenger
        count: 3
        gear: [Boathook]
        hero: false
        leader: false
        xp: 5
        upkeep: 0
        move: 6
        fight: 3
        shoot: 2
        might: 3
        wounds: 1
        nerve: 4
        may_seek: false
        kills: 0
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 60
      The Haulers:
        status: active
        type: Bargeman
        count: 2
        gear: [Club]
        hero: false
        leader: false
        xp: 5
        upkeep: 0
        move: 5
        fight: 3
        shoot: 2
        might: 4
        wounds: 1
        nerve: 6
        may_seek: false
        kills: 2
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 66
      Old Snare:
        status: active
        type: Poacher
        count: 1
        gear: [Bow]
        hero: false
        leader: false
        xp: 5
        upkeep: 10
        move: 6
        fight: 2
        shoot: 4
        might: 4
        wounds: 1
        nerve: 5
        may_seek: false
        kills: 1
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 42
    gold: 40
    stash: [Bow]
    captives: []
    shards: 5
    shards_found: 12
    has_sold: false
    models: 10
    rating: 137
    decisions_owed: []
  imre:
    units:
      Abbot Crake:
        status: active
        type: Abbot
        count: 1
        gear: [Flail, Leather coat]
        hero: true
        leader: true
        xp: 24
        upkeep: 0
        move: 4
        fight: 4
        shoot: 3
        might: 4
        wounds: 1
        nerve: 9
        may_seek: true
        kills: 4
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: [Light step]
        unpaid: false
        value: 96
      Brother Toll:
        status: active
        type: Bell-ringer
        count: 1
        gear: [Flail, Leather coat]
        hero: true
        leader: false
        xp: 14
        upkeep: 0
        move: 4
        fight: 3
        shoot: 2
        might: 5
        wounds: 1
        nerve: 8
        may_seek: true
        kills: 4
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: [Lamed]
        skills: []
        unpaid: false
        value: 68
      Sister Knell:
        status: active
        type: Bell-ringer
        count: 1
        gear: [Flail]
        hero: true
        leader: false
        xp: 12
        upkeep: 0
        move: 5
        fight: 3
        shoot: 2
        might: 4
        wounds: 1
        nerve: 7
        may_seek: true
        kills: 2
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 52
      Small Mercy:
        status: active
        type: Novice
        count: 1
        gear: [Sling]
        hero: true
        leader: false
        xp: 4
        upkeep: 0
        move: 5
        fight: 2
        shoot: 2
        might: 3
        wounds: 2
        nerve: 6
        may_seek: true
        kills: 0
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 21
      The Barefoot:
        status: active
        type: Pilgrim
        count: 4
        gear: [Club]
        hero: false
        leader: false
        xp: 4
        upkeep: 0
        move: 5
        fight: 2
        shoot: 1
        might: 3
        wounds: 1
        nerve: 7
        may_seek: false
        kills: 0
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 80
      The Hermit:
        status: active
        type: Anchorite
        count: 1
        gear: [Club]
        hero: false
        leader: false
        xp: 4
        upkeep: 0
        move: 4
        fight: 3
        shoot: 1
        might: 4
        wounds: 2
        nerve: 9
        may_seek: false
        kills: 1
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 48
      Lesser Mercy:
        status: active
        type: Novice
        count: 1
        gear: [Club]
        hero: true
        leader: false
        xp: 2
        upkeep: 0
        move: 5
        fight: 2
        shoot: 2
        might: 3
        wounds: 1
        nerve: 6
        may_seek: true
        kills: 0
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 21
      Brother Latch:
        status: active
        type: Pilgrim
        count: 1
        gear: [Club]
        hero: true
        leader: false
        xp: 3
        upkeep: 0
        move: 5
        fight: 2
        shoot: 1
        might: 3
        wounds: 1
        nerve: 7
        may_seek: false
        kills: 0
        battles_to_miss: 0
        captor: null
        can_be_sold: false
        injuries: []
        skills: []
        unpaid: false
        value: 20
    gold: 129
    stash: []
    captives: [Sprat]
    shards: 10
    shards_found: 17
    has_sold: false
    models: 11
    rating: 134
    decisions_owed: []
battles:
  2026-01-13-fish-street:
    winners: [hester]
    scores: {}
  2026-01-20-the-chapel-steps:
    winners: [imre]
    scores: {}
  2026-01-27-ropewalk:
    winners: [dob]
    scores: {}
  2026-02-03-the-customs-house:
    winners: [dob]
    scores: {}
  2026-02-10-the-bell-foundry:
    winners: []
    scores: {}
  2026-02-17-the-lamp-stair:
    winners: [imre]
    scores: {}
  2026-02-24-coal-quay:
    winners: [hester]
    scores: {}
history:
  keys: [battles.scores, battles.winners, finished, phase, players.captives, players.gold, players.has_sold, players.name, players.shards, players.shards_found, players.stash, turn, units.battles_to_miss, units.can_be_sold, units.captor, units.count, units.fight, units.gear, units.hero, units.injuries, units.kills, units.leader, units.may_seek, units.might, units.move, units.name, units.nerve, units.shoot, units.skills, units.status, units.type, units.unpaid, units.upkeep, units.wounds, units.xp, winner]
  entries:
    2026-01-06-dob-roster: |
      7442d3cfaeac32c2
      players/dob/units/Mother Eel/name = "Mother Eel"
      players/dob/units/Mother Eel/status = "active"
      players/dob/units/Mother Eel/type = "Tide boss"
      players/dob/units/Mother Eel/count = 1
      players/dob/units/Mother Eel/gear = ["Sword","Bow"]
      players/dob/units/Mother Eel/hero = true
      players/dob/units/Mother Eel/leader = true
      players/dob/units/Mother Eel/xp = 14
      players/dob/units/Mother Eel/upkeep = 0
      players/dob/units/Mother Eel/move = 6
      players/dob/units/Mother Eel/fight = 3
      players/dob/units/Mother Eel/shoot = 4
      players/dob/units/Mother Eel/might = 3
      players/dob/units/Mother Eel/wounds = 1
      players/dob/units/Mother Eel/nerve = 7
      players/dob/units/Mother Eel/may_seek = false
      players/dob/units/Mother Eel/kills = 0
      players/dob/units/Mother Eel/battles_to_miss = 0
      players/dob/units/Mother Eel/captor = null
      players/dob/units/Mother Eel/can_be_sold = false
      players/dob/units/Mother Eel/injuries = []
      players/dob/units/Mother Eel/skills = []
      players/dob/units/Mother Eel/unpaid = false
      players/dob/units/Nib/name = "Nib"
      players/dob/units/Nib/status = "active"
      players/dob/units/Nib/type = "Cutpurse"
      players/dob/units/Nib/count = 1
      players/dob/units/Nib/gear = ["Sword"]
      players/dob/units/Nib/hero = true
      players/dob/units/Nib/leader = false
      players/dob/units/Nib/xp = 6
      players/dob/units/Nib/upkeep = 0
      players/dob/units/Nib/move = 6
      players/dob/units/Nib/fight = 3
      players/dob/units/Nib/shoot = 2
      players/dob/units/Nib/might = 3
      players/dob/units/Nib/wounds = 1
      players/dob/units/Nib/nerve = 5
      players/dob/units/Nib/may_seek = false
      players/dob/units/Nib/kills = 0
      players/dob/units/Nib/battles_to_miss = 0
      players/dob/units/Nib/captor = null
      players/dob/units/Nib/can_be_sold = false
      players/dob/units/Nib/injuries = []
      players/dob/units/Nib/skills = []
      players/dob/units/Nib/unpaid = false
      players/dob/units/Tuppence/name = "Tuppence"
      players/dob/units/Tuppence/status = "active"
      players/dob/units/Tuppence/type = "Cutpurse"
      players/dob/units/Tuppence/count = 1
      players/dob/units/Tuppence/gear = ["Axe","Rope"]
      players/dob/units/Tuppence/hero = true
      players/dob/units/Tuppence/leader = false
      players/dob/units/Tuppence/xp = 6
      players/dob/units/Tuppence/upkeep = 0
      players/dob/units/Tuppence/move = 6
      players/dob/units/Tuppence/fight = 3
      players/dob/units/Tuppence/shoot = 2
      players/dob/units/Tuppence/might = 3
      players/dob/units/Tuppence/wounds = 1
      players/dob/units/Tuppence/nerve = 5
      players/dob/units/Tuppence/may_seek = false
      players/dob/units/Tuppence/kills = 0
      players/dob/units/Tuppence/battles_to_miss = 0
      players/dob/units/Tuppence/captor = null
      players/dob/units/Tuppence/can_be_sold = false
      players/dob/units/Tuppence/injuries = []
      players/dob/units/Tuppence/skills = []
      players/dob/units/Tuppence/unpaid = false
      players/dob/units/Sprat/name = "Sprat"
      players/dob/units/Sprat/status = "active"
      players/dob/units/Sprat/type = "Lookout"
      players/dob/units/Sprat/count = 1
      players/dob/units/Sprat/gear = ["Sling"]
      players/dob/units/Sprat/hero = true
      players/dob/units/Sprat/leader = false
      players/dob/units/Sprat/xp = 0
      players/dob/units/Sprat/upkeep = 0
      players/dob/units/Sprat/move = 6
      players/dob/units/Sprat/fight = 2
      players/dob/units/Sprat/shoot = 2
      players/dob/units/Sprat/might = 2
      players/dob/units/Sprat/wounds = 1
      players/dob/units/Sprat/nerve = 4
      players/dob/units/Sprat/may_seek = false
      players/dob/units/Sprat/kills = 0
      players/dob/units/Sprat/battles_to_miss = 0
      players/dob/units/Sprat/captor = null
      players/dob/units/Sprat/can_be_sold = false
      players/dob/units/Sprat/injuries = []
      players/dob/units/Sprat/skills = []
      players/dob/units/Sprat/unpaid = false
      players/dob/units/The Waders/name = "The Waders"
      players/dob/units/The Waders/status = "active"
      players/dob/units/The Waders/type = "Scavenger"
      players/dob/units/The Waders/count = 4
      players/dob/units/The Waders/gear = ["Boathook"]
      players/dob/units/The Waders/hero = false
      players/dob/units/The Waders/leader = false
      players/dob/units/The Waders/xp = 0
      players/dob/units/The Waders/upkeep = 0
      players/dob/units/The Waders/move = 6
      players/dob/units/The Waders/fight = 2
      players/dob/units/The Waders/shoot = 2
      players/dob/units/The Waders/might = 3
      players/dob/units/The Waders/wounds = 1
      players/dob/units/The Waders/nerve = 4
      players/dob/units/The Waders/may_seek = false
      players/dob/units/The Waders/kills = 0
      players/dob/units/The Waders/battles_to_miss = 0
      players/dob/units/The Waders/captor = null
      players/dob/units/The Waders/can_be_sold = false
      players/dob/units/The Waders/injuries = []
      players/dob/units/The Waders/skills = []
      players/dob/units/The Waders/unpaid = false
      players/dob/units/The Haulers/name = "The Haulers"
      players/dob/units/The Haulers/status = "active"
      players/dob/units/The Haulers/type = "Bargeman"
      players/dob/units/The Haulers/count = 2
      players/dob/units/The Haulers/gear = ["Club"]
      players/dob/units/The Haulers/hero = false
      players/dob/units/The Haulers/leader = false
      players/dob/units/The Haulers/xp = 0
      players/dob/units/The Haulers/upkeep = 0
      players/dob/units/The Haulers/move = 5
      players/dob/units/The Haulers/fight = 3
      players/dob/units/The Haulers/shoot = 2
      players/dob/units/The Haulers/might = 4
      players/dob/units/The Haulers/wounds = 1
      players/dob/units/The Haulers/nerve = 5
      players/dob/units/The Haulers/may_seek = false
      players/dob/units/The Haulers/kills = 0
      players/dob/units/The Haulers/battles_to_miss = 0
      players/dob/units/The Haulers/captor = null
      players/dob/units/The Haulers/can_be_sold = false
      players/dob/units/The Haulers/injuries = []
      players/dob/units/The Haulers/skills = []
      players/dob/units/The Haulers/unpaid = false
      players/dob/units/Old Snare/name = "Old Snare"
      players/dob/units/Old Snare/status = "active"
      players/dob/units/Old Snare/type = "Poacher"
      players/dob/units/Old Snare/count = 1
      players/dob/units/Old Snare/gear = ["Bow"]
      players/dob/units/Old Snare/hero = false
      players/dob/units/Old Snare/leader = false
      players/dob/units/Old Snare/xp = 0
      players/dob/units/Old Snare/upkeep = 10
      players/dob/units/Old Snare/move = 6
      players/dob/units/Old Snare/fight = 2
      players/dob/units/Old Snare/shoot = 4
      players/dob/units/Old Snare/might = 3
      players/dob/units/Old Snare/wounds = 1
      players/dob/units/Old Snare/nerve = 5
      players/dob/units/Old Snare/may_seek = false
      players/dob/units/Old Snare/kills = 0
      players/dob/units/Old Snare/battles_to_miss = 0
      players/dob/units/Old Snare/captor = null
      players/dob/units/Old Snare/can_be_sold = false
      players/dob/units/Old Snare/injuries = []
      players/dob/units/Old Snare/skills = []
      players/dob/units/Old Snare/unpaid = false
      players/dob/gold = 42
    2026-01-06-hester-roster: |
      cb8aa89b89eb9adf
      players/hester/units/Warden Orrel/name = "Warden Orrel"
      players/hester/units/Warden Orrel/status = "active"
      players/hester/units/Warden Orrel/type = "Warden"
      players/hester/units/Warden Orrel/count = 1
      players/hester/units/Warden Orrel/gear = ["Sword","Leather coat"]
      players/hester/units/Warden Orrel/hero = true
      players/hester/units/Warden Orrel/leader = true
      players/hester/units/Warden Orrel/xp = 14
      players/hester/units/Warden Orrel/upkeep = 0
      players/hester/units/Warden Orrel/move = 5
      players/hester/units/Warden Orrel/fight = 4
      players/hester/units/Warden Orrel/shoot = 3
      players/hester/units/Warden Orrel/might = 3
      players/hester/units/Warden Orrel/wounds = 1
      players/hester/units/Warden Orrel/nerve = 8
      players/hester/units/Warden Orrel/may_seek = false
      players/hester/units/Warden Orrel/kills = 0
      players/hester/units/Warden Orrel/battles_to_miss = 0
      players/hester/units/Warden Orrel/captor = null
      players/hester/units/Warden Orrel/can_be_sold = false
      players/hester/units/Warden Orrel/injuries = []
      players/hester/units/Warden Orrel/skills = []
      players/hester/units/Warden Orrel/unpaid = false
      players/hester/units/Sergeant Hask/name = "Sergeant Hask"
      players/hester/units/Sergeant Hask/status = "active"
      players/hester/units/Sergeant Hask/type = "Sergeant"
      players/hester/units/Sergeant Hask/count = 1
      players/hester/units/Sergeant Hask/gear = ["Halberd"]
      players/hester/units/Sergeant Hask/hero = true
      players/hester/units/Sergeant Hask/leader = false
      players/hester/units/Sergeant Hask/xp = 6
      players/hester/units/Sergeant Hask/upkeep = 0
      players/hester/units/Sergeant Hask/move = 5
      players/hester/units/Sergeant Hask/fight = 3
      players/hester/units/Sergeant Hask/shoot = 3
      players/hester/units/Sergeant Hask/might = 3
      players/hester/units/Sergeant Hask/wounds = 1
      players/hester/units/Sergeant Hask/nerve = 6
      players/hester/units/Sergeant Hask/may_seek = false
      players/hester/units/Sergeant Hask/kills = 0
      players/hester/units/Sergeant Hask/battles_to_miss = 0
      players/hester/units/Sergeant Hask/captor = null
      players/hester/units/Sergeant Hask/can_be_sold = false
      players/hester/units/Sergeant Hask/injuries = []
      players/hester/units/Sergeant Hask/skills = []
      players/hester/units/Sergeant Hask/unpaid = false
      players/hester/units/Sergeant Maud/name = "Sergeant Maud"
      players/hester/units/Sergeant Maud/status = "active"
      players/hester/units/Sergeant Maud/type = "Sergeant"
      players/hester/units/Sergeant Maud/count = 1
      players/hester/units/Sergeant Maud/gear = ["Crossbow"]
      players/hester/units/Sergeant Maud/hero = true
      players/hester/units/Sergeant Maud/leader = false
      players/hester/units/Sergeant Maud/xp = 6
      players/hester/units/Sergeant Maud/upkeep = 0
      players/hester/units/Sergeant Maud/move = 5
      players/hester/units/Sergeant Maud/fight = 3
      players/hester/units/Sergeant Maud/shoot = 3
      players/hester/units/Sergeant Maud/might = 3
      players/hester/units/Sergeant Maud/wounds = 1
      players/hester/units/Sergeant Maud/nerve = 6
      players/hester/units/Sergeant Maud/may_seek = false
      players/hester/units/Sergeant Maud/kills = 0
      players/hester/units/Sergeant Maud/battles_to_miss = 0
      players/hester/units/Sergeant Maud/captor = null
      players/hester/units/Sergeant Maud/can_be_sold = false
      players/hester/units/Sergeant Maud/injuries = []
      players/hester/units/Sergeant Maud/skills = []
      players/hester/units/Sergeant Maud/unpaid = false
      players/hester/units/Wick/name = "Wick"
      players/hester/units/Wick/status = "active"
      players/hester/units/Wick/type = "Link-boy"
      players/hester/units/Wick/count = 1
      players/hester/units/Wick/gear = ["Club","Lantern"]
      players/hester/units/Wick/hero = true
      players/hester/units/Wick/leader = false
      players/hester/units/Wick/xp = 0
      players/hester/units/Wick/upkeep = 0
      players/hester/units/Wick/move = 5
      players/hester/units/Wick/fight = 2
      players/hester/units/Wick/shoot = 2
      players/hester/units/Wick/might = 2
      players/hester/units/Wick/wounds = 1
      players/hester/units/Wick/nerve = 5
      players/hester/units/Wick/may_seek = false
      players/hester/units/Wick/kills = 0
      players/hester/units/Wick/battles_to_miss = 0
      players/hester/units/Wick/captor = null
      players/hester/units/Wick/can_be_sold = false
      players/hester/units/Wick/injuries = []
      players/hester/units/Wick/skills = []
      players/hester/units/Wick/unpaid = false
      players/hester/units/Night Shift/name = "Night Shift"
      players/hester/units/Night Shift/status = "active"
      players/hester/units/Night Shift/type = "Watchman"
      players/hester/units/Night Shift/count = 3
      players/hester/units/Night Shift/gear = ["Spear"]
      players/hester/units/Night Shift/hero = false
      players/hester/units/Night Shift/leader = false
      players/hester/units/Night Shift/xp = 0
      players/hester/units/Night Shift/upkeep = 0
      players/hester/units/Night Shift/move = 5
      players/hester/units/Night Shift/fight = 3
      players/hester/units/Night Shift/shoot = 2
      players/hester/units/Night Shift/might = 3
      players/hester/units/Night Shift/wounds = 1
      players/hester/units/Night Shift/nerve = 6
      players/hester/units/Night Shift/may_seek = false
      players/hester/units/Night Shift/kills = 0
      players/hester/units/Night Shift/battles_to_miss = 0
      players/hester/units/Night Shift/captor = null
      players/hester/units/Night Shift/can_be_sold = false
      players/hester/units/Night Shift/injuries = []
      players/hester/units/Night Shift/skills = []
      players/hester/units/Night Shift/unpaid = false
      players/hester/units/The Slates/name = "The Slates"
      players/hester/units/The Slates/status = "active"
      players/hester/units/The Slates/type = "Roof guard"
      players/hester/units/The Slates/count = 2
      players/hester/units/The Slates/gear = ["Bow"]
      players/hester/units/The Slates/hero = false
      players/hester/units/The Slates/leader = false
      players/hester/units/The Slates/xp = 0
      players/hester/units/The Slates/upkeep = 0
      players/hester/units/The Slates/move = 5
      players/hester/units/The Slates/fight = 2
      players/hester/units/The Slates/shoot = 3
      players/hester/units/The Slates/might = 3
      players/hester/units/The Slates/wounds = 1
      players/hester/units/The Slates/nerve = 5
      players/hester/units/The Slates/may_seek = false
      players/hester/units/The Slates/kills = 0
      players/hester/units/The Slates/battles_to_miss = 0
      players/hester/units/The Slates/captor = null
      players/hester/units/The Slates/can_be_sold = false
      players/hester/units/The Slates/injuries = []
      players/hester/units/The Slates/skills = []
      players/hester/units/The Slates/unpaid = false
      players/hester/gold = 6
    2026-01-06-imre-roster: |
      84c556d29d971bdf
      players/imre/units/Abbot Crake/name = "Abbot Crake"
      players/imre/units/Abbot Crake/status = "active"
      players/imre/units/Abbot Crake/type = "Abbot"
      players/imre/units/Abbot Crake/count = 1
      players/imre/units/Abbot Crake/gear = ["Flail"]
      players/imre/units/Abbot Crake/hero = true
      players/imre/units/Abbot Crake/leader = true
      players/imre/units/Abbot Crake/xp = 14
      players/imre/units/Abbot Crake/upkeep = 0
      players/imre/units/Abbot Crake/move = 4
      players/imre/units/Abbot Crake/fight = 4
      players/imre/units/Abbot Crake/shoot = 2
      players/imre/units/Abbot Crake/might = 4
      players/imre/units/Abbot Crake/wounds = 1
      players/imre/units/Abbot Crake/nerve = 9
      players/imre/units/Abbot Crake/may_seek = false
      players/imre/units/Abbot Crake/kills = 0
      players/imre/units/Abbot Crake/battles_to_miss = 0
      players/imre/units/Abbot Crake/captor = null
      players/imre/units/Abbot Crake/can_be_sold = false
      players/imre/units/Abbot Crake/injuries = []
      players/imre/units/Abbot Crake/skills = []
      players/imre/units/Abbot Crake/unpaid = false
      players/imre/units/Brother Toll/name = "Brother Toll"
      players/imre/units/Brother Toll/status = "active"
      players/imre/units/Brother Toll/type = "Bell-ringer"
      players/imre/units/Brother Toll/count = 1
      players/imre/units/Brother Toll/gear = ["Flail","Leather coat"]
      players/imre/units/Brother Toll/hero = true
      players/imre/units/Brother Toll/leader = false
      players/imre/units/Brother Toll/xp = 6
      players/imre/units/Brother Toll/upkeep = 0
      players/imre/units/Brother Toll/move = 4
      players/imre/units/Brother Toll/fight = 3
      players/imre/units/Brother Toll/shoot = 2
      players/imre/units/Brother Toll/might = 4
      players/imre/units/Brother Toll/wounds = 1
      players/imre/units/Brother Toll/nerve = 7
      players/imre/units/Brother Toll/may_seek = false
      players/imre/units/Brother Toll/kills = 0
      players/imre/units/Brother Toll/battles_to_miss = 0
      players/imre/units/Brother Toll/captor = null
      players/imre/units/Brother Toll/can_be_sold = false
      players/imre/units/Brother Toll/injuries = []
      players/imre/units/Brother Toll/skills = []
      players/imre/units/Brother Toll/unpaid = false
      players/imre/units/Sister Knell/name = "Sister Knell"
      players/imre/units/Sister Knell/status = "active"
      players/imre/units/Sister Knell/type = "Bell-ringer"
      players/imre/units/Sister Knell/count = 1
      players/imre/units/Sister Knell/gear = ["Axe","Shield"]
      players/imre/units/Sister Knell/hero = true
      players/imre/units/Sister Knell/leader = false
      players/imre/units/Sister Knell/xp = 6
      players/imre/units/Sister Knell/upkeep = 0
      players/imre/units/Sister Knell/move = 4
      players/imre/units/Sister Knell/fight = 3
      players/imre/units/Sister Knell/shoot = 2
      players/imre/units/Sister Knell/might = 4
      players/imre/units/Sister Knell/wounds = 1
      players/imre/units/Sister Knell/nerve = 7
      players/imre/units/Sister Knell/may_seek = false
      players/imre/units/Sister Knell/kills = 0
      players/imre/units/Sister Knell/battles_to_miss = 0
      players/imre/units/Sister Knell/captor = null
      players/imre/units/Sister Knell/can_be_sold = false
      players/imre/units/Sister Knell/injuries = []
      players/imre/units/Sister Knell/skills = []
      players/imre/units/Sister Knell/unpaid = false
      players/imre/units/Small Mercy/name = "Small Mercy"
      players/imre/units/Small Mercy/status = "active"
      players/imre/units/Small Mercy/type = "Novice"
      players/imre/units/Small Mercy/count = 1
      players/imre/units/Small Mercy/gear = ["Sling"]
      players/imre/units/Small Mercy/hero = true
      players/imre/units/Small Mercy/leader = false
      players/imre/units/Small Mercy/xp = 0
      players/imre/units/Small Mercy/upkeep = 0
      players/imre/units/Small Mercy/move = 5
      players/imre/units/Small Mercy/fight = 2
      players/imre/units/Small Mercy/shoot = 2
      players/imre/units/Small Mercy/might = 3
      players/imre/units/Small Mercy/wounds = 1
      players/imre/units/Small Mercy/nerve = 6
      players/imre/units/Small Mercy/may_seek = false
      players/imre/units/Small Mercy/kills = 0
      players/imre/units/Small Mercy/battles_to_miss = 0
      players/imre/units/Small Mercy/captor = null
      players/imre/units/Small Mercy/can_be_sold = false
      players/imre/units/Small Mercy/injuries = []
      players/imre/units/Small Mercy/skills = []
      players/imre/units/Small Mercy/unpaid = false
      players/imre/units/The Barefoot/name = "The Barefoot"
      players/imre/units/The Barefoot/status = "active"
      players/imre/units/The Barefoot/type = "Pilgrim"
      players/imre/units/The Barefoot/count = 5
      players/imre/units/The Barefoot/gear = ["Club"]
      players/imre/units/The Barefoot/hero = false
      players/imre/units/The Barefoot/leader = false
      players/imre/units/The Barefoot/xp = 0
      players/imre/units/The Barefoot/upkeep = 0
      players/imre/units/The Barefoot/move = 5
      players/imre/units/The Barefoot/fight = 2
      players/imre/units/The Barefoot/shoot = 1
      players/imre/units/The Barefoot/might = 3
      players/imre/units/The Barefoot/wounds = 1
      players/imre/units/The Barefoot/nerve = 7
      players/imre/units/The Barefoot/may_seek = false
      players/imre/units/The Barefoot/kills = 0
      players/imre/units/The Barefoot/battles_to_miss = 0
      players/imre/units/The Barefoot/captor = null
      players/imre/units/The Barefoot/can_be_sold = false
      players/imre/units/The Barefoot/injuries = []
      players/imre/units/The Barefoot/skills = []
      players/imre/units/The Barefoot/unpaid = false
      players/imre/units/The Hermit/name = "The Hermit"
      players/imre/units/The Hermit/status = "active"
      players/imre/units/The Hermit/type = "Anchorite"
      players/imre/units/The Hermit/count = 1
      players/imre/units/The Hermit/gear = ["Club"]
      players/imre/units/The Hermit/hero = false
      players/imre/units/The Hermit/leader = false
      players/imre/units/The Hermit/xp = 0
      players/imre/units/The Hermit/upkeep = 0
      players/imre/units/The Hermit/move = 4
      players/imre/units/The Hermit/fight = 3
      players/imre/units/The Hermit/shoot = 1
      players/imre/units/The Hermit/might = 4
      players/imre/units/The Hermit/wounds = 2
      players/imre/units/The Hermit/nerve = 8
      players/imre/units/The Hermit/may_seek = false
      players/imre/units/The Hermit/kills = 0
      players/imre/units/The Hermit/battles_to_miss = 0
      players/imre/units/The Hermit/captor = null
      players/imre/units/The Hermit/can_be_sold = false
      players/imre/units/The Hermit/injuries = []
      players/imre/units/The Hermit/skills = []
      players/imre/units/The Hermit/unpaid = false
      players/imre/gold = 29
    2026-01-13-fish-street: |
      77acd8e1780066e5
      battles/this/winners = ["hester"]
      battles/this/scores = {}
      players/hester/units/Warden Orrel/may_seek = true
      players/hester/units/Sergeant Hask/may_seek = true
      players/hester/units/Sergeant Maud/may_seek = true
      players/hester/units/Wick/may_seek = true
      players/dob/units/Mother Eel/may_seek = true
      players/dob/units/Tuppence/may_seek = true
      players/dob/units/Sprat/may_seek = true
      players/hester/units/Warden Orrel/xp = 17
      players/hester/units/Warden Orrel/kills = 1
      players/hester/units/Sergeant Hask/xp = 9
      players/hester/units/Sergeant Hask/kills = 2
      players/hester/units/Sergeant Maud/xp = 7
      players/hester/units/Wick/xp = 1
      players/hester/units/Night Shift/xp = 1
      players/hester/units/The Slates/xp = 1
      players/dob/units/Mother Eel/xp = 16
      players/dob/units/Mother Eel/kills = 1
      players/dob/units/Nib/xp = 7
      players/dob/units/Tuppence/xp = 7
      players/dob/units/Sprat/xp = 1
      players/dob/units/The Waders/xp = 1
      players/dob/units/The Haulers/xp = 1
      players/dob/units/Old Snare/xp = 1
      players/dob/units/Nib/captor = "hester"
      players/hester/captives = ["Nib"]
      players/dob/units/The Waders/count = 3
      players/hester/shards = 2
      players/hester/shards_found = 2
      players/hester/gold = 21
      players/dob/shards = 3
      players/dob/shards_found = 3
      players/dob/gold = 47
    2026-01-14-dob-pays-the-fine: |
      1778cd391ab12f7d
      players/dob/shards = 1
      players/dob/gold = 57
      players/dob/has_sold = true
      players/hester/gold = 51
      players/hester/captives = []
      players/dob/units/Nib/captor = null
    2026-01-20-the-chapel-steps: |
      33c744377cd92f56
      battles/this/winners = ["imre"]
      battles/this/scores = {}
      players/imre/units/Abbot Crake/may_seek = true
      players/imre/units/Brother Toll/may_seek = true
      players/imre/units/Sister Knell/may_seek = true
      players/imre/units/Small Mercy/may_seek = true
      players/hester/units/Sergeant Hask/may_seek = false
      players/imre/units/Abbot Crake/xp = 18
      players/imre/units/Abbot Crake/kills = 2
      players/imre/units/Brother Toll/xp = 8
      players/imre/units/Brother Toll/kills = 1
      players/imre/units/Sister Knell/xp = 7
      players/imre/units/Small Mercy/xp = 1
      players/imre/units/The Barefoot/xp = 1
      players/imre/units/The Hermit/xp = 1
      players/imre/units/The Hermit/kills = 1
      players/hester/units/Warden Orrel/xp = 18
      players/hester/units/Sergeant Hask/xp = 10
      players/hester/units/Sergeant Maud/xp = 10
      players/hester/units/Sergeant Maud/kills = 2
      players/hester/units/Wick/xp = 3
      players/hester/units/Wick/kills = 1
      players/hester/units/Night Shift/xp = 2
      players/hester/units/The Slates/xp = 2
      players/hester/units/Sergeant Hask/battles_to_miss = 1
      players/imre/units/The Barefoot/count = 4
      players/imre/shards = 3
      players/imre/shards_found = 3
      players/imre/gold = 39
      players/hester/shards = 5
      players/hester/shards_found = 5
      players/hester/gold = 66
      players/hester/units/Sergeant Hask/skills = ["Hard to kill"]
      players/hester/units/Sergeant Maud/fight = 4
      players/hester/units/Wick/move = 6
    2026-01-21-hester-orders: |
      abaea00897b7e676
      players/hester/units/Tallow/name = "Tallow"
      players/hester/units/Tallow/status = "active"
      players/hester/units/Tallow/type = "Link-boy"
      players/hester/units/Tallow/count = 1
      players/hester/units/Tallow/gear = ["Club"]
      players/hester/units/Tallow/hero = true
      players/hester/units/Tallow/leader = false
      players/hester/units/Tallow/xp = 0
      players/hester/units/Tallow/upkeep = 0
      players/hester/units/Tallow/move = 5
      players/hester/units/Tallow/fight = 2
      players/hester/units/Tallow/shoot = 2
      players/hester/units/Tallow/might = 2
      players/hester/units/Tallow/wounds = 1
      players/hester/units/Tallow/nerve = 5
      players/hester/units/Tallow/may_seek = false
      players/hester/units/Tallow/kills = 0
      players/hester/units/Tallow/battles_to_miss = 0
      players/hester/units/Tallow/captor = null
      players/hester/units/Tallow/can_be_sold = false
      players/hester/units/Tallow/injuries = []
      players/hester/units/Tallow/skills = []
      players/hester/units/Tallow/unpaid = false
      players/hester/shards = 2
      players/hester/gold = 64
      players/hester/has_sold = true
      players/hester/units/Warden Orrel/may_seek = false
      players/hester/stash = ["Mail shirt"]
    2026-01-22-hester-the-mail-shirt: |
      4bbd735c14554f43
      players/hester/units/Warden Orrel/gear = ["Sword","Mail shirt"]
      players/hester/units/Wick/gear = ["Club","Lantern","Leather coat"]
      players/hester/stash = []
    2026-01-27-ropewalk: |
      fc5684ba4faab5be
      battles/this/winners = ["dob"]
      battles/this/scores = {}
      players/dob/units/Nib/may_seek = true
      players/dob/units/Sprat/may_seek = false
      players/imre/units/Brother Toll/may_seek = false
      players/dob/units/Mother Eel/xp = 19
      players/dob/units/Mother Eel/kills = 2
      players/dob/units/Nib/xp = 9
      players/dob/units/Nib/kills = 1
      players/dob/units/Tuppence/xp = 9
      players/dob/units/Tuppence/kills = 1
      players/dob/units/Sprat/xp = 4
      players/dob/units/The Waders/xp = 2
      players/dob/units/The Haulers/xp = 2
      players/dob/units/Old Snare/xp = 2
      players/dob/units/Old Snare/kills = 1
      players/imre/units/Abbot Crake/xp = 20
      players/imre/units/Abbot Crake/kills = 3
      players/imre/units/Brother Toll/xp = 9
      players/imre/units/Sister Knell/xp = 9
      players/imre/units/Sister Knell/kills = 1
      players/imre/units/Small Mercy/xp = 2
      players/imre/units/The Barefoot/xp = 2
      players/imre/units/The Hermit/xp = 2
      players/imre/units/Brother Toll/move = 3
      players/imre/units/Brother Toll/injuries = ["Lamed"]
      players/imre/units/Brother Toll/nerve = 8
      players/dob/shards = 4
      players/dob/shards_found = 6
      players/dob/gold = 51
      players/imre/shards = 8
      players/imre/shards_found = 8
      players/dob/has_sold = false
      players/dob/units/Mother Eel/skills = ["Duellist"]
      players/imre/units/Abbot Crake/skills = ["Light step"]
      players/dob/units/Sprat/skills = ["Light step"]
    2026-01-28-imre-orders: |
      e3cfc389fa7b2f7b
      players/imre/units/Lesser Mercy/name = "Lesser Mercy"
      players/imre/units/Lesser Mercy/status = "active"
      players/imre/units/Lesser Mercy/type = "Novice"
      players/imre/units/Lesser Mercy/count = 1
      players/imre/units/Lesser Mercy/gear = ["Club"]
      players/imre/units/Lesser Mercy/hero = true
      players/imre/units/Lesser Mercy/leader = false
      players/imre/units/Lesser Mercy/xp = 0
      players/imre/units/Lesser Mercy/upkeep = 0
      players/imre/units/Lesser Mercy/move = 5
      players/imre/units/Lesser Mercy/fight = 2
      players/imre/units/Lesser Mercy/shoot = 2
      players/imre/units/Lesser Mercy/might = 3
      players/imre/units/Lesser Mercy/wounds = 1
      players/imre/units/Lesser Mercy/nerve = 6
      players/imre/units/Lesser Mercy/may_seek = false
      players/imre/units/Lesser Mercy/kills = 0
      players/imre/units/Lesser Mercy/battles_to_miss = 0
      players/imre/units/Lesser Mercy/captor = null
      players/imre/units/Lesser Mercy/can_be_sold = false
      players/imre/units/Lesser Mercy/injuries = []
      players/imre/units/Lesser Mercy/skills = []
      players/imre/units/Lesser Mercy/unpaid = false
      players/imre/shards = 5
      players/imre/gold = 50
      players/imre/has_sold = true
      players/imre/units/The Barefoot/count = 5
    2026-02-03-the-customs-house: |
      538907a13ecf49bf
      battles/this/winners = ["dob"]
      battles/this/scores = {}
      players/hester/units/Corporal Ledger/name = "Corporal Ledger"
      players/hester/units/Corporal Ledger/status = "active"
      players/hester/units/Corporal Ledger/type = "Watchman"
      players/hester/units/Corporal Ledger/count = 1
      players/hester/units/Corporal Ledger/gear = ["Spear"]
      players/hester/units/Corporal Ledger/hero = true
      players/hester/units/Corporal Ledger/leader = false
      players/hester/units/Corporal Ledger/xp = 3
      players/hester/units/Corporal Ledger/upkeep = 0
      players/hester/units/Corporal Ledger/move = 5
      players/hester/units/Corporal Ledger/fight = 3
      players/hester/units/Corporal Ledger/shoot = 2
      players/hester/units/Corporal Ledger/might = 3
      players/hester/units/Corporal Ledger/wounds = 1
      players/hester/units/Corporal Ledger/nerve = 6
      players/hester/units/Corporal Ledger/may_seek = false
      players/hester/units/Corporal Ledger/kills = 0
      players/hester/units/Corporal Ledger/battles_to_miss = 0
      players/hester/units/Corporal Ledger/captor = null
      players/hester/units/Corporal Ledger/can_be_sold = false
      players/hester/units/Corporal Ledger/injuries = []
      players/hester/units/Corporal Ledger/skills = []
      players/hester/units/Corporal Ledger/unpaid = false
      players/dob/units/Tuppence/may_seek = false
      players/dob/units/Sprat/may_seek = true
      players/dob/units/Mother Eel/xp = 22
      players/dob/units/Mother Eel/kills = 3
      players/dob/units/Nib/xp = 11
      players/dob/units/Nib/kills = 2
      players/dob/units/Tuppence/xp = 10
      players/dob/units/Sprat/xp = 5
      players/dob/units/The Waders/xp = 3
      players/dob/units/The Haulers/xp = 3
      players/dob/units/The Haulers/kills = 2
      players/dob/units/Old Snare/xp = 3
      players/hester/units/Warden Orrel/xp = 21
      players/hester/units/Warden Orrel/kills = 3
      players/hester/units/Sergeant Maud/xp = 11
      players/hester/units/Wick/xp = 4
      players/hester/units/Tallow/xp = 1
      players/hester/units/Night Shift/xp = 3
      players/hester/units/The Slates/xp = 3
      players/hester/units/Sergeant Hask/battles_to_miss = 0
      players/dob/units/Tuppence/injuries = ["Clouded eye"]
      players/hester/units/Warden Orrel/status = "dead"
      players/dob/shards = 6
      players/dob/shards_found = 8
      players/hester/shards = 4
      players/hester/shards_found = 7
      players/hester/has_sold = false
      players/dob/gold = 41
      players/dob/units/Nib/shoot = 3
      players/dob/units/The Waders/fight = 3
      players/dob/units/The Haulers/nerve = 6
      players/dob/units/Old Snare/might = 4
      players/hester/units/Night Shift/count = 2
      players/hester/units/The Slates/shoot = 4
      players/hester/units/Sergeant Maud/leader = true
    2026-02-04-the-duty-book: news
    2026-02-05-dob-orders: |
      6f687999e6bad0e5
      players/dob/shards = 1
      players/dob/gold = 60
      players/dob/has_sold = true
      players/dob/units/The Waders/count = 4
      players/dob/units/Mother Eel/may_seek = false
      players/dob/stash = ["Bow"]
      players/dob/units/Mother Eel/gear = ["Sword","Wheel-lock"]
    2026-02-05-hester-orders: |
      88cd374f9c2ba3e9
      players/hester/units/Grim Agnes/name = "Grim Agnes"
      players/hester/units/Grim Agnes/status = "active"
      players/hester/units/Grim Agnes/type = "Sellsword"
      players/hester/units/Grim Agnes/count = 1
      players/hester/units/Grim Agnes/gear = ["Sword","Leather coat"]
      players/hester/units/Grim Agnes/hero = false
      players/hester/units/Grim Agnes/leader = false
      players/hester/units/Grim Agnes/xp = 0
      players/hester/units/Grim Agnes/upkeep = 15
      players/hester/units/Grim Agnes/move = 5
      players/hester/units/Grim Agnes/fight = 4
      players/hester/units/Grim Agnes/shoot = 2
      players/hester/units/Grim Agnes/might = 3
      players/hester/units/Grim Agnes/wounds = 1
      players/hester/units/Grim Agnes/nerve = 7
      players/hester/units/Grim Agnes/may_seek = false
      players/hester/units/Grim Agnes/kills = 0
      players/hester/units/Grim Agnes/battles_to_miss = 0
      players/hester/units/Grim Agnes/captor = null
      players/hester/units/Grim Agnes/can_be_sold = false
      players/hester/units/Grim Agnes/injuries = []
      players/hester/units/Grim Agnes/skills = []
      players/hester/units/Grim Agnes/unpaid = false
      players/hester/shards = 0
      players/hester/gold = 82
      players/hester/has_sold = true
      players/hester/units/Wick/gear = ["Club","Lantern","Leather coat","Sword"]
    2026-02-09-amendment: |
      80d93a36f2dbe091
    2026-02-10-the-bell-foundry: |
      48f49baa85f214f6
      battles/this/winners = []
      battles/this/scores = {}
      players/imre/units/Brother Latch/name = "Brother Latch"
      players/imre/units/Brother Latch/status = "active"
      players/imre/units/Brother Latch/type = "Pilgrim"
      players/imre/units/Brother Latch/count = 1
      players/imre/units/Brother Latch/gear = ["Club"]
      players/imre/units/Brother Latch/hero = true
      players/imre/units/Brother Latch/leader = false
      players/imre/units/Brother Latch/xp = 3
      players/imre/units/Brother Latch/upkeep = 0
      players/imre/units/Brother Latch/move = 5
      players/imre/units/Brother Latch/fight = 2
      players/imre/units/Brother Latch/shoot = 1
      players/imre/units/Brother Latch/might = 3
      players/imre/units/Brother Latch/wounds = 1
      players/imre/units/Brother Latch/nerve = 7
      players/imre/units/Brother Latch/may_seek = false
      players/imre/units/Brother Latch/kills = 0
      players/imre/units/Brother Latch/battles_to_miss = 0
      players/imre/units/Brother Latch/captor = null
      players/imre/units/Brother Latch/can_be_sold = false
      players/imre/units/Brother Latch/injuries = []
      players/imre/units/Brother Latch/skills = []
      players/imre/units/Brother Latch/unpaid = false
      players/hester/units/Sergeant Hask/may_seek = true
      players/hester/units/Tallow/may_seek = true
      players/hester/units/Corporal Ledger/may_seek = true
      players/imre/units/Brother Toll/may_seek = true
      players/imre/units/Sister Knell/may_seek = false
      players/hester/units/Sergeant Maud/xp = 13
      players/hester/units/Sergeant Maud/kills = 3
      players/hester/units/Sergeant Hask/xp = 12
      players/hester/units/Sergeant Hask/kills = 3
      players/hester/units/Corporal Ledger/xp = 4
      players/hester/units/Wick/xp = 6
      players/hester/units/Wick/kills = 2
      players/hester/units/Tallow/xp = 2
      players/hester/units/Night Shift/xp = 4
      players/hester/units/The Slates/xp = 4
      players/hester/units/Grim Agnes/xp = 1
      players/hester/units/Grim Agnes/kills = 1
      players/imre/units/Abbot Crake/xp = 21
      players/imre/units/Brother Toll/xp = 11
      players/imre/units/Brother Toll/kills = 2
      players/imre/units/Sister Knell/xp = 10
      players/imre/units/Small Mercy/xp = 3
      players/imre/units/Lesser Mercy/xp = 1
      players/imre/units/The Barefoot/xp = 3
      players/imre/units/The Hermit/xp = 3
      players/imre/units/Sister Knell/gear = []
      players/hester/units/The Slates/count = 1
      players/hester/shards = 3
      players/hester/shards_found = 10
      players/hester/gold = 71
      players/imre/shards = 7
      players/imre/shards_found = 10
      players/imre/gold = 65
      players/hester/has_sold = false
      players/imre/has_sold = false
      players/hester/units/Wick/fight = 3
      players/imre/units/Brother Toll/move = 4
      players/imre/units/Sister Knell/move = 5
      players/imre/units/Small Mercy/wounds = 2
      players/imre/units/The Barefoot/count = 4
      players/imre/units/The Hermit/nerve = 9
    2026-02-11-imre-orders: |
      c6184a3f4690bb95
      players/imre/shards = 3
      players/imre/gold = 109
      players/imre/has_sold = true
      players/imre/units/Sister Knell/gear = ["Flail"]
      players/imre/units/Abbot Crake/gear = ["Flail","Leather coat"]
    2026-02-12-ruling: |
      93549779176575ff
      players/imre/gold = 129
    2026-02-17-the-lamp-stair: |
      31edad895ca1970d
      battles/this/winners = ["imre"]
      battles/this/scores = {}
      players/imre/units/Sister Knell/may_seek = true
      players/imre/units/Lesser Mercy/may_seek = true
      players/dob/units/Mother Eel/may_seek = true
      players/dob/units/Tuppence/may_seek = true
      players/dob/units/Sprat/may_seek = false
      players/imre/units/Abbot Crake/xp = 24
      players/imre/units/Abbot Crake/kills = 4
      players/imre/units/Brother Toll/xp = 14
      players/imre/units/Brother Toll/kills = 4
      players/imre/units/Sister Knell/xp = 12
      players/imre/units/Sister Knell/kills = 2
      players/imre/units/Small Mercy/xp = 4
      players/imre/units/Lesser Mercy/xp = 2
      players/imre/units/The Barefoot/xp = 4
      players/imre/units/The Hermit/xp = 4
      players/dob/units/Mother Eel/xp = 24
      players/dob/units/Mother Eel/kills = 4
      players/dob/units/Nib/xp = 12
      players/dob/units/Tuppence/xp = 11
      players/dob/units/Sprat/xp = 6
      players/dob/units/The Waders/xp = 4
      players/dob/units/The Haulers/xp = 4
      players/dob/units/Old Snare/xp = 4
      players/dob/units/Sprat/captor = "imre"
      players/imre/captives = ["Sprat"]
      players/dob/units/The Waders/count = 3
      players/imre/shards = 10
      players/imre/shards_found = 17
      players/dob/shards = 4
      players/dob/shards_found = 11
      players/imre/has_sold = false
      players/dob/has_sold = false
      players/dob/gold = 50
      players/imre/units/Abbot Crake/shoot = 3
      players/imre/units/Brother Toll/might = 5
      players/dob/units/Mother Eel/skills = ["Duellist","Dead shot"]
      players/dob/units/Sprat/wounds = 2
    2026-02-24-coal-quay: |
      89dfad07c7098a75
      battles/this/winners = ["hester"]
      battles/this/scores = {}
      players/hester/units/Sergeant Hask/may_seek = false
      players/dob/units/Mother Eel/may_seek = false
      players/dob/units/Tuppence/may_seek = false
      players/hester/units/Sergeant Maud/xp = 17
      players/hester/units/Sergeant Maud/kills = 4
      players/hester/units/Sergeant Hask/xp = 14
      players/hester/units/Corporal Ledger/xp = 6
      players/hester/units/Wick/xp = 10
      players/hester/units/Wick/kills = 4
      players/hester/units/Tallow/xp = 4
      players/hester/units/Night Shift/xp = 6
      players/hester/units/The Slates/xp = 6
      players/hester/units/Grim Agnes/xp = 3
      players/dob/units/Mother Eel/xp = 25
      players/dob/units/Nib/xp = 14
      players/dob/units/Nib/kills = 3
      players/dob/units/Tuppence/xp = 12
      players/dob/units/The Waders/xp = 5
      players/dob/units/The Haulers/xp = 5
      players/dob/units/Old Snare/xp = 5
      players/dob/units/Sprat/can_be_sold = true
      players/dob/units/Mother Eel/nerve = 6
      players/dob/units/Mother Eel/injuries = ["Night terrors"]
      players/hester/shards = 7
      players/hester/shards_found = 14
      players/dob/shards = 5
      players/dob/shards_found = 12
      players/hester/gold = 56
      players/dob/gold = 40
      players/hester/units/Sergeant Maud/wounds = 2
      players/hester/units/Tallow/wounds = 2
      players/dob/units/Nib/fight = 4
      players/hester/units/Sergeant Hask/might = 4
      players/hester/units/Corporal Ledger/skills = ["Light step"]
      players/hester/units/Grim Agnes/might = 4
  void: []
  titles: [Low Water at Saltgate]
  setup:
    campaign.yaml: 76ba0a12d36f873f
    catalog.yaml: 44136fa355b3678a
    map.yaml: 44136fa355b3678a
    the ruleset: 3213023026b2f0c8
    the engine: cef090d9e6283283
  draft_ids: {}
  side_orders: []
  refused: {}

# A stat that a card leaves out has the start that the rule `stats` gives it:
# Move 5, Fight 2, Shoot 2, Might 3, Wounds 1 and Nerve 5.

# The Watch
Warden: {kind: unit, factions: [Watch], points: 65, most: 1, hero: true, leader: true, xp: 14, fight: 4, shoot: 3, nerve: 8}
Sergeant: {kind: unit, factions: [Watch], points: 40, most: 2, hero: true, xp: 6, fight: 3, shoot: 3, nerve: 6}
Link-boy: {kind: unit, factions: [Watch], points: 15, most: 2, hero: true, might: 2}
Watchman: {kind: unit, factions: [Watch], points: 22, fight: 3, nerve: 6}
Roof guard: {kind: unit, factions: [Watch], points: 24, most: 5, shoot: 3}

# The Mudlarks
Tide boss: {kind: unit, factions: [Mudlarks], points: 55, most: 1, hero: true, leader: true, xp: 14, move: 6, fight: 3, shoot: 4, nerve: 7}
Cutpurse: {kind: unit, factions: [Mudlarks], points: 32, most: 3, hero: true, xp: 6, move: 6, fight: 3}
Lookout: {kind: unit, factions: [Mudlarks], points: 14, most: 2, hero: true, move: 6, might: 2, nerve: 4}
Scavenger: {kind: unit, factions: [Mudlarks], points: 15, move: 6, nerve: 4}
Bargeman: {kind: unit, factions: [Mudlarks], points: 30, most: 3, fight: 3, might: 4}

# The Penitents
Abbot: {kind: unit, factions: [Penitents], points: 70, most: 1, hero: true, leader: true, xp: 14, move: 4, fight: 4, might: 4, nerve: 9}
Bell-ringer: {kind: unit, factions: [Penitents], points: 42, most: 2, hero: true, xp: 6, move: 4, fight: 3, might: 4, nerve: 7}
Novice: {kind: unit, factions: [Penitents], points: 18, most: 2, hero: true, nerve: 6}
Pilgrim: {kind: unit, factions: [Penitents], points: 17, shoot: 1, nerve: 7}
Anchorite: {kind: unit, factions: [Penitents], points: 45, most: 2, move: 4, fight: 3, shoot: 1, might: 4, wounds: 2, nerve: 8}

# Hirelings, whom any band may take
Sellsword: {kind: unit, points: 40, most: 1, upkeep: 15, fight: 4, nerve: 7, gear: [Sword, Leather coat]}
Poacher: {kind: unit, points: 30, most: 1, upkeep: 10, move: 6, shoot: 4, gear: [Bow]}

# Common gear
Club: {kind: gear, slot: weapon, points: 3}
Axe: {kind: gear, slot: weapon, points: 6}
Spear: {kind: gear, slot: weapon, points: 8}
Sword: {kind: gear, slot: weapon, points: 12}
Shield: {kind: gear, slot: weapon, points: 6}
Halberd: {kind: gear, slot: weapon, points: 11, factions: [Watch]}
Boathook: {kind: gear, slot: weapon, points: 5, factions: [Mudlarks]}
Flail: {kind: gear, slot: weapon, points: 10, factions: [Penitents]}
Sling: {kind: gear, slot: missile, points: 3}
Bow: {kind: gear, slot: missile, points: 12}
Crossbow: {kind: gear, slot: missile, points: 22, factions: [Watch]}
Leather coat: {kind: gear, slot: armour, points: 16}
Lantern: {kind: gear, points: 8}
Rope: {kind: gear, points: 4}

# Rare gear. `rarity` is the 2d6 roll that finds it, and `price_dice` are d6 added to its price.
Mail shirt: {kind: gear, slot: armour, points: 40, rarity: 7}
Physic: {kind: gear, points: 12, rarity: 7, price_dice: 2}
Wheel-lock: {kind: gear, slot: missile, points: 30, rarity: 8, price_dice: 2}
Master's blade: {kind: gear, slot: weapon, points: 45, rarity: 10, price_dice: 3}

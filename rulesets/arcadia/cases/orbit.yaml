# Fleets over a planet, and the finer points of the war in space.
#   High Orbit   The Deep   The Belt   The Gate          Arcadia: Northgate   Ash Plain   Skullhold
#           Dark Side
campaign:
  format: 1
  title: Over Arcadia
  ruleset: arcadia
  players:
    ana: &navy {faction: Imperial Guard, fleet: Imperial Navy}
    ben: &chaos {faction: Chaos, fleet: Chaos}
files:
  map.yaml:
    sectors:
      High Orbit: {at: [0, 0], planet: Arcadia}
      The Deep: {at: [1, 0]}
      The Belt: {at: [2, 0], asteroids: true}
      The Gate: {at: [3, 0], jump_point: true}
      Dark Side: {at: [0, 1]}
    planets:
      Arcadia:
        Northgate: {at: [0, 0]}
        Ash Plain: {at: [1, 0]}
        Skullhold: {at: [2, 0]}
      Boreas:
        Icecap: {at: [0, 0]}
log:
  01-ana: &ana
    kind: roster
    player: ana
    resources: 5
    ship_points: 400
    forces: {Army: {points: 1000, at: Northgate}, Levy: {points: 1100, at: Northgate}}
    fleets:
      Home: {at: High Orbit, ships: {Hammer: {class: Mars, leadership: 10}}}
      Guard: {at: High Orbit, ships: {Anvil: {class: Lunar, leadership: 8}, Blades: {escorts: [2x Sword, Cobra], leadership: 7}}}
  02-ben: &ben
    kind: roster
    player: ben
    ship_points: 400
    regions: [Ash Plain]
    forts: [Ash Plain]
    forces: {Mob: {points: 2000, at: Skullhold}}
    fleets:
      Black: {at: The Deep, ships: &black {Woe: {class: Slaughter, leadership: 7}, Knives: {escorts: [4x Iconoclast], leadership: 8}}}
  03-advance:
    kind: advance
    turn: 1
    rolls: &quiet {Army: {event: 7}, Levy: {event: 7}, Mob: {event: 7}, ana: {reinforcements: 1}, ben: {reinforcements: 1}}
  04-attack: {kind: orders, turn: 2, player: ben, do: [{move: Black, to: High Orbit}]}
  05-advance: &advance {kind: advance, turn: 2, rolls: *quiet}
cases:
  - name: "map: a fleet that the catalogue does not have"
    after: null
    campaign: {players: {ana: {faction: Imperial Guard, fleet: Imperial Nvy}}}
    refused: core.unknown-name
    in: campaign
    says: Imperial Navy

  - name: "map: a misspelt planet"
    after: null
    files: {map.yaml: {sectors: {Orbit: {at: [0, 0], planet: Arkadia}}, planets: {Arcadia: {Ford: {at: [0, 0]}}}}}
    warned: arcadia.map

  - name: "fleet-size: a fleet may not have a force's name"
    after: null
    add: {01-ana: {<<: *ana, forces: {Home: {points: 1000, at: Northgate}}}}
    refused: core.name-taken

  - name: "supply: from space superiority alone"
    after: 03-advance
    add:
      04-ana: {kind: orders, turn: 2, player: ana, do: [{reinforce: Army, resources: 5}]}
      05-advance: *advance
    state: {players: {ana: {forces: {Army: {points: 1100}}}}}

  - name: "orbit: a die for each fleet, though an enemy enters that turn"
    after: 04-attack
    add:
      05-ana: {kind: orders, turn: 2, player: ana, do: [{bombard: Mob, by: Home}, {bombard: ben/Mob, by: Guard}]}
      06-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Mob: {bombarded: [2, 5], event: 7}}}
    state: {superiority: {Arcadia: []}, players: {ben: {forces: {Mob: {points: 1650}}}}}

  - name: "orbit, turn: a target that its player merges away first is missed"
    after: 03-advance
    add:
      02-ben: {<<: *ben, forces: {Mob: {points: 1000, at: Skullhold}, Cult: {points: 1000, at: Skullhold}}}
      03-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Cult: {event: 7}}}
      04-ana: {kind: orders, turn: 2, player: ana, do: [{bombard: Cult, by: Home}]}
      05-ben: {kind: orders, turn: 2, player: ben, do: [{merge: Cult, into: Mob}]}
      06-advance: *advance
    warned: arcadia.turn
    state: {players: {ben: {forces: {Mob: {points: 2000}}}}}

  - name: "orbit: not one's own force"
    after: 03-advance
    add: {04-ana: {kind: orders, turn: 2, player: ana, do: [{bombard: Army, by: Home}]}}
    refused: arcadia.orbit

  - name: "orbit: a fleet that moves does not bombard"
    after: 03-advance
    add: {04-ana: {kind: orders, turn: 2, player: ana, do: [{bombard: Mob, by: Home}, {move: Home, to: Dark Side}]}}
    refused: arcadia.orbit

  - name: "move: no airlift to another planet"
    after: 03-advance
    add: {04-ana: {kind: orders, turn: 2, player: ana, do: [{airlift: Army, to: Icecap, by: Home}]}}
    refused: arcadia.move

  - name: "fortify, weak: mines meet an airlift, and the force is then lifted out"
    after: 03-advance
    add:
      01-ana: {<<: *ana, resources: 0, forces: {Army: {points: 1000, at: Northgate}, Levy: {points: 1100, at: Northgate}}}
      02-ben: {<<: *ben, regions: [Skullhold], forts: [Skullhold], forces: {Mob: {points: 2000, at: Ash Plain}}}
      04-ana: {kind: orders, turn: 2, player: ana, do: [{airlift: Army, to: Skullhold, by: Home}]}
      05-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Army: {mines: 3, event: 7}}}
    state: {regions: {Skullhold: {holder: ben}}, players: {ana: {forces: {Army: {status: merged}, Levy: {points: 1950}}}}}

  - name: "withdraw: with nowhere to go, a beaten force is lifted out"
    after: 03-advance
    add:
      02-ben: {<<: *ben, forts: []}
      04-ana: {kind: orders, turn: 2, player: ana, do: [{airlift: Army, to: Skullhold, by: Home}]}
      05-advance: *advance
      06-battle: {kind: battle, turn: 2, at: Skullhold, sides: {ana: {units: {Army: {lost: 100}}}, ben: {units: {Mob: ok}}}}
    state: {players: {ana: {resources: 5, forces: {Army: {status: merged}, Levy: {points: 2000}}}}}

  - name: "superiority: one fleet relieves another"
    after: 03-advance
    add:
      04-ana: {kind: orders, turn: 2, player: ana, do: [{move: Home, to: Dark Side}]}
      05-advance: *advance
      06-ana: {kind: orders, turn: 3, player: ana, do: [{move: Home, to: High Orbit}, {move: Guard, to: Dark Side}]}
      07-advance: {<<: *advance, turn: 3}
    state: {superiority: {Arcadia: [ana], Boreas: []}}

  - name: "superiority: allies may each have it"
    after: 02-ben
    campaign: {players: {ana: {<<: *navy, side: League}, ben: {<<: *chaos, side: League}}}
    add:
      02-ben: {<<: *ben, fleets: {Black: {at: High Orbit, ships: *black}}}
      03-advance: {<<: *advance, turn: 1}
    state: {superiority: {Arcadia: [ana, ben]}, sectors: {High Orbit: {holder: ana}}, finished: false}

  - name: "superiority: not regained in the turn that an enemy leaves"
    add:
      06-close: {kind: advance, turn: 2}
      07-ben: {kind: orders, turn: 3, player: ben, do: [{move: Black, to: Dark Side}]}
      08-advance: {<<: *advance, turn: 3}
    state: {turn: 4, superiority: {Arcadia: []}}

  - name: "fleet-move: in a swap the larger side moves"
    after: 04-attack
    add:
      05-ana: {kind: orders, turn: 2, player: ana, do: [{move: Home, to: The Deep}]}    # 270 against 285
      06-advance: *advance
    state: {pending: {High Orbit: {points: 285}, The Deep: null}}

  - name: "arrive, turn: two enemies may arrive at one jump point"
    after: 03-advance
    add:
      01-ana: {<<: *ana, fleets: {}}
      04-ana: &arrival
        {kind: orders, turn: 2, player: ana, do: [{buy: Rod, class: Mars, leadership: 7}, {arrive: Late, at: The Gate}]}
      05-ben:
        kind: orders
        turn: 2
        player: ben
        do: [{buy: Spite, class: Styx, leadership: 7}, {arrive: Later, at: The Gate}]
      06-advance: *advance
    state: {pending: {The Gate: {players: [ana, ben], points: 260}}}

  - name: "arrive: not where an enemy began the turn"
    after: 03-advance
    add:
      02-ben: {<<: *ben, fleets: {Black: {at: The Gate, ships: *black}}}
      04-ana: *arrival
    refused: arcadia.arrive
    says: has an enemy fleet in it

  - name: "arrive: some ships, into a fleet that is there"
    after: 03-advance
    add:
      02-ben: {<<: *ben, fleets: {Black: {at: The Gate, ships: *black}}}
      04-ben:
        kind: orders
        turn: 2
        player: ben
        do:
          - {buy: Spite, class: Murder, leadership: 7}
          - {buy: Curs, escorts: [2x Infidel], leadership: 7}
          - {arrive: Black, at: The Gate, ships: [Curs]}
      05-advance: *advance
    state: {players: {ben: {ship_points: 190, fleets: {Black: {points: 365}}, units: {Spite: {status: reserve}}}}}

  - name: "arrive: with nothing in reserve"
    after: 03-advance
    add: {04-ben: {kind: orders, turn: 2, player: ben, do: [{arrive: Late, at: The Gate}]}}
    refused: arcadia.arrive

  - name: "fleet-move: of two small fleets only the smaller must move"
    after: 03-advance
    add:
      04-ruling:
        kind: ruling
        reason: Storm damage.
        do: [{set: Blades, status: destroyed}, {set: Guard, at: Dark Side}, {set: Hammer, class: Dominator}]
      05-advance: *advance
    state: {players: {ana: {fleets: {Guard: {status: merged}, Home: {at: High Orbit, points: 370, ships: [Hammer, Anvil]}}}}}

  - name: "fleet-move: a small fleet with no other is free"
    after: 03-advance
    add:
      04-ruling: &mauled {kind: ruling, reason: Storm damage., do: [{set: Knives, escorts: [2x Iconoclast]}]}
      05-ben: {kind: orders, turn: 2, player: ben, do: [{move: Black, to: The Belt}]}
      06-advance: *advance
    state: {players: {ben: {fleets: {Black: {points: 225, at: The Belt}}}}}

  - name: "caught: a 3 takes a d3 of the attacker's ships, in the order that it chose"
    after: 04-attack
    add:
      05-ruling: *mauled
      06-ana: {kind: orders, turn: 2, player: ana, do: [], lose_first: [Anvil]}
      07-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Black: {caught: 3, caught_losses: 2}}}
    state:
      superiority: {Arcadia: []}
      players:
        ana: {units: {Anvil: {status: destroyed}, Blades: {escorts: [Sword Frigate, Sword Frigate]}}, fleets: {Guard: {status: merged}}}
        ben: {fleets: {Black: {status: destroyed}}}

  - name: "caught: a 4 takes a d6 of the cheapest, and the rest go back the way they came"
    after: 04-attack
    add:
      05-ruling: *mauled
      06-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Black: {caught: 4, caught_losses: 2}}}
    state: {players: {ben: {fleets: {Black: {at: The Deep, ships: [Woe]}}, units: {Knives: {status: destroyed}}}}}

  - name: "caught: a 2 with a 3 costs the attacker nothing"
    after: 04-attack
    add:
      05-ruling: *mauled
      06-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Black: {caught: 2, caught_losses: 3}}}
    state: {players: {ana: {fleets: {Guard: {points: 280}}}, ben: {fleets: {Black: {status: destroyed}}}}}

  - name: "fleet-battle: a side that must leave and cannot is destroyed"
    after: 04-attack
    add:
      05-advance: *advance
      06-ruling: {kind: ruling, reason: A blockade., do: [{set: Home, at: The Deep}]}
      08-battle: {kind: battle, turn: 2, at: High Orbit, sides: {ana: {}, ben: {units: {Knives: {lost: 2}}}}}
    files:
      map.yaml:
        sectors: {High Orbit: {at: [0, 0], planet: Arcadia}, The Deep: {at: [1, 0]}}
        planets: {Arcadia: {Northgate: {at: [0, 0]}, Ash Plain: {at: [1, 0]}, Skullhold: {at: [2, 0]}}}
    state: {players: {ben: {fleets: {Black: {status: destroyed}}, units: {Woe: {status: destroyed}}}}}

  - name: "battle: more ships than the size"
    add: {06-battle: {kind: battle, turn: 2, at: High Orbit, sides: {ana: {units: {Hammer: crippled, Blades: destroyed}}, ben: {}}}}
    refused: arcadia.battle
    says: fields 370 points, and may have 285 in this battle

  - name: "battle, experience: one ship may pass the size, and at Ld 10 it gains a skill"
    add:
      06-battle:
        kind: battle
        turn: 2
        at: High Orbit
        points: 200
        sides: {ana: {units: {Hammer: ok}}, ben: {units: {Woe: {damage: 4}}}}
        rolls: {Hammer: {experience: [5, 6], skill: 4}}
    state: {players: {ana: {units: {Hammer: {leadership: 10, skills: [Excellent Pilots]}}}, ben: {units: {Woe: {leadership: 6}}}}}

  - name: "experience: a ship with no bays rolls again on Excellent Pilots"
    add:
      06-battle:
        kind: battle
        turn: 2
        at: High Orbit
        sides: {ana: {units: {Anvil: {improve: skill}}}, ben: {units: {Woe: crippled}}}
        rolls: {Anvil: {experience: 9, skill: [4, 2]}}
    state: {players: {ana: {units: {Anvil: {leadership: 8, skills: [Skilled Engineers]}}}}}

  - name: "experience: escorts keep their own Ld, and the last of a class is the one lost"
    campaign: {players: {ana: {<<: *navy, escort_experience: true}, ben: {<<: *chaos, experience: none}}}
    add:
      06-battle:
        kind: battle
        turn: 2
        at: High Orbit
        sides: {ana: {units: {Blades: ok}}, ben: {units: {Woe: crippled}}}
        rolls: {Blades: {experience: [[1, 1], [6, 6], [1, 1]]}}     # 7, 8 and 7
      07-advance: {<<: *advance, turn: 3}
      08-battle:
        kind: battle
        turn: 3
        at: High Orbit
        sides: {ana: {units: {Blades: {lost: [Sword]}}}, ben: {}}
        rolls: {Blades: {experience: [[1, 1], [1, 1]]}}
    state: {players: {ana: {units: {Blades: {leadership: 7}}}, ben: {units: {Woe: {leadership: 7, damage: 4}}}}}

  - name: "experience: a league claim must fit the enemy's report"
    campaign: {players: {ana: {<<: *navy, experience: league}, ben: *chaos}}
    add:
      06-battle:
        kind: battle
        turn: 2
        at: High Orbit
        sides: {ana: {units: {Anvil: {destroyed_enemies: [Woe]}}}, ben: {units: {Woe: crippled}}}
        rolls: {Anvil: {experience: 7}}
    refused: gothic.credit

  - name: "renown: every modifier"
    campaign: &paperless {players: {ana: {<<: *navy, experience: none}, ben: {<<: *chaos, experience: none}}}
    add:
      06-ruling: {kind: ruling, reason: Old glories., do: [{set: ana, renown: 10}]}
      07-battle:
        kind: battle
        turn: 2
        at: High Orbit
        winner: ben
        sides: {ana: {units: {Anvil: hulk}}, ben: {vp: 270, renown: 1, units: {Woe: ok}}}
    state:                                                        # 1 + 2 + 3 + 1 + 2 + 1, and 10 - 1 - 1
      players: {ben: {renown: 10, rank: Exalted Chaos Champion}, ana: {renown: 8, rank: Battle Group Commander}}

  - name: "repair: a report may not lower the damage"
    campaign: *paperless
    add:
      06-ruling: &holed {kind: ruling, reason: A collision., do: [{set: Hammer, damage: 3}, {set: Anvil, damage: 2}]}
      07-battle: {kind: battle, turn: 2, at: High Orbit, sides: {ana: {units: {Hammer: {damage: 2}}}, ben: {}}}
    refused: arcadia.repair

  - name: "repair: none with an enemy there"
    after: 04-attack
    add: {05-ruling: *holed, 06-advance: *advance}
    state: {players: {ana: {units: {Hammer: {damage: 3}}}}}

  - name: "repair: the ship named comes before the one with the most damage"
    after: 03-advance
    add:
      04-ruling: *holed
      05-ana: {kind: orders, turn: 2, player: ana, do: [{repair: Anvil}]}
      06-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, Anvil: {repair: 6}}}
    state: {players: {ana: {units: {Hammer: {damage: 3}, Anvil: {damage: 0}}}}}

  - name: "appeals: a refit that it has is rolled again, and a reinforced hull has more hits"
    after: 03-advance
    campaign: *paperless
    add:
      04-ruling: {kind: ruling, reason: An old refit., do: [{set: Woe, refits: [Improved Sensor Array]}]}
      05-ben: {kind: orders, turn: 2, player: ben, do: [{refit: Woe}, {move: Black, to: High Orbit}]}
      06-advance: {kind: advance, turn: 2, rolls: {<<: *quiet, ben: {refit: 6}, Woe: {refit_kind: 1, refit: [1, 4]}}}
      07-battle: {kind: battle, turn: 2, at: High Orbit, sides: {ana: {}, ben: {units: {Woe: {damage: 9}}}}}
    state: {players: {ben: {ship_points: 420, units: {Woe: {value: 199, damage: 9, refits: [Improved Sensor Array, Reinforced Hull]}}}}}

  - name: "appeals: one refit a turn"
    after: 03-advance
    add: {04-ana: {kind: orders, turn: 2, player: ana, do: [{refit: Hammer}, {refit: Anvil}]}}
    refused: arcadia.appeals

  - name: "appeals: this turn's roll cannot be spent yet"
    after: 03-advance
    add: {04-ana: {kind: orders, turn: 2, player: ana, do: [{buy: Rod, class: Mars, points: 421, leadership: 7}]}}
    refused: core.funds

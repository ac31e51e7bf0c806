# Rulings in the middle of a turn, and orders and reports that name an unlikely unit.
campaign:
  format: 1
  title: Corrections
  ruleset: arcadia
  players:
    ana: {faction: Imperial Guard, fleet: Imperial Navy, escort_experience: true}
    ben: {faction: Chaos, fleet: Chaos, experience: none}
files:
  map.yaml:
    sectors: {High Orbit: {at: [0, 0], planet: Arcadia}, The Deep: {at: [1, 0]}}
    planets: {Arcadia: {Northgate: {at: [0, 0]}, Ford: {at: [1, 0]}, Skullhold: {at: [2, 0]}}}
log:
  01-ana:
    kind: roster
    player: ana
    forces: {Army: {points: 1500, at: Ford}, Levy: {points: 1000, at: Northgate}}
    fleets:
      Home: {at: High Orbit, ships: {Hammer: {class: Mars, leadership: 8}, Blades: {escorts: [2x Sword], leadership: 8}}}
      Guard: {at: High Orbit, ships: {Anvil: {class: Mars, leadership: 8}}}
  02-ben:
    kind: roster
    player: ben
    forces: {Mob: {points: 1500, at: Skullhold}}
    fleets: {Black: {at: The Deep, ships: {Woe: {class: Desolator, leadership: 8}}}}
  03-ben: {kind: orders, turn: 1, player: ben, do: [{move: Black, to: High Orbit}, {move: Mob, to: Ford}]}
  04-advance: &advance
    kind: advance
    turn: 1
    rolls: &quiet {Army: {event: 7}, Levy: {event: 7}, Mob: {event: 7}, ana: {reinforcements: 1}, ben: {reinforcements: 1}}
cases:
  - name: "turn: only the orders for a unit that a ruling has since removed lapse"
    after: 02-ben
    add:
      03-ana: &march
        {kind: orders, turn: 1, player: ana, lose_first: [Blades], do: [{move: Army, to: Skullhold}, {move: Levy, to: Ford}]}
      04-ruling: &removal
        {kind: ruling, reason: Sold., do: [{set: Army, status: destroyed}, {set: Blades, status: destroyed}]}
      05-advance: *advance
    state: {turn: 2, players: {ana: {forces: {Levy: {at: Ford}}}}}

  - name: "turn: orders filed after that ruling are refused"
    after: 02-ben
    add: {03-ruling: *removal, 04-ana: *march}
    refused: core.unit-gone

  - name: "events: a raid lapses with a force that a ruling removes, and does not come back with it"
    add:
      04-advance: {<<: *advance, rolls: {<<: *quiet, Army: {event: 12, event_table: 1}}}
      05-ruling: *removal
      06-ruling: {kind: ruling, reason: Bought back., do: [{set: Army, status: active, points: 1500}]}
    state: {players: {ana: {raids: [], forces: {Army: {status: active}}}}}

  - name: "turn: a force is not renamed to a fleet's name"
    add: {05-ruling: {kind: ruling, reason: Renamed., do: [{rename: Army, to: Home}]}}
    refused: core.name-taken

  - name: "fleet-size: a ruling puts a ship in reserve"
    add: {05-ruling: {kind: ruling, reason: Late., do: [{set: Blades, status: reserve}]}}
    state: {players: {ana: {fleets: {Home: {points: 270, ships: [Hammer]}}, units: {Blades: {status: reserve}}}}}

  - name: "fleet-size: a ruling takes a ship from an older fleet"
    add: {05-ruling: {kind: ruling, reason: Misfiled., do: [{set: Guard, ships: [Anvil, Blades]}]}}
    state: {players: {ana: {fleets: {Home: {ships: [Hammer]}, Guard: {ships: [Anvil, Blades]}}}}}

  - name: "repair: naming an undamaged ship leaves the facility to the most damaged, and squadrons are not mended"
    after: 02-ben
    add:
      03-ruling: {kind: ruling, reason: Old wounds., do: [{set: Anvil, damage: 2}, {set: Blades, damage: 3}]}
      04-ana: {kind: orders, turn: 1, player: ana, do: [{repair: Hammer}]}
      05-advance: {<<: *advance, rolls: {<<: *quiet, Anvil: {repair: 1}}}
    state: {players: {ana: {units: {Anvil: {damage: 1}}}}}

  - name: "repair: an order for a squadron"
    after: 02-ben
    add: {03-ana: {kind: orders, turn: 1, player: ana, do: [{repair: Blades}]}}
    refused: arcadia.repair

  - name: "battle: a ship on the ground"
    add: {05-battle: {kind: battle, turn: 1, at: Ford, sides: {ana: {units: {Hammer: ok}}, ben: {units: {Mob: ok}}}}}
    refused: arcadia.battle

  - name: "battle: a force in space"
    add: {05-battle: {kind: battle, turn: 1, at: High Orbit, sides: {ana: {units: {Army: ok}}, ben: {units: {Woe: ok}}}}}
    refused: arcadia.battle

  - name: "experience: escorts that roll one by one gain Ld, though the report asks for a skill"
    add:
      05-battle:
        kind: battle
        turn: 1
        at: High Orbit
        sides: {ana: {units: {Blades: {improve: skill}}}, ben: {units: {Woe: ok}}}
        rolls: {Blades: {experience: [[6, 6], [1, 1]]}}
    state: {players: {ana: {units: {Blades: {leadership: 9, skills: []}}}}}

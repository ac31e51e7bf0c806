# The Republic and the Separatists.
campaign:
  format: 1
  figures: 2027-01-05
  title: Clone Wars
  ruleset: armada
  players:
    ana: {faction: separatist}
    ben: {faction: republic}
  rules: {starting_fleet_points: 300}

log:
  01-ana:
    kind: roster
    player: ana
    admiral: General Grievous
    units:
      Ledger: {class: Munificent Star Frigate, upgrades: [Thermal Shields, Battle Droid Reserves]}
      Abacus: Gozanti-class Cruisers
      Swarm: Vulture
  02-ben:
    kind: roster
    player: ben
    admiral: Tarkin
    units:
      Anvil: {class: Victory I, upgrades: [Ahsoka Tano, Clone Gunners]}
      Envoy: Consular Armed Cruiser
      Gold: BTL-B
      Knight: Delta-7
  03-battle:
    kind: battle
    objective: Ion Storm
    sides:
      ana: {flagship: Ledger, units: {Ledger: ok, Abacus: ok, Swarm: ok}}
      ben: {admiral: Tarkin, flagship: Anvil, units: {Anvil: ok, Envoy: ok, Gold: ok, Knight: ok}}

cases:
  - name: "sides: a shared name means the card of the player's faction"
    state:
      players:
        ana: {fleet_value: 134}                           # 20 + 73 + 5 + 4 + 24 + 8
        ben: {fleet_value: 177}                           # 30 + 73 + 6 + 4 + 37 + 10 + 17

  - name: "first-player: the Republic goes first"
    after: 02-ben
    state: {next_battle: {first_player: ben}}

  - name: "first-player: the setting can put the Separatists first"
    campaign: {rules: {sides: [separatist, republic]}}
    after: 02-ben
    state: {next_battle: {first_player: ana}}

  - name: "sides: factions of two wars"
    after: null
    campaign: {players: {ana: {faction: rebel}, ben: {faction: republic}}}
    refused: armada.sides
    in: campaign

  - name: "sides: the first figures have no Clone Wars"
    after: null
    campaign: {figures: first}
    refused: armada.sides
    in: campaign

  - name: "sides: a ship of the Empire"
    add: {04-ben: {kind: orders, player: ben, do: [{buy: Fang, class: Raider I}]}}
    refused: armada.sides

  - name: "fleet-build: Clone Gunners need a Clone ship"
    files: {catalog.yaml: {Victory I: {traits: []}}}
    after: 02-ben
    refused: armada.fleet-build
    in: 02-ben
    says: Clone Gunners is for a Clone ship

  - name: "fleet-build: Thermal Shields on a small ship"
    add: {04-ben: {kind: orders, player: ben, do: [{fit: Thermal Shields, to: Envoy}]}}
    refused: armada.fleet-build

  - name: "fleet-build: Radiant VII grants a slot"
    add: {04-ben: {kind: orders, player: ben, do: [{fit: Radiant VII, to: Envoy}, {fit: Comms Net, to: Envoy}]}}
    state: {players: {ben: {units: {Envoy: {value: 40}}}}}

  - name: "fleet-build: Radiant VII forbids ordnance"
    add: {04-ben: {kind: orders, player: ben, do: [{fit: Radiant VII, to: Envoy}, {fit: External Racks, to: Envoy}]}}
    refused: armada.fleet-build
    says: Radiant VII forbids

  - name: "fleet-build: one Ahsoka Tano in a fleet"
    add:
      04-ben: {kind: orders, player: ben, do: [{promote: Knight, to: Ahsoka Tano}]}
      05-battle:
        kind: battle
        objective: Most Wanted
        sides: {ana: {units: {Ledger: ok}}, ben: {units: {Anvil: ok, Knight: ok}}}
    refused: armada.fleet-build
    says: Ahsoka Tano

  - name: "ace-earned: the squadron that is promoted tells which card"
    add: {04-ben: {kind: orders, player: ben, do: [{promote: Gold, to: Anakin Skywalker}]}}
    state: {players: {ben: {units: {Gold: {value: 18}}}}}

  - name: "ace-earned: an ace with no generic squadron needs any that has survived"
    add: {04-ana: {kind: orders, player: ana, do: [{buy: Hunter, class: Jango Fett}]}}
    state: {players: {ana: {units: {Hunter: {value: 22}}}}}

  - name: "ace-earned: and cannot be had before that"
    after: 02-ben
    add: {03-ana: {kind: orders, player: ana, do: [{buy: Hunter, class: Jango Fett}]}}
    refused: armada.ace-earned

  - name: "retreat: a club can take a hyperdrive away, and SPHA-T takes up room"
    files: {catalog.yaml: {BTL-B: {hyperdrive: false}, Delta-7: {hyperdrive: false}}}
    add:
      04-ben: {kind: orders, player: ben, do: [{fit: SPHA-T, to: Anvil}]}
      05-battle:
        kind: battle
        objective: Most Wanted
        sides:
          ana: {units: {Ledger: ok}}
          ben: {units: {Anvil: {escaped: 5}, Gold: {docked: Anvil}, Knight: {docked: Anvil}}}
    refused: armada.retreat
    says: Anvil has room for 1

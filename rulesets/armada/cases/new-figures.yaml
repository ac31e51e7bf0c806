# A war that began on the first figures, with cards that the new ones restrict.
campaign:
  format: 1
  title: New Figures
  ruleset: armada
  players:
    ana: {faction: rebel}
    ben: {faction: imperial}
  rules: {caps: [300]}

log:
  01-ana:
    kind: roster
    player: ana
    admiral: Dodonna
    units:
      Hope: {class: MC80 Star Cruiser, upgrades: [Strategic Adviser, H9 Turbolasers, Spinal Armament]}
      Bell: {class: Pelta Assault Ship, upgrades: [Intensify Firepower!, General Draven]}
      Book: {class: Pelta Command Ship, upgrades: [Intensify Firepower!]}
      Spectre: VCX-100 Freighter
      Red One: X-wing
  02-ben:
    kind: roster
    player: ben
    admiral: Tarkin
    units:
      Duke: Victory I
      Fang: {class: Raider I, upgrades: [Flag Bridge]}
  03-battle:
    kind: battle
    objective: Most Wanted
    sides: &everyone
      ana: {flagship: Hope, units: {Hope: ok, Bell: ok, Book: ok, Spectre: ok, Red One: ok}}
      ben: {admiral: Tarkin, flagship: Fang, units: {Duke: ok, Fang: ok}}
  04-figures: {kind: amendment, reason: New cards., figures: 2027-01-05}

cases:
  - name: "purchase: prices change from the amendment on"
    state: {players: {ben: {first_fleet: 155, fleet_value: 145}}}

  - name: "fleet-build: both fleets can still fight, over an objective that is new to the deck"
    add: {05-battle: {kind: battle, objective: Ion Storm, sides: *everyone}}
    state: {battles_fought: 2}

  - name: "objective: one that was played stays out"
    add: {05-battle: {kind: battle, objective: Most Wanted, sides: *everyone}}
    refused: armada.objective

  - name: "objective: a club's own deck stays"
    campaign: {rules: {caps: [300], objectives: [Most Wanted, Minefields]}}
    state: {objectives_left: [Minefields]}

  - name: "fleet-build: a ship that no longer fits the rules can be refitted"
    add: {05-ana: {kind: orders, player: ana, do: [{fit: Gunnery Team, to: Hope}]}}
    state: {players: {ana: {units: {Hope: {value: 124}}}}}

  - name: "fleet-build: but cannot be made worse"
    add: {05-ana: {kind: orders, player: ana, do: [{fit: High-Capacity Ion Turbines, to: Hope}]}}
    refused: armada.fleet-build

  - name: "fleet-build: no third copy of a card that became unique"
    add: {05-ana: {kind: orders, player: ana, do: [{buy: Candle, class: Pelta Assault Ship, upgrades: [Intensify Firepower!]}]}}
    refused: armada.fleet-build

  - name: "purchase: a withdrawn card is not for sale"
    add: {05-ana: {kind: orders, player: ana, do: [{fit: Bail Organa, to: Book}]}}
    refused: armada.purchase
    says: withdrawn

  - name: "sides: a card of the Clone Wars"
    add: {05-ben: {kind: orders, player: ben, do: [{fit: Swivel-Mount Batteries, to: Duke}]}}
    refused: armada.sides
    says: republic or separatist

  - name: "purchase: a name that a new card shares still means the old one"
    add:
      05-errata: {kind: amendment, reason: Errata., catalog: {Victory I: {cost: 70}, Hera Syndulla: {cost: 27}}}
      06-ana: {kind: orders, player: ana, do: [{buy: Ghost, class: Hera Syndulla}]}
      07-ruling: {kind: ruling, reason: A slip., do: [{set: Fang, class: Victory I}, {set: ben, admirals: [Tarkin]}]}
    state: {players: {ana: {units: {Ghost: {value: 27}}}, ben: {units: {Fang: {value: 70}}}}}

  - name: "fleet-cap: an amendment warns of a player who can field nothing"
    add: {05-errata: {kind: amendment, reason: Errata., catalog: {Tarkin: {cost: 260}}}}
    warned: armada.fleet-cap

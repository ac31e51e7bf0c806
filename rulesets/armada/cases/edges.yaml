# Corners of the rules, and kinds of fault that other campaign tools have had.
campaign:
  format: 1
  title: Edges
  ruleset: armada
  players:
    ana: {faction: rebel}
    ben: {faction: imperial}
  rules: {starting_fleet_points: 300}

log:
  01-ana:
    kind: roster
    player: ana
    admiral: Dodonna
    units:
      Swift: {class: CR90 Corvette A, upgrades: [Hondo Ohnaka]}
      Mule: GR-75 Medium Transports
      Red One: X-wing
      Red Two: X-wing
      Red Three: X-wing
      Red Four: X-wing
  02-ben:
    kind: roster
    player: ben
    admiral: Motti
    units:
      Duke: {class: Victory I, upgrades: [Darth Vader (Weapons Team)]}
      Fang: {class: Raider I, upgrades: [Hondo Ohnaka]}
      Black One: TIE Fighter
  03-battle: &battle
    kind: battle
    date: 2027-01-03
    objective: Minefields
    sides:
      ana: &ana {flagship: Mule, units: {Swift: destroyed, Mule: ok, Red One: ok, Red Two: destroyed, Red Three: destroyed}}
      ben: &ben {flagship: Duke, units: {Duke: {discarded: [Darth Vader]}, Fang: ok, Black One: ok}}

cases:
  - name: "score: of four alike, exactly the two named are lost, and one that sat out earns nothing"
    state:
      players:
        ana:
          fleet_value: 64                                   # 20 + 18 + 13 + 13: the dead count for nothing
          units:
            Red One: {status: active, battles_survived: 1}
            Red Two: {status: destroyed}
            Red Three: {status: destroyed}
            Red Four: {status: active, battles_survived: 0}

  - name: "lost-forever: the copy that the other player owns stays, and can be moved"
    add: {04-ben: {kind: orders, player: ben, do: [{transfer: Hondo Ohnaka, from: Fang, to: Duke}]}}
    state:
      lost_forever: [Hondo Ohnaka]
      players: {ben: {units: {Duke: {upgrades: [Hondo Ohnaka]}}}}

  - name: "damage: a death that is corrected brings back value, upgrades and unique cards"
    add:
      03-battle: {<<: *battle, sides: {ana: {flagship: Mule, units: {Swift: damaged, Mule: ok}}, ben: *ben}}
    state:
      lost_forever: []
      players: {ana: {units: {Swift: {status: active, value: 46, upgrades: [Hondo Ohnaka]}}}}

  - name: both players file one battle, sides in either order
    add: {04-again: {<<: *battle, objective: Most Wanted, sides: {ben: *ben, ana: *ana}}}
    refused: core.duplicate
    says: 03-battle

  - name: a lost ship fights again
    add: {04-again: {<<: *battle, date: 2027-01-09, objective: Most Wanted}}
    refused: core.unit-gone
    says: destroyed in 03-battle

  - name: two orders that pass alone do not spend the same points
    add:
      04-ben: {kind: orders, player: ben, do: [{buy: Big, class: SSD Executor I}]}
      05-ben: {kind: orders, player: ben, do: [{buy: Bigger, class: SSD Executor II}]}
    refused: core.funds

  - name: a purchase that a void battle paid for
    add:
      04-ben: {kind: orders, player: ben, do: [{buy: Big, class: SSD Executor I}]}        # 381 of 435
      05-void: {kind: ruling, reason: Wrong table., do: [{void: 03-battle}]}
    refused: core.funds
    in: 04-ben
    says: leaned on 03-battle, which 05-void made void

  - name: "vader: an upgrade that goes down with its ship takes the admiral too, for no salvage"
    after: 02-ben
    add:
      03-ben: {kind: orders, player: ben, do: [{hire: Vader}]}
      04-battle:
        kind: battle
        objective: Minefields
        sides:
          ana: {units: {Mule: ok}}
          ben: {admiral: Motti, flagship: Fang, units: {Duke: destroyed, Fang: ok}}
    state:
      battles: {04-battle: {score: {ana: 76}, earned: {ana: 138}}}
      players: {ben: {admirals: [Admiral Motti]}}

  - name: "transfer: Vader removed between battles is lost alone"
    after: 02-ben
    add: {03-ben: {kind: orders, player: ben, do: [{remove: Darth Vader, from: Duke}, {hire: Darth Vader}]}}
    state: {players: {ben: {fleet_points: 263, admirals: [Admiral Motti, Darth Vader]}}}

  - name: "restock: a discarded card cannot be transferred"
    add: {04-ben: {kind: orders, player: ben, do: [{transfer: Darth Vader, from: Duke, to: Fang}]}}
    refused: armada.restock

  - name: "restock: a card that cannot discard itself"
    add:
      04-ana: {kind: orders, player: ana, do: [{fit: Comms Net, to: Mule}]}
      05-battle:
        kind: battle
        objective: Most Wanted
        sides: {ana: {units: {Mule: {discarded: Comms Net}}}, ben: {units: {Fang: ok}}}
    refused: armada.restock

  - name: "purchase: no upgrade on a squadron"
    add: {04-ana: {kind: orders, player: ana, do: [{fit: Comms Net, to: Red One}]}}
    refused: armada.purchase

  - name: "fleet-build: a card that adds a slot"
    add:
      04-ben: {kind: orders, player: ben, do: [{fit: Cluster Bombs, to: Duke}, {fit: Minister Tua, to: Duke}]}
    state: {players: {ben: {units: {Duke: {upgrades: [Minister Tua, Cluster Bombs]}}}}}

  - name: "fleet-build: a title for Mark I does not suit Mark II"
    add:
      04-ana: {kind: orders, player: ana, do: [{buy: Hawk, class: Starhawk Mk.II}]}
      05-rule: {kind: ruling, reason: A veteran., do: [{set: Hawk, battles_survived: 1}]}
      06-ana: {kind: orders, player: ana, do: [{fit: Amity, to: Hawk}]}
    refused: armada.fleet-build

  - name: "fleet-build: a card for the flagship on another ship"
    add:
      04-ben: {kind: orders, player: ben, do: [{fit: Flag Bridge, to: Fang}]}
      05-battle:
        kind: battle
        objective: Most Wanted
        sides: {ana: {units: {Mule: ok}}, ben: {flagship: Duke, units: {Duke: ok, Fang: ok}}}
    warned: armada.fleet-build
    state: {next_battle: {number: 3}}

  - name: "fleet-build: a force of squadrons alone"
    add: {04-battle: {kind: battle, objective: Most Wanted, sides: {ana: {units: {Red One: ok}}, ben: {units: {Fang: ok}}}}}
    refused: armada.fleet-build

  - name: "admiral: two ships and no flagship"
    add: {04-battle: {kind: battle, objective: Most Wanted, sides: {ana: {units: {Mule: ok}}, ben: {units: {Duke: ok, Fang: ok}}}}}
    refused: armada.admiral

  - name: "retreat: a destroyed ship does not escape"
    add:
      04-battle:
        kind: battle
        objective: Most Wanted
        sides: {ana: {units: {Mule: {fate: destroyed, escaped: 5}}}, ben: {units: {Fang: ok}}}
    refused: armada.retreat

  - name: "sides: a battle with one side"
    add: {04-battle: {kind: battle, objective: Most Wanted, sides: {ana: {units: {Mule: ok}}}}}
    refused: armada.sides

  - name: "fleet-cap: the message gives the figures"
    campaign: {rules: {caps: [153], squadron_divisor: 2}}
    after: 02-ben
    refused: armada.fleet-cap
    in: 02-ben
    says: This fleet has 154 points, and may have 153 in battle 1

  - name: "purchase: a card that is renamed keeps its old name, and a new card can be bought"
    files:
      catalog.yaml:
        X-wing Squadron: {name: T-65 Squadron}
        Home-made Hauler: {kind: ship, cost: 30, hull: 4, size: small, squadron: 1, slots: [Officer]}
    add: {04-ana: {kind: orders, player: ana, do: [{buy: Crate, class: home-made hauler}, {buy: Red Five, class: X-wing Squadron}]}}
    state: {players: {ana: {units: {Crate: {value: 30}, Red Five: {class: T-65 Squadron}}}}}

  - name: a new card without all that its kind needs
    files: {catalog.yaml: {Home-made Hauler: {kind: ship, cost: 30}}}
    refused: core.schema
    in: catalog
    says: needs hull, size, squadron and slots

  - name: "surrender: nothing follows it in the same orders"
    add: {04-ana: {kind: orders, player: ana, do: [{surrender: true}, {hire: Mon Mothma}]}}
    refused: core.finished

  - name: "surrender: by a player who never filed a roster"
    after: 01-ana
    add: {02-ben: {kind: orders, player: ben, do: [{surrender: true}]}}
    state: {finished: true, winner: ana}

  - name: "restock: one card is not discarded twice"
    add:
      04-battle:
        kind: battle
        objective: Most Wanted
        sides: {ana: {units: {Mule: ok}}, ben: {units: {Fang: {discarded: [Hondo Ohnaka, Hondo Ohnaka]}}}}
    refused: armada.restock

  - name: "restock: a ruling puts a discarded card back"
    add:
      04-back: {kind: ruling, reason: It was never used., do: [{set: Duke, upgrades: [Darth Vader (Weapons Team)]}]}
      05-ben: {kind: orders, player: ben, do: [{fit: XX-9 Turbolasers, to: Duke}]}
    state: {players: {ben: {units: {Duke: {upgrades: [Darth Vader, XX-9 Turbolasers], discarded: []}}}}}

  - name: "fleet-build: a second unique card, given by a ruling, does not hold up other orders"
    add:
      04-twin: {kind: ruling, reason: An impostor., do: [{set: Duke, upgrades: [Hondo Ohnaka]}]}
      05-ben: {kind: orders, player: ben, do: [{hire: Screed}]}
    state: {players: {ben: {admirals: [Admiral Motti, Admiral Screed]}}}

  - name: "ace-earned: a squadron that a ruling makes a veteran"
    after: 02-ben
    add:
      03-veteran: {kind: ruling, reason: Carried over., do: [{set: Red One, battles_survived: 1}]}
      04-ana: {kind: orders, player: ana, do: [{promote: Red Two, to: Luke Skywalker}]}
    state: {players: {ana: {fleet_points: 293}}}

  - name: "vader: once he has fallen, it does not matter which of his upgrades is meant"
    add:
      03-battle: {<<: *battle, sides: {ana: *ana, ben: {flagship: Fang, units: {Duke: destroyed, Fang: ok}}}}
      04-ben: {kind: orders, player: ben, do: [{fit: Darth Vader, to: Fang}]}
    refused: armada.vader

  - name: "objective: a deck that an amendment empties is shuffled back at once"
    add:
      04-cut: {kind: amendment, reason: Mines only., rules: {objectives: [Minefields]}}
      05-add: {kind: amendment, reason: Too dull., rules: {objectives: [Minefields, Fire Lanes]}}
    state: {objectives_left: [Minefields, Fire Lanes]}

  # Forfeits and results alone

  - name: "forfeit: the other wins, and nothing else changes"
    after: 02-ben
    add: {03-x: &forfeit {kind: battle, forfeit: ben, sides: {ana: {}, ben: {}}}}
    state:
      battles: {03-x: {winners: [ana], objective: null}}
      next_battle: {number: 1, first_player: ana}
      players: {ana: {wins: 1, fleet_points: 300}, ben: {wins: 0, fleet_points: 300}}

  - name: "forfeit: no one wins if neither came, and it may count as a draw"
    after: 02-ben
    add: {03-x: {<<: *forfeit, forfeit: [ana, ben]}, 04-x: {<<: *forfeit, forfeit: [ana, ben], draw: true}}
    state: {battles: {03-x: {winners: []}, 04-x: {winners: []}}, battles_fought: 0}

  - name: "forfeit: a draw must name both"
    add: {04-x: {<<: *forfeit, draw: true}}
    refused: armada.forfeit
    says: name every player

  - name: "forfeit: of someone unknown"
    add: {04-x: {<<: *forfeit, forfeit: cal}}
    refused: armada.forfeit
    says: Name ana or ben

  - name: "forfeit: sent twice"
    add: {04-x: {<<: *forfeit, date: 2027-01-09}, 05-x: {<<: *forfeit, date: 2027-01-09}}
    refused: core.duplicate

  - name: "forfeit: units that it lists are not lost"
    after: 02-ben
    add: {03-x: {<<: *battle, forfeit: ana}}
    warned: armada.forfeit
    state: {players: {ana: {units: {Swift: {status: active}}}, ben: {wins: 1}}}

  - name: "result-only: the winner alone pays the awards and moves the war on"
    after: 02-ben
    add: {03-x: &alone {kind: battle, result_only: true, winner: ben, sides: {ana: {}, ben: {}}}}
    state:
      next_battle: {number: 2, first_player: ben}
      players: {ana: {fleet_points: 350, units: {Swift: {battles_survived: 0}}}, ben: {fleet_points: 400, wins: 1}}

  - name: "result-only: level scores go to the second player"
    after: 02-ben
    add: {03-x: {kind: battle, result_only: true, objective: Minefields, sides: {ana: {score: 0}, ben: {score: 0}}}}
    state: {battles: {03-x: {winners: [ben], objective: Minefields}}}

  - name: "result-only: one score is no result"
    add: {04-x: {kind: battle, result_only: true, sides: {ana: {score: 90}, ben: {}}}}
    refused: armada.result-only

  - name: "result-only: a played battle is never a draw"
    add: {04-x: {<<: *alone, draw: true}}
    refused: armada.score

  - name: a full report names no winner
    after: 02-ben
    add: {03-x: {<<: *battle, winner: ana}}
    refused: core.schema
    says: result_only

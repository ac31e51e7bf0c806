id: armada
title: Galactic Civil War
summary: >-
  A campaign of Star Wars: Armada for two. One rebel and one imperial player keep a fleet from
  battle to battle. Shares round down unless a rule says otherwise.
credit: >-
  Star Wars: Armada belongs to its publisher and to Lucasfilm, who have no part in this site.
  Card figures are from star-wars-armada-data by Jeffrey M. Thompson.
rules:
  sides:
    title: Two sides
    text: >-
      There is exactly one rebel and one imperial player. Each uses only cards open to that faction.
      Both are in every battle.
  fleet-cap:
    title: The fleet cap
    text: >-
      The roster, and each force fielded, admiral included, costs at most the cap. Battle by battle
      the caps are {caps}, and the last repeats. A player may own more than that.
    reading: >-
      Points left over from the roster are not banked. Fleet Points start at {starting_fleet_points}.
    settings:
      caps:
        description: The cap of each battle. The last value repeats.
        type: array
        minItems: 1
        items: {type: integer, minimum: 1}
        default: [200, 200, 200, 250, 300, 350, 400, 450, 500]
      starting_fleet_points:
        {description: Fleet Points that come with the roster., $ref: "#/$defs/count", default: 0}
  fleet-build:
    title: Building a fleet
    text: >-
      The roster, and each force fielded, has at least one ship, squadrons worth at most
      1/{squadron_divisor} of the cap, rounded up, and no unique name twice. An upgrade needs a free
      slot of its kind and must suit the ship. A ship has at most one modification, one title and one
      copy of a card. A player owns at most one copy of a unique card. Ships are checked at the end
      of an `orders` entry, so two transfers can swap officers.
    reading: A card for the flagship only, such as Flag Bridge, gets a warning on any other ship.
    settings:
      squadron_divisor:
        {description: Squadrons may take the cap divided by this., type: integer, minimum: 1, default: 3}
  first-fleet:
    title: The first fleet
    text: >-
      The roster has no unique title and no unique squadron. Other unique upgrades, and titles that
      are not unique, are allowed.
  objective:
    title: Objectives
    text: >-
      One shared deck holds one copy of each of these: {objectives}. Every battle names one that is
      in the deck, and it is then discarded.
    reading: As soon as the deck is empty, all are shuffled back.
    settings:
      objectives:
        description: The objective deck.
        $ref: "#/$defs/names"
        minItems: 1
        default: [Advanced Gunnery, Most Wanted, Opening Salvo, Precision Strike, Contested Outpost,
                  Fire Lanes, Fleet Ambush, Hyperspace Assault, Dangerous Territory, Intel Sweep,
                  Minefields, Superior Positions]
  first-player:
    title: First player
    text: The rebel is first player in battle 1. After that, the last battle's winner is.
  retreat:
    title: Retreat
    text: >-
      In rounds {retreat_rounds}, a ship, or a squadron with a hyperdrive, may leave the table and
      survives. TIE Fighters, Bombers and Interceptors, and their unique squadrons, have none. They
      alone may dock, with a ship of their side that escaped. A ship takes as many as its squadron
      value, and one more with an Expanded Hangar Bay. A destroyed unit neither escapes nor docks.
    settings:
      retreat_rounds:
        description: The rounds in which a unit may leave.
        type: array
        items: {type: integer, minimum: 1}
        default: [5, 6]
  stranded:
    title: Stranded squadrons
    text: >-
      If a side has no ship on the table at the end, its squadrons without a hyperdrive that did not
      dock are destroyed, whatever fate was reported, and count as destroyed in every way.
  score:
    title: Score
    text: >-
      A side scores its objective points plus the full cost of each enemy unit destroyed, with its
      upgrades (discarded ones too) and any admiral aboard. The higher score wins. A tie goes to the
      second player.
  abandoned:
    title: Abandoning the field
    text: >-
      A side with no ship left on the table, all destroyed or escaped, loses whatever the score. If
      that is true of both, score decides.
  award:
    title: Awards
    text: The winner gains {winner_award} Fleet Points, and the loser {loser_award}.
    settings:
      winner_award: {description: Fleet Points for winning., $ref: "#/$defs/count", default: 100}
      loser_award: {description: Fleet Points for losing., $ref: "#/$defs/count", default: 50}
  salvage:
    title: Salvage
    text: >-
      Each side also gains {salvage_percent}% of the cost of each enemy unit destroyed, upgrades
      included (discarded ones too), rounded down unit by unit. A slain admiral is not part of that,
      and is paid in full.
    settings:
      salvage_percent:
        {description: "The share of a destroyed unit's cost that the enemy gains.", $ref: "#/$defs/count", default: 50}
  damage:
    title: Lasting damage
    text: >-
      A unit that ends a battle damaged stays so. Unrepaired, it starts its next battle with damage
      of 1/{damage_divisor} of its printed hull. If it ends that battle `ok`, it was mended at the
      table and the damage is gone. Sitting out mends nothing.
    settings:
      damage_divisor:
        {description: Starting damage is the hull divided by this., type: integer, minimum: 1, default: 3}
  repair:
    title: Repair
    text: >-
      Repair costs {repair_percent}% of the printed cost of the ship or squadron, without upgrades.
      A unique squadron uses its own cost. Only a damaged unit can be repaired.
    settings:
      repair_percent:
        {description: The share of the printed cost that a repair takes., $ref: "#/$defs/count", default: 50}
  purchase:
    title: Purchases
    text: >-
      A new ship, squadron, upgrade or admiral costs its printed price. Upgrades exist only aboard a
      ship. Every price, value and score uses the card costs in force at the time, whatever was once
      paid.
  title-earned:
    title: Earning a title
    text: >-
      A unique title goes only on a ship that has survived a battle, and is never transferred or
      removed. To survive is to take part and not be destroyed; escaping counts. Other titles are
      ordinary upgrades.
    reading: A title that has discarded itself can be dropped like any other discarded card.
  ace-earned:
    title: Earning an ace
    text: >-
      A player may take a unique squadron once any generic squadron of that type of theirs has
      survived a battle, even one since lost. `promote` turns a generic squadron of that type into it
      for the difference in cost. It keeps its name, its damage and its battles.
    reading: >-
      The one promoted need not be the survivor, and `buy` adds a unique squadron at full price.
  lost-forever:
    title: Lost for ever
    text: >-
      A unique squadron, title, upgrade or admiral that is destroyed can never be bought again, by
      either player.
    reading: >-
      This goes by card, so losing a character as an officer leaves the same character as an admiral.
      A card discarded in the battle goes down with its ship. A copy that the other player already
      owns stays.
  vader:
    title: A shared fate
    text: >-
      When any card of {shared_fate} is destroyed in battle, all the cards of that name are gone and
      cannot be bought. Those that the player owns leave the roster, a squadron as destroyed, with no
      salvage or score for the enemy.
    reading: Upgrade cards count, as well as the admiral and the squadron.
    settings:
      shared_fate:
        {description: Names whose cards are all lost together., $ref: "#/$defs/names", default: [Darth Vader]}
  restock:
    title: Restocking
    text: >-
      An upgrade discarded in battle by its own effect can be restocked for {restock_percent}% of its
      cost before the next battle. Until then it is still owned, holds its slot and cannot be
      transferred; `remove` drops it for nothing. If it has not been restocked, it leaves the ship
      just before the next battle, whether or not the ship fights. Once dropped either way, it can be
      bought again at full price, even if unique.
    reading: >-
      `discarded` takes only cards aboard that can discard themselves. One discarded by another card
      comes back free.
    settings:
      restock_percent:
        {description: "The share of a card's cost that restocking takes.", $ref: "#/$defs/count", default: 50}
  transfer:
    title: Moving upgrades
    text: >-
      `transfer` moves an upgrade to another ship for {transfer_fee} plus {transfer_percent}% of its
      price. `remove` takes it off for {remove_fee}, and it is lost, for ever if it is unique. Either
      needs the card to be aboard.
    settings:
      transfer_fee: {description: The fixed part of a transfer's cost., $ref: "#/$defs/count", default: 1}
      transfer_percent:
        {description: "The share of the card's price that a transfer adds.", $ref: "#/$defs/count", default: 50}
      remove_fee: {description: The cost of taking a card off., $ref: "#/$defs/count", default: 1}
  admiral:
    title: Admirals
    text: >-
      Admirals are hired at full price and assigned for nothing, battle by battle. Each force has one
      living admiral of its player's, on a flagship that is in it; a flotilla will do. One dies only
      with the flagship.
    reading: It makes no difference how the flagship was destroyed.
  surrender:
    title: Surrender
    text: The campaign ends when a player surrenders, and the other wins. Rulings and news may follow.

id: armada
title: Galactic Civil War
game: Star Wars Armada
summary: >-
  This is a campaign of Star Wars: Armada for two players. Each plays one side, and keeps a
  fleet from battle to battle. Fractions are rounded down unless a rule says otherwise.
credit: >-
  Star Wars: Armada belongs to its publisher and to Lucasfilm, who have no part in this site.
  Card figures are from star-wars-armada-data by Jeffrey M. Thompson, and from the-isb-api by Polkadoty.
seasons:
  always: [player.admirals]
  damage: [unit.damaged, unit.discarded]
  honours: [player.proven]
  records: [unit.battles_survived]
  funds: [player.fleet_points]
rules:
  sides:
    title: Two sides
    text: >-
      There are exactly two players, whose factions are at war. Each uses only cards open to that faction.
      Both are in every battle.
    reading: The factions are {sides}. They are listed in pairs, and the two of a pair are at war.
    settings:
      sides:
        description: The factions that can be played, in pairs of enemies.
        type: array
        minItems: 2
        items: {type: string, enum: [rebel, imperial, republic, separatist]}
        default: [rebel, imperial, republic, separatist]
  fleet-cap:
    title: The fleet cap
    text: >-
      The roster, and each force fielded in a battle, may cost no more than the cap, including the
      admiral. The caps for successive battles are {caps}, and the last of these applies to all later
      battles. A player may own more than they can field.
    reading: >-
      A player does not keep any points left over from the roster. Fleet Points start at
      {starting_fleet_points}.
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
    reading: >-
      A card for the flagship only, such as Flag Bridge, gets a warning on any other ship.
      An amendment never takes a card off a ship. A ship that it leaves with a card that no longer fits
      can still fight and be refitted, and a player may field every copy of a card that it made unique.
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
        default: [Advanced Gunnery, Blockade Run, Close-Range Intel Scan, Ion Storm,
                  Marked for Destruction, Most Wanted, Opening Salvo, Precision Strike, Rift Assault,
                  Station Assault, Surprise Attack, Targeting Beacons, Abandoned Mining Facility,
                  Asteroid Tactics, Capture the VIP, Contested Outpost, Fighter Ambush, Fire Lanes,
                  Fleet Ambush, Fleet in Being, Hyperspace Assault, Jamming Barrier,
                  Planetary Ion Cannon, Rift Ambush, Dangerous Territory, Doomed Station,
                  Hyperspace Migration, Infested Fields, Intel Sweep, Minefields, Navigational Hazards,
                  Salvage Run, Sensor Net, Solar Corona, Superior Positions, Volatile Deposits]
  first-player:
    title: First player
    text: >-
      In battle 1, the first player is the one whose faction comes first of these: {sides}. After that,
      the winner of the previous battle is first player.
  retreat:
    title: Retreat
    text: >-
      In rounds {retreat_rounds}, a ship, or a squadron with a hyperdrive, may leave the table and
      survive. TIE Fighters, Bombers and Interceptors, and their unique squadrons, have no hyperdrive.
      Only they may dock, and only with a ship of their side that escaped. A ship carries as many
      squadrons as its squadron value, as changed by a card such as Expanded Hangar Bay. A destroyed unit cannot
      escape or dock.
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
      If all of a side's ships have been destroyed or have escaped, that side loses, whatever the score.
      If this is true of both sides, the score decides.
  forfeit:
    title: Forfeits
    text: >-
      A battle that was given up without being played is a win for the other player. If both players
      forfeit, or the report also says `draw`, no one wins. Nothing is earned or lost, and no objective
      is used.
    reading: The next battle has the number, the cap and the first player that this one would have had.
  result-only:
    title: A report of the result alone
    text: >-
      A report with `result_only` names the winner, or gives both scores, or does both. It counts as a
      battle, and pays the awards. There is no salvage, and no unit is damaged, lost or counted as having
      survived. An objective leaves the deck only if the report names it.
    reading: >-
      A player who is named as the winner wins whatever the scores, since the other may have abandoned
      the field. Discarded cards that have not been restocked are removed, as before any battle.
  award:
    title: Awards
    text: The winner gains {winner_award} Fleet Points, and the loser {loser_award}.
    settings:
      winner_award: {description: Fleet Points for winning., $ref: "#/$defs/count", default: 100}
      loser_award: {description: Fleet Points for losing., $ref: "#/$defs/count", default: 50}
  salvage:
    title: Salvage
    text: >-
      Each side also gains {salvage_percent}% of the cost of each enemy unit destroyed, including its
      upgrades (discarded ones too), rounded down for each unit. An enemy admiral who is killed is
      counted separately, and earns the admiral's full cost.
    settings:
      salvage_percent:
        {description: "The share of a destroyed unit's cost that the enemy gains.", $ref: "#/$defs/count", default: 50}
  damage:
    title: Lasting damage
    text: >-
      A unit that ends a battle damaged stays damaged. Unless it is repaired, it starts its next battle
      with damage equal to 1/{damage_divisor} of its printed hull. If it ends that battle `ok`, it
      counts as repaired during the game, and the damage is gone. Missing a battle does not repair a
      unit.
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
      A new ship, squadron, upgrade or admiral costs its printed price. An upgrade must always be aboard
      a ship. Every price, value and score uses the card costs in force at the time, whatever the player
      originally paid.
    reading: A card that has been withdrawn from the game cannot be bought. A player who owns it keeps it.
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
      A player may take a unique squadron once any of their generic squadrons of the same type has
      survived a battle, even if that squadron has since been lost. `promote` turns a generic squadron
      of that type into the unique one, for the difference in cost. The squadron keeps its name, its
      damage and its count of battles.
    reading: >-
      The squadron that is promoted need not be the one that survived. A player may also `buy` a unique
      squadron at full price. An ace whose side has no generic squadron of that type, such as Jango Fett,
      can be bought once any generic squadron has survived a battle.
  lost-forever:
    title: Lost for ever
    text: >-
      A unique ship, squadron, title, upgrade or admiral that is destroyed can never be bought again, by
      either player.
    reading: >-
      This applies to each card separately, so a character who is lost as an officer is still available
      as an admiral. A card that was discarded in the battle is destroyed if its ship is. If the other
      player already owns a copy of the card, they keep it.
  vader:
    title: A shared fate
    text: >-
      When any card named {shared_fate} is destroyed in battle, all the cards of that name are lost and
      cannot be bought. Any that the player owns are removed from the roster, and a squadron among them
      counts as destroyed. The enemy gains no salvage or score for these other cards.
    reading: Upgrade cards count, as well as the admiral and the squadron.
    settings:
      shared_fate:
        {description: Names whose cards are all lost together., $ref: "#/$defs/names", default: [Darth Vader]}
  restock:
    title: Restocking
    text: >-
      An upgrade that is discarded in battle by its own effect can be restocked before the next battle
      for {restock_percent}% of its cost. Until then the player still owns it, it fills its slot, and it
      cannot be transferred. `remove` takes it off at no cost. If it has not been restocked, it is
      removed just before the next battle, whether or not its ship fights. Once it has been removed in
      either way, it can be bought again at full price, even if it is unique.
    reading: >-
      `discarded` may list only cards that are aboard and can discard themselves. A card that was
      discarded by another card's effect comes back at no cost.
    settings:
      restock_percent:
        {description: "The share of a card's cost that restocking takes.", $ref: "#/$defs/count", default: 50}
  transfer:
    title: Moving upgrades
    text: >-
      `transfer` moves an upgrade to another ship for {transfer_fee} plus {transfer_percent}% of its
      price. `remove` takes an upgrade off for {remove_fee}. A removed card is lost, and if it is unique
      it can never be bought again. For either action, the card must be aboard the ship.
    settings:
      transfer_fee: {description: The fixed part of a transfer's cost., $ref: "#/$defs/count", default: 1}
      transfer_percent:
        {description: "The share of the card's price that a transfer adds.", $ref: "#/$defs/count", default: 50}
      remove_fee: {description: The cost of taking a card off., $ref: "#/$defs/count", default: 1}
  admiral:
    title: Admirals
    text: >-
      An admiral is hired at full price, and is assigned to a ship for each battle at no cost. Each
      force must have one of its player's living admirals, aboard a flagship that is part of the force.
      The flagship may be a flotilla. An admiral dies only if the flagship is destroyed.
    reading: It makes no difference how the flagship was destroyed.
  surrender:
    title: Surrender
    text: The campaign ends when a player surrenders, and the other wins. Rulings and news may follow.

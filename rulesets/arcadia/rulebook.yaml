id: arcadia
title: The War for Arcadia
game: Warhammer 40,000 and Battlefleet Gothic
summary: >-
  This is a map campaign of Warhammer 40,000 on the ground and Battlefleet Gothic in space. Players move
  forces over planets and fleets through a star system, and fight at the table where they meet. The
  rules say what happens if an order is missing or a battle is not played, so neither stops the
  campaign.
credit: >-
  Warhammer 40,000 and Battlefleet Gothic belong to Games Workshop, which has no part in this site.
  Ship figures are from the BSData battlefleetgothic files.
uses: {gothic: [leadership, experience, credit, skills]}
seasons:
  damage: [unit.damage]
  honours: [unit.leadership, unit.skills, unit.rerolls, unit.refits, player.renown]
  records: [unit.battles_survived]
  funds: [player.resources, player.ship_points]
rules:
  map:
    title: The map
    text: >-
      Each planet is a grid of regions, and the star system is a grid of sectors. No two places may have
      the same name, or the same hex of a grid. Players on the same side are allies, and all others are
      enemies. A region is *friendly* if the player or an ally holds it and no enemy force is in it. A
      place is *contested* while enemies are in it together. Nothing can enter or hold a place that the map
      marks as impassable, and no supply passes through it.
  start:
    title: The starting budget
    text: >-
      A campaign can limit what a roster brings. Against the budget count its forces, its ships and banked ship
      points, and the troops that its resources, centres and forts could have bought.
    settings:
      starting_budget: {description: The most points that a roster may bring. With null there is no limit., type: [integer, "null"], minimum: 0, default: null}
      starting_regions: {description: The most regions that a roster may hold. With null there is no limit., type: [integer, "null"], minimum: 0, default: null}
  turn:
    title: The order of a turn
    text: |-
      All orders are carried out at the advance, in this order:

      1. Purchases of troops and ships, arrivals, splits and merges, one player at a time, in the
         order written.
      2. Bombardments.
      3. All moves, airlifts and works (razing first, then fortifying and constructing), at once.
      4. Mines.
      5. Random events.
      6. Weak forces.
      7. Caught fleets.
      8. Reinforcement, refit and repair rolls.
      9. The list of battles.

      Orders are checked against the position at the start of the turn, as changed by the player's own
      earlier actions in step 1. A new force or fleet may therefore act at once, and an enemy's orders
      cannot make a player's orders illegal. An order that can no longer be carried out is dropped with
      a warning, and costs nothing. From step 3 on, supply and superiority are judged as they stand at
      that moment. A player who gives no orders does nothing. When the turn ends, the rules for holding
      ground, space superiority, revenue and the end of the war are applied, in that order. Where no
      rule breaks a tie or sets a sequence, players are taken in the order of `campaign.yaml`, and units
      and places in order of name.
    reading: >-
      One player may not order the same work twice in one region. If a ruling removes a unit after
      the orders are filed, only the orders that name it lapse.
  force-size:
    title: The size of a force
    text: >-
      A force has {smallest_force} to {largest_force} points. A player may have any number of forces,
      and any number may share a region. A split must leave both parts within these limits. Forces can
      merge only if they are in the same region. A force that grows past {largest_force} is split in
      half at once, unless the next action in the orders splits it. The original force keeps any odd
      point, and the new force is named `NAME 2` (or the next free number). The new force does nothing
      unless it is given an order.
    settings:
      smallest_force: {description: The fewest points of a force., type: integer, minimum: 1, default: 1000}
      largest_force: {description: The most points of a force., type: integer, minimum: 1, default: 2000}
  move:
    title: Moving on the ground
    text: >-
      A force does one thing in a turn: it moves to a neighbouring region, is airlifted, fortifies,
      constructs or razes. A force in a contested region may only stay, move to a friendly region, or be
      airlifted. Fortifying, constructing and razing are completed even if an enemy enters the region in
      that turn. A force can never move to another planet.
    reading: >-
      When enemy forces would swap regions on foot, the side with more points crossing moves and the
      other stays. If they are equal, both stay.
  control:
    title: Holding ground
    text: >-
      When a turn ends, a region that has forces of only one side goes to the player with the most
      points there. If a player of that side holds it already, they keep it, so allies can pass through
      without taking it. An empty or contested region keeps its holder. Fleets hold sectors in the same
      way. A roster may start in a place that an ally holds, which stays the ally's, but not in one that
      an enemy holds. A roster may not claim another player's region, and its centres and forts must be
      in its own regions.
    reading: A late roster may not take a place that no one holds yet if an enemy stands in it.
  supply:
    title: Supply
    text: >-
      A force is in supply if a chain of friendly regions leads from it into one with a resource
      centre that its own race built and its player holds, or if its player has space superiority
      over the planet. The region where the force stands need not be friendly, even if the centre is
      there. A force out of supply cannot be reinforced.
    reading: An ally's centre gives no supply.
  reinforce:
    title: Reinforcing
    text: >-
      One resource buys {points_per_resource} points, for a force in supply. Troops worth
      {smallest_force} or more may instead be raised as a new force at a centre that the player's own
      race built and the player holds, contested or not.
    reading: >-
      Troops worth exactly {smallest_force} points are enough for a new force.
    settings:
      points_per_resource: {description: The points of troops that one resource buys., type: integer, minimum: 1, default: 20}
  weak:
    title: Weak forces
    text: |-
      A force of under {smallest_force} points is weak. It is dealt with at step 6 of the advance, or
      straight after the battle that weakened it. A player's weakest force is dealt with first, and does
      the first of these that is possible:

      1. It links up. It goes at once to the nearest of its player's other forces that is in its own
         region, or in a friendly one that a chain of friendly regions reaches (nearest along the
         chain, then the weakest), and merges into it.
      2. If it is in supply and the player can pay, it is reinforced with the fewest resources that
         bring it to {smallest_force}.
      3. With space superiority it is airlifted into the player's weakest other force on the planet,
         which counts against no limit on airlifts.
      4. It is destroyed.

      `if_weak: reinforce`, in a report or in the turn's orders, swaps the first two options. A force with
      0 points is destroyed.
    reading: A weak force does not link up with an ally's force.
  fortify:
    title: Fortifications
    text: >-
      Fortifying costs {fort_cost}. A region is fortified once, until it is razed. Each force that
      enters an enemy's fortified region, on foot or by air, loses d6 × {mines_loss} points (`mines`)
      if no force of the holder's side is there after the moves.
    reading: The fortifications go to whoever holds the region.
    settings:
      fort_cost: {description: The resources that fortifying costs., $ref: "#/$defs/count", default: 10}
      mines_loss: {description: The points lost to mines for each point on the die., $ref: "#/$defs/count", default: 50}
  construct:
    title: Resource centres
    text: >-
      A resource centre costs {centre_cost}, and is built in a region that the player holds. A region
      can have only one. A centre works only for the race that built it. To build its own there, another
      race must raze the centre in an earlier turn. If the original race retakes the region before the
      centre is razed, the centre works as before.
    settings:
      centre_cost: {description: The resources that a centre costs., $ref: "#/$defs/count", default: 50}
  raze:
    title: Razing
    text: >-
      Razing needs another race's centre in a region that the player holds, and removes it and any
      fortifications.
  revenue:
    title: Revenue
    text: >-
      At the end of one turn in every {revenue_every}, each region pays resources to its holder. A plain
      region pays {region_revenue}, one with a city pays {city_revenue}, one with a centre pays
      {centre_revenue}, and one with both pays {city_centre_revenue}. A centre built by another race is
      not counted. A region with its own `revenue` on the map pays that, plus whatever a centre would add.
    settings:
      revenue_every: {description: The number of turns from one payment of revenue to the next., type: integer, minimum: 1, default: 3}
      region_revenue: {description: What a plain region pays., $ref: "#/$defs/count", default: 1}
      city_revenue: {description: What a region with a city pays., $ref: "#/$defs/count", default: 3}
      centre_revenue: {description: What a region with a centre pays., $ref: "#/$defs/count", default: 10}
      city_centre_revenue: {description: What a region with a city and a centre pays., $ref: "#/$defs/count", default: 12}
  events:
    title: Random events
    text: >-
      Each force rolls 2d6 each turn (`event`). On {event_on} or more it rolls a d6 on the table
      (`event_table`). A raid is a battle to be fought. In a misfortune it loses d6 ×
      {misfortune_loss} points (`misfortune`). With returning troops it gains d3 × {returning_gain}
      (`returning`), in supply or not.
    reading: >-
      A raid is as large as the force, no one withdraws from it, and it lapses if the force is merged
      or destroyed first.
    settings:
      event_on: {description: The lowest 2d6 that brings an event., type: integer, default: 12}
      events:
        description: The table of events.
        type: array
        minItems: 1
        items:
          required: [result, effect]
          properties:
            up_to: {type: integer, description: The highest roll of this row.}
            result: {$ref: "#/$defs/name", description: What it is called.}
            effect: {type: string, enum: [raid, misfortune, nothing, returning], description: What it does.}
        default:
          - {up_to: 1, result: Dark Eldar raiders, effect: raid}
          - {up_to: 2, result: Tyranid brood, effect: raid}
          - {up_to: 3, result: Misfortune, effect: misfortune}
          - {up_to: 5, result: A false alarm, effect: nothing}
          - {up_to: 6, result: Returning troops, effect: returning}
      misfortune_loss: {description: The points lost to misfortune for each point on the die., $ref: "#/$defs/count", default: 50}
      returning_gain: {description: The points that return for each point on the die., $ref: "#/$defs/count", default: 50}
  battle:
    title: Battles
    text: >-
      Enemies in the same region or sector fight a battle. Its size is the total points of the smaller
      side there, or less if the players agree. A report is accepted only for a listed battle, and only
      once, and it may list only units that are there. Each ally's units are reported under that ally's
      own id. Winning or losing does not itself make anyone move. On the ground, a side cannot lose more
      points than the battle's size, and a force cannot lose more points than it has. In space, a side
      fields either ships worth no more than the battle's size, or a single ship.
    reading: >-
      If three or more sides are in one place, the two largest fight and the rest wait. If another
      report changes who is there, the battle's size is worked out again, and the battle is cancelled if
      one of its sides is no longer there. A squadron must be fielded whole, so a single squadron counts
      as a single ship.
  withdraw:
    title: Withdrawing
    text: >-
      The fight for a region goes on until a side withdraws. A side must withdraw if losses leave its
      forces there with under {smallest_force} points in total. Both sides may leave. Each force falls
      back to a neighbouring friendly region. If the report names a region, it must be such a region,
      and the force goes there. Otherwise the force goes back to the one that it came from this turn or,
      failing that, to the first in order of name. The rule for weak forces is then applied to both
      sides. A side with nowhere to go cannot choose to withdraw. If it must withdraw, its forces are
      airlifted in the same way as weak forces, or destroyed if they cannot be. If neither side leaves,
      the region stays contested, and a new battle is listed next turn.
    reading: >-
      If a player names no place but an ally does, that player's forces go to the ally's place.
  scenario:
    title: Scenarios
    text: >-
      On the ground, the players either agree on a scenario from the table that applies, or roll for one
      (`scenario`, under the region). A report may name any scenario in that table. If the region is
      fortified and its holder's side is fighting, that side defends, and the table is {fort_scenarios}.
      Otherwise, in a city, the table is {city_scenarios}. Elsewhere it is {open_scenarios}. Roll the
      smallest die that covers the table (a d3, d8 and d12 for 3, 7 and 11 scenarios), and roll again if
      the number is past the end of the table. In {larger_side_picks}, the larger side chooses who
      attacks. In the other scenarios without a fort, the winner of a d6 roll-off chooses.
    reading: >-
      In a fortified city, the fort's table takes priority. If the sides are of equal size, they roll
      off to see who chooses.
    settings:
      fort_scenarios:
        description: The scenarios of a defended fort.
        $ref: "#/$defs/scenario_table"
        default: [Bunker Assault, Strongpoint, Blitz]
      city_scenarios:
        description: The scenarios of a city.
        $ref: "#/$defs/scenario_table"
        default: [Meeting Engagement, High Ground, Relief Force, Fire Sweep, Coup de Main, The Gauntlet, Grand Assault]
      open_scenarios:
        description: The scenarios of open ground.
        $ref: "#/$defs/scenario_table"
        default: [Cleanse, Night Fight, Patrol, Recon, Rescue, Take and Hold, Meat Grinder, Sabotage, Ambush, Rearguard, Breakout]
      larger_side_picks:
        description: The scenarios in which the larger side chooses who attacks.
        $ref: "#/$defs/names"
        default: [Take and Hold, Meat Grinder, Ambush, Rearguard, Breakout]
  forfeit:
    title: Forfeits
    text: >-
      A side may give up a battle without playing it. The other side wins, and the side that forfeited
      withdraws if it has somewhere to go. There are no losses and no renown. If both sides forfeit, the
      battle is settled at once as an unplayed one. A raid that is forfeited is cancelled.
    reading: >-
      A forfeit by one player is a forfeit by their allies in that battle. A side that has nowhere to go
      stays, and the battle is listed again next turn.
  result-only:
    title: A report of the result alone
    text: >-
      A report with `result_only` need list no force or ship. Those that it leaves out have no losses and
      gain no experience. Withdrawals, and renown in space, follow as usual.
  unplayed:
    title: Unplayed battles
    text: >-
      The setting `unplayed` decides what happens to a battle that has not been played by the next
      advance. In this campaign it is {unplayed}. With `stand-off`, there are no losses, and the battle
      is listed again next turn. With `dice`, a ground battle is settled by dice instead. Each side
      rolls a d6 (`skirmish`, under its largest force there), and the enemy loses the result ×
      1/{skirmish_divisor} of the battle's size. The total is rounded down, and is taken from the
      enemy's largest force first. Withdrawals and weak forces are then handled as they are after a
      report, one place at a time. An unplayed raid is cancelled.
    settings:
      unplayed: {description: What becomes of an unplayed ground battle., type: string, enum: [stand-off, dice], default: stand-off}
      skirmish_divisor: {description: Each point on a skirmish die costs the enemy the battle's size divided by this., type: integer, minimum: 1, default: 20}
  fleet-size:
    title: The size of a fleet
    text: >-
      A fleet is formed with {smallest_fleet} to {largest_fleet} points of ships, whether or not they
      are damaged. A split must leave both parts within these limits. A merge or an arrival may not take
      a fleet over {largest_fleet}, but a refit may. Fleets can merge only if they are in the same
      sector. A player may have any number of fleets, and any number may share a sector.
    settings:
      smallest_fleet: {description: The fewest points of a fleet., type: integer, minimum: 1, default: 250}
      largest_fleet: {description: The most points of a fleet., type: integer, minimum: 1, default: 1250}
  fleet-move:
    title: Moving in space
    text: >-
      A fleet can move one sector in a turn, and may leave a contested sector. If enemy fleets would
      swap sectors, the same rule applies as on the ground. A fleet of under {smallest_fleet} points
      must move towards its player's nearest other fleet that has room for it (the weakest, if several
      are equally near). It must take a shortest route, even if there are enemies on it. It moves
      automatically if it has no order to move, and it merges into such a fleet as soon as they share a
      sector.
    reading: >-
      If the player has no such fleet, the small fleet may move freely. If two small fleets would each
      have to move towards the other, only the smaller must. A small fleet that arrives in the same
      sector as such a fleet merges with it after its player's last action in step 1.
  fleet-battle:
    title: Battles in space
    text: >-
      The fight for a sector goes on until a side withdraws. A side must withdraw if losses leave it
      with under {smallest_fleet} points there. It falls back to a neighbouring sector with no enemy in
      it, chosen in the same way as on the ground. A side with nowhere to go cannot choose to withdraw,
      and is destroyed if it must withdraw. The side that remains holds the sector when the turn ends.
      There are no rolls for damage or losses: a ship or escort that is destroyed in the game is lost
      for good.
    reading: If both sides leave, the one listed first in `campaign.yaml` goes first.
  caught:
    title: Caught fleets
    text: >-
      A side with under {smallest_fleet} points in a sector with a larger enemy is caught. It fights no
      battle, and instead rolls a d6 on the table (`caught`, with any second die as `caught_losses`,
      both under its largest fleet). Ships that escape fall back as they would after a battle. Each
      escort counts as one ship. Each player loses first the ships and squadrons listed under
      `lose_first` in their orders, in that order, and then their cheapest vessels. No one gains
      experience or renown.
    reading: The largest enemy counts as the attacker, no matter who moved.
    settings:
      caught:
        description: The table for a caught side.
        type: array
        minItems: 1
        items:
          required: [result]
          properties:
            up_to: {type: integer, description: The highest roll of this row.}
            result: {$ref: "#/$defs/name", description: What happens.}
            loses: {$ref: "#/$defs/ships_lost", description: The ships that the caught side loses.}
            attacker_loses: {$ref: "#/$defs/ships_lost", description: The ships that the attacker loses.}
            attacker_on: {type: integer, description: The attacker loses them only on a d6 of this or more.}
        default:
          - {up_to: 1, result: Wiped out, loses: all}
          - {up_to: 2, result: Wiped out but fighting, loses: all, attacker_loses: one, attacker_on: 4}
          - {up_to: 3, result: Wiped out at a price, loses: all, attacker_loses: d3}
          - {up_to: 4, result: Mauled in flight, loses: d6}
          - {up_to: 5, result: A narrow escape, loses: one}
          - {up_to: 6, result: A clean escape}
  superiority:
    title: Space superiority
    text: >-
      A player gains space superiority over a planet by keeping a fleet in its sector for a whole turn,
      with no enemy fleet there at any time. No one therefore has it in turn 1. The player loses it as
      soon as an enemy fleet enters, however briefly, or when none of their own fleets is left there.
      One of their fleets may take over from another. Allies do not share superiority, but each of them
      may gain it.
  orbit:
    title: Airlifts and bombardments
    text: >-
      With superiority, each fleet there that stays put may do one of two things a turn: airlift one
      of its player's forces to any region of the planet, held or not, or bombard one enemy force there
      for d6 × {bombardment_loss} points (`bombarded`, under that force, a die for each fleet).
    reading: >-
      A player may make at most {airlifts} of these airlifts on each planet in a turn. The player must
      have superiority at the start of the turn.
    settings:
      bombardment_loss: {description: The points lost to a bombardment for each point on the die., $ref: "#/$defs/count", default: 50}
      airlifts: {description: The most airlifts of one player on one planet in a turn., $ref: "#/$defs/count", default: 1}
  appeals:
    title: New ships and refits
    text: >-
      Each turn, a player who has a `fleet` and a roster gains d6 × {ship_points_per_pip} ship points
      (`reinforcements`). These are saved, and can buy ships from the next turn on. The orders that buy
      a ship must either state its `leadership` or include that roll. A player may instead order a
      `refit` for one capital ship. They then gain no ship points that turn, and roll a d6 (`refit`,
      under the player). On {refit_on} or more, the ship gets a refit from the tables: roll
      `refit_kind`, and then `refit`. If the ship already has that refit, roll only `refit` again. A
      refit adds {refit_percent}% of the class's points to the ship's value, rounded up. {hull_refit}
      also adds {hull_refit_percent}% to its hits, rounded up.
    reading: >-
      A ship with every refit of the kind rolled gains nothing. The catalogue does not record
      torpedoes, so any ship keeps Auto-loaders.
    settings:
      ship_points_per_pip: {description: The ship points for each point on the turn's die., $ref: "#/$defs/count", default: 20}
      refit_on: {description: The lowest d6 that grants a refit., type: integer, default: 5}
      refit_percent: {description: The share of its class's points that a refit adds., $ref: "#/$defs/count", default: 10}
      hull_refit: {description: The refit that adds hits., $ref: "#/$defs/name", default: Reinforced Hull}
      hull_refit_percent: {description: The percentage of the class's hits that the hull refit adds., $ref: "#/$defs/count", default: 25}
      refits:
        description: The kinds of refit, each with its own table.
        type: array
        minItems: 1
        items:
          required: [result, refits]
          properties:
            up_to: {type: integer, description: The highest roll of this row.}
            result: {$ref: "#/$defs/name", description: The kind.}
            refits: {$ref: "#/$defs/names", minItems: 6, maxItems: 6, description: The refit for each face of a d6.}
        default:
          - up_to: 2
            result: Ship
            refits: [Improved Sensor Array, Additional Shield Generator, Superior Damage Control, Reinforced Hull, Improved Logic Engines, Overload Shield Capacitors]
          - up_to: 4
            result: Engine
            refits: [Secondary Reactors, Evasive Jets, Manoeuvring Thrusters, Arrester Engines, Auxiliary Power Relays, Navigational Shields]
          - up_to: 6
            result: Weapons
            refits: [Extra Turrets, Turbo-weapons, Targeting Matrix, Auto-loaders, Superior Fire Control, Motion-Tracking Targeters]
  arrive:
    title: Arriving
    text: >-
      A ship that is bought waits in reserve until an `arrive` action brings it in, which may be the
      very next action. If `ships` is left out, all the ships in reserve arrive. They arrive at a jump
      point that has no enemy fleet, either as a new fleet or by joining one that is there. There are no
      free replacements for lost ships.
    reading: >-
      A new fleet of under {smallest_fleet} points may arrive, but must then move towards another of its
      player's fleets.
  repair:
    title: Damage and repair
    text: >-
      Hull damage lasts from battle to battle. A report's `damage` is the number of hits lost by the end
      of the battle, including earlier damage. A report may not lower it, and a surviving ship's damage
      must be less than its hits. If `damage` is left out, it stays as it was. Critical damage is
      repaired after each battle. A `crippled` ship has lost at least half its hits, rounded up, and any
      ship that ends a battle with that many lost counts as crippled. Every sector with a planet or
      asteroids has a repair facility, which any race can use and no one can destroy. Each turn, if no
      enemy is there, it repairs d6 hits (`repair`) on one damaged capital ship. This is the ship named
      in a `repair` order, if that ship is there after the moves, and otherwise the ship with the most
      damage. Ships cannot be withdrawn for repair.
    reading: A facility mends one ship of each player. A `repair` of an undamaged ship is ignored with a warning.
  experience:
    title: Experience
    text: >-
      A ship or squadron that fought and is neither crippled nor destroyed rolls 2d6 (`experience`). If
      the total is higher than its Leadership (Ld), it gains 1 Ld. It gains a skill instead if its Ld is
      already {top_leadership}, or if its report says `improve: skill`, which needs an Ld of at least
      {skill_leadership}. For the skill, it rolls a d6 (`skill`) on this list, and rolls again if it
      already has the result: {crew_skills}. A crippled ship or squadron loses 1 Ld, but does not go
      below {lowest_leadership}. A squadron is crippled if it loses half its escorts, rounded up. A
      player with `experience: league` uses the Gothic league's experience and skills instead, and a
      player with `experience: none` uses neither. If a player has `escort_experience: true`, each
      surviving escort of a squadron that is not crippled rolls for Ld separately, and the squadron's Ld
      is their average, rounded up. `experience` is then a list with a pair of dice for each escort.
      When such a squadron loses escorts, the last ones of each class are the ones lost.
    reading: >-
      As in the base game, {pilot_skill} is rolled again for a unit with no launch bays, and for
      {fleets_without_pilots}. A unit with every skill open to it gains nothing.
    settings:
      lowest_leadership: {description: Being crippled never lowers Ld below this., type: integer, default: 6}
      skill_leadership: {description: The Ld needed to take a skill in place of more Ld., type: integer, default: 8}
      crew_skills:
        description: The crew skill for each face of a d6.
        $ref: "#/$defs/names"
        minItems: 6
        maxItems: 6
        default: [Expert Gunnery, Skilled Engineers, Adept Trimsman, Excellent Pilots, Disciplined Crew, Elite Command Crew]
      pilot_skill: {description: The skill that needs launch bays., $ref: "#/$defs/name", default: Excellent Pilots}
      fleets_without_pilots: {description: The fleets that never take the skill that needs launch bays., $ref: "#/$defs/names", default: [Eldar, Craftworld Eldar, Space Marines]}
  renown:
    title: Renown
    text: >-
      Renown and rank have no effect on play. Renown starts at {least_renown} and never falls below
      that. Every reported fight in space counts as a battle, which is won by the side of the report's
      `winner`. Each player in the report gains 1 renown for every {vp_per_renown} victory points,
      rounded up, and also applies the changes in the table. To see which fleet was costlier, only the
      ships listed in the report are counted. A side can add `renown: N` for captured hulks and
      sub-plots. A player's rank rises and falls with their renown.
    reading: >-
      If a player fights several allies, the one with the most renown counts as the opponent.
    settings:
      least_renown: {description: The renown that a player starts with and always keeps., $ref: "#/$defs/count", default: 1}
      vp_per_renown: {description: The victory points that earn 1 renown., type: integer, minimum: 1, default: 100}
      renown_for:
        description: The changes to renown.
        properties:
          win: {type: integer, description: For a win.}
          defeat: {type: integer, description: For a defeat.}
          famous_enemy: {type: integer, description: If the opponent had more renown.}
          win_outnumbered: {type: integer, description: For a win against a costlier fleet.}
          defeat_outnumbered: {type: integer, description: For a defeat by a costlier fleet.}
          capital_ship_lost: {type: integer, description: For each capital ship lost.}
        default: {win: 2, defeat: -1, famous_enemy: 1, win_outnumbered: 2, defeat_outnumbered: 1, capital_ship_lost: -1}
      ranks:
        description: The rank for each renown. A fleet with no title of its own uses `rank`.
        type: array
        minItems: 1
        items:
          required: [rank]
          properties:
            up_to: {type: integer, description: The highest renown of this row.}
            rank: {$ref: "#/$defs/name", description: The title.}
          additionalProperties: {$ref: "#/$defs/name"}
        default:
          - {up_to: 5, rank: Commander, Chaos: Chaos Champion, Orks: Nob, Eldar: Captain, Craftworld Eldar: Captain, Adeptus Mechanicus: Explorator Techpriest}
          - {up_to: 10, rank: Battle Group Commander, Chaos: Exalted Chaos Champion, Orks: Big Nob, Eldar: Lord, Craftworld Eldar: Lord, Adeptus Mechanicus: Magos Errant}
          - {up_to: 20, rank: Sub-sector Commander, Chaos: Tyrant, Orks: Boss, Eldar: Shadow Lord, Craftworld Eldar: Shadow Lord, Adeptus Mechanicus: Magos Explorator}
          - {up_to: 30, rank: Admiral, Chaos: Chaos Lord, Orks: Big Boss, Eldar: Prince, Craftworld Eldar: Prince, Adeptus Mechanicus: Aspiring Archmagos}
          - {up_to: 50, rank: Fleet Admiral, Chaos: Overlord, Orks: War Boss, Eldar: Shadow Prince, Craftworld Eldar: Shadow Prince, Adeptus Mechanicus: Archmagos Explorator}
          - {rank: Solar Admiral, Chaos: Warmaster, Orks: Warlord, Eldar: King, Craftworld Eldar: King, Adeptus Mechanicus: Archmagos Veneratus}
  end:
    title: The end of the war
    text: >-
      The campaign ends after a turn if two or more sides have had ground forces and at most one side
      has any left. That side wins. Otherwise, it ends after the turn given by the setting `turns` (in
      this campaign: {turns}), and the side whose regions would pay the most revenue wins. If there is a
      tie, no one wins.
    reading: >-
      The original campaign rules do not say how the war ends, so warledger supplies the whole of this
      rule.
    settings:
      turns: {description: "The last turn, if there is to be one.", type: [integer, "null"], minimum: 1, default: null}

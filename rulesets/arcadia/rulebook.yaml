id: arcadia
title: The War for Arcadia
summary: >-
  A map campaign of Warhammer 40,000 on the ground and Battlefleet Gothic in space. Players move
  forces over planets and fleets through a star system, and fight at the table where they meet.
  Every open question has a default, so a missing order or an unplayed battle never stalls the war.
credit: >-
  Warhammer 40,000 and Battlefleet Gothic belong to Games Workshop, which has no part in this site.
  Ship figures are from the BSData battlefleetgothic files.
uses: {gothic: [leadership, experience, credit, skills]}
rules:
  map:
    title: The map
    text: >-
      Each planet is a grid of regions, and the star system a grid of sectors. No two places have one
      name, or one hex of a grid. Players of one side are allies, and all others are enemies. A region
      is *friendly* if the player or an ally holds it and no enemy force is in it. A place is
      *contested* while enemies are in it together.
  turn:
    title: The order of a turn
    text: |-
      All orders are carried out at the advance, in this order:

      1. Troops, ships, arrivals, splits and merges, player by player, as written.
      2. Bombardments.
      3. All moves, airlifts and works (razing first), at once.
      4. Mines.
      5. Random events.
      6. Weak forces.
      7. Caught fleets.
      8. Reinforcement, refit and repair rolls.
      9. The list of battles.

      Orders are judged by the position at the start of the turn, as changed by the player's own
      earlier actions of step 1. So a new force or fleet may act at once, and no enemy order makes
      them illegal. One that can no longer be carried out lapses with a warning and costs nothing.
      From step 3 on, supply and superiority are as they stand at that moment. A player who gives no
      orders does nothing. When the turn ends come control, space superiority, revenue and the end
      of the war. Where no rule breaks a tie or gives an order, players go as listed in
      `campaign.yaml`, and units and places by name.
    reading: >-
      One player may not order the same work twice in one region. If a ruling removes a unit after
      the orders are filed, only the orders that name it lapse.
  force-size:
    title: The size of a force
    text: >-
      A force has {smallest_force} to {largest_force} points. A player has any number, and any number
      may share a region. A split must leave both parts legal. Only forces in one region merge. A
      force that grows past {largest_force} splits at once: in halves, with the odd point staying and
      the new one named `NAME 2` (or the next free number), unless the next action in the orders
      splits it. The new one has no order unless it is given one.
    settings:
      smallest_force: {description: The fewest points of a force., type: integer, minimum: 1, default: 1000}
      largest_force: {description: The most points of a force., type: integer, minimum: 1, default: 2000}
  move:
    title: Moving on the ground
    text: >-
      A force does one thing a turn: it moves to a neighbouring region, is airlifted, fortifies,
      constructs or razes. A force in a contested region may only stay, move to a friendly region, or
      be airlifted. Works are finished even if an enemy walks in that turn. No force changes planet.
    reading: >-
      When enemy forces would swap regions on foot, the side with more points crossing moves and the
      other stays. If they are equal, both stay.
  control:
    title: Holding ground
    text: >-
      When a turn ends, a region with forces of one side only belongs to the player with the most
      points there, unless one of that side holds it already: allies pass through without taking it.
      An empty or contested region keeps its holder. Fleets hold sectors in the same way. A roster
      may start in an ally's place, which stays the ally's, but not in an enemy's. It may not claim
      another's region, and has its centres and forts in its own regions.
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
    reading: Exactly {smallest_force} is enough.
    settings:
      points_per_resource: {description: The points of troops that one resource buys., type: integer, minimum: 1, default: 20}
  weak:
    title: Weak forces
    text: |-
      A force under {smallest_force} points cannot stay so past step 6 of the advance, or past the
      battle that weakened it. A player's weakest is settled first, by the first of these that it can:

      1. It links up. It goes at once to the nearest of its player's other forces that is in its own
         region, or in a friendly one that a chain of friendly regions reaches (nearest along the
         chain, then the weakest), and merges into it.
      2. If it is in supply and the player can pay, it is reinforced with the fewest resources that
         bring it to {smallest_force}.
      3. With space superiority it is airlifted into the player's weakest other force on the planet,
         which counts against no limit on airlifts.
      4. It is destroyed.

      `if_weak: reinforce`, in a report or in the turn's orders, swaps the first two. A force at 0 is
      destroyed.
    reading: It does not link up with an ally's force.
  fortify:
    title: Fortifications
    text: >-
      Fortifying costs {fort_cost}. A region is fortified once, until it is razed. Each force that
      enters an enemy's fortified region, on foot or by air, loses d6 × {mines_loss} points (`mines`)
      if no force of the holder's side is there after the moves.
    reading: The fortifications go to whoever holds the region.
    settings:
      fort_cost: {description: The resources that fortifying costs., $ref: "#/$defs/count", default: 10}
      mines_loss: {description: The points lost to mines for each pip., $ref: "#/$defs/count", default: 50}
  construct:
    title: Resource centres
    text: >-
      A resource centre costs {centre_cost} and is built in a region that the player holds, which has
      at most one. It serves only the race that built it. Another race must raze it, a turn earlier,
      to build its own. Retaken unrazed, it works as before.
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
      At the end of one turn in every {revenue_every}, each region pays its holder: {region_revenue},
      with a city {city_revenue}, with a centre {centre_revenue}, with both {city_centre_revenue}. A
      centre of another race counts as none.
    settings:
      revenue_every: {description: Regions pay at the end of each turn whose number this divides., type: integer, minimum: 1, default: 3}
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
      misfortune_loss: {description: The points lost to misfortune for each pip., $ref: "#/$defs/count", default: 50}
      returning_gain: {description: The points that return for each pip., $ref: "#/$defs/count", default: 50}
  battle:
    title: Battles
    text: >-
      Enemies in one region or sector fight. The battle's size is the smaller side's total there, or
      less by agreement. A report is taken only for a listed battle, once, and lists only units that
      are there. Allies report each under their own id. Who won moves no one. On the ground no side
      loses more points than the battle's size, and no force more than it has. In space a side fields
      ships worth at most the size, or a single ship.
    reading: >-
      With three sides or more, the two largest fight and the rest wait. If another report changes
      who is there, the size follows, and a battle with a side gone lapses. A squadron is fielded
      whole, so a single squadron counts as a single ship.
  withdraw:
    title: Withdrawing
    text: >-
      The fight for a region goes on until a side withdraws, or losses leave its forces there under
      {smallest_force} in all, which forces it to. Both may leave. Each force falls back to a
      neighbouring friendly region: the one named, which must be such, else the one it came from this
      turn, else the first by name. Then the weak forces of both sides are settled. With nowhere to
      go, a side cannot choose to withdraw, and one that must is airlifted as a weak force is, or
      destroyed. If no side leaves, the region stays contested, and a new battle is listed next turn.
    reading: A player who names no place follows an ally who does.
  scenario:
    title: Scenarios
    text: >-
      On the ground the players agree on a scenario of the right table, or roll (`scenario`, under the
      region). A report may name any of that table. In a fortified region where the holder's side
      fights, and so defends, the table is {fort_scenarios}. Otherwise in a city it is
      {city_scenarios}. Elsewhere it is {open_scenarios}. Roll the smallest die that covers the table
      (a d3, d8 and d12 for 3, 7 and 11 scenarios), and again on a number past its end. In
      {larger_side_picks} the larger side chooses who attacks. In the others without a fort, the
      winner of a d6 roll-off does.
    reading: A fort comes before a city. Sides of equal size roll off.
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
  unplayed:
    title: Unplayed battles
    text: >-
      The setting `unplayed` is {unplayed}. With `stand-off`, a battle left unplayed at an advance has
      no losses, and is listed again next turn. With `dice`, a ground battle is settled instead: each
      side rolls a d6 (`skirmish`, under its largest force there), and for each pip the enemy loses
      1/{skirmish_divisor} of the battle's size, rounded down in all and taken from its largest force
      first. The rest is as after a report, one place after another. An unplayed raid lapses.
    settings:
      unplayed: {description: What becomes of an unplayed ground battle., type: string, enum: [stand-off, dice], default: stand-off}
      skirmish_divisor: {description: A pip of a skirmish costs the battle's size divided by this., type: integer, minimum: 1, default: 20}
  fleet-size:
    title: The size of a fleet
    text: >-
      A fleet is formed with {smallest_fleet} to {largest_fleet} points of ships, damaged or not. A
      split must leave both parts legal. No merge or arrival may pass {largest_fleet}, though a refit
      may. Only fleets in one sector merge. A player has any number, and any number may share a sector.
    settings:
      smallest_fleet: {description: The fewest points of a fleet., type: integer, minimum: 1, default: 250}
      largest_fleet: {description: The most points of a fleet., type: integer, minimum: 1, default: 1250}
  fleet-move:
    title: Moving in space
    text: >-
      A fleet moves one sector a turn, out of a contested one too. Swaps go as on the ground. A fleet
      under {smallest_fleet} must head by a shortest way, enemies or not, for where its player's
      nearest other fleet with room for it stands (then the weakest). It does so by itself if it has
      no move, and merges into such a fleet as soon as they share a sector.
    reading: >-
      With no such fleet it is free, and of two that would head for each other only the smaller must.
      One that arrives beside such a fleet merges after its player's last action of step 1.
  fleet-battle:
    title: Battles in space
    text: >-
      The fight for a sector goes on until a side withdraws, or losses leave it under
      {smallest_fleet} there, which forces it to. It falls back to a neighbouring sector with no enemy,
      chosen as on the ground. With nowhere to go it cannot choose to, and is destroyed if it must.
      The side that remains holds the sector when the turn ends. There are no rolls for damage or
      losses: a ship or escort destroyed in the game is gone.
    reading: If both sides leave, the one listed first in `campaign.yaml` goes first.
  caught:
    title: Caught fleets
    text: >-
      A side under {smallest_fleet} in a sector with a larger enemy fights no battle, and rolls a d6
      on the table (`caught`, and the second die as `caught_losses`, both under its largest fleet). To
      escape is to fall back as after a battle. Each escort counts as a ship. Each owner picks their
      own losses there: the ships and squadrons in their orders' `lose_first`, in that order, then the
      cheapest vessels. No experience or renown comes of it.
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
      A player gains space superiority over a planet by keeping a fleet in its sector from the start
      of a turn to its end with no enemy fleet there at any time, so no one has it in turn 1. It is
      lost as soon as an enemy fleet enters, however briefly, or no own fleet is left. One fleet may
      relieve another. Allies do not share it, but each may have it.
  orbit:
    title: Airlifts and bombardments
    text: >-
      With superiority, each fleet there that stays put may do one of two things a turn: airlift one
      of its player's forces to any region of the planet, held or not, or bombard one enemy force there
      for d6 × {bombardment_loss} points (`bombarded`, under that force, a die for each fleet).
    reading: >-
      The airlifts that a player makes on one planet in one turn are at most {airlifts}. What counts
      is superiority at the start of the turn.
    settings:
      bombardment_loss: {description: The points lost to a bombardment for each pip., $ref: "#/$defs/count", default: 50}
      airlifts: {description: The most airlifts of one player on one planet in a turn., $ref: "#/$defs/count", default: 1}
  appeals:
    title: New ships and refits
    text: >-
      Each turn a player with a `fleet` and a roster rolls d6 × {ship_points_per_pip} points
      (`reinforcements`), which are banked to buy ships from the next turn on. A new ship takes
      `leadership`, or that roll in the orders. Ordering a `refit`, of one capital ship, gives the
      turn's roll up for a d6 (`refit`, under the player). On {refit_on} or more the ship gets a refit
      from the tables (`refit_kind`, then `refit`, which alone is rolled again on one that it has),
      which adds {refit_percent}% of its class's points to its value, rounded up. {hull_refit} also
      adds {hull_refit_percent}% to its hits, rounded up.
    reading: >-
      A ship with every refit of the kind rolled gains nothing. The catalogue does not record
      torpedoes, so any ship keeps Auto-loaders.
    settings:
      ship_points_per_pip: {description: The ship points for each pip of the turn's roll., $ref: "#/$defs/count", default: 20}
      refit_on: {description: The lowest d6 that grants a refit., type: integer, default: 5}
      refit_percent: {description: The share of its class's points that a refit adds., $ref: "#/$defs/count", default: 10}
      hull_refit: {description: The refit that adds hits., $ref: "#/$defs/name", default: Reinforced Hull}
      hull_refit_percent: {description: The share of its class's hits that it adds., $ref: "#/$defs/count", default: 25}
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
      Bought ships wait in reserve, if only for an action, until they arrive (all of them if `ships` is
      left out), as a new fleet or into one that is there, at a jump point with no enemy fleet. A lost
      ship is not replaced for nothing.
    reading: A new fleet under {smallest_fleet} may arrive, and must then head for another.
  repair:
    title: Damage and repair
    text: >-
      Hull damage stays, so a report may not lower it, nor give a surviving ship as much as its hits.
      Critical damage is mended after each battle. A report's `damage` is the hits lost by the end of
      the battle, old ones included. Left out, it stays as it was. A `crippled` ship has lost at least
      half its hits, rounded up, and one that ends with so many lost counts as crippled. Every sector
      with a planet or asteroids has a repair facility that any race can use and no one can destroy.
      Each turn, if no enemy is there, it mends d6 hits (`repair`) of one damaged capital ship: the one
      named in `repair` if it is there after the moves, else the one with the most damage. Ships cannot
      be withdrawn for repair.
    reading: A facility mends one ship of each player. A `repair` of an undamaged ship is ignored with a warning.
  experience:
    title: Experience
    text: >-
      A ship or squadron that fought and is neither crippled nor destroyed rolls 2d6 (`experience`).
      Beating its Ld earns +1 Ld, unless it is at {top_leadership} or its report says `improve:
      skill`, which needs Ld {skill_leadership}. Then it rolls a d6 (`skill`, again on one that it has)
      for {crew_skills}. A crippled one loses 1 Ld, to no less than {lowest_leadership}. A squadron is
      crippled on losing half its escorts, rounded up. A player with `experience: league` uses the
      league's experience and skills instead, and one with `experience: none` keeps no such records.
      For a player with `escort_experience: true`, each surviving escort of a squadron that is not
      crippled rolls for Ld by itself (`experience` is a list of pairs, and the last of a class are the
      ones lost), and the squadron's Ld is their average, rounded up.
    reading: >-
      As in the base game, {pilot_skill} is rolled again for a unit with no launch bays, and for
      {fleets_without_pilots}. A unit with every skill open to it gains nothing.
    settings:
      lowest_leadership: {description: The least Ld that being crippled leaves., type: integer, default: 6}
      skill_leadership: {description: The Ld needed to take a skill instead., type: integer, default: 8}
      crew_skills:
        description: The crew skill for each face of a d6.
        $ref: "#/$defs/names"
        minItems: 6
        maxItems: 6
        default: [Expert Gunnery, Skilled Engineers, Adept Trimsman, Excellent Pilots, Disciplined Crew, Elite Command Crew]
      pilot_skill: {description: The skill that needs launch bays., $ref: "#/$defs/name", default: Excellent Pilots}
      fleets_without_pilots: {description: The fleets that never take it., $ref: "#/$defs/names", default: [Eldar, Space Marines]}
  renown:
    title: Renown
    text: >-
      Renown and rank are for glory only. Renown starts at {least_renown} and never falls below it.
      Every reported fight in space counts as a battle, won by the side of `winner`. It brings each
      player in the report 1 renown for every {vp_per_renown} victory points, rounded up, and the
      changes in the table. Fleets are compared by the ships listed, and a side's `renown: N` adds
      captured hulks and sub-plots. Rank follows renown, up or down.
    reading: Against allies, the more renowned of them is the opponent.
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
          - {up_to: 5, rank: Commander, Chaos: Chaos Champion, Orks: Nob, Eldar: Captain, Adeptus Mechanicus: Explorator Techpriest}
          - {up_to: 10, rank: Battle Group Commander, Chaos: Exalted Chaos Champion, Orks: Big Nob, Eldar: Lord, Adeptus Mechanicus: Magos Errant}
          - {up_to: 20, rank: Sub-sector Commander, Chaos: Tyrant, Orks: Boss, Eldar: Shadow Lord, Adeptus Mechanicus: Magos Explorator}
          - {up_to: 30, rank: Admiral, Chaos: Chaos Lord, Orks: Big Boss, Eldar: Prince, Adeptus Mechanicus: Aspiring Archmagos}
          - {up_to: 50, rank: Fleet Admiral, Chaos: Overlord, Orks: War Boss, Eldar: Shadow Prince, Adeptus Mechanicus: Archmagos Explorator}
          - {rank: Solar Admiral, Chaos: Warmaster, Orks: Warlord, Eldar: King, Adeptus Mechanicus: Archmagos Veneratus}
  end:
    title: The end of the war
    text: >-
      The campaign ends with a turn after which, of two or more sides that had ground forces, at most
      one has any left, and that side wins. Or else it ends with the turn that the setting `turns`
      gives (here: {turns}), and the side whose regions would pay the most wins. A tie has no winner.
    reading: The campaign's own text names no end, so all of this rule is a reading.
    settings:
      turns: {description: "The last turn, if there is to be one.", type: [integer, "null"], minimum: 1, default: null}

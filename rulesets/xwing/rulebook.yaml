id: xwing
title: Pilot Campaign
game: X-Wing
summary: >-
  This is a campaign of X-Wing, first edition. The players fly together in one squadron through a series
  of missions, and their pilots gain skill and upgrades.
credit: >-
  Star Wars: X-Wing belongs to its publisher and to Lucasfilm, who have no part in this site.
  Card figures are from xwing-data by Guido Kessels.
seasons:
  damage: [unit.injuries, unit.ship_damage, unit.criticals]
  honours: [unit.skill, unit.xp, unit.upgrades, unit.medals]
  records: [unit.kills, unit.named_kills, unit.missions]
rules:
  pilots:
    title: Green pilots
    text: >-
      A roster has exactly {pilots_per_player} green (new) pilots. A player who has fewer active pilots
      than that may enlist a new one at no cost. No one else may enlist a pilot.
    reading: >-
      A green pilot has the skill, points and slots of the faction's cheapest generic card for the ship,
      with no upgrades and no XP, and keeps that card for good. A huge ship, or a ship with no such
      card, is refused. If two cards cost the same, the one with the lower skill is used.
    settings:
      pilots_per_player: {description: How many pilots a player has., type: integer, minimum: 1, default: 2}
  mission-order:
    title: The order of missions
    text: >-
      Missions are flown in the order listed, each once, whatever the result. The campaign ends after
      the last, with no winner. An amendment's `missions` are added at the end of the list, and reopen
      a campaign that has ended.
    reading: No two missions have the same name.
  forfeit:
    title: A mission that is not flown
    text: >-
      A mission that the squadron gives up is reported with `forfeit`. It counts as a defeat in which no
      pilot flew, so no one earns XP, and every pilot rests.
  result-only:
    title: A report of the result alone
    text: >-
      A report with `result_only` need list no pilot. The squadron gains its victory points, and a victory
      counts for each player who is listed. A pilot who is not listed neither earns XP nor rests.
  points:
    title: Mission points
    text: >-
      The squadron's leader chooses who flies, and the report only records that choice. The pilots, the
      card cost of the upgrades that they start the mission with, and the wingmen may together cost no
      more than the mission's points. Wingmen earn nothing, and keep nothing between missions.
    reading: >-
      Each point of skill above a pilot's starting skill, whether from training or from a medal, adds
      {points_per_skill} to the pilot's cost.
    settings:
      points_per_skill:
        {description: What each step of skill above green adds to a pilot's cost., $ref: "#/$defs/count", default: 0}
  build:
    title: Fitting out a ship
    text: >-
      When it is fitted, an upgrade needs a free slot and must suit the ship, its size and the faction.
      A ship takes one copy of a limited card. Besides the slots on its card, every ship has these:
      {common_slots}. A card that grants a slot cannot be removed while that slot is needed. Wingmen
      are of the squadron's faction. A unique name is held by one active pilot of the squadron at a
      time, and flies at most once in a mission, as wingman or as upgrade. Other card text is left to
      the players.
    reading: A pilot has an elite slot from skill {elite_at}, unless their card has one already.
    settings:
      common_slots:
        {description: The slots that every ship has., $ref: "#/$defs/counted", default: [Modification, Title]}
      elite_at: {description: The skill at which a pilot gains an elite slot., $ref: "#/$defs/count", default: 4}
  xp:
    title: Experience
    text: >-
      Each pilot has their own XP. Surviving the mission earns {xp_survive}. Shooting down a fighter
      earns {xp_generic} if its pilot is generic, {xp_named} if its pilot is named (unique), and
      {xp_ace} if that named pilot costs {ace_points} points or more. Shooting down a large ship earns
      {xp_large}, whether or not its pilot is named. The squadron gains victory points according to the
      mission's result.
    reading: >-
      Each pilot who flew gets the full victory points as XP. A kill goes to whoever dealt the last hit,
      and the enemy's cost is that of its pilot card, without upgrades. A huge ship counts as large. A
      pilot who limps away or leaves the table has survived. A pilot whose ship blew up gets no XP for
      surviving, but keeps all the other XP from the mission. A pilot who did not fly earns nothing.
    settings:
      xp_survive: {description: XP for surviving a mission., $ref: "#/$defs/count", default: 2}
      xp_generic: {description: XP for a fighter with a generic pilot., $ref: "#/$defs/count", default: 1}
      xp_named: {description: XP for a fighter with a named pilot., $ref: "#/$defs/count", default: 2}
      xp_ace: {description: XP for a fighter with a costly named pilot., $ref: "#/$defs/count", default: 3}
      ace_points: {description: A named pilot counts as costly at this many points or more., $ref: "#/$defs/count", default: 24}
      xp_large: {description: XP for a large or huge ship., $ref: "#/$defs/count", default: 3}
      victory_points:
        description: Victory points for each result.
        properties:
          major-victory: {$ref: "#/$defs/count", description: For a major victory.}
          minor-victory: {$ref: "#/$defs/count", description: For a minor victory.}
          draw: {$ref: "#/$defs/count", description: For a draw.}
          defeat: {$ref: "#/$defs/count", description: For a defeat.}
        default: {major-victory: 4, minor-victory: 2, draw: 1, defeat: 0}
  train:
    title: Training
    text: One step of skill costs {train_multiplier} × the new skill, in XP.
    reading: >-
      Training stops at skill {train_limit}. A card such as Veteran Instincts changes skill only at the
      table.
    settings:
      train_multiplier: {description: XP for each point of the new skill., $ref: "#/$defs/count", default: 1}
      train_limit: {description: The highest skill that training reaches., $ref: "#/$defs/count", default: 9}
  upgrades:
    title: Upgrades and ordnance
    text: >-
      An upgrade or modification costs {upgrade_multiplier} × its card cost in XP. Ordnance costs
      {ordnance_multiplier} × its card cost. Ordnance means a torpedo, missile or bomb that is discarded
      on use, so Extra Munitions is not ordnance. In a report, `used` lists the copies that were
      discarded, and these are lost. `used` may list only ordnance that the ship carries, and `remove`
      may name only a card that the ship carries.
    reading: >-
      Unfired ordnance stays, and any other card discarded at the table comes back. A card of negative
      cost takes no XP and still lowers the pilot's points. Removing a card refunds nothing; any card
      that is gone can be bought again.
    settings:
      upgrade_multiplier: {description: XP for each point of an upgrade., $ref: "#/$defs/count", default: 2}
      ordnance_multiplier: {description: XP for each point of ordnance., $ref: "#/$defs/count", default: 1}
  limp:
    title: Limping away
    text: >-
      A ship at hull {limp_at} or less that does not blow up limps away, and rolls one attack die. For
      an `injury` the pilot draws an injury. For a `critical` the pilot draws an injury and a ship
      damage card too, and a critical result is counted. Neither card counts as a lost hull point.
    settings:
      limp_at: {description: The hull at which a ship limps away., type: integer, default: 0}
      limp_results:
        description: What each face of the die does.
        properties:
          blank: {$ref: "#/$defs/harm"}
          focus: {$ref: "#/$defs/harm"}
          hit: {$ref: "#/$defs/harm"}
          crit: {$ref: "#/$defs/harm"}
        default: {blank: unharmed, focus: unharmed, hit: injury, crit: critical}
  cards:
    title: Injuries and ship damage
    text: >-
      An injury is a Pilot card from the original damage deck, and ship damage is a Ship card from the
      same deck. These cards are never drawn: {cards_left_out}. The report names the cards drawn under
      `rolls`.
    reading: >-
      Cards build up from mission to mission, and a pilot can have several copies of one. A card with a
      one-off effect takes effect at the start of each mission until it is removed. Direct Hit! costs
      {direct_hit_hull} hull, which stands for its extra point of damage.
    settings:
      cards_left_out:
        {description: Damage cards that are never drawn., $ref: "#/$defs/names", default: [Blinded Pilot]}
      direct_hit_hull: {description: The hull that a Direct Hit! costs., $ref: "#/$defs/count", default: 1}
  rest:
    title: Rest
    text: >-
      An active pilot who misses a mission loses all injuries and ship damage, whether or not their
      player took part. The count of critical results never falls.
  eject:
    title: Ejecting
    text: >-
      A ship at hull {eject_at} or less blows up. The pilot ejects, makes no roll for injury or ship
      damage, and gets a new ship of the same type. All of the old ship's upgrades and ship damage are
      gone.
    reading: >-
      The pilot keeps their skill, XP, medals and injuries. If the setting `eject_resets_pilot` is on
      (in this campaign: {eject_resets_pilot}), those four are reset to a green pilot's, after that
      mission's XP and honours. The counts of critical results, kills and missions are kept either way.
    settings:
      eject_at: {description: The hull at which a ship blows up., type: integer, default: -2}
      eject_resets_pilot: {description: Whether a pilot who ejects is green again., type: boolean, default: false}
  retire:
    title: Retirement
    text: >-
      A critical result that brings the count to {retire_at} or more retires the pilot, after that
      mission's XP, honours and cards. The pilot's record then stays as it is.
    settings:
      retire_at: {description: The critical results that retire a pilot., type: integer, minimum: 1, default: 3}
  honours:
    title: Honours
    text: >-
      For each named pilot shot down, in any ship, the pilot who made the kill rolls {honours_dice}
      attack dice. If every die shows a face that counts ({honours_faces}), the pilot gets a medal and
      +{medal_skill} skill at no cost, up to a skill of {skill_limit}. A pilot who is already at that
      limit still gets the medal.
    reading: >-
      Each named enemy pilot can be shot down only once in a mission, and may appear again in the next.
    settings:
      honours_dice:
        {description: The attack dice in an honours roll., type: integer, minimum: 1, maximum: 20, default: 3}
      honours_faces:
        description: The faces that count towards a medal.
        type: array
        items: {type: string, enum: [blank, focus, hit, crit]}
        default: [hit, crit]
      medal_skill: {description: The skill that comes with a medal., $ref: "#/$defs/count", default: 1}
      skill_limit: {description: The highest skill that medals reach., $ref: "#/$defs/count", default: 12}

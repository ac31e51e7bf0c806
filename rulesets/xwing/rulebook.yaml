id: xwing
title: Pilot Campaign
summary: >-
  A campaign of X-Wing, first edition. The players fly together in one squadron through a series of
  missions, and their pilots grow.
credit: >-
  Star Wars: X-Wing belongs to its publisher and to Lucasfilm, who have no part in this site.
  Card figures are from xwing-data by Guido Kessels.
rules:
  pilots:
    title: Green pilots
    text: >-
      A roster has exactly {pilots_per_player} green pilots. Only a player left with fewer active
      pilots than that may enlist a new one, for nothing.
    reading: >-
      A green pilot has the skill, points and slots of the faction's cheapest generic card for the
      ship, no upgrades and no XP, and keeps that card for good. A huge ship, or one with no such
      card, is refused. Of two cards of one cost, the lower skill is the greener.
    settings:
      pilots_per_player: {description: How many pilots a player has., type: integer, minimum: 1, default: 2}
  mission-order:
    title: The order of missions
    text: >-
      Missions are flown in the order listed, each once, whatever the result. The campaign ends after
      the last, with no winner. An amendment's `missions` are added at the end of the list, and reopen
      a campaign that has ended.
    reading: No two missions have the same name.
  points:
    title: Mission points
    text: >-
      The leader picks who flies; the report only records it. Pilots, the upgrades that they take off
      with at card cost, and wingmen together cost at most the mission's points. Wingmen earn and keep
      nothing.
    reading: >-
      Each step of skill above green, trained or won, adds {points_per_skill} to a pilot's cost.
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
      elite_at: {description: The skill that brings an elite slot., $ref: "#/$defs/count", default: 4}
  xp:
    title: Experience
    text: >-
      XP belongs to the pilot. Surviving the mission earns {xp_survive}. Shooting down a fighter earns
      {xp_generic} if its pilot is generic, {xp_named} if its pilot is named (unique), and {xp_ace} if
      that named pilot costs {ace_points} points or more. A large ship earns {xp_large}, named or not.
      The squadron gains victory points by the result.
    reading: >-
      Each pilot who flew gets the victory points in full, as XP. A kill goes to whoever dealt the last
      hit, and its points are the pilot card's, without upgrades. A huge ship counts as large. A pilot
      who limps away or leaves the table has survived; one whose ship blew up has not, but keeps the
      rest. A pilot who did not fly earns nothing.
    settings:
      xp_survive: {description: XP for surviving a mission., $ref: "#/$defs/count", default: 2}
      xp_generic: {description: XP for a fighter with a generic pilot., $ref: "#/$defs/count", default: 1}
      xp_named: {description: XP for a fighter with a named pilot., $ref: "#/$defs/count", default: 2}
      xp_ace: {description: XP for a fighter with a costly named pilot., $ref: "#/$defs/count", default: 3}
      ace_points: {description: The points from which a named pilot is costly., $ref: "#/$defs/count", default: 24}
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
      An upgrade or modification costs {upgrade_multiplier} × its card cost in XP. Ordnance (a torpedo,
      missile or bomb that is discarded on use, so not Extra Munitions) costs {ordnance_multiplier} ×
      its card cost. `used` lists the copies discarded, which are gone. It and `remove` take only what
      the ship carries, and `used` only ordnance.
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
      An injury is a Pilot card of the original damage deck, and ship damage is a Ship card of it.
      Never drawn: {cards_left_out}. The report names the cards under `rolls`.
    reading: >-
      Cards add up over missions, repeats too. A card that acts once does so at the start of each
      mission until it is mended. Direct Hit! costs {direct_hit_hull} hull, its extra point.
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
      A ship at hull {eject_at} or less blows up. The pilot ejects, rolls nothing for harm, and gets a
      new bare ship of the same type: every upgrade and all ship damage are gone.
    reading: >-
      Skill, XP, medals and injuries are the pilot's and stay. With `eject_resets_pilot` (in force:
      {eject_resets_pilot}) those four go back to green too, after that mission's XP and honours; the
      counts of criticals, kills and missions stay.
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
      For each named pilot shot down, in any ship, the pilot rolls {honours_dice} attack dice. If all
      show a face that counts ({honours_faces}), the pilot gets a medal and +{medal_skill} skill for
      nothing, to at most {skill_limit}. The medal is given even then.
    reading: A name is shot down at most once in a mission, and may be back in the next.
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

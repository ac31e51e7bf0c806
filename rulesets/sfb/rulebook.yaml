id: sfb
title: PF Flotilla Campaign
game: Star Fleet Battles
summary: >-
  This is a campaign of Star Fleet Battles for two teams. In every turn, each side secretly sends its
  flotillas of gunboats (PFs) to five zones: the two bases, the two home areas, and the border between
  them.
credit: >-
  Star Fleet Battles belongs to Amarillo Design Bureau, who have no part in this site.
seasons:
  always: [side.pool]
  records: [unit.battles_fought, unit.battles_won]
  funds: [side.owed]
  never: [unit.zone]
rules:
  flotilla:
    title: Flotillas
    text: >-
      A flotilla has {flotilla_min} to {flotilla_max} PFs, which may be of different types. No flotilla
      may have two leaders unless every flotilla of the side has one, and the same goes for scouts.
      `organise` empties the flotillas that it names into the side's pool, and then fills them using
      only PFs from the pool. These limits are checked on the roster. They are also checked on all the
      side's flotillas in every `orders` entry except a surrender, whether or not it has `organise`. If
      a side files no orders, its flotillas stay as they are.
    reading: >-
      PFs may wait in the pool, where they neither fight nor count for these limits. A flotilla that
      losses left under {flotilla_min} is disbanded into the pool when the turn ends. Its name may be
      used again.
    settings:
      flotilla_min: {description: The fewest PFs in a flotilla., type: integer, minimum: 1, default: 3}
      flotilla_max:
        {description: "The most PFs in a flotilla, which is full strength.", type: integer, minimum: 1, default: 6}
  deploy:
    title: Deployment
    text: >-
      Each flotilla goes whole to exactly one zone, and several may go to one zone. The base never
      moves. Orders are secret and simultaneous.
    reading: >-
      A flotilla goes to its own base if it has no order, or if its side files no orders.
  teammates:
    title: Teammates' orders
    text: >-
      Orders that name a `player` are that player's own, and only their own later orders replace them. At
      the advance, the orders of a side's players are merged. If two of them deploy or organise the same
      flotilla, its commander's order counts, or else the later one. The commander of the base has the
      same say over the fighters. The latest `reinforce` counts, and any player's `surrender` is the
      side's. Each player who commands a flotilla owes orders. If none does, all of the side's players do.
    reading: >-
      Orders that name no player are the whole side's. They are merged in the same way, and once they are
      in, no player of the side owes any. Plain orders are refused if they are illegal beside those that
      teammates have filed. Sealed orders are checked by themselves. If the merged orders are illegal at
      the advance, actions are taken in the order in which they were filed, and only those that do not
      fit are dropped.
  base-assault:
    title: Assaults on a base
    text: >-
      At most {assault_limit} flotillas go to the enemy's base zone, unless each of the other four
      zones gets a full-strength flotilla.
    reading: >-
      A full-strength flotilla is one with {flotilla_max} PFs of any kind. A flotilla that stays at its
      base because it has no order counts for that zone.
    settings:
      assault_limit:
        description: The flotillas that may attack a base while another zone lacks a full one.
        $ref: "#/$defs/count"
        default: 2
  fighters:
    title: The fighter squadron
    text: >-
      The fighter squadron normally stays at the base. A side may send it out only if the side has
      exactly {fighters_out_with} flotilla after `organise`. It goes out for that turn only, and only to
      the zone next to its base. It counts as a force in that zone, even if it is alone. Its losses are
      not reported. Once the squadron has been lost, it cannot be given orders.
    settings:
      fighters_out_with:
        description: The number of flotillas with which a side may send its fighters out.
        $ref: "#/$defs/count"
        default: 1
  zones:
    title: Zones and battles
    text: >-
      A battle is fought in each zone that has forces of both sides. If only one side has forces in a
      zone, that side wins it. An empty zone is a draw. A report is accepted only for a zone with a
      battle, and only once. It must list both sides, and its losses must be PFs that were there. A
      battle that has not been played by the next `advance` is recorded as unplayed, and neither side
      wins or loses it.
    reading: >-
      A base, or the PFT that replaced it, counts as a force, so it wins its zone if no one attacks it.
      A captured PF is lost to its side, and the captor does not gain it.
  forfeit:
    title: Forfeits
    text: >-
      A side may give up a battle without playing it, and the other side then wins the zone. If both sides
      forfeit, no one wins it. No points are scored, and no PF or base is lost.
    reading: A forfeit by a player is a forfeit by their side. It is not among a flotilla's battles.
  result-only:
    title: A report of the result alone
    text: >-
      A report with `result_only` may name the `winner` in place of the victory points. The zone is won as
      it says, with no points scored and nothing lost.
  victory:
    title: Victory in a battle
    text: >-
      Victory is decided for each side separately. The side's figure is its victory points plus its own
      mission's bonus or penalty. This is compared with the enemy's figure, which is their victory
      points without their mission. Both sides may win, or neither. Nothing else wins a battle, not even
      destroying a base. A figure may be negative. `disengage_vp` cannot be more than `vp`. The base
      game's level of victory for the ratio of the two figures is also shown, but has no effect.
    reading: >-
      A side wins if its figure is higher than the enemy's and is at least {win_percent} per cent of it,
      without rounding. This is because the base game treats less than 110 per cent as a draw. If the
      enemy's figure is 0 or less, there is no ratio. A higher figure then gets the best level of
      victory, an equal figure gets the level for 100 per cent, and a lower figure gets the worst level.
    settings:
      win_percent:
        {description: The percentage of the enemy's figure that a side needs to win., $ref: "#/$defs/count", default: 110}
      victory_levels:
        description: The level of victory, by a side's figure as a percentage of the enemy's.
        type: array
        minItems: 1
        items:
          required: [at_least, level]
          properties:
            at_least: {$ref: "#/$defs/count", description: The least percentage.}
            level: {$ref: "#/$defs/name", description: What it is called.}
        default:
          - {at_least: 500, level: Astounding Victory}
          - {at_least: 300, level: Decisive Victory}
          - {at_least: 200, level: Substantive Victory}
          - {at_least: 150, level: Tactical Victory}
          - {at_least: 110, level: Marginal Victory}
          - {at_least: 91, level: Draw}
          - {at_least: 67, level: Marginal Defeat}
          - {at_least: 50, level: Tactical Defeat}
          - {at_least: 33, level: Brutal Defeat}
          - {at_least: 20, level: Crushing Defeat}
          - {at_least: 0, level: Devastating Defeat}
  missions:
    title: Missions
    text: >-
      If missions are in use (in this campaign: {missions}), each side may draw a secret card for a
      battle in zones {mission_zones}. The joker and the cards of the suits {mission_suits} give the
      missions in the table. A card of any other suit is a plain patrol. Some missions require the side
      to leave the field. When deciding whether such a side won, the enemy's `disengage_vp` is left out
      of the enemy's figure, whether or not the mission scored.


      `times` is the number of times that the card's condition was met, which may be 0. If the table
      says that a card counts `times`, the report must give it, within the card's limit. The other cards
      are scored from the losses. For those cards, and for a patrol, `times` is ignored. Survivors are
      the side's PFs in that zone that were neither destroyed nor captured. Where a task gives two map
      directions, the first is for the first side and the second is for the second side.
    reading: >-
      A captured leader or scout does not count as destroyed. The special PFs of cards 7, Q, K and the
      joker stand in for ordinary ones for one battle, and are reported under the ordinary designation.
    settings:
      missions: {description: Whether mission cards are drawn., type: boolean, default: true}
      mission_zones:
        description: The zones in which cards are drawn.
        type: array
        items: {type: integer, minimum: 1, maximum: 5}
        default: [2, 3, 4]
      mission_suits:
        description: "The suits that carry a mission: H, D, C or S."
        type: array
        items: {type: string, enum: [H, D, C, S]}
        default: [H, D]
      mission_cards:
        description: The mission of each card. A house rule gives only the cards and fields that change.
        properties:
          "2": &mission
            description: The mission of this card.
            properties:
              mission: {$ref: "#/$defs/name", description: Its name.}
              task: {$ref: "#/$defs/line", description: What the side must do.}
              points: {type: integer, description: The bonus or penalty for each time.}
              counts:
                description: What it scores for.
                type: string
                enum: [times, enemy leader, enemy scout, losses, nothing]
              at_most:
                description: "The limit on `times`: a number, `survivors` or `no limit`."
                type: [integer, string]
                minimum: 0
                pattern: ^(survivors|no limit)$
              shared: {type: boolean, description: Whether the limit is for both sides together.}
              leaves: {type: boolean, description: Whether it has the side leave the field.}
          "3": *mission
          "4": *mission
          "5": *mission
          "6": *mission
          "7": *mission
          "8": *mission
          "9": *mission
          "10": *mission
          J: *mission
          Q: *mission
          K: *mission
          A: *mission
          joker: *mission
        default:
          "2":
            mission: Rescue
            task: Pick up the survival pods in hexes 2214 and 2216. Each pod scores.
            points: 10
            counts: times
            at_most: 2
            shared: true
          "3":
            mission: Picket
            task: Keep the enemy from breaking through toward your base. The penalty is paid if they do.
            points: -20
            counts: times
            at_most: 1
          "4":
            mission: Hold contact
            task: Hold three enemy PFs in contact to the end of turn 6, or destroy four by then.
            points: 20
            counts: times
            at_most: 1
          "5":
            mission: Leader hunt
            task: Destroy an enemy leader. It scores once.
            points: 20
            counts: enemy leader
          "6":
            mission: Breakthrough
            task: Break through toward the enemy base, or destroy their whole force.
            points: 20
            counts: times
            at_most: 1
            leaves: true
          "7":
            mission: Cargo run
            task: >-
              Get a cargo PF away in direction D / A, no further toward E and F / B and C than it
              began. Each intact cargo box scores.
            points: 5
            counts: times
            at_most: no limit
            leaves: true
          "8":
            mission: Scout hunt
            task: Destroy an enemy scout. It scores once.
            points: 20
            counts: enemy scout
          "9":
            mission: Hit and run
            task: Damage two enemy PFs, then leave. Each uncrippled PF that leaves scores.
            points: 5
            counts: times
            at_most: survivors
            leaves: true
          "10":
            mission: Attrition
            task: Each enemy PF destroyed or captured scores, and each of your own costs as much.
            points: 10
            counts: losses
          J:
            mission: Raid
            task: >-
              Break through toward the enemy base with warp packs and half the drones or plasma-Ds (a
              fighter conveyor, with two undamaged fighters). Each uncrippled PF scores.
            points: 5
            counts: times
            at_most: survivors
            leaves: true
          Q:
            mission: Commandos
            task: Get two commando PFs and one escort away uncrippled in direction A / D.
            points: 30
            counts: times
            at_most: 1
            leaves: true
          K:
            mission: Minelayer
            task: >-
              Get a minelayer away in direction B / E with three of its four large mines, six of its
              eight small ones and two uncrippled escorts.
            points: 20
            counts: times
            at_most: 1
            leaves: true
          A:
            mission: Harassment
            task: Give every enemy PF internal damage.
            points: 20
            counts: times
            at_most: 1
          joker:
            mission: Conveyor patrol
            task: A patrol in which three PFs are fighter conveyors, with four fighters.
            points: 0
            counts: nothing
  reinforce:
    title: Reinforcements
    text: >-
      When a turn ends, each side is owed one whole flotilla ({new_leaders} leader, {new_scouts} scout
      and {new_standard} standard PFs), whatever it lost. It is also owed {new_per_zone} more standard
      PF for each zone that it won in that turn, with or without a battle. The new PFs join the pool
      when the next turn's orders are carried out, before `organise`, and they arrive even if the side
      files no orders. They are all of the type named by `reinforce`, or else of the first type on the
      roster. Nothing is owed in turn 1. Surviving PFs are fully repaired, and fighters, shuttles and
      ammunition are replaced.
    reading: >-
      Each side gets one set of reinforcements, however many players it has.
    settings:
      new_leaders: {description: Leaders owed after each turn., $ref: "#/$defs/count", default: 1}
      new_scouts: {description: Scouts owed after each turn., $ref: "#/$defs/count", default: 1}
      new_standard: {description: Standard PFs owed after each turn., $ref: "#/$defs/count", default: 4}
      new_per_zone: {description: More standard PFs for each zone won., $ref: "#/$defs/count", default: 1}
  base:
    title: Bases
    text: >-
      A base can be destroyed only in its own zone. When the turn ends, it is replaced by its race's war
      cruiser PFT. That zone has a floating map from then on, and the fighter squadron is lost for good,
      even if it was in another zone. Each time that a PFT is destroyed, the next ship in this list
      replaces it: {auxiliaries}. The last in the list is replaced by another of the same kind.
    reading: >-
      The LDR use the PFW. If a base's race is not in the table, the roster must name its PFT as
      `tender` in `base`. A roster of any other race may also name one.
    settings:
      tenders:
        description: The war cruiser PFT of each race.
        additionalProperties: {$ref: "#/$defs/name"}
        default: {Federation: NPF, Klingon: D5P, Romulan: SpH-E, Kzinti: MPFT, Gorn: HDP, Tholian: PFW,
                  Hydran: NPF, Lyran: PFW, ISC: PFT, LDR: PFW}
      auxiliaries:
        description: What replaces a destroyed PFT, in order. The last repeats.
        $ref: "#/$defs/names"
        minItems: 1
        default: [Large Auxiliary PFT, Small Auxiliary PFT]
  crews:
    title: Rescuing crews
    text: >-
      If crew rescue is in use (here: {crew_rescue}), a side rolls a d6 for each of its destroyed PFs,
      not the captured ones, and on {rescued_up_to} or less the crew is rescued. The side's count of
      rescued crews is kept.
    settings:
      crew_rescue: {description: Whether crews are rolled for., type: boolean, default: false}
      rescued_up_to:
        {description: The highest roll that rescues a crew., type: integer, minimum: 0, maximum: 6, default: 3}
  end:
    title: The end
    text: >-
      The record is a grid of turns by zones, with both sides' victory points. The campaign runs until
      a side orders `surrender`, which ends it at the `advance`, before any zone is settled. The other
      side wins, unless it surrendered too.
    reading: >-
      If a last turn is set (in this campaign: {turns}), the campaign ends after it. The side that won
      more zones wins. If that is a tie, the side with more victory points wins. If that is also a tie,
      there is no winner.
    settings:
      turns:
        description: The last turn. If it is null, there is no limit on turns.
        type: [integer, "null"]
        minimum: 1
        default: null

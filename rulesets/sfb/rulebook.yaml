id: sfb
title: PF Flotilla Campaign
summary: >-
  A campaign of Star Fleet Battles for two teams. Turn after turn, each side sends its flotillas of
  gunboats (PFs) to five zones in secret: base, home area, border, home area, base.
credit: >-
  Star Fleet Battles belongs to Amarillo Design Bureau, who have no part in this site.
rules:
  flotilla:
    title: Flotillas
    text: >-
      A flotilla has {flotilla_min} to {flotilla_max} PFs. None has two leaders unless every flotilla
      of the side has one, and likewise for scouts. Types may mix. `organise` empties the flotillas
      that it names into the side's pool, then fills them from the pool alone. The limits are checked
      on the roster, and on all the side's flotillas in every `orders` entry but a surrender, with or
      without `organise`. A side that files none stays as it is.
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
    reading: A flotilla with no order, or of a side with no orders, goes to its own base.
  base-assault:
    title: Assaults on a base
    text: >-
      At most {assault_limit} flotillas go to the enemy's base zone, unless each of the other four
      zones gets a full-strength flotilla.
    reading: >-
      That is any {flotilla_max} PFs in one flotilla, and one left at its base by default counts.
    settings:
      assault_limit:
        description: The flotillas that may attack a base while another zone lacks a full one.
        $ref: "#/$defs/count"
        default: 2
  fighters:
    title: The fighter squadron
    text: >-
      The fighter squadron stays at the base. Only a side with exactly {fighters_out_with} flotilla,
      after `organise`, may send it out, for that turn and only to the zone next to its base. It is a
      force there even alone. Its losses are not reported. A squadron that is gone takes no orders.
    settings:
      fighters_out_with:
        description: The number of flotillas with which a side may send its fighters out.
        $ref: "#/$defs/count"
        default: 1
  zones:
    title: Zones and battles
    text: >-
      A zone with forces of both sides is a battle. One with forces of one side is a win for it. An
      empty one is a draw. A report is taken only for a zone with a battle, once. It lists both sides,
      and its losses must be PFs that were there. A battle left unplayed at an `advance` is recorded
      as unplayed: no win, no loss.
    reading: >-
      A base, or the PFT in its place, is a force, so one that no one attacks wins its zone. A
      captured PF is gone, and the captor does not get it.
  victory:
    title: Victory in a battle
    text: >-
      Each side is judged on its own: its victory points with its own mission's bonus or penalty,
      against the enemy's without theirs. Both sides may win, or neither. Nothing else wins a battle,
      not even destroying a base. A figure may be negative. `disengage_vp` is at most `vp`. The base
      game's level of victory for the ratio is named too, and decides nothing.
    reading: >-
      A side wins if its figure is the higher one and at least {win_percent} per cent of the enemy's,
      unrounded, since the base game calls less than 110 a draw. Against a figure of 0 or less there
      is no ratio: a higher figure has the best level, an equal one that of 100 per cent, and a lower
      one the worst.
    settings:
      win_percent:
        {description: The percentage of the enemy's figure that wins., $ref: "#/$defs/count", default: 110}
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
      If missions are in use (here: {missions}), each side may draw a secret card for a battle in zones
      {mission_zones}. The joker, and a card of the suits {mission_suits}, is in the table. One of
      another suit is a plain patrol. Where a mission has the side leave the field, the enemy's
      `disengage_vp` is left out of the enemy's figure when this side is judged, whether or not the
      mission scored.


      `times` is how often the card's condition came about, from 0. A card that counts `times` needs
      it, within its limit. The others are worked out from the losses, and there, as on a patrol,
      `times` is ignored. Survivors are the side's PFs in that zone, less the destroyed and the
      captured. Map directions are given for the first side, then the second.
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
      and {new_standard} standard PFs) and {new_per_zone} more standard PF for each zone that it won in
      that turn, unopposed or not, whatever it lost. They reach the pool as the next turn's orders are
      carried out, ahead of `organise`, and come even if there are no orders. All are of the type named
      by `reinforce`, or else of the first on the roster. Nothing is owed in turn 1. Survivors are
      fully repaired, and fighters, shuttles and ammunition are replaced.
    reading: Reinforcements go by side, not by player.
    settings:
      new_leaders: {description: Leaders owed after each turn., $ref: "#/$defs/count", default: 1}
      new_scouts: {description: Scouts owed after each turn., $ref: "#/$defs/count", default: 1}
      new_standard: {description: Standard PFs owed after each turn., $ref: "#/$defs/count", default: 4}
      new_per_zone: {description: More standard PFs for each zone won., $ref: "#/$defs/count", default: 1}
  base:
    title: Bases
    text: >-
      A base can be destroyed only in its own zone. When the turn ends, it is replaced by its race's
      war cruiser PFT. That zone has a floating map from then on, and the fighter squadron is gone for
      good, even if it was away. A destroyed PFT is replaced by the next of these, and the last by
      another like it: {auxiliaries}.
    reading: >-
      The LDR use the PFW. The roster of a race that is not in the table must name its PFT, as
      `tender` in `base`, and any other may.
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
      If a last turn is set (here: {turns}), the campaign ends after it. The side that won more zones
      wins, then the one with more victory points. If both are level, no one does.
    settings:
      turns:
        description: The last turn. With null there is none.
        type: [integer, "null"]
        minimum: 1
        default: null

turns: true
map: arcadia.map

$defs:
  scenario_table: {$ref: "#/$defs/names", minItems: 1, maxItems: 20}
  ships_lost: {type: string, enum: [one, d3, d6, all]}
  regions: {$ref: "#/$defs/names", x-wanted: true, x-choices: "open-regions/{player}", x-map: true}
  with_list:
    properties:
      list: {type: string, maxLength: 200, description: "An export of BattleScribe, New Recruit or the 40k app in the campaign's folder, as in lists/first-army.rosz."}
  if_weak:
    type: string
    enum: [link-up, reinforce]
    description: What a weak force tries first. By default it links up.

player:
  required: [faction]
  properties:
    faction: {$ref: "#/$defs/name", description: "Their race, in any words."}
    side: {$ref: "#/$defs/name", description: Players of one side are allies.}
    fleet: {$ref: "#/$defs/name", description: "A fleet of the Gothic catalogue, if they have ships."}
    experience:
      type: string
      enum: [base, league, none]
      default: base
      description: "How their ships gain experience: by the base game, by the league's table, or not at all."
    escort_experience: {$ref: "#/$defs/flag", description: Each of their escorts rolls for experience by itself.}

entries:
  roster:
    required: [player]
    properties:
      resources: {$ref: "#/$defs/count", default: 0, description: Resources to start with., x-wanted: true}
      ship_points: {$ref: "#/$defs/count", default: 0, description: Points banked for ships., x-when: "classes/{player}"}
      forces:
        $ref: "#/$defs/by_name"
        description: Each ground force under a name of your choosing.
        x-needed: true
        additionalProperties:
          $ref: "#/$defs/with_list"
          required: [points, at]
          properties:
            points: {type: integer, description: Its strength.}
            at: {$ref: "#/$defs/name", description: Its region., x-choices: "open-regions/{player}", x-map: true}
      regions: {$ref: "#/$defs/regions", description: Regions held besides those where the forces stand.}
      centres: {$ref: "#/$defs/regions", description: The player's regions that have a resource centre.}
      forts: {$ref: "#/$defs/regions", description: The player's regions that are fortified.}
      fleets:
        $ref: "#/$defs/by_name"
        description: Each fleet under a name of your choosing.
        x-wanted: true
        x-when: "classes/{player}"
        additionalProperties:
          required: [at, ships]
          properties:
            at: {$ref: "#/$defs/name", description: Its sector., x-choices: "open-sectors/{player}", x-map: true}
            ships:
              $ref: "#/$defs/by_name"
              description: Each capital ship and squadron under a name of your choosing.
              additionalProperties: {$ref: "#/$defs/ship"}
  battle:
    properties:
      at: {description: The region or sector of a listed battle., x-choices: battles, x-fixed: true}
      against: {type: string, enum: [raiders], description: "For a raid, in place of `at`.", x-fixed: true}
      points: {type: integer, minimum: 1, description: "The size agreed. By default, the most allowed.", x-wanted: true}
      scenario: {$ref: "#/$defs/name", description: The scenario played., x-wanted: true, x-choices: "scenarios/{at}"}
      winner: {$ref: "#/$defs/name", description: "A player of the side that won, or `raiders`. Leave it out for a draw.", x-wanted: true, x-choices: "winners/{at}"}
      forfeit: {$ref: "#/$defs/names", description: "Who gave up a battle that was not played: a player, for their whole side.", x-choices: "fighters/{at}"}
      result_only: {$ref: "#/$defs/flag", description: "Only the winner is known, so no force or ship is listed."}
      sides:
        x-choices: "fighters/{at}"
        additionalProperties:
          properties:
            units:
              description: "Each force, or each ship and squadron, that took part."
              x-needed: true
              x-choices: "there/{player}/{at}"
              x-as: unit
              additionalProperties:
                $ref: "#/$defs/ship_report"
                x-rolls:
                  experience: {description: "2d6, unless it is crippled or destroyed", x-when: "learns/{player}/{unit}"}
                  skill: {description: "d6, if it gains one", x-when: "learns/{player}/{unit}"}
                properties:
                  fate:
                    enum: [ok, disengaged, crippled, destroyed, hulk, plasma-overload, warp-implosion]
                    description: A ship's state at the end. The last four mean that it was destroyed.
                    x-when: "ship/{player}/{unit}"
                  disengaged: {x-when: "ship/{player}/{unit}"}
                  lost:
                    description: The points that a force lost. For a squadron, how many escorts, or a list of their classes.
                    x-choices: "losses/{player}/{unit}"
                  damage:
                    $ref: "#/$defs/count"
                    description: "The hits that a ship has lost by the end, old ones included."
                    x-wanted: true
                    x-when: "capital/{player}/{unit}"
                  improve:
                    type: string
                    enum: [leadership, skill]
                    description: What it takes if its experience roll succeeds.
                    x-when: "learns/{player}/{unit}"
            withdraw:
              type: [boolean, string]
              description: "The place that the whole side falls back to, if it leaves. In a file, `true` takes the default."
              x-wanted: true
              x-choices: "retreats/{player}/{at}"
              x-map: true
            if_weak: {$ref: "#/$defs/if_weak", x-when: "forces/{player}"}
            vp: {$ref: "#/$defs/count", default: 0, title: Victory points, description: "In space, the victory points scored.", x-wanted: true, x-when: "sector/{at}"}
            renown: {type: integer, default: 0, description: "In space, renown for captured hulks and sub-plots.", x-when: "sector/{at}"}
  orders:
    required: [player]
    properties:
      if_weak: {$ref: "#/$defs/if_weak", x-when: "forces/{player}"}
      lose_first:
        $ref: "#/$defs/names"
        description: The ships and squadrons to give up first if a fleet is caught this turn, or catches another.
        x-choices: "ships/{player}"
  advance:
    description: Carries out the turn's orders, or ends the turn with battles unplayed.

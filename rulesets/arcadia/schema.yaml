turns: true
map: arcadia.map

$defs:
  scenario_table: {$ref: "#/$defs/names", minItems: 1, maxItems: 20}
  ships_lost: {type: string, enum: [one, d3, d6, all]}
  regions: {$ref: "#/$defs/names", x-wanted: true, x-choices: "open-regions/{player}", x-map: true}
  force: {$ref: "#/$defs/name", description: One of the player's forces., x-choices: "forces/{player}"}
  formation: {$ref: "#/$defs/name", description: One of the player's forces or fleets., x-choices: "formations/{player}"}
  orbiter: {$ref: "#/$defs/name", description: A fleet over the planet., x-choices: "orbiters/{player}"}
  resources: {type: integer, minimum: 1, description: The resources to spend on troops., x-price: true}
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
          required: [points, at]
          properties:
            points: {type: integer, description: Its strength.}
            at: {$ref: "#/$defs/name", description: Its region., x-choices: "open-regions/{player}", x-map: true}
            list: {type: string, maxLength: 200, description: "A BattleScribe or New Recruit file in the campaign's folder, as in lists/first-army.rosz."}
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
          x-budget: largest-fleet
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
      sides:
        x-choices: "fighters/{at}"
        additionalProperties:
          x-budget: "={points}"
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
    x-budget: "resources/{player}"
    properties:
      if_weak: {$ref: "#/$defs/if_weak", x-when: "forces/{player}"}
      lose_first:
        $ref: "#/$defs/names"
        description: The ships and squadrons to give up first if a fleet is caught this turn, or catches another.
        x-choices: "ships/{player}"
  advance:
    description: Carries out the turn's orders, or ends the turn with battles unplayed.

actions:
  move:
    description: Moves a force or a fleet to a neighbouring place.
    required: [to]
    properties:
      move: {$ref: "#/$defs/formation"}
      to: {$ref: "#/$defs/name", description: The region or sector., x-choices: "moves/{player}/{move}", x-map: true}
  fortify:
    description: Has a force fortify its region.
    properties:
      fortify: {$ref: "#/$defs/force", x-choices: "fortify/{player}"}
  construct:
    description: Has a force build a resource centre in its region.
    properties:
      construct: {$ref: "#/$defs/force", x-choices: "construct/{player}"}
  raze:
    description: Has a force raze another race's centre in its region.
    properties:
      raze: {$ref: "#/$defs/force", x-choices: "raze/{player}"}
  reinforce:
    description: Buys troops for a force in supply.
    required: [resources]
    properties:
      reinforce: {$ref: "#/$defs/force", x-choices: "supplied/{player}"}
      resources: {$ref: "#/$defs/resources"}
  raise:
    description: Raises a new force at a resource centre.
    required: [resources, at]
    properties:
      raise: {$ref: "#/$defs/new_name", description: Its name.}
      resources: {$ref: "#/$defs/resources", minimum: 0}
      at: {$ref: "#/$defs/name", description: The centre's region., x-choices: "centres/{player}", x-map: true}
      list: {type: string, maxLength: 200, description: An army list file in the campaign's folder.}
  split:
    description: Splits a new force off a force, or a new fleet off a fleet.
    required: [as]
    properties:
      split: {$ref: "#/$defs/formation"}
      as: {$ref: "#/$defs/new_name", description: The new one's name.}
      points: {type: integer, description: The points of a new force., x-wanted: true, x-when: "force/{player}/{split}"}
      ships: {$ref: "#/$defs/names", description: The ships of a new fleet., x-wanted: true, x-choices: "ships/{player}/{split}"}
  merge:
    description: Merges a force or a fleet into another in the same place.
    required: [into]
    properties:
      merge: {$ref: "#/$defs/formation"}
      into: {$ref: "#/$defs/name", description: The one that takes it in., x-choices: "beside/{player}/{merge}"}
  airlift:
    description: Has a fleet with space superiority carry a force to any region of its planet.
    required: [to, by]
    properties:
      airlift: {$ref: "#/$defs/force", x-choices: "liftable/{player}"}
      to: {$ref: "#/$defs/name", description: The region., x-choices: "planet/{player}/{airlift}", x-map: true}
      by: {$ref: "#/$defs/orbiter"}
  bombard:
    description: Has a fleet with space superiority bombard an enemy force.
    required: [by]
    properties:
      bombard: {$ref: "#/$defs/name", description: The enemy force., x-choices: "targets/{player}"}
      by: {$ref: "#/$defs/orbiter"}
  buy:
    $ref: "#/$defs/ship"
    description: Buys a capital ship or a squadron, which waits in reserve.
    x-short: null
    x-rolls-for: buy
    x-budget: "ship-points/{player}"
    properties:
      buy: {$ref: "#/$defs/new_name", description: Its name.}
  arrive:
    description: Brings ships from the reserve to a jump point.
    required: [at]
    properties:
      arrive: {$ref: "#/$defs/new_name", description: "The name of a new fleet, or of one that is there."}
      at: {$ref: "#/$defs/name", description: The jump point., x-choices: "jump-points/{player}", x-map: true}
      ships: {$ref: "#/$defs/names", minItems: 1, description: "The ships. By default, all in reserve.", x-choices: "reserve/{player}"}
  refit:
    description: Appeals for a refit in place of the turn's ship points.
    properties:
      refit: {$ref: "#/$defs/name", description: A capital ship., x-choices: "capitals/{player}"}
  repair:
    description: Has a repair facility mend this ship before any other.
    properties:
      repair: {$ref: "#/$defs/name", description: A damaged capital ship., x-choices: "damaged/{player}"}

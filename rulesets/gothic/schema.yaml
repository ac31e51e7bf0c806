$defs:
  up_to: {type: integer, description: The highest total that gives this row. The last row needs none.}
  round: {type: [integer, string], description: "A round of the league, `semi-final` or `final`."}
  vessel:
    x-short: class
    properties:
      class: {$ref: "#/$defs/name", description: Its class., x-wanted: true, x-choices: "classes/{player}"}
      points: {$ref: "#/$defs/count", description: "Its points, in place of its class's."}
      launch_bays:
        description: "Its launch bays, in place of its class's: a number, d3, d6, or a list of these to add up."
        minItems: 1
        items: {type: [integer, string], minimum: 0, pattern: "^[dD][36]$"}
      nova_cannon: {type: boolean, description: "Whether it has a nova cannon, in place of its class's."}
  escorts:
    description: "A squadron's escorts, as in [3x Sword]."
    x-counted: true
    x-choices: "escort-classes/{player}"
    items:
      $ref: "#/$defs/vessel"
      required: [class]
      properties:
        class: {x-choices: "escort-classes/{player}"}
  leadership: {type: integer, minimum: 1, description: Its Leadership. Leave it out to roll for it.}
  commissioned:
    x-rolls: {leadership: {description: d6}}
    properties:
      leadership: {$ref: "#/$defs/leadership"}
  ship:
    $ref: "#/$defs/vessel"
    description: A capital ship with its `class`, or a squadron with its `escorts`.
    x-rolls: {leadership: {description: d6}}
    properties:
      escorts: {$ref: "#/$defs/escorts", x-wanted: true}
      # Some classes are refused without it.
      launch_bays: {x-wanted: true}
      leadership: {$ref: "#/$defs/leadership"}
      extras:
        description: "What adds to a capital ship's value, each with its points, as in {Admiral: 100}."
        additionalProperties: {$ref: "#/$defs/count"}
  purchase: {$ref: "#/$defs/ship", x-short: null, x-rolls-for: buy}
  bought:
    anyOf:
      - {$ref: "#/$defs/new_name", title: A new ship or squadron}
      - {$ref: "#/$defs/escorts", title: Escorts for a squadron, minItems: 1}
  ship_report:
    x-short: fate
    properties:
      fate:
        type: string
        enum: [ok, disengaged, crippled, hulk, plasma-overload, warp-implosion]
        default: ok
        description: Its state at the end. The last three mean that it was destroyed.
        x-when: "capital/{player}/{unit}"
      disengaged: {$ref: "#/$defs/flag", description: It left the battle.}
      was_hulk: {$ref: "#/$defs/flag", description: It was a hulk before it blew up., x-when: "capital/{player}/{unit}"}
      lost:
        description: How many of a squadron's escorts were destroyed, or a list of their classes.
        x-counted: true
        x-wanted: true
        x-choices: "escorts/{player}/{unit}"
        items: {type: [integer, string], minimum: 0}
      crippled_enemies:
        $ref: "#/$defs/names"
        description: Enemy capital ships that it crippled.
        x-when: "capital/{player}/{unit}"
        x-choices: "enemies/{player}"
        x-among-enemies: true
      destroyed_enemies:
        $ref: "#/$defs/names"
        description: Enemy capital ships that it destroyed.
        x-when: "capital/{player}/{unit}"
        x-choices: "enemies/{player}"
        x-among-enemies: true
      experience_bonus:
        {type: integer, default: 0, description: What the scenario adds to its experience roll., x-when: "capital/{player}/{unit}"}

player:
  required: [faction]
  properties:
    faction: {$ref: "#/$defs/name", description: "A fleet of the catalogue, such as Imperial Navy. It is also their race."}

entries:
  roster:
    required: [player, units]
    properties:
      flagship: {$ref: "#/$defs/name", description: One of the capital ships., x-wanted: true, x-among: units}
      units:
        $ref: "#/$defs/by_name"
        description: Each capital ship and squadron under a name of your choosing.
        additionalProperties: {$ref: "#/$defs/ship"}
      reserves:
        description: "Vessels that can be called up later, as in [Lunar, 2x Sword]."
        x-counted: true
        x-wanted: true
        x-choices: "reserve-classes/{player}"
        items:
          $ref: "#/$defs/vessel"
          required: [class]
          properties:
            class: {x-choices: "reserve-classes/{player}"}
            launch_bays: {x-wanted: true}
  battle:
    properties:
      round: {$ref: "#/$defs/round", x-choices: rounds, x-wanted: true}
      result_only: {$ref: "#/$defs/flag", description: "Only the victory points are known, so no ship is listed."}
      scenario: {$ref: "#/$defs/name", description: The scenario played., x-wanted: true}
      points: {type: integer, minimum: 1, description: The size of the game., x-wanted: true}
      held_field: {$ref: "#/$defs/name", description: The player who held the field., x-wanted: true, x-choices: players, x-among: sides}
      hulks: {$ref: "#/$defs/count", description: "Hulks of either side on the table at the end. By default, the units with that fate."}
      forfeit:
        description: Who gave up a game that was not played.
        anyOf:
          - {$ref: "#/$defs/name", title: One player, x-choices: players, x-among: sides}
          - {$ref: "#/$defs/names", title: Several players, x-choices: players, x-among: sides}
      draw: {$ref: "#/$defs/flag", description: "With every player under `forfeit`, the unplayed game counts as a draw."}
      sides:
        minProperties: 2
        additionalProperties:
          x-rolls: {income: {description: d6}}
          properties:
            vp: {$ref: "#/$defs/count", title: Victory points, description: "Victory points, as scored at the table.", x-wanted: true}
            team: {$ref: "#/$defs/name", description: Players who write the same word here played together.}
            units:
              description: Each unit that took part, with its state at the end.
              x-wanted: true
              x-choices: "units/{player}"
              x-as: unit
              additionalProperties:
                $ref: "#/$defs/ship_report"
                x-rolls:
                  damage: {description: "d6, unless it came through unharmed", x-when: "capital/{player}/{unit}"}
                  experience: {description: 2d6, x-when: "capital/{player}/{unit}"}
                  skill: {description: "d6, if it gains one", x-when: "capital/{player}/{unit}"}
                  losses: {description: a d6 for each escort lost, x-when: "escorts/{player}/{unit}"}
  orders:
    required: [player]
  advance:
    description: Ends the league, so that the play-offs can begin.

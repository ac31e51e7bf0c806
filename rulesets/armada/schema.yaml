$defs:
  unit:
    required: [class]
    properties:
      class: {$ref: "#/$defs/name", description: Its card., x-choices: "for-sale/{player}"}
      upgrades: {$ref: "#/$defs/names", description: Its upgrades and title., x-choices: "upgrades/{class}"}

player:
  required: [faction]
  properties:
    faction: {type: string, enum: [rebel, imperial, republic, separatist], description: "The side that they play: rebel and imperial, or republic and separatist."}

entries:
  roster:
    required: [player, units]
    properties:
      admiral:
        {$ref: "#/$defs/name", description: The first admiral., x-needed: true, x-choices: "hire.admiral/{player}"}
      units:
        $ref: "#/$defs/by_name"
        description: Each ship and squadron under a name of your choosing.
        additionalProperties: {$ref: "#/$defs/unit", x-short: class}
  battle:
    properties:
      objective:
        {$ref: "#/$defs/name", description: The objective drawn at the table., x-needed: true, x-choices: objectives}
      forfeit: {$ref: "#/$defs/names", description: Who gave up a battle that was not played., x-choices: players, x-among: sides}
      draw: {$ref: "#/$defs/flag", description: "With both players under `forfeit`, the unplayed battle counts as a draw."}
      result_only: {$ref: "#/$defs/flag", description: "Only the winner or the scores are known, so no unit is listed."}
      winner: {$ref: "#/$defs/name", description: "With `result_only`, who won. By default, the higher score.", x-choices: players, x-among: sides}
      sides:
        additionalProperties:
          properties:
            units:
              description: Each unit that took part, with its state at the end.
              x-wanted: true
              x-choices: "units/{player}"
              x-as: unit
              additionalProperties:
                x-short: fate
                properties:
                  fate: {type: string, enum: [ok, damaged, destroyed], default: ok, description: Its state at the end.}
                  escaped: {type: integer, description: The round in which it left the table., x-choices: "escapes/{player}/{unit}"}
                  docked: {$ref: "#/$defs/name", description: The escaping ship that it docked with., x-choices: "docks/{player}/{unit}"}
                  discarded: {$ref: "#/$defs/names", description: Upgrades that discarded themselves., x-choices: "discards/{player}/{unit}"}
            admiral:
              $ref: "#/$defs/name"
              description: Who led. A player with only one may leave it out.
              x-needed: true
              x-choices: "admirals/{player}"
            flagship:
              $ref: "#/$defs/name"
              description: The admiral's ship. A side with only one may leave it out.
              x-needed: true
              x-choices: "ships/{player}"
              x-among: units
            objective_points:
              {$ref: "#/$defs/count", default: 0, description: Tokens and anything else that the objective adds., x-wanted: true}
            score: {$ref: "#/$defs/count", description: "With `result_only`, their whole score."}
  orders:
    required: [player]

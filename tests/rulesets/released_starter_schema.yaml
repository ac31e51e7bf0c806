# What players may write, as JSON Schema. The keys that start with x- shape the site's forms.
entries:
  roster:
    required: [player, units]
    x-budget: founding
    properties:
      units:
        $ref: "#/$defs/by_name"
        description: Each member under a name of your choosing.
        additionalProperties:
          x-short: trade
          required: [trade]
          properties:
            trade: {$ref: "#/$defs/name", description: Their trade., x-choices: trades}
  battle:
    properties:
      winner: {$ref: "#/$defs/name", description: Leave it out for a draw., x-choices: players, x-among: sides, x-wanted: true}
      sides:
        additionalProperties:
          required: [units]
          x-rolls: {income: {description: d6}}
          properties:
            units:
              description: Each member who took part.
              x-choices: "crew/{player}"
              additionalProperties:
                x-short: fate
                x-rolls: {injury: {description: "d6, if they went down"}}
                properties:
                  fate: {type: string, enum: [ok, down], default: ok, description: How they ended.}
                  kills: {$ref: "#/$defs/count", default: 0, description: Rivals put down.}
  orders:
    required: [player]
    x-budget: "credits/{player}"

actions:
  hire:
    description: Hires a member.
    required: [trade]
    properties:
      hire: {$ref: "#/$defs/new_name", description: Their name.}
      trade: {$ref: "#/$defs/name", description: Their trade., x-choices: trades}
  train:
    description: Spends a member's XP on a point of skill.
    properties:
      train: {$ref: "#/$defs/name", description: The member., x-choices: "crew/{player}"}

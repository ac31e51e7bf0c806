# What players may write, as JSON Schema. The keys that start with x- shape the site's forms.
entries:
  roster:
    required: [player, units]
    properties:
      units:
        $ref: "#/$defs/by_name"
        description: Each member under a name of your choosing.
        additionalProperties:
          x-short: trade
          required: [trade]
          properties:
            trade: {$ref: "#/$defs/name", description: Their trade., x-choices: "hire.trade/{player}"}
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

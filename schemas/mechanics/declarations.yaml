# Counters, report keys, actions, tables, tracks and limits.
typed:
  x-short: type
  properties:
    type:
      type: string
      description: "`number`, `flag`, `word`, `text`, `player`, `unit`, another kind of record or card, or `list of` one of those. A counter can also be a `number for each` word, record or card."
    words: {$ref: "#/$defs/names", description: All the words that it can be. The first is the default.}
    label: {$ref: "#/$defs/name", description: Its name on the site.}
    description: {$ref: "#/$defs/prose", description: What a form says of it.}
    min: {$ref: "#/$defs/expression", description: The least that it can be.}
    max: {$ref: "#/$defs/expression", description: The most that it can be.}
constant:
  anyOf: [{type: string}, {type: array, items: {type: string}}]

input:
  $ref: "#/$defs/typed"
  properties:
    default: {$ref: "#/$defs/constant", description: Its value if it is left out.}
    required: {type: boolean, description: Whether a player must write it.}
    from: {$ref: "#/$defs/expression", description: A list that it must be chosen from.}
    where: {$ref: "#/$defs/expression", description: "What must be true of it, or of each `item` of a list."}
    as: {type: string, description: "Its name in expressions, if that is not its key."}
    note: {$ref: "#/$defs/words", description: "What the form shows beside each option, such as `{gear.points} gold`."}
    seldom: {$ref: "#/$defs/flag", description: The form folds it away.}

row:
  anyOf: [{type: [string, integer]}, {type: object}]
table_row:
  $ref: "#/$defs/step"
  properties:
    result: {$ref: "#/$defs/line", description: The row's name.}
    text: {$ref: "#/$defs/prose", description: "What it does, for the rules page."}
    again_if: {$ref: "#/$defs/expression", description: The roll is made again if this is true.}

rule:
  properties:
    counters:
      description: "Values kept on records, each under a name such as `unit.xp`."
      additionalProperties:
        $ref: "#/$defs/typed"
        properties:
          start: {$ref: "#/$defs/constant", description: Its first value.}
          is: {$ref: "#/$defs/amount", description: "How it is worked out, for one that is not stored."}
          given: {$ref: "#/$defs/flag", description: "campaign.yaml, a roster or map.yaml may state its first value."}
          honour: {$ref: "#/$defs/name", description: A title for whoever has the most of it.}
          show: {type: string, enum: [page, main, hidden], default: page, description: "`main` puts it in tables and charts too."}
    report:
      description: "Keys of a battle's report, each under a name that starts with `battle.`, `side.` or `unit.`."
      additionalProperties:
        $ref: "#/$defs/input"
        properties:
          if: {$ref: "#/$defs/expression", description: "Only a `unit` or `player` of whom this is true has the key."}
    briefing:
      description: "Numbers that are worked out before a battle from `player` and `opponent`."
      additionalProperties: {$ref: "#/$defs/amount"}
    actions:
      description: "What a player may do under `do`, each under its verb. An action also has the keys of a step. `VERB: removed` takes out one that `forces`, `map` or `league` brings."
      additionalProperties:
        $ref: "#/$defs/step"
        properties:
          description: {$ref: "#/$defs/prose", description: "What it does, for the form and the rules page."}
          target:
            description: "What is written after the verb: a type, an input, or the key of one of `inputs`."
            anyOf: [{type: string}, {$ref: "#/$defs/input"}]
          for_each: {$ref: "#/$defs/flag", description: "Several targets may be listed, and it is carried out for each."}
          inputs: {description: Its further keys., additionalProperties: {$ref: "#/$defs/input"}}
          cost: {description: "What it costs, under each counter that pays.", additionalProperties: {$ref: "#/$defs/amount"}}
          final: {$ref: "#/$defs/flag", description: "It cannot be taken back, so its author must confirm it."}
    tables:
      description: Tables by name.
      additionalProperties:
        required: [rows]
        properties:
          dice: {type: string, description: "The dice, such as `2d6` or `d66`. A table with none is read by a number."}
          plus: {$ref: "#/$defs/amount", description: The modifiers of the roll.}
          roll_name: {type: string, description: "What players write the roll under. By default, the table's name."}
          description: {$ref: "#/$defs/line", description: What forms and sheets say of its roll.}
          by: {$ref: "#/$defs/names", description: "What its rows and columns stand for, for the rules page."}
          at_the_table: {$ref: "#/$defs/flag", description: "Players use it themselves, so no step needs to."}
          rows:
            description: "Each row under a number or a range, such as `11-15` or `6+`."
            minProperties: 1
            maxProperties: 400
            additionalProperties: {$ref: "#/$defs/row"}
    tracks:
      description: Thresholds of a counter. A track also has the keys of a step.
      additionalProperties:
        $ref: "#/$defs/step"
        required: [counter]
        properties:
          counter: {type: string, description: "The number to follow, such as `unit.xp`."}
          at: {$ref: "#/$defs/constant", description: "The thresholds: a list of numbers, or an expression."}
          every: {$ref: "#/$defs/expression", description: Each multiple of this is a threshold.}
          ranks: {description: A rank under each threshold., additionalProperties: {$ref: "#/$defs/name"}}
          repeats: {$ref: "#/$defs/flag", description: A threshold earns again if the counter falls and rises.}
    limits:
      description: "Limits on a force, each under what it counts, such as `heroes`."
      additionalProperties:
        required: [count]
        properties:
          count: {$ref: "#/$defs/amount", description: How many there are.}
          at_most: {$ref: "#/$defs/expression", description: The most allowed.}
          at_least: {$ref: "#/$defs/expression", description: The fewest allowed.}
          each: {type: string, enum: [player, unit], default: player, description: Whose limit it is.}
          if: {$ref: "#/$defs/expression", description: It applies only if this is true.}
          when: {type: string, enum: [always, roster, battle], default: always, description: "With `battle`, it limits what is fielded."}
          one: {$ref: "#/$defs/name", description: "The word for one, if it is not the name without its last s."}
          hint: {$ref: "#/$defs/line", description: A further sentence for the error.}

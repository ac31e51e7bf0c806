# Definitions for the workings of a rule. The files of this folder are merged, and any may add to
# `rule` and `step`.
expression: {type: string, description: "An expression, such as `unit.xp + 1`."}
words: {type: string, description: "Text. Braces hold an expression, as in `{unit} was hurt`."}
amount:
  description: An expression, or several under labels.
  anyOf:
    - {$ref: "#/$defs/expression"}
    - {type: object, minProperties: 1, additionalProperties: {$ref: "#/$defs/expression"}}
amounts: {type: object, minProperties: 1, additionalProperties: {$ref: "#/$defs/amount"}}
new_values:
  type: object
  minProperties: 1
  additionalProperties:
    anyOf: [{$ref: "#/$defs/expression"}, {type: array, items: {$ref: "#/$defs/expression"}}]
conditions:
  type: object
  additionalProperties:
    x-short: that
    required: [that]
    properties:
      that: {$ref: "#/$defs/expression", description: What must be true.}
      hint: {$ref: "#/$defs/words", description: How a player can mend the entry.}
      rule: {type: string, description: "The id of the rule to cite, if it is not this one."}
status:
  anyOf:
    - {type: string}
    - {type: object, minProperties: 1, maxProperties: 1, additionalProperties: {type: string}}
steps:
  anyOf: [{$ref: "#/$defs/step"}, {type: array, items: {$ref: "#/$defs/step"}}]
option: {$ref: "#/$defs/step"}

step:
  properties:
    each: {type: string, description: "Repeats the step for each `side`, `player`, `unit`, `team` or `place`, or for each `NAME in LIST`."}
    if: {$ref: "#/$defs/expression", description: The step applies only if this is true.}
    else: {$ref: "#/$defs/steps", description: What happens if it is not.}
    times: {$ref: "#/$defs/expression", description: Repeats the effects this many times.}
    say: {$ref: "#/$defs/words", description: "The line that statements show. By default, the rule's title."}
    rule: {type: string, description: "The id of the rule to cite, if it is not this one."}
    add: {$ref: "#/$defs/amounts", description: "Adds to numbers, within their bounds."}
    earn: {$ref: "#/$defs/amounts", description: "The same as `add`. It reads better for money and experience."}
    spend: {$ref: "#/$defs/amounts", description: "Takes from numbers, and refuses the entry if there is too little."}
    set: {$ref: "#/$defs/new_values", description: Replaces the values of counters.}
    grant: {$ref: "#/$defs/new_values", description: Adds items to lists.}
    take: {$ref: "#/$defs/new_values", description: Takes items out of lists.}
    let:
      description: Names values for the effects and steps that follow.
      additionalProperties: {$ref: "#/$defs/expression"}
    require: {$ref: "#/$defs/conditions", description: Refuses the entry with each message whose condition is false.}
    lose: {$ref: "#/$defs/status", description: "Takes the unit out of play with this status, such as `dead`."}
    lose_one: {$ref: "#/$defs/status", description: "Takes one model from a group, and loses the unit with the last."}
    retire: {$ref: "#/$defs/status", description: "Like `lose`, for a unit that is not listed among the lost."}
    roll:
      description: "Rolls on a table, or rolls `NAME: DICE` for `rolled.NAME`."
      anyOf:
        - {type: string}
        - additionalProperties: {type: string}
          properties:
            table: {type: string, description: The table to roll on.}
            for: {$ref: "#/$defs/expression", description: "Whose roll it is. By default, the unit or player of the step."}
            count: {$ref: "#/$defs/expression", description: How many dice are in the pool.}
            keep: {$ref: "#/$defs/expression", description: How many of the highest dice count.}
            keep_lowest: {$ref: "#/$defs/expression", description: How many of the lowest dice count.}
            plus: {$ref: "#/$defs/amount", description: The modifiers.}
            description: {$ref: "#/$defs/line", description: What forms and sheets say of the roll.}
    look_up:
      description: "Carries out the row of `TABLE: NUMBER`, with no roll."
      minProperties: 1
      maxProperties: 1
      additionalProperties: {$ref: "#/$defs/expression"}
    choose:
      description: Leaves a decision to the player.
      required: [ask]
      properties:
        ask: {$ref: "#/$defs/words", description: What is to be decided.}
        options:
          description: "A step under each option. One with an `if` is offered only while that is true, and one that begins with a `choose` only while that has an option."
          additionalProperties: {$ref: "#/$defs/option"}
        from: {$ref: "#/$defs/expression", description: "A list to choose from, in place of `options`."}
        where: {$ref: "#/$defs/expression", description: "What must be true of `chosen`."}
        typed: {$ref: "#/$defs/flag", description: The player may also type words of their own.}
        do: {$ref: "#/$defs/steps", description: "What follows, with the choice as `chosen`."}
        by: {$ref: "#/$defs/expression", description: "Who decides. By default, `player`."}
        about: {$ref: "#/$defs/expression", description: "Whom it concerns. By default, the unit or player of the step. It lapses if that unit is lost."}
        before_next_battle: {$ref: "#/$defs/flag", description: The unit or player cannot fight until it is decided.}
    end: {$ref: "#/$defs/expression", description: "Ends the campaign. Name the winner, or write `true` for whoever leads."}
    hook: {type: string, description: Calls this function of hooks.py.}
    do: {$ref: "#/$defs/steps", description: Further steps.}

rule:
  properties:
    before: {type: string, description: The rule whose steps this one's come ahead of.}
    at_start: {$ref: "#/$defs/steps", description: Steps for the start of the campaign.}
    after_battle: {$ref: "#/$defs/steps", description: Steps after each battle that was played.}
    after_forfeit: {$ref: "#/$defs/steps", description: Steps after each battle that was forfeited.}
    after_loss: {$ref: "#/$defs/steps", description: "Steps for each `unit` that leaves play, however it does."}
    after_every_entry: {$ref: "#/$defs/steps", description: Steps after every entry but news and friendlies.}

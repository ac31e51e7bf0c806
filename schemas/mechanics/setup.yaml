# The blocks that set up results, forces, cards, teams, rounds and victory.
step:
  properties:
    recruit:
      description: Adds a unit at no cost.
      required: [name]
      properties:
        name: {$ref: "#/$defs/words", description: Its name. A number is added if that is taken.}
        type: {type: string, description: Its type.}
        from_group: {$ref: "#/$defs/expression", description: "The group that it leaves, in place of `type`."}
        for: {$ref: "#/$defs/expression", description: "Whose it is. By default, `player`."}
        do: {$ref: "#/$defs/steps", description: "What follows, with the new unit as `recruit`."}

rule:
  properties:
    result:
      description: How a battle's result is read.
      properties:
        scores: {type: string, enum: [optional, required, none], default: optional, description: Whether sides report a score.}
        margin: {$ref: "#/$defs/expression", description: "The lead that a win on score needs. By default, 1."}
        draws: {$ref: "#/$defs/expression", description: Whether a battle may be drawn. By default it may.}
        fewest_players: {$ref: "#/$defs/expression", description: "The fewest in a battle. By default, 2."}
        most_players: {$ref: "#/$defs/expression", description: "The most in a battle. By default, any number."}
        cooperative: {$ref: "#/$defs/flag", description: "The players fight together, and report `won`."}
    forces:
      description: Gives each player a roster of units.
      properties:
        catalog: {type: boolean, default: true, description: "Units are cards of catalog.yaml. With false, players type each with its `points`."}
        groups: {$ref: "#/$defs/flag", description: "A unit may be a `count` of like models."}
        gear: {$ref: "#/$defs/flag", description: "Units carry `gear` from the catalogue."}
        slots: {description: How many cards of each `slot` a unit can carry., additionalProperties: {$ref: "#/$defs/expression"}}
        budget: {$ref: "#/$defs/expression", description: "What a force may be worth. With `paid_from`, it is paid in at the start, and what is not spent is kept."}
        paid_from: {type: string, description: "The counter that pays for units, such as `player.gold`."}
        price: {$ref: "#/$defs/amount", description: "What a unit costs. By default, `unit.value`."}
        recruit_with: {type: string, description: "The verb that adds a unit later, or `none`. By default, `recruit`."}
        type_is_called: {type: string, pattern: "^[a-z][a-z_]{0,30}$", default: type, description: The key under which players write a unit's type.}
        imported_upgrades: {type: string, description: "The `given` text counter of `unit` that takes the upgrades of an imported list."}
    cards: {$ref: "#/$defs/names", description: "Further kinds of card for catalog.yaml, such as `[spell]`."}
    can_start_with: {$ref: "#/$defs/conditions", description: What must be true of `gear` for a new `unit` to be bought with it.}
    can_fight: {$ref: "#/$defs/conditions", description: What must be true of a `unit` for it to be fielded.}
    after_roster: {$ref: "#/$defs/steps", description: Steps for a `player` who has filed a roster.}
    after_recruit: {$ref: "#/$defs/steps", description: "Steps for each `unit` that is bought, in a roster or later."}
    teams: {type: boolean, enum: [true], description: Lets players be in teams. A counter of `team` does so too.}
    rounds:
      description: Divides the campaign into rounds. An organiser's `advance` always ends one. A number that is 0 does not apply.
      properties:
        called: {$ref: "#/$defs/name", default: round, description: "What the site calls one, such as `phase` or `week`."}
        days: {$ref: "#/$defs/expression", description: A round ends after this many days.}
        battles: {$ref: "#/$defs/expression", description: A round ends after this many battles.}
        battles_each: {$ref: "#/$defs/expression", description: A round ends when all the players but one have fought this many.}
        wait_for_decisions: {$ref: "#/$defs/flag", description: Battles do not end a round while any decision is owed.}
        last: {$ref: "#/$defs/expression", description: The campaign ends with this round.}
        fallback: {$ref: "#/$defs/flag", description: "This block applies only if no other rule has `rounds`. Otherwise the last one does."}
    after_round: {$ref: "#/$defs/steps", description: Steps for the end of each round.}
    victory:
      description: "Who leads, and when the campaign ends."
      properties:
        for: {type: string, enum: [player, team], default: player, description: Who can win.}
        if: {$ref: "#/$defs/expression", description: This block applies only while this is true.}
        by: {description: "The numbers that rank them, under their labels and in order.", additionalProperties: {$ref: "#/$defs/expression"}}
        wins_when: {$ref: "#/$defs/expression", description: A `player` or `team` of whom this is true wins at once.}
        ends_when: {$ref: "#/$defs/expression", description: The campaign ends once this is true. Whoever leads wins.}
        ends_on: {$ref: "#/$defs/expression", description: "The last day, as a setting that is a date."}
    reminders:
      description: Lists an action under What next for each `player` who owes it. Each is under the words to show.
      additionalProperties:
        required: [if, action]
        properties:
          if: {$ref: "#/$defs/expression", description: Whether the player owes it.}
          action: {type: string, description: The action's name.}

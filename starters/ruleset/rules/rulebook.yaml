# A whole game. Each rule has its words, its settings, and the workings that carry it out.
# `warledger test` checks this file and runs the cases.
id: tunnels
title: Tunnel Crews
summary: Rival crews of miners fight over a seam, and carry their scars from one shift to the next.
rules:
  crew:
    title: The crew
    text: >-
      A crew starts with {starting_credits} credits, hires its members at their price, and keeps the
      rest. It has at most {crew_size} members.
    settings:
      starting_credits: {description: Credits to found a crew with., default: 100}
      crew_size: {description: The most members in a crew., default: 6}
    counters:
      player.credits: 0
      player.rating: {is: sum(unit.value for unit in player.units)}
      unit.toughness: 0   # A unit's card in catalog.yaml can give it another start.
    forces:
      type_is_called: trade
      recruit_with: hire
      budget: rules.starting_credits
      paid_from: player.credits
    limits:
      members: {count: count(player.units), at_most: rules.crew_size}

  fight:
    title: A fight
    text: Two or more crews fight. A report names the winner, or says that it was a draw.
    result: {scores: none}

  experience:
    title: Experience
    text: >-
      A member gains {xp_per_fight} XP for taking part, and 1 for each rival put down. A point of
      skill costs {training_cost} XP.
    settings:
      xp_per_fight: {description: XP for taking part., default: 1}
      training_cost: {description: XP for a point of skill., default: 3}
    counters:
      unit.xp: {label: XP}
      unit.skill: 0
    report:
      unit.kills: {description: Rivals put down.}
    after_battle:
      - each: unit
        earn:
          unit.xp:
            "{unit} fought": rules.xp_per_fight
            "{unit} put rivals down": report.kills
    actions:
      train:
        description: Spends a member's XP on a point of skill.
        target: unit
        cost: {unit.xp: rules.training_cost}
        say: "{unit} trained"
        add: {unit.skill: 1}

  injury:
    title: Injuries
    text: A member who went down rolls a d6, adding toughness and losing 1 for each scar.
    counters:
      unit.scars: {honour: Most scarred}
    report:
      unit.fate: {words: [ok, down], description: How they ended.}
    tables:
      injury:
        dice: d6
        plus: {toughness: unit.toughness, scars: -unit.scars}
        rows:
          1 or less: {result: Dead, lose: dead}
          2-3: {result: Scarred, add: {unit.scars: 1}}
          4+: Recovered
    after_battle:
      - each: unit
        if: report.fate == "down"
        roll: injury

  income:
    title: Income
    text: After a fight each crew earns a d6 × {ore_price} credits, and the winner {winner_bonus} more.
    settings:
      ore_price: {description: Credits for each pip of the income roll., default: 5}
      winner_bonus: {description: Credits for winning., default: 10}
    after_battle:
      - each: side
        roll: {income: d6}
        earn:
          player.credits:
            "Ore: {rolled.income} loads": rolled.income * rules.ore_price
            Won the fight: rules.winner_bonus if side.won else 0

# The rules in words, and every number. The site's rulebook is made from this file.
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
      starting_credits: {description: Credits to found a crew with., type: integer, default: 100}
      crew_size: {description: The most members in a crew., type: integer, default: 6}
  fight:
    title: A fight
    text: Two or more crews fight. The winner, if there is one, is one of them.
  experience:
    title: Experience
    text: >-
      A member gains {xp_per_fight} XP for taking part, and 1 for each rival put down. A point of
      skill costs {training_cost} XP.
    settings:
      xp_per_fight: {description: XP for taking part., type: integer, default: 1}
      training_cost: {description: XP for a point of skill., type: integer, default: 3}
  injury:
    title: Injuries
    text: A member who went down rolls a d6 on {injuries}, adding toughness and losing 1 for each scar.
    settings:
      injuries:
        description: What comes of going down.
        default: [{up_to: 1, result: dead}, {up_to: 3, result: scarred}, {result: recovered}]
        minItems: 1
        items:
          required: [result]
          properties:
            up_to: {type: integer}
            result: {type: string, enum: [dead, scarred, recovered]}
  income:
    title: Income
    text: After a fight each crew earns a d6 × {ore_price} credits, and the winner {winner_bonus} more.
    settings:
      ore_price: {description: Credits for each pip of the income roll., type: integer, default: 5}
      winner_bonus: {description: Credits for winning., type: integer, default: 10}

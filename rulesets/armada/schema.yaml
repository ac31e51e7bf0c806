$defs:
  ship: {$ref: "#/$defs/name", description: One of the player's ships., x-choices: "ships/{player}"}
  upgrades: {$ref: "#/$defs/names", description: Its upgrades and title., x-choices: "upgrades/{class}"}

player:
  required: [faction]
  properties:
    faction: {type: string, enum: [rebel, imperial], description: The side that they play.}

entries:
  roster:
    required: [player, units]
    x-budget: cap
    properties:
      admiral:
        {$ref: "#/$defs/name", description: The first admiral., x-needed: true, x-choices: "for-hire/{player}"}
      units:
        $ref: "#/$defs/by_name"
        description: Each ship and squadron under a name of your choosing.
        additionalProperties:
          x-short: class
          required: [class]
          properties:
            class: {$ref: "#/$defs/name", description: Its card., x-choices: "for-sale/{player}"}
            upgrades: {$ref: "#/$defs/upgrades"}
  battle:
    properties:
      objective:
        {$ref: "#/$defs/name", description: The objective drawn at the table., x-needed: true, x-choices: objectives}
      sides:
        additionalProperties:
          required: [units]
          x-budget: cap
          properties:
            units:
              description: Each unit that took part, with its state at the end.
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
              {$ref: "#/$defs/ship", description: The admiral's ship. A side with only one may leave it out., x-needed: true}
            objective_points:
              {$ref: "#/$defs/count", default: 0, description: Tokens and anything else that the objective adds., x-wanted: true}
  orders:
    required: [player]
    x-budget: "purse/{player}"

actions:
  buy:
    description: Buys a ship or squadron.
    required: [class]
    properties:
      buy: {$ref: "#/$defs/new_name", description: Its name.}
      class: {$ref: "#/$defs/name", description: Its card., x-choices: "for-sale/{player}"}
      upgrades: {$ref: "#/$defs/upgrades"}
  fit:
    description: Buys an upgrade or title for a ship.
    required: [to]
    properties:
      fit: {$ref: "#/$defs/name", description: The card., x-choices: "fits/{player}/{to}"}
      to: {$ref: "#/$defs/ship"}
  repair:
    description: Repairs damaged units.
    properties:
      repair: {$ref: "#/$defs/names", minItems: 1, description: A unit or a list of them., x-choices: "repairs/{player}"}
  restock:
    description: Puts back an upgrade that discarded itself in the last battle.
    required: [to]
    properties:
      restock: {$ref: "#/$defs/name", description: The card., x-choices: "restocks/{player}/{to}"}
      to: {$ref: "#/$defs/ship"}
  promote:
    description: Turns a generic squadron into a unique one.
    required: [to]
    properties:
      promote: {$ref: "#/$defs/name", description: The squadron., x-choices: "promotable/{player}"}
      to: {$ref: "#/$defs/name", description: The unique squadron's card., x-choices: "promotions/{player}/{promote}"}
  transfer:
    description: Moves an upgrade to another ship.
    required: [from, to]
    properties:
      transfer: {$ref: "#/$defs/name", description: The card., x-choices: "transfers/{player}/{from}"}
      from: {$ref: "#/$defs/ship"}
      to: {$ref: "#/$defs/ship"}
  remove:
    description: Takes an upgrade off for good.
    required: [from]
    properties:
      remove: {$ref: "#/$defs/name", description: The card., x-choices: "removals/{player}/{from}"}
      from: {$ref: "#/$defs/ship"}
  hire:
    description: Hires an admiral.
    properties:
      hire: {$ref: "#/$defs/name", description: The admiral's card., x-choices: "for-hire/{player}"}
  surrender:
    x-final: true
    description: Ends the campaign. The other player wins.
    properties:
      surrender: {type: boolean, enum: [true], description: Always true.}

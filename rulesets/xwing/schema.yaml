$defs:
  faction: {type: string, enum: [rebel, imperial, scum]}
  harm: {type: string, enum: [unharmed, injury, critical], description: What comes of this face.}
  missions:
    items:
      required: [name, points]
      properties:
        name: {$ref: "#/$defs/name", description: A name that no other mission has.}
        points: {$ref: "#/$defs/count", description: The most that the squadron's ships may cost.}
        briefing: {$ref: "#/$defs/prose", description: "What the squadron is told beforehand, in Markdown."}

campaign:
  required: [squadron, missions]
  properties:
    squadron:
      description: The squadron that all the players fly in.
      required: [faction]
      properties:
        name: {$ref: "#/$defs/name", description: "Its name. By default, the campaign's title."}
        faction: {$ref: "#/$defs/faction", description: Whose ships and cards it uses.}
        leader: {$ref: "#/$defs/name", description: The id of the player who picks who flies.}
    missions: {$ref: "#/$defs/missions", minItems: 1, description: "The missions, in the order that they are flown."}

player:
  properties:
    faction: {$ref: "#/$defs/faction", description: Not needed. Every player has the squadron's faction.}

entries:
  roster:
    required: [player, units]
    properties:
      units:
        $ref: "#/$defs/by_name"
        description: Each pilot under a name of your choosing, with their ship.
        additionalProperties:
          x-short: ship
          required: [ship]
          properties:
            ship: {$ref: "#/$defs/name", description: The ship that the green pilot flies., x-choices: ships}
  battle:
    required: [mission]
    properties:
      mission: {$ref: "#/$defs/name", description: The mission flown., x-fixed: true}
      result:
        type: string
        enum: [major-victory, minor-victory, draw, defeat]
        description: How it ended for the squadron.
        x-needed: true
      forfeit: {$ref: "#/$defs/names", description: The players who gave up a mission that was not flown., x-choices: players}
      result_only: {$ref: "#/$defs/flag", description: "Only the result is known, so no pilot is listed."}
      wingmen:
        description: The squadron's other pilots.
        x-wanted: true
        x-counted: true
        items:
          x-short: card
          required: [card]
          properties:
            card: {$ref: "#/$defs/name", description: The pilot card., x-choices: wingmen}
            points: {$ref: "#/$defs/count", description: "The whole cost, with upgrades."}
      sides:
        description: Each player's pilots in the mission.
        minProperties: 0
        additionalProperties:
          properties:
            units:
              description: Each pilot who flew.
              x-wanted: true
              x-choices: "pilots/{player}"
              x-as: pilot
              additionalProperties:
                x-short: fate
                x-rolls:
                  limp: {description: "One attack die, if the ship limped away.", x-choices: faces}
                  injury: {description: "The Pilot card drawn, if the limp roll calls for one.", x-choices: injuries}
                  ship_damage: {description: The Ship card drawn after a critical result., x-choices: ship-damage}
                  honours: {description: "The attack dice for each named kill, in order: hit, focus, crit."}
                properties:
                  fate: {type: string, enum: [ok], default: ok, description: The pilot flew. `hull` tells the rest.}
                  hull:
                    type: integer
                    description: Hull left after the last hit, which may be negative. If left out, it is above 0.
                    x-wanted: true
                  kills:
                    description: The ships to which this pilot dealt the last hit.
                    x-wanted: true
                    x-counted: true
                    items:
                      x-short: name
                      required: [name]
                      properties:
                        name: {$ref: "#/$defs/name", description: The enemy's pilot card., x-choices: kills}
                        ship: {$ref: "#/$defs/name", description: "Its ship, where the name fits several cards."}
                        points: {$ref: "#/$defs/count", description: "The card's points, without upgrades."}
                        named: {type: boolean, description: Whether a pilot who is not in the catalogue is unique.}
                        large: {type: boolean, description: Whether a ship that is not in the catalogue is large or huge.}
                  used:
                    $ref: "#/$defs/counted"
                    description: Ordnance that was discarded, a name for each copy.
                    x-wanted: true
                    x-choices: "ordnance/{player}/{pilot}"
  orders:
    required: [player]
  amendment:
    properties:
      missions: {$ref: "#/$defs/missions", description: Missions to add at the end of the list.}

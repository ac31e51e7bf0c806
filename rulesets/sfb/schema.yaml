turns: true
pictures: [zones]

$defs:
  side: {$ref: "#/$defs/name", description: The side's id., x-choices: sides}
  teammate: {$ref: "#/$defs/name", x-choices: "players/{side}"}
  zone: {type: [integer, string], description: "A zone: 1 to 5, or I to V."}
  bpv: {$ref: "#/$defs/count", title: BPV, description: Its Basic Point Value. Only shown.}
  flotilla:
    x-short: pfs
    required: [pfs]
    properties:
      pfs: {$ref: "#/$defs/counted", title: PFs, description: "Its PFs by designation, as in [G1-L, G1-S+, 4x G1+]."}
      commander: {$ref: "#/$defs/teammate", description: "The player who flies it, and owes its orders.", x-wanted: true}
      bpv: {$ref: "#/$defs/bpv"}
  changes:
    $ref: "#/$defs/by_name"
    additionalProperties:
      $ref: "#/$defs/flotilla"
      properties:
        pfs: {x-choices: "pfs/{side}"}
  losses:
    default: []
    x-when: "present/{side}/{zone}"
    anyOf:
      - $ref: "#/$defs/counted"
        description: A bare list, for a side with one flotilla in the zone.
        x-hidden: true
      - description: The PFs under the name of their flotilla.
        x-choices: "present/{side}/{zone}"
        x-as: flotilla
        additionalProperties: {$ref: "#/$defs/counted", x-choices: "pfs/{side}/{flotilla}"}

campaign:
  required: [sides]
  properties:
    sides:
      $ref: "#/$defs/names"
      items: {$ref: "#/$defs/new_name"}
      minItems: 2
      maxItems: 2
      description: The ids of the two sides. The first has its base in zone 1, the second in zone 5.

player:
  required: [side]
  properties:
    side: {$ref: "#/$defs/name", description: The side that they play for.}

entries:
  roster:
    description: A side's starting order of battle.
    required: [side, base, types, flotillas]
    properties:
      side: {$ref: "#/$defs/side"}
      player: {description: The player of that side who files it., x-choices: "players/{side}"}
      name: {$ref: "#/$defs/name", title: Name of the side, description: "The side's name on the site. By default, its id.", x-wanted: true}
      base:
        description: The side's base.
        required: [name, race, fighters]
        properties:
          name: {$ref: "#/$defs/name", description: "What it is, as in Romulan BATS."}
          race: {$ref: "#/$defs/name", description: "Its race, which settles the PFT that replaces it.", x-choices: races}
          fighters: {$ref: "#/$defs/count", description: The number of fighters in its squadron.}
          tender: {$ref: "#/$defs/name", description: "The PFT that replaces it, for a race that the rules do not list."}
          commander: {$ref: "#/$defs/teammate", description: "The player who commands it, and has the last word on its fighters."}
          bpv: {$ref: "#/$defs/bpv"}
          with: {$ref: "#/$defs/counted", description: Its modules and craft. Only shown.}
      types:
        $ref: "#/$defs/by_name"
        description: Each type of PF that the side flies, under a name. Reinforcements are of the first by default.
        minProperties: 1
        additionalProperties:
          required: [leader, scout, standard]
          properties:
            leader: {$ref: "#/$defs/name", description: The designation of its leader.}
            scout: {$ref: "#/$defs/name", description: The designation of its scout.}
            standard:
              $ref: "#/$defs/names"
              minItems: 1
              description: The designation of its standard PF, or a list. Reinforcements are of the first.
      flotillas:
        $ref: "#/$defs/by_name"
        description: Each flotilla under a name of your choosing.
        additionalProperties: {$ref: "#/$defs/flotilla"}
  orders:
    description: A player's orders for a turn, which are merged with their teammates'. Their later ones replace them.
    required: [side]
    properties:
      side: {$ref: "#/$defs/side"}
      player: {description: "The player whose own orders they are. Without it, they are the whole side's.", x-choices: "players/{side}"}
      do: {x-ordered: true, description: "`reinforce`, then `organise`, then a `deploy` for each flotilla. All are optional."}
  advance: {}
  battle:
    required: [zone]
    properties:
      zone: {$ref: "#/$defs/zone", x-fixed: true}
      rematch: {x-hidden: true}
      forfeit: {$ref: "#/$defs/names", description: "Who gave up a battle that was not played: a side, or a player of it.", x-choices: sides}
      result_only: {$ref: "#/$defs/flag", description: "Only the victory points or the winner are known, so no loss is listed."}
      winner: {$ref: "#/$defs/names", description: "With `result_only`, the side or sides that won, in place of victory points.", x-choices: sides}
      sides:
        description: What each of the two sides scored and lost.
        x-choices: sides
        x-as: side
        additionalProperties:
          x-rolls:
            crews: {description: A d6 for each destroyed PF., x-when: crew-rescue}
          properties:
            vp: {type: integer, title: Victory points, description: "Its victory points, without those of its mission.", x-needed: true}
            disengage_vp:
              $ref: "#/$defs/count"
              default: 0
              title: Points for forcing off
              description: The part of its victory points that it scored for forcing the enemy off.
              x-wanted: true
            lost: {$ref: "#/$defs/losses", description: Its PFs that were destroyed., x-wanted: true}
            captured: {$ref: "#/$defs/losses", description: "Its PFs that the enemy took, not repeated under `lost`."}
            mission:
              description: The card that it drew.
              x-short: card
              x-wanted: true
              x-when: "cards/{zone}"
              required: [card]
              properties:
                card: {$ref: "#/$defs/name", description: "Such as 2H, 10D, QS or joker.", x-choices: "cards/{zone}"}
                times:
                  $ref: "#/$defs/count"
                  description: How often the card's condition came about, from 0.
                  x-wanted: true
                  x-when: "times/{card}"
            base_destroyed:
              $ref: "#/$defs/flag"
              description: Its own base, or the PFT in its place, was destroyed.
              x-wanted: true
              x-when: "base/{side}/{zone}"
            player: {$ref: "#/$defs/teammate", description: Who played for the side. Only shown.}

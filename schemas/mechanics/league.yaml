# The blocks that set up a league.
rule:
  properties:
    league:
      description: >-
        Keeps a league table, with its pairings and play-offs. Its keys may be spread over several
        rules, which statements and errors then cite.
      properties:
        win: {$ref: "#/$defs/expression", description: "League points for a win. By default, 3."}
        draw: {$ref: "#/$defs/expression", description: "League points for a draw. By default, 1."}
        loss: {$ref: "#/$defs/expression", description: League points for a loss.}
        forfeit: {$ref: "#/$defs/expression", description: League points for the player who forfeits.}
        bye: {$ref: "#/$defs/expression", description: League points for a bye.}
        pairings: {$ref: "#/$defs/expression", description: "`free`, `round-robin`, `swiss`, `ladder` or `organiser`. By default, `free`."}
        rounds: {$ref: "#/$defs/expression", description: "How many rounds there are. With 0, as many as the players need."}
        meetings: {$ref: "#/$defs/expression", description: "How often two players may meet. 0 is once in a round robin, and otherwise no limit."}
        reach: {$ref: "#/$defs/expression", description: "How many places up a ladder a player may challenge. By default, 2."}
        fixtures: {$ref: "#/$defs/expression", description: "A setting that lists the organiser's pairings, each with its `round` and `players`."}
        tie_breaks:
          description: "The tie-breaks in order, or a setting that lists them."
          anyOf: [{$ref: "#/$defs/expression"}, {type: array, items: {type: string}}]
        playoff_places: {$ref: "#/$defs/expression", description: "How many go through to the play-offs. With 0, the top of the table wins."}
        ends_on: {$ref: "#/$defs/expression", description: "The last day for league games, as a setting that is a date."}
    bonus_points:
      $ref: "#/$defs/amount"
      description: "Further league points for each `side` of a league game that was played. Play-offs earn none."

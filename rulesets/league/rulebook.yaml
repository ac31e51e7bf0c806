id: league
title: A League
summary: >-
  This is a league for any game. A report needs only the players and the result, and the table,
  the pairings and the play-offs follow from those.
rules:
  result:
    title: A game
    text: >-
      A report names its players and the winner, or says that it was a draw or a forfeit. If it gives
      scores in place of a winner, a lead of {winning_margin} or more wins, and any less is a draw.
      A game may have teams, or more than two sides.
    reading: Each player of a team has the team's result and its whole score.
    settings:
      winning_margin: {description: The lead that a win on score needs., minimum: 1, default: 1}
      allow_draws: {description: Whether a game may end in a draw., default: true}
    result: {margin: rules.winning_margin, draws: rules.allow_draws}

  points:
    title: League points
    text: >-
      A win is worth {win_points} league points, a draw {draw_points} and a loss {loss_points}. A
      player who forfeits gets {forfeit_points}, and their opponent has a win. A bye is worth
      {bye_points}.
    settings:
      win_points: {description: League points for a win., default: 3}
      draw_points: {description: League points for a draw., default: 1}
      loss_points: {description: League points for a loss., default: 0}
      forfeit_points: {description: League points for the player who forfeits., default: 0}
      bye_points: {description: League points for a bye., default: 3}
    league:
      win: rules.win_points
      draw: rules.draw_points
      loss: rules.loss_points
      forfeit: rules.forfeit_points
      bye: rules.bye_points

  bonus:
    title: Bonus points
    text: >-
      A win by {big_win_margin} or more earns {big_win_points} more league points. A loss by
      {narrow_loss_margin} or less earns {narrow_loss_points}. A painted force earns {painted_points}.
    reading: Forfeits and play-offs earn none, and a margin needs scores.
    settings:
      big_win_margin: {description: The lead that makes a big win., minimum: 1, default: 20}
      big_win_points: {description: Bonus points for a big win., default: 0}
      narrow_loss_margin: {description: The most that a narrow loss is lost by., minimum: 1, default: 5}
      narrow_loss_points: {description: Bonus points for a narrow loss., default: 0}
      painted_points: {description: Bonus points for playing with a painted force., default: 0}
    report:
      side.painted: {type: flag, description: Their force was painted., seldom: true}
    bonus_points:
      Won by {side.margin}: rules.big_win_points if side.won and side.margin >= rules.big_win_margin else 0
      Lost by only {-side.margin}: >-
        rules.narrow_loss_points if side.lost and 0 < -side.margin <= rules.narrow_loss_margin else 0
      Played with a painted force: rules.painted_points if side.painted else 0

  schedule:
    title: Who plays whom
    text: |-
      The pairings are `{pairings}`.

      - With `free`, anyone plays anyone at any time.
      - With `round-robin`, everyone meets everyone, in rounds that need not be played in order.
      - With `swiss`, a round is drawn when the one before is over. It pairs players on like points,
        with no rematch where one can be avoided.
      - With `ladder`, a player challenges someone up to {ladder_reach} places above, and takes their
        place by winning.
      - With `organiser`, only the games in `fixtures` may be played.

      A player has at most one game in a round, and meets only players of their own division, unless
      `fixtures` says otherwise.
    reading: >-
      The fixtures of a round robin or a Swiss round are proposals, and players may pair otherwise. A
      player is in no fixture before they join or after they leave, and their results stay in the table.
    settings:
      pairings: {description: How players are paired., enum: [free, round-robin, swiss, ladder, organiser], default: free}
      rounds: {description: "The number of rounds. With 0, there are as many as the players need.", minimum: 0, default: 0}
      meetings:
        description: "How often two players may meet. 0 is once in a round robin, and otherwise no limit."
        minimum: 0
        maximum: 100
        default: 0
      ladder_reach: {description: How many places up a ladder a player may challenge., minimum: 1, default: 2}
      fixtures:
        description: "The games of each round, if the organiser chooses them."
        items:
          required: [round, players]
          properties:
            round: {type: integer, minimum: 1, description: Its round.}
            players: {$ref: "#/$defs/names", minItems: 2, description: Its players.}
            date: {type: string, format: moment, description: "The last day for it, if not that of its round."}
        default: []
    league:
      pairings: rules.pairings
      rounds: rules.rounds
      meetings: rules.meetings
      reach: rules.ladder_reach
      fixtures: rules.fixtures

  table:
    title: The table
    text: >-
      The table goes by league points, and then by these in turn: {tie_breaks}. Players who are still
      level stay in the order in which the campaign lists them. A ladder goes by its challenges alone.
    reading: >-
      `head-to-head` is the league points from the games among those who are level, without bonus
      points. `strength-of-schedule` adds up the league points of each opponent faced.
    settings:
      tie_breaks:
        description: >-
          The tie-breaks in order: head-to-head, score-difference, score, wins, strength-of-schedule, or
          any counter of a player. With `fewest` before one, the lower number is better.
        default: [head-to-head, score-difference, score, wins]
    league: {tie_breaks: rules.tie_breaks}

  playoffs:
    title: The end of the league
    text: >-
      The league ends when its last round has been played, when its last day has passed, or when an
      organiser says so. Its play-offs have {playoff_places} places. With fewer than 2, the top of the
      table wins. If the places do not fill a bracket, the best seeds have byes.
    reading: >-
      The winners of divisions are seeded first. A drawn play-off goes to the higher score, or else to
      the higher seed.
    settings:
      playoff_places: {description: How many players go through to the play-offs., minimum: 0, maximum: 64, default: 0}
      league_ends: {description: "The last day for league games, if there is one.", type: string, format: moment, default: null}
    league: {playoff_places: rules.playoff_places, ends_on: rules.league_ends}

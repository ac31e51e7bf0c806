# Four players. The log is free play, and each case may set the league up otherwise.
campaign:
  format: 1
  title: The Tuesday League
  ruleset: league
  organisers: [ana]
  players: &four
    ana: {name: Ana}
    ben: {name: Ben}
    cal: {name: Cal}
    dee: {name: Dee}

log:
  01-first: {kind: battle, winner: ana, sides: [ana, ben]}
  02-scores: {kind: battle, sides: {cal: 31, dee: 9}}

cases:
  - name: "league.result, league.points: a winner is enough, and so are scores"
    after: 02-scores
    state:
      players:
        ana: {league_points: 3, played: 1, won: 1, score_for: 0}
        ben: {league_points: 0, lost: 1}
        cal: {league_points: 3, score_for: 31, score_difference: 22}

  - name: "league.result: a lead below the margin is a draw"
    campaign: {rules: {winning_margin: 25}}
    after: 02-scores
    state: {players: {cal: {league_points: 1, drawn: 1}, dee: {league_points: 1}}}

  - name: draws can be forbidden
    campaign: {rules: {allow_draws: false}}
    after: 01-first
    add: {03: {kind: battle, draw: yes, sides: [cal, dee]}}
    refused: league.result

  - name: "league.points: a forfeit has points of its own, and earns no bonus"
    campaign: {rules: {forfeit_points: -1, painted_points: 1}}
    after: 01-first
    add: {03: {kind: battle, forfeit: dee, sides: {cal: {painted: yes}, dee: }}}
    state: {players: {cal: {league_points: 3, won: 1}, dee: {league_points: -1, lost: 1}}}

  - name: "league.points: a game that no one played may count as a draw, with no bonus"
    campaign: {rules: {allow_draws: false, painted_points: 1}}
    after: 01-first
    add: {03: &unplayed {kind: battle, forfeit: [cal, dee], draw: yes, sides: {cal: {painted: yes}, dee: }}}
    state: {players: {cal: {league_points: 1, drawn: 1}, dee: {league_points: 1, lost: 0}}}

  - name: an unplayed draw names every player
    after: 01-first
    add: {03: {<<: *unplayed, forfeit: cal}}
    refused: league.result

  - name: "league.result: each player of a team has its result and its score"
    after: 01-first
    add:
      03:
        kind: battle
        sides: {ana: {team: red, score: 4}, ben: {team: red, score: 3}, cal: {team: blue, score: 5}, dee: {team: blue}}
    state: {players: {ben: {league_points: 3, score_for: 7}, dee: {lost: 1, score_for: 5, score_against: 7}}}

  - name: "league.result: a game can have three sides"
    after: 01-first
    add: {03: {kind: battle, sides: {ben: 9, cal: 7, dee: 2}}}
    state: {players: {ben: {league_points: 3, score_against: 7}, cal: {lost: 1}, dee: {score_against: 9}}}

  - name: "league.bonus: a big win, a narrow loss and a painted force"
    campaign: {rules: {big_win_points: 1, narrow_loss_points: 1, painted_points: 2}}
    after: 02-scores
    add: {03: {kind: battle, sides: {ana: 10, dee: {score: 5, painted: yes}}}}
    state: {players: {ana: {league_points: 6}, ben: {league_points: 0}, cal: {league_points: 4}, dee: {league_points: 3}}}

  - name: free play can limit the games against one opponent
    campaign: {rules: {meetings: 1}}
    after: 02-scores
    add: {03: {kind: battle, winner: ben, sides: [ana, ben]}}
    refused: league.schedule
    says: have met 1 time

  - name: players of two divisions do not meet
    campaign:
      players: {ana: {division: North}, ben: {division: North}, cal: {division: South}, dee: {division: South}}
    after: 02-scores
    add: {03: {kind: battle, winner: ana, sides: [ana, cal]}}
    refused: league.schedule

  - name: "league.schedule, league.playoffs: a round robin ends by itself, and the top of the table wins"
    campaign: {rules: {pairings: round-robin}}
    after: 02-scores
    add:
      03: {kind: battle, winner: ana, sides: [ana, cal]}
      04: {kind: battle, draw: yes, sides: [ben, dee]}
      05: {kind: battle, winner: dee, sides: [ana, dee]}
      06: {kind: battle, winner: ben, sides: [ben, cal]}
    state: {finished: true, winner: ana, players: {ana: {league_points: 6}}}

  - name: "league.points: the player left over in a Swiss round has a bye"
    campaign: {players: {<<: *four, eve: {}}, rules: {pairings: swiss, bye_points: 2}}
    after: 02-scores
    state: {players: {eve: {league_points: 2, played: 0}}}

  - name: a Swiss round waits for the one before
    campaign: {rules: {pairings: swiss}}
    after: 01-first
    add: {03: {kind: battle, round: 2, winner: ana, sides: [ana, cal]}}
    refused: league.schedule

  - name: only the organiser's fixtures may be played
    campaign: {rules: {pairings: organiser, fixtures: [{round: 1, players: [ana, ben]}]}}
    after: 02-scores
    refused: league.schedule

  - name: "league.schedule: a winner on the ladder takes the loser's place"
    campaign: {rules: {pairings: ladder}}
    after: 01-first
    add:
      03: {kind: orders, player: cal, do: [{challenge: ana}]}
      04: {kind: battle, winner: cal, sides: [ana, cal]}
      05: {kind: advance}
    state: {winner: cal}

  - name: a challenge on the ladder has a reach
    campaign: {rules: {pairings: ladder}}
    after: 01-first
    add: {03: {kind: orders, player: dee, do: [{challenge: ana}]}}
    refused: league.schedule

  - name: "league.schedule: a challenger can call a challenge off, and make another"
    campaign: {rules: {pairings: ladder}}
    after: 01-first
    add: {03: {kind: orders, player: cal, do: [{challenge: ana}, {call_off: ana}, {challenge: ben}]}}
    state: {finished: false}

  - name: "league.table: score difference comes before the order of listing"
    after: 02-scores
    add: {03: {kind: advance}}
    state: {winner: cal}

  - name: "league.table: the tie-breaks can be put in another order"
    campaign: {rules: {tie_breaks: [fewest score]}}
    after: 02-scores
    add: {03: {kind: advance}}
    state: {winner: ana}

  - name: "league.playoffs: with three places the first seed has a bye, and a draw goes to the higher seed"
    campaign: {rules: {playoff_places: 3, painted_points: 1}}
    after: 02-scores
    add:
      03: {kind: advance}
      04: {kind: battle, draw: yes, sides: {ana: {painted: yes}, ben: }}
      05: {kind: battle, round: final, winner: ana, sides: [ana, cal]}
    state: {seeds: [cal, ana, ben], winner: ana, players: {ana: {league_points: 3}}}

  - name: "league.playoffs: the league ends after its last day"
    campaign: {rules: {league_ends: 2030-06-30, playoff_places: 2}}
    after: 02-scores
    add: {03: {kind: deadline, date: 2030-07-01}}
    state: {stage: final, seeds: [cal, ana], finished: false}

  - name: a league game after the last day is refused
    campaign: {rules: {league_ends: 2030-06-30, playoff_places: 2}}
    after: 02-scores
    add: {03: {kind: battle, date: 2030-07-01, winner: ben, sides: [ben, dee]}}
    refused: league.playoffs

# Games of two against two, and games that no one played.
campaign:
  format: 1
  title: Doubles
  ruleset: gothic
  rules: {fewest_squadrons: 0}
  players:
    ana: {faction: Imperial Navy}
    ben: {faction: Chaos}
    cal: {faction: Imperial Navy}
    dee: {faction: Chaos}

log:
  01-ana: {kind: roster, player: ana, units: {Hammer: {class: Lunar, leadership: 8}}}
  02-ben: {kind: roster, player: ben, units: {Woe: {class: Desolator, leadership: 9}}}
  03-cal: {kind: roster, player: cal, units: {Anvil: {class: Gothic, leadership: 7}}}
  04-dee: {kind: roster, player: dee, units: {Spite: {class: Murder, leadership: 7}}}
  05-game: &game
    kind: battle
    round: 1
    points: 500
    held_field: cal
    sides:
      ana: {team: Navy, vp: 200, units: {Hammer: {crippled_enemies: [Spite]}}}
      ben: {team: Chaos, vp: 150, units: {Woe: ok}}
      cal: {team: navy, vp: 51, units: {Anvil: ok}}
      dee: {team: Chaos, units: {Spite: crippled}}
    rolls:
      Hammer: {experience: 2}
      Woe: {experience: 2}
      Anvil: {experience: 2}
      Spite: {damage: 6, experience: 2}
      <<: &income {ana: {income: 1}, ben: {income: 1}, cal: {income: 1}, dee: {income: 1}}

cases:
  - name: "teams: each player has the team's result and score"
    state:
      battles: {05-game: {winners: [ana, cal], vp: {ana: 200, cal: 51, ben: 150, dee: 0}}}
      players:
        cal: {league_points: 2, vp_for: 251, vp_against: 150, games: 1, units: {Anvil: {games: 1}}}
        dee: {lost: 1, vp_for: 150, games: 1}

  - name: "teams: the lead is a share of the whole team's points"
    after: 04-dee
    add:
      05-x: &alone
        kind: battle
        points: 500
        result_only: true
        sides: &sides {ana: {team: a, vp: 100}, cal: {team: a}, ben: {team: b, vp: 0}, dee: {team: b}}
        rolls: *income
    state: {battles: {05-x: {outcome: drawn, round: 1}}, players: {cal: {drawn: 1}}}

  - name: "teams: four players with no teams"
    add: {06-x: {<<: *alone, sides: {ana: {vp: 0}, ben: {vp: 0}, cal: {vp: 0}, dee: {vp: 0}}}}
    refused: core.schema
    says: the same `team`

  - name: "teams: the game uses up the round of all four"
    add: {06-x: {kind: battle, round: 1, forfeit: dee, sides: {cal: {}, dee: {}}}}
    refused: gothic.schedule

  - name: "teams: one player's forfeit is the team's"
    add: {06-x: {kind: battle, forfeit: cal, sides: {ana: {team: a}, cal: {team: a}, ben: {team: b}, dee: {team: b}}}}
    state: {battles: {06-x: {winners: [ben, dee]}}, players: {ana: {lost: 1}}}

  - name: "teams: no play-off"
    add: {06-end: &end {kind: advance, anyway: true}, 07-x: {<<: *alone, round: semi-final}}
    refused: gothic.playoffs

  - name: "result: an unplayed game counts as a draw, and pays nothing"
    after: 04-dee
    add: {05-x: &unplayed {kind: battle, forfeit: [ana, dee], draw: true, sides: {ana: {}, dee: {}}}}
    state:
      battles: {05-x: {outcome: drawn, winners: []}}
      players: {ana: {league_points: 1, drawn: 1, games: 0, resources: 0}, dee: {league_points: 1}}

  - name: "result: in a play-off the higher seed goes through"
    add: {06-end: *end, 07-x: *unplayed}
    state: {battles: {07-x: {round: semi-final, outcome: drawn, winners: [ana]}}}

  - name: "result: a played game is not drawn by saying so"
    add: {06-x: {<<: *alone, draw: true}}
    refused: gothic.result

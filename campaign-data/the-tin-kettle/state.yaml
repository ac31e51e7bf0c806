# Written by `warledger record`. Do not edit it: correct the log instead.
format: 2
finished: true
winner: herons
turn: null
phase: null
players:
  herons:
    units: {}
    league_points: 8
    played: 4
    won: 2
    drawn: 1
    lost: 1
    score_for: 6
    score_against: 6
    fouls: 0
    score_difference: 0
  anvils:
    units: {}
    league_points: 11
    played: 4
    won: 3
    drawn: 1
    lost: 0
    score_for: 10
    score_against: 2
    fouls: 11
    score_difference: 8
  nettle:
    units: {}
    league_points: 6
    played: 4
    won: 1
    drawn: 3
    lost: 0
    score_for: 7
    score_against: 6
    fouls: 1
    score_difference: 1
  rams:
    units: {}
    league_points: 7
    played: 3
    won: 1
    drawn: 1
    lost: 1
    score_for: 7
    score_against: 5
    fouls: 6
    score_difference: 2
  moles:
    units: {}
    league_points: 3
    played: 4
    won: 1
    drawn: 0
    lost: 3
    score_for: 3
    score_against: 10
    fouls: 1
    score_difference: -7
  geese:
    units: {}
    league_points: 2
    played: 2
    won: 0
    drawn: 0
    lost: 2
    score_for: 0
    score_against: 1
    fouls: 4
    score_difference: -1
  eels:
    units: {}
    league_points: 5
    played: 3
    won: 1
    drawn: 0
    lost: 2
    score_for: 2
    score_against: 5
    fouls: 0
    score_difference: -3
battles:
  2026-09-05-herons-anvils:
    winners: [anvils]
    scores:
      herons: 0
      anvils: 4
  2026-09-05-nettle-rams:
    winners: []
    scores:
      nettle: 2
      rams: 2
  2026-09-06-moles-geese:
    winners: [moles]
    scores:
      moles: 1
      geese: 0
  2026-09-19-anvils-moles:
    winners: [anvils]
    scores:
      anvils: 3
      moles: 1
  2026-09-19-eels-nettle:
    winners: [nettle]
    scores:
      eels: 2
      nettle: 3
  2026-09-20-rams-herons:
    winners: [herons]
    scores:
      rams: 1
      herons: 2
  2026-10-03-anvils-nettle:
    winners: []
    scores:
      anvils: 1
      nettle: 1
  2026-10-03-herons-moles:
    winners: [herons]
    scores:
      herons: 3
      moles: 0
  2026-10-04-eels-geese:
    winners: [eels]
    scores: {}
  2026-10-17-anvils-eels:
    winners: [anvils]
    scores:
      anvils: 2
      eels: 0
  2026-10-17-herons-nettle:
    winners: []
    scores:
      herons: 1
      nettle: 1
  2026-10-18-moles-rams:
    winners: [rams]
    scores:
      moles: 1
      rams: 4
  2026-10-31-herons-rams:
    winners: [herons]
    scores:
      herons: 2
      rams: 1
  2026-11-14-anvils-herons:
    winners: [herons]
    scores:
      anvils: 2
      herons: 3
stage: done
seeds: [anvils, herons, rams]
history:
  keys: [battles.scores, battles.winners, finished, phase, players.drawn, players.fouls, players.league_points, players.lost, players.name, players.played, players.score_against, players.score_for, players.won, seeds, stage, turn, winner]
  entries:
    2026-09-01-the-draw: news
    2026-09-05-herons-anvils: |
      aaf3568e72f54cf5
      battles/this/winners = ["anvils"]
      battles/this/scores = {"herons":0,"anvils":4}
      players/herons/played = 1
      players/herons/lost = 1
      players/herons/score_against = 4
      players/anvils/league_points = 4
      players/anvils/played = 1
      players/anvils/won = 1
      players/anvils/score_for = 4
      players/anvils/fouls = 3
    2026-09-05-nettle-rams: |
      01fa7a3376d69445
      battles/this/winners = []
      battles/this/scores = {"nettle":2,"rams":2}
      players/nettle/league_points = 1
      players/nettle/played = 1
      players/nettle/drawn = 1
      players/nettle/score_for = 2
      players/nettle/score_against = 2
      players/rams/league_points = 1
      players/rams/played = 1
      players/rams/drawn = 1
      players/rams/score_for = 2
      players/rams/score_against = 2
      players/rams/fouls = 2
    2026-09-06-moles-geese: |
      49c6141b1da2e13e
      battles/this/winners = ["moles"]
      battles/this/scores = {"moles":1,"geese":0}
      players/moles/league_points = 3
      players/moles/played = 1
      players/moles/won = 1
      players/moles/score_for = 1
      players/geese/played = 1
      players/geese/lost = 1
      players/geese/score_against = 1
      players/moles/fouls = 1
      players/geese/fouls = 4
      players/eels/league_points = 2
    2026-09-19-anvils-moles: |
      7d883517526dbce1
      battles/this/winners = ["anvils"]
      battles/this/scores = {"anvils":3,"moles":1}
      players/anvils/league_points = 7
      players/anvils/played = 2
      players/anvils/won = 2
      players/anvils/score_for = 7
      players/anvils/score_against = 1
      players/moles/played = 2
      players/moles/lost = 1
      players/moles/score_for = 2
      players/moles/score_against = 3
      players/anvils/fouls = 5
    2026-09-19-eels-nettle: |
      2a2e9c750fe23af2
      battles/this/winners = ["nettle"]
      battles/this/scores = {"eels":2,"nettle":3}
      players/eels/played = 1
      players/eels/lost = 1
      players/eels/score_for = 2
      players/eels/score_against = 3
      players/nettle/league_points = 4
      players/nettle/played = 2
      players/nettle/won = 1
      players/nettle/score_for = 5
      players/nettle/score_against = 4
    2026-09-20-rams-herons: |
      63a5e1831aa809a9
      battles/this/winners = ["herons"]
      battles/this/scores = {"rams":1,"herons":2}
      players/rams/played = 2
      players/rams/lost = 1
      players/rams/score_for = 3
      players/rams/score_against = 4
      players/herons/league_points = 3
      players/herons/played = 2
      players/herons/won = 1
      players/herons/score_for = 2
      players/herons/score_against = 5
      players/rams/fouls = 5
      players/geese/league_points = 2
    2026-10-03-anvils-nettle: |
      780fb6703e4286dc
      battles/this/winners = []
      battles/this/scores = {"anvils":1,"nettle":1}
      players/anvils/league_points = 8
      players/anvils/played = 3
      players/anvils/drawn = 1
      players/anvils/score_for = 8
      players/anvils/score_against = 2
      players/nettle/league_points = 5
      players/nettle/played = 3
      players/nettle/drawn = 2
      players/nettle/score_for = 6
      players/nettle/score_against = 5
      players/anvils/fouls = 9
    2026-10-03-herons-moles: |
      28c56403e0d5e407
      battles/this/winners = ["herons"]
      battles/this/scores = {"herons":3,"moles":0}
      players/herons/league_points = 7
      players/herons/played = 3
      players/herons/won = 2
      players/herons/score_for = 5
      players/moles/played = 3
      players/moles/lost = 2
      players/moles/score_against = 6
    2026-10-04-eels-geese: |
      e792d2aff2e17623
      battles/this/winners = ["eels"]
      battles/this/scores = {}
      players/eels/league_points = 5
      players/eels/played = 2
      players/eels/won = 1
      players/geese/played = 2
      players/geese/lost = 2
      players/rams/league_points = 3
    2026-10-11-geese-withdraw: news
    2026-10-12-a-foul: |
      80107a0726aad465
      players/nettle/fouls = 1
    2026-10-17-anvils-eels: |
      a6839050c9769447
      battles/this/winners = ["anvils"]
      battles/this/scores = {"anvils":2,"eels":0}
      players/anvils/league_points = 11
      players/anvils/played = 4
      players/anvils/won = 3
      players/anvils/score_for = 10
      players/eels/played = 3
      players/eels/lost = 2
      players/eels/score_against = 5
      players/anvils/fouls = 11
    2026-10-17-herons-nettle: |
      36a69f331891cfd2
      battles/this/winners = []
      battles/this/scores = {"herons":1,"nettle":1}
      players/herons/league_points = 8
      players/herons/played = 4
      players/herons/drawn = 1
      players/herons/score_for = 6
      players/herons/score_against = 6
      players/nettle/league_points = 6
      players/nettle/played = 4
      players/nettle/drawn = 3
      players/nettle/score_for = 7
      players/nettle/score_against = 6
    2026-10-18-moles-rams: |
      48ad843e028fcfb3
      battles/this/winners = ["rams"]
      battles/this/scores = {"moles":1,"rams":4}
      players/moles/played = 4
      players/moles/lost = 3
      players/moles/score_for = 3
      players/moles/score_against = 10
      players/rams/league_points = 7
      players/rams/played = 3
      players/rams/won = 1
      players/rams/score_for = 7
      players/rams/score_against = 5
      players/rams/fouls = 6
      seeds = ["anvils","herons","rams"]
      stage = "semi-finals"
    2026-10-31-herons-rams: |
      edd626c8cee5e5ec
      battles/this/winners = ["herons"]
      battles/this/scores = {"herons":2,"rams":1}
      stage = "final"
    2026-11-14-anvils-herons: |
      466dd94aa7c8d88e
      battles/this/winners = ["herons"]
      battles/this/scores = {"anvils":2,"herons":3}
      stage = "done"
      finished = true
      winner = "herons"
  void: []
  titles: [The Tin Kettle]
  setup:
    campaign.yaml: 02b9dc81fcb7b90c
    catalog.yaml: 44136fa355b3678a
    map.yaml: 44136fa355b3678a
    the ruleset: 88aa0dbd50188157
    the engine: cef090d9e6283283
  draft_ids: {}
  side_orders: []
  refused: {}

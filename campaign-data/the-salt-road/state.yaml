# Written by `warledger record`. Do not edit it: correct the log instead.
format: 2
finished: true
winner: widow
turn: null
phase: null
players:
  margrave:
    units: {}
    places_taken: 0
    treasury: 95
    places_held: 2
  abbess:
    units: {}
    places_taken: 1
    treasury: 45
    places_held: 3
  reeve:
    units: {}
    places_taken: 0
    treasury: 35
    places_held: 1
  widow:
    units: {}
    places_taken: 2
    treasury: 65
    places_held: 5
battles:
  2026-03-05-margrave-abbess:
    winners: [margrave]
    scores:
      margrave: 14
      abbess: 6
  2026-03-12-reeve-margrave:
    winners: [reeve]
    scores:
      reeve: 11
      margrave: 4
  2026-03-19-abbess-reeve:
    winners: [abbess]
    scores:
      abbess: 12
      reeve: 7
  2026-03-26-margrave-abbess:
    winners: [margrave]
    scores:
      margrave: 15
      abbess: 9
  2026-04-09-widow-reeve:
    winners: [widow]
    scores:
      widow: 13
      reeve: 8
  2026-04-16-reeve-margrave:
    winners: [reeve]
    scores:
      reeve: 10
      margrave: 8
  2026-04-30-widow-margrave:
    winners: [widow]
    scores:
      widow: 9
      margrave: 5
  2026-05-07-abbess-margrave:
    winners: [abbess]
    scores:
      abbess: 16
      margrave: 3
  2026-05-14-widow-abbess:
    winners: [widow]
    scores:
      widow: 12
      abbess: 8
  2026-05-21-reeve-widow:
    winners: []
    scores:
      reeve: 7
      widow: 7
  2026-05-28-widow-margrave:
    winners: [widow]
    scores:
      widow: 17
      margrave: 11
teams: {}
territory:
  Holt Keep:
    holder: margrave
    home_of: margrave
    kind: ''
    income: 0
    boon: ''
    challenger: null
    buildings: []
    worth: 5
    defence: 0
  Tinker’s Fell:
    holder: margrave
    home_of: null
    kind: quarry
    income: 5
    boon: ''
    challenger: null
    buildings: []
    worth: 10
    defence: 0
  Owl Wood:
    holder: abbess
    home_of: null
    kind: ''
    income: 0
    boon: Its holder may deploy one unit hidden.
    challenger: null
    buildings: []
    worth: 5
    defence: 0
  Wren Abbey:
    holder: abbess
    home_of: abbess
    kind: ''
    income: 0
    boon: ''
    challenger: null
    buildings: []
    worth: 5
    defence: 0
  Drovers’ Rest:
    holder: widow
    home_of: null
    kind: ''
    income: 0
    boon: ''
    challenger: null
    buildings: []
    worth: 5
    defence: 0
  Tollbridge:
    holder: widow
    home_of: null
    kind: town
    income: 15
    boon: Its holder chooses the table edge.
    challenger: null
    buildings: [Fort]
    worth: 20
    defence: 100
  Bee Meadow:
    holder: abbess
    home_of: null
    kind: ''
    income: 0
    boon: ''
    challenger: null
    buildings: [Fort]
    worth: 5
    defence: 100
  Dower House:
    holder: widow
    home_of: widow
    kind: ''
    income: 0
    boon: ''
    challenger: null
    buildings: []
    worth: 5
    defence: 0
  Eel Reach:
    holder: widow
    home_of: null
    kind: ''
    income: 0
    boon: ''
    challenger: null
    buildings: []
    worth: 5
    defence: 0
  White Pans:
    holder: widow
    home_of: null
    kind: salt pans
    income: 10
    boon: ''
    challenger: null
    buildings: [Mine]
    worth: 20
    defence: 0
  Sallow Quay:
    holder: reeve
    home_of: reeve
    kind: ''
    income: 0
    boon: ''
    challenger: null
    buildings: []
    worth: 5
    defence: 0
round: 4
most_places: 5
has_room: false
history:
  keys: [battles.scores, battles.winners, finished, phase, players.name, players.places_taken, players.treasury, round, territory.boon, territory.buildings, territory.challenger, territory.holder, territory.home_of, territory.income, territory.kind, territory.name, turn, winner]
  entries:
    2026-03-02-the-duke: news
    2026-03-05-margrave-abbess: |
      44d451d3758efa4f
      battles/this/winners = ["margrave"]
      battles/this/scores = {"margrave":14,"abbess":6}
      territory/Tinker’s Fell/holder = "margrave"
    2026-03-12-reeve-margrave: |
      df5a80073a672459
      battles/this/winners = ["reeve"]
      battles/this/scores = {"reeve":11,"margrave":4}
      territory/White Pans/holder = "reeve"
    2026-03-13-reeve-orders: |
      40e25abbe60741a7
      players/reeve/treasury = 0
      territory/White Pans/buildings = ["Mine"]
    2026-03-19-abbess-reeve: |
      2f465396c3813b61
      battles/this/winners = ["abbess"]
      battles/this/scores = {"abbess":12,"reeve":7}
      territory/Bee Meadow/holder = "abbess"
    2026-03-20-margrave-orders: |
      f1c7ecb7e3921336
      territory/Tollbridge/challenger = "margrave"
    2026-03-21-abbess-orders: |
      c85155fa12d0d353
    2026-03-26-margrave-abbess: |
      e22b4b2a26928030
      battles/this/winners = ["margrave"]
      battles/this/scores = {"margrave":15,"abbess":9}
      territory/Tollbridge/challenger = null
      territory/Tollbridge/holder = "margrave"
    2026-04-02-widow-orders: |
      e800419643980e3b
      players/margrave/treasury = 55
      players/abbess/treasury = 30
      players/reeve/treasury = 25
      round = 2
      territory/Dower House/holder = "widow"
      territory/Dower House/home_of = "widow"
    2026-04-03-margrave-orders: |
      0573bbb651228f1f
      players/margrave/treasury = 25
      territory/Tollbridge/buildings = ["Fort"]
    2026-04-09-widow-reeve: |
      27eeaf611ac8e5a3
      battles/this/winners = ["widow"]
      battles/this/scores = {"widow":13,"reeve":8}
      territory/Eel Reach/holder = "widow"
    2026-04-16-reeve-margrave: |
      6d9290b872df5917
      battles/this/winners = ["reeve"]
      battles/this/scores = {"reeve":10,"margrave":8}
    2026-04-17-abbess-orders: |
      d0a7722af07b6a85
      territory/White Pans/challenger = "abbess"
    2026-04-26-deadline: |
      a272bcd246828c14
      territory/White Pans/holder = "abbess"
      territory/White Pans/challenger = null
      players/abbess/places_taken = 1
    2026-04-30-widow-margrave: |
      77733f582c2ba71f
      battles/this/winners = ["widow"]
      battles/this/scores = {"widow":9,"margrave":5}
      players/margrave/treasury = 60
      players/abbess/treasury = 60
      players/reeve/treasury = 30
      players/widow/treasury = 30
      round = 3
      territory/Drovers’ Rest/holder = "widow"
    2026-05-01-abbess-orders: |
      5119c23d411d068a
      players/abbess/treasury = 30
      territory/Bee Meadow/buildings = ["Fort"]
    2026-05-07-abbess-margrave: |
      167a69c86a9705a6
      battles/this/winners = ["abbess"]
      battles/this/scores = {"abbess":16,"margrave":3}
      territory/Owl Wood/holder = "abbess"
    2026-05-08-widow-orders: |
      789b2be48c2e9092
      territory/White Pans/challenger = "widow"
    2026-05-14-widow-abbess: |
      50bf98e3e3f2edd3
      battles/this/winners = ["widow"]
      battles/this/scores = {"widow":12,"abbess":8}
      territory/White Pans/challenger = null
      territory/White Pans/holder = "widow"
      players/widow/places_taken = 1
    2026-05-21-reeve-widow: |
      04d0f38c9745bc41
      battles/this/winners = []
      battles/this/scores = {"reeve":7,"widow":7}
    2026-05-22-widow-orders: |
      b3a43a267c02801c
      territory/Tollbridge/challenger = "widow"
    2026-05-28-widow-margrave: |
      205351753068f7eb
      battles/this/winners = ["widow"]
      battles/this/scores = {"widow":17,"margrave":11}
      players/margrave/treasury = 95
      players/abbess/treasury = 45
      players/reeve/treasury = 35
      players/widow/treasury = 65
      round = 4
      territory/Tollbridge/challenger = null
      territory/Tollbridge/holder = "widow"
      players/widow/places_taken = 2
      finished = true
      winner = "widow"
  void: []
  titles: [The Salt Road]
  setup:
    campaign.yaml: b699b24fbdfe6094
    catalog.yaml: 44136fa355b3678a
    map.yaml: 5cd5b70478de0112
    the ruleset: 9b8d35d5010ef225
    the engine: cef090d9e6283283
  draft_ids: {}
  side_orders: []
  refused: {}

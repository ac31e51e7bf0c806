# Written by `warledger record`. Do not edit it: correct the log instead.
format: 2
finished: false
winner: null
turn: 5
phase: battles
players:
  odile:
    units: {}
  bram:
    units: {}
  suki:
    units: {}
  dexter:
    units: {}
  imre:
    units: {}
  wren:
    units: {}
battles:
  2026-09-12-lanterns-out:
    winners: [coalition]
    turn: 1
    zone: 3
    score:
      coalition: 160
      alliance: 80
    against:
      coalition: 80
      alliance: 140
    levels:
      coalition: Substantive Victory
      alliance: Tactical Defeat
  2026-09-19-forty-drones:
    winners: [alliance]
    turn: 1
    zone: 4
    score:
      coalition: 45
      alliance: 230
    against:
      coalition: 185
      alliance: 45
    levels:
      coalition: Crushing Defeat
      alliance: Astounding Victory
  2026-09-26-everybody-wins:
    winners: [coalition, alliance]
    turn: 2
    zone: 3
    score:
      coalition: 80
      alliance: 100
    against:
      coalition: 45
      alliance: 60
    levels:
      coalition: Tactical Victory
      alliance: Tactical Victory
  2026-10-03-fall-of-the-station:
    winners: [coalition]
    turn: 2
    zone: 5
    score:
      coalition: 520
      alliance: 150
    against:
      coalition: 150
      alliance: 520
    levels:
      coalition: Decisive Victory
      alliance: Crushing Defeat
  2026-10-10-two-pods:
    winners: [alliance]
    turn: 3
    zone: 3
    score:
      coalition: 76
      alliance: 80
    against:
      coalition: 70
      alliance: 66
    levels:
      coalition: Draw
      alliance: Marginal Victory
  2026-10-17-a-unanimous-vote:
    winners: [alliance]
    turn: 3
    zone: 4
    score:
      coalition: 48
      alliance: 345
    against:
      coalition: 285
      alliance: 48
    levels:
      coalition: Devastating Defeat
      alliance: Astounding Victory
  2026-10-31-debt-collected:
    winners: [coalition]
    turn: 4
    zone: 2
    score:
      coalition: 172
      alliance: 104
    against:
      coalition: 84
      alliance: 152
    levels:
      coalition: Substantive Victory
      alliance: Marginal Defeat
  2026-11-07-the-mail-gets-through:
    winners: [alliance]
    turn: 4
    zone: 3
    score:
      coalition: 76
      alliance: 123
    against:
      coalition: 78
      alliance: 44
    levels:
      coalition: Draw
      alliance: Substantive Victory
  2026-11-14-the-anvil-cracks:
    winners: [alliance]
    turn: 5
    zone: 3
    score:
      coalition: 92
      alliance: 191
    against:
      coalition: 171
      alliance: 92
    levels:
      coalition: Tactical Defeat
      alliance: Substantive Victory
sides:
  coalition:
    base: Romulan BATS+y-sab (cloak)
    floating_map: false
    fighters: 12
    flotillas:
      Black Anvil:
        pfs:
          G1-S+: 1
          G1+: 2
        zone: 3
        commander: bram
        bpv: null
        battles_fought: 5
        battles_won: 2
      Night Herons:
        pfs:
          STH-L-sab: 1
          STH-S-sab: 1
          STH-sab: 4
        zone: 4
        commander: odile
        bpv: null
        battles_fought: 2
        battles_won: 1
      Iron Debt:
        pfs:
          G1-L: 1
          G1-S+: 1
          G1+: 2
        zone: 2
        commander: suki
        bpv: null
        battles_fought: 3
        battles_won: 2
      The Remainder:
        pfs:
          G1-L: 1
          G1-S+: 1
          G1+: 3
        zone: 1
        commander: bram
        bpv: null
        battles_fought: 1
        battles_won: 0
      Grey Egrets:
        pfs:
          STH-L-sab: 1
          STH-S-sab: 1
          STH-sab: 4
        zone: 1
        commander: odile
        bpv: null
        battles_fought: 0
        battles_won: 0
      Late Payment:
        pfs:
          G1-S+: 1
          G1+: 1
          STH-sab: 1
        zone: 2
        commander: suki
        bpv: null
        battles_fought: 0
        battles_won: 0
    pool:
      STH-S-sab: 1
      STH-sab: 2
    owed: 0
    zones_won: 11
    vp: 1219
    pfs_lost: 22
    crews_rescued: 10
    strength: 30
  alliance:
    base: PFW
    floating_map: true
    fighters: 0
    flotillas:
      Blue Lanterns:
        pfs:
          Har-L: 1
          Har-S+: 1
          Har+: 2
        zone: 3
        commander: imre
        bpv: null
        battles_fought: 5
        battles_won: 3
      Long Claws:
        pfs:
          Needle-L: 1
          Needle-S+: 1
          Needle+: 4
        zone: 1
        commander: wren
        bpv: null
        battles_fought: 4
        battles_won: 3
      The Committee:
        pfs:
          Bob-L: 1
          Bob-S+: 1
          Bob-A+: 4
        zone: 1
        commander: dexter
        bpv: null
        battles_fought: 1
        battles_won: 1
      Second Supper:
        pfs:
          Needle-L: 1
          Needle-S+: 1
          Needle+: 2
          Har+: 1
        zone: 3
        commander: wren
        bpv: null
        battles_fought: 2
        battles_won: 2
      The Quorum:
        pfs:
          Bob-L: 1
          Bob-S+: 1
          Bob-A+: 4
        zone: 4
        commander: dexter
        bpv: null
        battles_fought: 0
        battles_won: 0
      Small Change:
        pfs:
          Needle-L: 1
          Needle+: 4
        zone: 5
        commander: imre
        bpv: null
        battles_fought: 0
        battles_won: 0
    pool:
      Bob-A+: 1
      Needle+: 1
    owed: 0
    zones_won: 11
    vp: 1248
    pfs_lost: 17
    crews_rescued: 11
    strength: 34
zones:
  '1':
    '1':
      outcome: unopposed
      winners: [coalition]
    '2':
      outcome: unopposed
      winners: [coalition]
    '3':
      outcome: fought
      winners: [coalition]
      vp:
        coalition: 140
        alliance: 80
    '4':
      outcome: fought
      winners: [alliance]
      vp:
        coalition: 45
        alliance: 210
    '5':
      outcome: unopposed
      winners: [alliance]
  '2':
    '1':
      outcome: unopposed
      winners: [coalition]
    '2':
      outcome: unopposed
      winners: [alliance]
    '3':
      outcome: fought
      winners: [coalition, alliance]
      vp:
        coalition: 60
        alliance: 100
    '4':
      outcome: empty
      winners: []
    '5':
      outcome: fought
      winners: [coalition]
      vp:
        coalition: 520
        alliance: 150
  '3':
    '1':
      outcome: unopposed
      winners: [coalition]
    '2':
      outcome: unopposed
      winners: [coalition]
    '3':
      outcome: fought
      winners: [alliance]
      vp:
        coalition: 66
        alliance: 70
    '4':
      outcome: fought
      winners: [alliance]
      vp:
        coalition: 48
        alliance: 305
    '5':
      outcome: unplayed
      winners: []
  '4':
    '1':
      outcome: unopposed
      winners: [coalition]
    '2':
      outcome: fought
      winners: [coalition]
      vp:
        coalition: 152
        alliance: 84
    '3':
      outcome: fought
      winners: [alliance]
      vp:
        coalition: 96
        alliance: 78
    '4':
      outcome: unopposed
      winners: [alliance]
    '5':
      outcome: unopposed
      winners: [alliance]
  '5':
    '1':
      outcome: pending
      winners: []
    '2':
      outcome: unopposed
      winners: [coalition]
    '3':
      outcome: fought
      winners: [alliance]
      vp:
        coalition: 92
        alliance: 171
    '4':
      outcome: pending
      winners: []
    '5':
      outcome: unopposed
      winners: [alliance]
history:
  keys: [battles.against, battles.levels, battles.score, battles.turn, battles.winners, battles.zone, finished, flotillas.battles_fought, flotillas.battles_won, flotillas.bpv, flotillas.commander, flotillas.name, flotillas.pfs, flotillas.zone, phase, players.name, sides.base, sides.crews_rescued, sides.fighters, sides.floating_map, sides.name, sides.owed, sides.pfs_lost, sides.pool, sides.vp, sides.zones_won, turn, winner]
  entries:
    2026-09-05-coalition-roster: |
      d1ef901ce2e8f189
      sides/coalition/flotillas/Black Anvil/name = "Black Anvil"
      sides/coalition/flotillas/Black Anvil/pfs = {"G1-L":1,"G1-S+":1,"G1+":4}
      sides/coalition/flotillas/Black Anvil/zone = null
      sides/coalition/flotillas/Black Anvil/commander = "bram"
      sides/coalition/flotillas/Black Anvil/bpv = 321
      sides/coalition/flotillas/Black Anvil/battles_fought = 0
      sides/coalition/flotillas/Black Anvil/battles_won = 0
      sides/coalition/flotillas/Night Herons/name = "Night Herons"
      sides/coalition/flotillas/Night Herons/pfs = {"STH-L-sab":1,"STH-S-sab":1,"STH-sab":4}
      sides/coalition/flotillas/Night Herons/zone = null
      sides/coalition/flotillas/Night Herons/commander = "odile"
      sides/coalition/flotillas/Night Herons/bpv = 298
      sides/coalition/flotillas/Night Herons/battles_fought = 0
      sides/coalition/flotillas/Night Herons/battles_won = 0
      sides/coalition/flotillas/Iron Debt/name = "Iron Debt"
      sides/coalition/flotillas/Iron Debt/pfs = {"G1-L":1,"G1-S+":1,"G1+":4}
      sides/coalition/flotillas/Iron Debt/zone = null
      sides/coalition/flotillas/Iron Debt/commander = "suki"
      sides/coalition/flotillas/Iron Debt/bpv = 321
      sides/coalition/flotillas/Iron Debt/battles_fought = 0
      sides/coalition/flotillas/Iron Debt/battles_won = 0
      sides/coalition/base = "Romulan BATS+y-sab (cloak)"
      sides/coalition/fighters = 12
    2026-09-05-alliance-roster: |
      8a8efc5faa442fdc
      sides/alliance/flotillas/Blue Lanterns/name = "Blue Lanterns"
      sides/alliance/flotillas/Blue Lanterns/pfs = {"Har-L":1,"Har-S+":1,"Har+":4}
      sides/alliance/flotillas/Blue Lanterns/zone = null
      sides/alliance/flotillas/Blue Lanterns/commander = "imre"
      sides/alliance/flotillas/Blue Lanterns/bpv = 268
      sides/alliance/flotillas/Blue Lanterns/battles_fought = 0
      sides/alliance/flotillas/Blue Lanterns/battles_won = 0
      sides/alliance/flotillas/Long Claws/name = "Long Claws"
      sides/alliance/flotillas/Long Claws/pfs = {"Needle-L":1,"Needle-S+":1,"Needle+":4}
      sides/alliance/flotillas/Long Claws/zone = null
      sides/alliance/flotillas/Long Claws/commander = "wren"
      sides/alliance/flotillas/Long Claws/bpv = 317
      sides/alliance/flotillas/Long Claws/battles_fought = 0
      sides/alliance/flotillas/Long Claws/battles_won = 0
      sides/alliance/flotillas/The Committee/name = "The Committee"
      sides/alliance/flotillas/The Committee/pfs = {"Bob-L":1,"Bob-S+":1,"Bob-A+":4}
      sides/alliance/flotillas/The Committee/zone = null
      sides/alliance/flotillas/The Committee/commander = "dexter"
      sides/alliance/flotillas/The Committee/bpv = 273
      sides/alliance/flotillas/The Committee/battles_fought = 0
      sides/alliance/flotillas/The Committee/battles_won = 0
      sides/alliance/base = "LDR BATS+y"
      sides/alliance/fighters = 12
    2026-09-08-coalition-orders: |
      1a30d8ac0d77ab96
    2026-09-09-alliance-orders: |
      6e5c8993932f4906
    2026-09-10-advance: |
      685cc1537404c953
      sides/coalition/flotillas/Black Anvil/zone = 3
      sides/coalition/flotillas/Night Herons/zone = 2
      sides/coalition/flotillas/Iron Debt/zone = 4
      sides/alliance/flotillas/Blue Lanterns/zone = 3
      sides/alliance/flotillas/Long Claws/zone = 4
      sides/alliance/flotillas/The Committee/zone = 5
      sides/coalition/zones_won = 2
      sides/alliance/zones_won = 1
      phase = "battles"
    2026-09-12-lanterns-out: |
      5f240604ab3ec044
      battles/this/winners = ["coalition"]
      battles/this/turn = 1
      battles/this/zone = 3
      battles/this/score = {"coalition":160,"alliance":80}
      battles/this/against = {"coalition":80,"alliance":140}
      battles/this/levels = {"coalition":"Substantive Victory","alliance":"Tactical Defeat"}
      sides/coalition/flotillas/Black Anvil/pfs = {"G1-L":1,"G1-S+":1,"G1+":2}
      sides/coalition/pfs_lost = 2
      sides/alliance/flotillas/Blue Lanterns/pfs = {"Har-S+":1,"Har+":2}
      sides/alliance/pfs_lost = 3
      sides/coalition/zones_won = 3
      sides/coalition/vp = 140
      sides/coalition/flotillas/Black Anvil/battles_fought = 1
      sides/coalition/flotillas/Black Anvil/battles_won = 1
      sides/coalition/crews_rescued = 1
      sides/alliance/vp = 80
      sides/alliance/flotillas/Blue Lanterns/battles_fought = 1
      sides/alliance/crews_rescued = 1
    2026-09-19-forty-drones: |
      9856483c04ec7e93
      battles/this/winners = ["alliance"]
      battles/this/turn = 1
      battles/this/zone = 4
      battles/this/score = {"coalition":45,"alliance":230}
      battles/this/against = {"coalition":185,"alliance":45}
      battles/this/levels = {"coalition":"Crushing Defeat","alliance":"Astounding Victory"}
      sides/coalition/flotillas/Iron Debt/pfs = {}
      sides/coalition/pfs_lost = 6
      sides/alliance/flotillas/Long Claws/pfs = {"Needle-L":1,"Needle-S+":1,"Needle+":3}
      sides/alliance/pfs_lost = 4
      sides/alliance/zones_won = 2
      sides/coalition/vp = 185
      sides/coalition/flotillas/Iron Debt/battles_fought = 1
      sides/coalition/crews_rescued = 3
      sides/alliance/vp = 290
      sides/alliance/flotillas/Long Claws/battles_fought = 1
      sides/alliance/flotillas/Long Claws/battles_won = 1
      sides/alliance/crews_rescued = 2
      sides/coalition/flotillas/Black Anvil/zone = null
      sides/coalition/flotillas/Night Herons/zone = null
      sides/coalition/flotillas/Iron Debt/zone = null
      sides/coalition/flotillas/Iron Debt/commander = null
      sides/coalition/flotillas/Iron Debt/bpv = null
      sides/coalition/pool = {"G1-S+":1,"G1+":1}
      sides/coalition/owed = 9
      sides/alliance/flotillas/Blue Lanterns/zone = null
      sides/alliance/flotillas/Long Claws/zone = null
      sides/alliance/flotillas/The Committee/zone = null
      sides/alliance/owed = 8
      turn = 2
      phase = "orders"
    2026-09-23-coalition-orders: |
      5da904c52271ae69
    2026-09-24-alliance-orders: |
      e9244b1ee500c6b8
    2026-09-25-advance: |
      ced0e451f40abc18
      sides/coalition/flotillas/The Remainder/name = "The Remainder"
      sides/coalition/flotillas/The Remainder/pfs = {"G1-S+":1,"G1+":2}
      sides/coalition/flotillas/The Remainder/zone = 1
      sides/coalition/flotillas/The Remainder/commander = "bram"
      sides/coalition/flotillas/The Remainder/bpv = null
      sides/coalition/flotillas/The Remainder/battles_fought = 0
      sides/coalition/flotillas/The Remainder/battles_won = 0
      sides/alliance/flotillas/Second Supper/name = "Second Supper"
      sides/alliance/flotillas/Second Supper/pfs = {"Needle-L":1,"Needle-S+":1,"Needle+":4}
      sides/alliance/flotillas/Second Supper/zone = 3
      sides/alliance/flotillas/Second Supper/commander = "wren"
      sides/alliance/flotillas/Second Supper/bpv = null
      sides/alliance/flotillas/Second Supper/battles_fought = 0
      sides/alliance/flotillas/Second Supper/battles_won = 0
      sides/coalition/pool = {}
      sides/coalition/owed = 0
      sides/coalition/flotillas/Black Anvil/pfs = {"G1-L":1,"G1-S+":1,"G1+":4}
      sides/coalition/flotillas/Black Anvil/bpv = null
      sides/coalition/flotillas/Iron Debt/pfs = {"G1-L":1,"G1-S+":1,"G1+":4}
      sides/coalition/flotillas/Iron Debt/commander = "suki"
      sides/coalition/flotillas/Black Anvil/zone = 5
      sides/coalition/flotillas/Night Herons/zone = 5
      sides/coalition/flotillas/Iron Debt/zone = 3
      sides/alliance/owed = 0
      sides/alliance/flotillas/Blue Lanterns/pfs = {"Har-S+":1,"Har+":2,"Needle+":1}
      sides/alliance/flotillas/Long Claws/pfs = {"Needle-L":1,"Needle-S+":1,"Needle+":4}
      sides/alliance/flotillas/Blue Lanterns/bpv = null
      sides/alliance/flotillas/Long Claws/bpv = null
      sides/alliance/flotillas/Blue Lanterns/zone = 5
      sides/alliance/flotillas/Long Claws/zone = 3
      sides/alliance/flotillas/The Committee/zone = 2
      sides/coalition/zones_won = 4
      sides/alliance/zones_won = 3
      phase = "battles"
    2026-09-26-everybody-wins: |
      005f23a87d3c1858
      battles/this/winners = ["coalition","alliance"]
      battles/this/turn = 2
      battles/this/zone = 3
      battles/this/score = {"coalition":80,"alliance":100}
      battles/this/against = {"coalition":45,"alliance":60}
      battles/this/levels = {"coalition":"Tactical Victory","alliance":"Tactical Victory"}
      sides/coalition/flotillas/Iron Debt/pfs = {"G1-L":1,"G1-S+":1,"G1+":3}
      sides/coalition/pfs_lost = 7
      sides/alliance/flotillas/Second Supper/pfs = {"Needle-L":1,"Needle-S+":1,"Needle+":3}
      sides/alliance/pfs_lost = 5
      sides/coalition/zones_won = 5
      sides/alliance/zones_won = 4
      sides/coalition/vp = 245
      sides/coalition/flotillas/Iron Debt/battles_fought = 2
      sides/coalition/flotillas/Iron Debt/battles_won = 1
      sides/alliance/vp = 390
      sides/alliance/flotillas/Long Claws/battles_fought = 2
      sides/alliance/flotillas/Long Claws/battles_won = 2
      sides/alliance/flotillas/Second Supper/battles_fought = 1
      sides/alliance/flotillas/Second Supper/battles_won = 1
      sides/alliance/crews_rescued = 3
    2026-10-03-fall-of-the-station: |
      cdc7bc8cfe1cec68
      battles/this/winners = ["coalition"]
      battles/this/turn = 2
      battles/this/zone = 5
      battles/this/score = {"coalition":520,"alliance":150}
      battles/this/against = {"coalition":150,"alliance":520}
      battles/this/levels = {"coalition":"Decisive Victory","alliance":"Crushing Defeat"}
      sides/coalition/flotillas/Black Anvil/pfs = {"G1-L":1,"G1-S+":1,"G1+":3}
      sides/coalition/pfs_lost = 10
      sides/coalition/flotillas/Night Herons/pfs = {"STH-L-sab":1,"STH-S-sab":1,"STH-sab":2}
      sides/alliance/flotillas/Blue Lanterns/pfs = {}
      sides/alliance/pfs_lost = 9
      sides/coalition/zones_won = 6
      sides/coalition/vp = 765
      sides/coalition/flotillas/Black Anvil/battles_fought = 2
      sides/coalition/flotillas/Black Anvil/battles_won = 2
      sides/coalition/flotillas/Night Herons/battles_fought = 1
      sides/coalition/flotillas/Night Herons/battles_won = 1
      sides/coalition/crews_rescued = 5
      sides/alliance/vp = 540
      sides/alliance/flotillas/Blue Lanterns/battles_fought = 2
      sides/alliance/crews_rescued = 5
      sides/coalition/flotillas/Black Anvil/zone = null
      sides/coalition/flotillas/Night Herons/zone = null
      sides/coalition/flotillas/Iron Debt/zone = null
      sides/coalition/flotillas/The Remainder/zone = null
      sides/coalition/owed = 9
      sides/alliance/flotillas/Blue Lanterns/zone = null
      sides/alliance/flotillas/Long Claws/zone = null
      sides/alliance/flotillas/The Committee/zone = null
      sides/alliance/flotillas/Second Supper/zone = null
      sides/alliance/flotillas/Blue Lanterns/commander = null
      sides/alliance/base = "PFW"
      sides/alliance/floating_map = true
      sides/alliance/fighters = 0
      sides/alliance/owed = 8
      turn = 3
      phase = "orders"
    2026-10-05-a-new-address: news
    2026-10-07-coalition-orders: |
      b89b750f1aebf1f0
    2026-10-08-alliance-orders: |
      ea539dab54ef36e5
    2026-10-09-advance: |
      a7cebba825f1bb95
      sides/coalition/flotillas/Grey Egrets/name = "Grey Egrets"
      sides/coalition/flotillas/Grey Egrets/pfs = {"STH-L-sab":1,"STH-S-sab":1,"STH-sab":4}
      sides/coalition/flotillas/Grey Egrets/zone = 5
      sides/coalition/flotillas/Grey Egrets/commander = "odile"
      sides/coalition/flotillas/Grey Egrets/bpv = null
      sides/coalition/flotillas/Grey Egrets/battles_fought = 0
      sides/coalition/flotillas/Grey Egrets/battles_won = 0
      sides/coalition/pool = {"STH-sab":1}
      sides/coalition/owed = 0
      sides/coalition/flotillas/Night Herons/pfs = {"STH-L-sab":1,"STH-S-sab":1,"STH-sab":4}
      sides/coalition/flotillas/Night Herons/bpv = null
      sides/coalition/flotillas/Black Anvil/zone = 3
      sides/coalition/flotillas/Night Herons/zone = 4
      sides/coalition/flotillas/Iron Debt/zone = 2
      sides/coalition/flotillas/The Remainder/zone = 1
      sides/alliance/pool = {"Har+":1}
      sides/alliance/owed = 0
      sides/alliance/flotillas/Second Supper/pfs = {"Needle-L":1,"Needle-S+":1,"Needle+":3,"Har+":1}
      sides/alliance/flotillas/Blue Lanterns/pfs = {"Har-L":1,"Har-S+":1,"Har+":4}
      sides/alliance/flotillas/Blue Lanterns/commander = "imre"
      sides/alliance/flotillas/Blue Lanterns/zone = 3
      sides/alliance/flotillas/Long Claws/zone = 4
      sides/alliance/flotillas/The Committee/zone = 4
      sides/alliance/flotillas/Second Supper/zone = 5
      sides/coalition/zones_won = 8
      phase = "battles"
    2026-10-10-two-pods: |
      5e3726b6b72f71d5
      battles/this/winners = ["alliance"]
      battles/this/turn = 3
      battles/this/zone = 3
      battles/this/score = {"coalition":76,"alliance":80}
      battles/this/against = {"coalition":70,"alliance":66}
      battles/this/levels = {"coalition":"Draw","alliance":"Marginal Victory"}
      sides/coalition/flotillas/Black Anvil/pfs = {"G1-L":1,"G1-S+":1,"G1+":2}
      sides/coalition/pfs_lost = 11
      sides/alliance/flotillas/Blue Lanterns/pfs = {"Har-L":1,"Har-S+":1,"Har+":3}
      sides/alliance/pfs_lost = 10
      sides/alliance/zones_won = 5
      sides/coalition/vp = 831
      sides/coalition/flotillas/Black Anvil/battles_fought = 3
      sides/coalition/crews_rescued = 6
      sides/alliance/vp = 610
      sides/alliance/flotillas/Blue Lanterns/battles_fought = 3
      sides/alliance/flotillas/Blue Lanterns/battles_won = 1
      sides/alliance/crews_rescued = 6
    2026-10-17-a-unanimous-vote: |
      f5a7e5148a26d43e
      battles/this/winners = ["alliance"]
      battles/this/turn = 3
      battles/this/zone = 4
      battles/this/score = {"coalition":48,"alliance":345}
      battles/this/against = {"coalition":285,"alliance":48}
      battles/this/levels = {"coalition":"Devastating Defeat","alliance":"Astounding Victory"}
      sides/coalition/flotillas/Night Herons/pfs = {"STH-S-sab":1}
      sides/coalition/pfs_lost = 16
      sides/alliance/flotillas/The Committee/pfs = {"Bob-L":1,"Bob-S+":1,"Bob-A+":3}
      sides/alliance/pfs_lost = 11
      sides/alliance/zones_won = 6
      sides/coalition/vp = 879
      sides/coalition/flotillas/Night Herons/battles_fought = 2
      sides/coalition/crews_rescued = 7
      sides/alliance/vp = 915
      sides/alliance/flotillas/Long Claws/battles_fought = 3
      sides/alliance/flotillas/Long Claws/battles_won = 3
      sides/alliance/flotillas/The Committee/battles_fought = 1
      sides/alliance/flotillas/The Committee/battles_won = 1
      sides/alliance/crews_rescued = 7
    2026-10-24-advance: |
      ccad9cecf29bd6c0
      sides/coalition/flotillas/Black Anvil/zone = null
      sides/coalition/flotillas/Night Herons/zone = null
      sides/coalition/flotillas/Iron Debt/zone = null
      sides/coalition/flotillas/The Remainder/zone = null
      sides/coalition/flotillas/Grey Egrets/zone = null
      sides/coalition/flotillas/Night Herons/commander = null
      sides/coalition/pool = {"STH-sab":1,"STH-S-sab":1}
      sides/coalition/flotillas/Night Herons/pfs = {}
      sides/coalition/owed = 8
      sides/alliance/flotillas/Blue Lanterns/zone = null
      sides/alliance/flotillas/Long Claws/zone = null
      sides/alliance/flotillas/The Committee/zone = null
      sides/alliance/flotillas/Second Supper/zone = null
      sides/alliance/owed = 8
      turn = 4
      phase = "orders"
    2026-10-27-coalition-orders: |
      e364c8c49969d620
    2026-10-28-alliance-orders: |
      4bb0b8ea99bfa487
    2026-10-29-advance: |
      7e2b7fe6507d4d4e
      sides/coalition/flotillas/Late Payment/name = "Late Payment"
      sides/coalition/flotillas/Late Payment/pfs = {"G1-S+":1,"G1+":1,"STH-sab":1}
      sides/coalition/flotillas/Late Payment/zone = 1
      sides/coalition/flotillas/Late Payment/commander = "suki"
      sides/coalition/flotillas/Late Payment/bpv = null
      sides/coalition/flotillas/Late Payment/battles_fought = 0
      sides/coalition/flotillas/Late Payment/battles_won = 0
      sides/alliance/flotillas/The Quorum/name = "The Quorum"
      sides/alliance/flotillas/The Quorum/pfs = {"Bob-L":1,"Bob-S+":1,"Bob-A+":4}
      sides/alliance/flotillas/The Quorum/zone = 5
      sides/alliance/flotillas/The Quorum/commander = "dexter"
      sides/alliance/flotillas/The Quorum/bpv = null
      sides/alliance/flotillas/The Quorum/battles_fought = 0
      sides/alliance/flotillas/The Quorum/battles_won = 0
      sides/coalition/pool = {"STH-S-sab":1}
      sides/coalition/owed = 0
      sides/coalition/flotillas/Black Anvil/pfs = {"G1-L":1,"G1-S+":1,"G1+":4}
      sides/coalition/flotillas/Iron Debt/pfs = {"G1-L":1,"G1-S+":1,"G1+":4}
      sides/coalition/flotillas/The Remainder/pfs = {"G1-L":1,"G1-S+":1,"G1+":4}
      sides/coalition/flotillas/Black Anvil/zone = 3
      sides/coalition/flotillas/The Remainder/zone = 3
      sides/coalition/flotillas/Iron Debt/zone = 2
      sides/coalition/flotillas/Grey Egrets/zone = 1
      sides/alliance/pool = {"Bob-A+":1}
      sides/alliance/owed = 0
      sides/alliance/flotillas/Blue Lanterns/pfs = {"Har-L":1,"Har-S+":1,"Har+":4}
      sides/alliance/flotillas/The Committee/pfs = {"Bob-L":1,"Bob-S+":1,"Bob-A+":4}
      sides/alliance/flotillas/The Committee/bpv = null
      sides/alliance/flotillas/Long Claws/zone = 2
      sides/alliance/flotillas/Blue Lanterns/zone = 3
      sides/alliance/flotillas/The Committee/zone = 4
      sides/alliance/flotillas/Second Supper/zone = 5
      sides/coalition/zones_won = 9
      sides/alliance/zones_won = 8
      phase = "battles"
    2026-10-31-debt-collected: |
      ae5763b985a04d73
      battles/this/winners = ["coalition"]
      battles/this/turn = 4
      battles/this/zone = 2
      battles/this/score = {"coalition":172,"alliance":104}
      battles/this/against = {"coalition":84,"alliance":152}
      battles/this/levels = {"coalition":"Substantive Victory","alliance":"Marginal Defeat"}
      sides/coalition/flotillas/Iron Debt/pfs = {"G1-L":1,"G1-S+":1,"G1+":2}
      sides/coalition/pfs_lost = 18
      sides/alliance/flotillas/Long Claws/pfs = {"Needle-L":1,"Needle+":2}
      sides/alliance/pfs_lost = 14
      sides/coalition/zones_won = 10
      sides/coalition/vp = 1031
      sides/coalition/flotillas/Iron Debt/battles_fought = 3
      sides/coalition/flotillas/Iron Debt/battles_won = 2
      sides/coalition/crews_rescued = 8
      sides/alliance/vp = 999
      sides/alliance/flotillas/Long Claws/battles_fought = 4
      sides/alliance/crews_rescued = 8
    2026-11-07-the-mail-gets-through: |
      a810906f11b21330
      battles/this/winners = ["alliance"]
      battles/this/turn = 4
      battles/this/zone = 3
      battles/this/score = {"coalition":76,"alliance":123}
      battles/this/against = {"coalition":78,"alliance":44}
      battles/this/levels = {"coalition":"Draw","alliance":"Substantive Victory"}
      sides/coalition/flotillas/The Remainder/pfs = {"G1-L":1,"G1-S+":1,"G1+":3}
      sides/coalition/pfs_lost = 19
      sides/alliance/flotillas/Blue Lanterns/pfs = {"Har-L":1,"Har-S+":1,"Har+":3}
      sides/alliance/pfs_lost = 15
      sides/alliance/zones_won = 9
      sides/coalition/vp = 1127
      sides/coalition/flotillas/Black Anvil/battles_fought = 4
      sides/coalition/flotillas/The Remainder/battles_fought = 1
      sides/coalition/crews_rescued = 9
      sides/alliance/vp = 1077
      sides/alliance/flotillas/Blue Lanterns/battles_fought = 4
      sides/alliance/flotillas/Blue Lanterns/battles_won = 2
      sides/alliance/crews_rescued = 9
      sides/coalition/flotillas/Black Anvil/zone = null
      sides/coalition/flotillas/Iron Debt/zone = null
      sides/coalition/flotillas/The Remainder/zone = null
      sides/coalition/flotillas/Grey Egrets/zone = null
      sides/coalition/flotillas/Late Payment/zone = null
      sides/coalition/owed = 8
      sides/alliance/flotillas/Blue Lanterns/zone = null
      sides/alliance/flotillas/Long Claws/zone = null
      sides/alliance/flotillas/The Committee/zone = null
      sides/alliance/flotillas/Second Supper/zone = null
      sides/alliance/flotillas/The Quorum/zone = null
      sides/alliance/owed = 9
      turn = 5
      phase = "orders"
    2026-11-10-coalition-orders: |
      de73bdf7c0a171f9
    2026-11-11-alliance-orders: |
      4b2c978ebbbe8a8d
    2026-11-12-advance: |
      f911dfd3b9341592
      sides/alliance/flotillas/Small Change/name = "Small Change"
      sides/alliance/flotillas/Small Change/pfs = {"Needle-L":1,"Needle+":4}
      sides/alliance/flotillas/Small Change/zone = 5
      sides/alliance/flotillas/Small Change/commander = "imre"
      sides/alliance/flotillas/Small Change/bpv = null
      sides/alliance/flotillas/Small Change/battles_fought = 0
      sides/alliance/flotillas/Small Change/battles_won = 0
      sides/coalition/pool = {"STH-S-sab":1,"STH-sab":2}
      sides/coalition/owed = 0
      sides/coalition/flotillas/Night Herons/pfs = {"STH-L-sab":1,"STH-S-sab":1,"STH-sab":4}
      sides/coalition/flotillas/Night Herons/commander = "odile"
      sides/coalition/flotillas/Night Herons/zone = 4
      sides/coalition/flotillas/Black Anvil/zone = 3
      sides/coalition/flotillas/Iron Debt/zone = 2
      sides/coalition/flotillas/Late Payment/zone = 2
      sides/coalition/flotillas/The Remainder/zone = 1
      sides/coalition/flotillas/Grey Egrets/zone = 1
      sides/alliance/pool = {"Bob-A+":1,"Needle+":1}
      sides/alliance/owed = 0
      sides/alliance/flotillas/Long Claws/pfs = {"Needle-L":1,"Needle-S+":1,"Needle+":4}
      sides/alliance/flotillas/The Committee/zone = 1
      sides/alliance/flotillas/Long Claws/zone = 1
      sides/alliance/flotillas/Blue Lanterns/zone = 3
      sides/alliance/flotillas/Second Supper/zone = 3
      sides/alliance/flotillas/The Quorum/zone = 4
      sides/coalition/zones_won = 11
      sides/alliance/zones_won = 10
      phase = "battles"
    2026-11-14-the-anvil-cracks: |
      b75b0de00670f0bd
      battles/this/winners = ["alliance"]
      battles/this/turn = 5
      battles/this/zone = 3
      battles/this/score = {"coalition":92,"alliance":191}
      battles/this/against = {"coalition":171,"alliance":92}
      battles/this/levels = {"coalition":"Tactical Defeat","alliance":"Substantive Victory"}
      sides/coalition/flotillas/Black Anvil/pfs = {"G1-S+":1,"G1+":2}
      sides/coalition/pfs_lost = 22
      sides/alliance/flotillas/Blue Lanterns/pfs = {"Har-L":1,"Har-S+":1,"Har+":2}
      sides/alliance/pfs_lost = 17
      sides/alliance/flotillas/Second Supper/pfs = {"Needle-L":1,"Needle-S+":1,"Needle+":2,"Har+":1}
      sides/alliance/zones_won = 11
      sides/coalition/vp = 1219
      sides/coalition/flotillas/Black Anvil/battles_fought = 5
      sides/coalition/crews_rescued = 10
      sides/alliance/vp = 1248
      sides/alliance/flotillas/Blue Lanterns/battles_fought = 5
      sides/alliance/flotillas/Blue Lanterns/battles_won = 3
      sides/alliance/flotillas/Second Supper/battles_fought = 2
      sides/alliance/flotillas/Second Supper/battles_won = 2
      sides/alliance/crews_rescued = 11
  void: []
  titles: [The Tessaly Gap]
  setup:
    campaign.yaml: 37c89b1516250d97
    catalog.yaml: 44136fa355b3678a
    map.yaml: 44136fa355b3678a
    the ruleset: d2ffd51b08dcd687
    the engine: cef090d9e6283283
  draft_ids: {}
  side_orders: [2026-09-08-coalition-orders, 2026-09-09-alliance-orders, 2026-09-23-coalition-orders, 2026-09-24-alliance-orders, 2026-10-07-coalition-orders, 2026-10-08-alliance-orders, 2026-10-27-coalition-orders, 2026-10-28-alliance-orders, 2026-11-10-coalition-orders, 2026-11-11-alliance-orders]
  refused: {}

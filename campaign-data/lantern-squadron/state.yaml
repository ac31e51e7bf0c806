# Written by `warledger record`. Do not edit it: correct the log instead.
format: 2
finished: false
winner: null
turn: null
phase: null
players:
  odile:
    units:
      Jessa Marn:
        status: active
        ship: X-wing
        skill: 5
        xp: 9
        upgrades: [R2 Astromech, Veteran Instincts, Integrated Astromech]
        injuries: []
        ship_damage: []
        criticals: 0
        medals: 0
        kills: 7
        named_kills: 1
        missions: 5
        points: 23
      Old Corvo:
        status: active
        ship: Y-wing
        skill: 3
        xp: 7
        upgrades: [Dorsal Turret, R2-D2]
        injuries: [Stunned Pilot]
        ship_damage: [Direct Hit!]
        criticals: 1
        medals: 0
        kills: 2
        named_kills: 0
        missions: 4
        points: 25
  bram:
    units:
      Pike:
        status: retired
        ship: A-wing
        skill: 4
        xp: 10
        upgrades: [Chardaan Refit, Autothrusters]
        injuries: [Damaged Cockpit]
        ship_damage: [Structural Damage]
        criticals: 3
        medals: 1
        kills: 3
        named_kills: 2
        missions: 4
        points: 17
      Hale Dunmore:
        status: active
        ship: B-wing
        skill: 4
        xp: 8
        upgrades: [Fire-Control System, Predator]
        injuries: []
        ship_damage: []
        criticals: 0
        medals: 0
        kills: 6
        named_kills: 1
        missions: 5
        points: 27
      Wren Tally:
        status: active
        ship: A-wing
        skill: 1
        xp: 5
        upgrades: [Chardaan Refit]
        injuries: []
        ship_damage: []
        criticals: 0
        medals: 0
        kills: 1
        named_kills: 0
        missions: 1
        points: 15
  suki:
    units:
      Nyx Orlo:
        status: active
        ship: X-wing
        skill: 5
        xp: 4
        upgrades: [Push the Limit, R2 Astromech, Proton Torpedoes]
        injuries: []
        ship_damage: []
        criticals: 0
        medals: 1
        kills: 4
        named_kills: 2
        missions: 4
        points: 29
      Tuppence:
        status: active
        ship: Z-95 Headhunter
        skill: 4
        xp: 5
        upgrades: [Guidance Chips]
        injuries: [Injured Pilot]
        ship_damage: []
        criticals: 0
        medals: 0
        kills: 4
        named_kills: 0
        missions: 5
        points: 12
  teo:
    units:
      Brother Ash:
        status: active
        ship: HWK-290
        skill: 3
        xp: 5
        upgrades: [Autoblaster Turret, Recon Specialist]
        injuries: []
        ship_damage: []
        criticals: 0
        medals: 0
        kills: 0
        named_kills: 0
        missions: 4
        points: 21
      Rill Vanto:
        status: active
        ship: Y-wing
        skill: 3
        xp: 0
        upgrades: [Ion Cannon Turret, Proton Torpedoes, Guidance Chips]
        injuries: []
        ship_damage: []
        criticals: 0
        medals: 0
        kills: 2
        named_kills: 0
        missions: 4
        points: 27
battles:
  2026-01-15-cold-start:
    winners: [odile, bram, suki, teo]
    mission: Cold Start
    outcome: minor-victory
    points: 80
    xp:
      Jessa Marn: 6
      Pike: 5
      Tuppence: 4
      Rill Vanto: 5
  2026-01-29-the-ice-convoy:
    winners: [odile, bram, suki, teo]
    mission: The Ice Convoy
    outcome: major-victory
    points: 99
    xp:
      Old Corvo: 6
      Hale Dunmore: 8
      Nyx Orlo: 8
      Brother Ash: 6
      Rill Vanto: 9
  2026-02-12-tallow-drift:
    winners: []
    mission: Tallow Drift
    outcome: defeat
    points: 95
    xp:
      Jessa Marn: 3
      Pike: 2
      Hale Dunmore: 1
      Tuppence: 3
      Brother Ash: 2
  2026-02-26-bring-him-home:
    winners: [odile, suki, teo]
    mission: Bring Him Home
    outcome: minor-victory
    points: 72
    xp:
      Old Corvo: 5
      Nyx Orlo: 6
      Tuppence: 4
      Brother Ash: 4
  2026-03-12-the-listening-post:
    winners: []
    mission: The Listening Post
    outcome: draw
    points: 108
    xp:
      Jessa Marn: 4
      Pike: 5
      Hale Dunmore: 3
      Nyx Orlo: 4
      Rill Vanto: 3
  2026-03-26-tanker-run:
    winners: [odile, bram, suki, teo]
    mission: Tanker Run
    outcome: major-victory
    points: 100
    xp:
      Old Corvo: 9
      Hale Dunmore: 9
      Tuppence: 8
      Brother Ash: 6
  2026-04-09-the-barons-hour:
    winners: [odile, bram, suki, teo]
    mission: The Baron's Hour
    outcome: minor-victory
    points: 114
    xp:
      Jessa Marn: 6
      Pike: 7
      Nyx Orlo: 5
      Rill Vanto: 4
  2026-04-23-cutting-the-chain:
    winners: [odile, bram, suki]
    mission: Cutting the Chain
    outcome: minor-victory
    points: 118
    xp:
      Jessa Marn: 6
      Old Corvo: 4
      Hale Dunmore: 6
      Wren Tally: 5
      Tuppence: 5
next_mission: Lights Out
victory_points: 17
history:
  keys: [battles.mission, battles.outcome, battles.points, battles.winners, finished, next_mission, phase, players.name, turn, units.criticals, units.injuries, units.kills, units.medals, units.missions, units.name, units.named_kills, units.ship, units.ship_damage, units.skill, units.status, units.upgrades, units.xp, victory_points, winner]
  entries:
    2026-01-08-bram-roster: |
      1e9904285704cd17
      players/bram/units/Pike/name = "Pike"
      players/bram/units/Pike/status = "active"
      players/bram/units/Pike/ship = "A-wing"
      players/bram/units/Pike/skill = 1
      players/bram/units/Pike/xp = 0
      players/bram/units/Pike/upgrades = []
      players/bram/units/Pike/injuries = []
      players/bram/units/Pike/ship_damage = []
      players/bram/units/Pike/criticals = 0
      players/bram/units/Pike/medals = 0
      players/bram/units/Pike/kills = 0
      players/bram/units/Pike/named_kills = 0
      players/bram/units/Pike/missions = 0
      players/bram/units/Hale Dunmore/name = "Hale Dunmore"
      players/bram/units/Hale Dunmore/status = "active"
      players/bram/units/Hale Dunmore/ship = "B-wing"
      players/bram/units/Hale Dunmore/skill = 2
      players/bram/units/Hale Dunmore/xp = 0
      players/bram/units/Hale Dunmore/upgrades = []
      players/bram/units/Hale Dunmore/injuries = []
      players/bram/units/Hale Dunmore/ship_damage = []
      players/bram/units/Hale Dunmore/criticals = 0
      players/bram/units/Hale Dunmore/medals = 0
      players/bram/units/Hale Dunmore/kills = 0
      players/bram/units/Hale Dunmore/named_kills = 0
      players/bram/units/Hale Dunmore/missions = 0
    2026-01-08-odile-roster: |
      a051c594a6dd4d5a
      players/odile/units/Jessa Marn/name = "Jessa Marn"
      players/odile/units/Jessa Marn/status = "active"
      players/odile/units/Jessa Marn/ship = "X-wing"
      players/odile/units/Jessa Marn/skill = 2
      players/odile/units/Jessa Marn/xp = 0
      players/odile/units/Jessa Marn/upgrades = []
      players/odile/units/Jessa Marn/injuries = []
      players/odile/units/Jessa Marn/ship_damage = []
      players/odile/units/Jessa Marn/criticals = 0
      players/odile/units/Jessa Marn/medals = 0
      players/odile/units/Jessa Marn/kills = 0
      players/odile/units/Jessa Marn/named_kills = 0
      players/odile/units/Jessa Marn/missions = 0
      players/odile/units/Old Corvo/name = "Old Corvo"
      players/odile/units/Old Corvo/status = "active"
      players/odile/units/Old Corvo/ship = "Y-wing"
      players/odile/units/Old Corvo/skill = 2
      players/odile/units/Old Corvo/xp = 0
      players/odile/units/Old Corvo/upgrades = []
      players/odile/units/Old Corvo/injuries = []
      players/odile/units/Old Corvo/ship_damage = []
      players/odile/units/Old Corvo/criticals = 0
      players/odile/units/Old Corvo/medals = 0
      players/odile/units/Old Corvo/kills = 0
      players/odile/units/Old Corvo/named_kills = 0
      players/odile/units/Old Corvo/missions = 0
    2026-01-09-suki-roster: |
      ae6157fe31a0ebb6
      players/suki/units/Nyx Orlo/name = "Nyx Orlo"
      players/suki/units/Nyx Orlo/status = "active"
      players/suki/units/Nyx Orlo/ship = "X-wing"
      players/suki/units/Nyx Orlo/skill = 2
      players/suki/units/Nyx Orlo/xp = 0
      players/suki/units/Nyx Orlo/upgrades = []
      players/suki/units/Nyx Orlo/injuries = []
      players/suki/units/Nyx Orlo/ship_damage = []
      players/suki/units/Nyx Orlo/criticals = 0
      players/suki/units/Nyx Orlo/medals = 0
      players/suki/units/Nyx Orlo/kills = 0
      players/suki/units/Nyx Orlo/named_kills = 0
      players/suki/units/Nyx Orlo/missions = 0
      players/suki/units/Tuppence/name = "Tuppence"
      players/suki/units/Tuppence/status = "active"
      players/suki/units/Tuppence/ship = "Z-95 Headhunter"
      players/suki/units/Tuppence/skill = 2
      players/suki/units/Tuppence/xp = 0
      players/suki/units/Tuppence/upgrades = []
      players/suki/units/Tuppence/injuries = []
      players/suki/units/Tuppence/ship_damage = []
      players/suki/units/Tuppence/criticals = 0
      players/suki/units/Tuppence/medals = 0
      players/suki/units/Tuppence/kills = 0
      players/suki/units/Tuppence/named_kills = 0
      players/suki/units/Tuppence/missions = 0
    2026-01-11-teo-roster: |
      3cdeb95faf809086
      players/teo/units/Brother Ash/name = "Brother Ash"
      players/teo/units/Brother Ash/status = "active"
      players/teo/units/Brother Ash/ship = "HWK-290"
      players/teo/units/Brother Ash/skill = 2
      players/teo/units/Brother Ash/xp = 0
      players/teo/units/Brother Ash/upgrades = []
      players/teo/units/Brother Ash/injuries = []
      players/teo/units/Brother Ash/ship_damage = []
      players/teo/units/Brother Ash/criticals = 0
      players/teo/units/Brother Ash/medals = 0
      players/teo/units/Brother Ash/kills = 0
      players/teo/units/Brother Ash/named_kills = 0
      players/teo/units/Brother Ash/missions = 0
      players/teo/units/Rill Vanto/name = "Rill Vanto"
      players/teo/units/Rill Vanto/status = "active"
      players/teo/units/Rill Vanto/ship = "Y-wing"
      players/teo/units/Rill Vanto/skill = 2
      players/teo/units/Rill Vanto/xp = 0
      players/teo/units/Rill Vanto/upgrades = []
      players/teo/units/Rill Vanto/injuries = []
      players/teo/units/Rill Vanto/ship_damage = []
      players/teo/units/Rill Vanto/criticals = 0
      players/teo/units/Rill Vanto/medals = 0
      players/teo/units/Rill Vanto/kills = 0
      players/teo/units/Rill Vanto/named_kills = 0
      players/teo/units/Rill Vanto/missions = 0
    2026-01-15-cold-start: |
      d4554b923984a687
      battles/this/winners = ["odile","bram","suki","teo"]
      battles/this/mission = "Cold Start"
      battles/this/outcome = "minor-victory"
      battles/this/points = 80
      victory_points = 2
      next_mission = "The Ice Convoy"
      players/odile/units/Jessa Marn/xp = 6
      players/odile/units/Jessa Marn/kills = 2
      players/odile/units/Jessa Marn/missions = 1
      players/bram/units/Pike/xp = 5
      players/bram/units/Pike/kills = 1
      players/bram/units/Pike/missions = 1
      players/bram/units/Pike/injuries = ["Stunned Pilot"]
      players/bram/units/Pike/ship_damage = ["Damaged Engine"]
      players/bram/units/Pike/criticals = 1
      players/suki/units/Tuppence/xp = 4
      players/suki/units/Tuppence/missions = 1
      players/teo/units/Rill Vanto/xp = 5
      players/teo/units/Rill Vanto/kills = 1
      players/teo/units/Rill Vanto/missions = 1
    2026-01-16-odile-a-droid-for-jessa: |
      ca2055d7f241a8d0
      players/odile/units/Jessa Marn/xp = 1
      players/odile/units/Jessa Marn/skill = 3
      players/odile/units/Jessa Marn/upgrades = ["R2 Astromech"]
    2026-01-17-bram-lighter-still: |
      e3f606839d7f4fff
      players/bram/units/Pike/xp = 3
      players/bram/units/Pike/skill = 2
      players/bram/units/Pike/upgrades = ["Chardaan Refit"]
    2026-01-18-suki-missiles: |
      b3f064385ff33d27
      players/suki/units/Tuppence/xp = 0
      players/suki/units/Tuppence/upgrades = ["Concussion Missiles"]
    2026-01-20-teo-torpedoes: |
      9adeb03ca35c9fd6
      players/teo/units/Rill Vanto/xp = 1
      players/teo/units/Rill Vanto/upgrades = ["Proton Torpedoes"]
    2026-01-29-the-ice-convoy: |
      eef5feb09391b4b3
      battles/this/winners = ["odile","bram","suki","teo"]
      battles/this/mission = "The Ice Convoy"
      battles/this/outcome = "major-victory"
      battles/this/points = 99
      victory_points = 6
      next_mission = "Tallow Drift"
      players/odile/units/Old Corvo/xp = 6
      players/odile/units/Old Corvo/missions = 1
      players/bram/units/Hale Dunmore/xp = 8
      players/bram/units/Hale Dunmore/kills = 2
      players/bram/units/Hale Dunmore/missions = 1
      players/suki/units/Nyx Orlo/xp = 8
      players/suki/units/Nyx Orlo/kills = 1
      players/suki/units/Nyx Orlo/missions = 1
      players/suki/units/Nyx Orlo/named_kills = 1
      players/teo/units/Brother Ash/xp = 6
      players/teo/units/Brother Ash/missions = 1
      players/teo/units/Rill Vanto/xp = 10
      players/teo/units/Rill Vanto/kills = 2
      players/teo/units/Rill Vanto/missions = 2
      players/teo/units/Rill Vanto/upgrades = []
      players/bram/units/Pike/injuries = []
      players/bram/units/Pike/ship_damage = []
    2026-01-30-odile-a-turret: |
      9e2ed4efbfba2198
      players/odile/units/Old Corvo/xp = 0
      players/odile/units/Old Corvo/upgrades = ["Dorsal Turret"]
    2026-01-31-bram-by-the-book: |
      e47e5f0b455c0e9c
      players/bram/units/Hale Dunmore/xp = 1
      players/bram/units/Hale Dunmore/skill = 3
      players/bram/units/Hale Dunmore/upgrades = ["Fire-Control System"]
    2026-02-01-suki-night-school: |
      e147dabd49e397c6
      players/suki/units/Nyx Orlo/xp = 1
      players/suki/units/Nyx Orlo/skill = 4
    2026-02-03-teo-two-turrets: |
      960ad0b7b8dbdd3a
      players/teo/units/Brother Ash/xp = 2
      players/teo/units/Brother Ash/upgrades = ["Autoblaster Turret"]
      players/teo/units/Rill Vanto/xp = 0
      players/teo/units/Rill Vanto/upgrades = ["Ion Cannon Turret"]
    2026-02-12-tallow-drift: |
      ebce4724ac2bc78c
      battles/this/winners = []
      battles/this/mission = "Tallow Drift"
      battles/this/outcome = "defeat"
      battles/this/points = 95
      next_mission = "Bring Him Home"
      players/odile/units/Jessa Marn/xp = 4
      players/odile/units/Jessa Marn/kills = 3
      players/odile/units/Jessa Marn/missions = 2
      players/odile/units/Jessa Marn/injuries = ["Damaged Cockpit"]
      players/bram/units/Pike/xp = 5
      players/bram/units/Pike/missions = 2
      players/bram/units/Pike/injuries = ["Injured Pilot"]
      players/bram/units/Pike/ship_damage = ["Console Fire"]
      players/bram/units/Pike/criticals = 2
      players/bram/units/Hale Dunmore/xp = 2
      players/bram/units/Hale Dunmore/kills = 3
      players/bram/units/Hale Dunmore/missions = 2
      players/bram/units/Hale Dunmore/upgrades = []
      players/suki/units/Tuppence/xp = 3
      players/suki/units/Tuppence/kills = 1
      players/suki/units/Tuppence/missions = 2
      players/suki/units/Tuppence/upgrades = []
      players/teo/units/Brother Ash/xp = 4
      players/teo/units/Brother Ash/missions = 2
    2026-02-26-bring-him-home: |
      79c641026f297bb1
      battles/this/winners = ["odile","suki","teo"]
      battles/this/mission = "Bring Him Home"
      battles/this/outcome = "minor-victory"
      battles/this/points = 72
      victory_points = 8
      next_mission = "The Listening Post"
      players/odile/units/Old Corvo/xp = 5
      players/odile/units/Old Corvo/kills = 1
      players/odile/units/Old Corvo/missions = 2
      players/suki/units/Nyx Orlo/xp = 7
      players/suki/units/Nyx Orlo/kills = 2
      players/suki/units/Nyx Orlo/missions = 2
      players/suki/units/Nyx Orlo/named_kills = 2
      players/suki/units/Nyx Orlo/medals = 1
      players/suki/units/Nyx Orlo/skill = 5
      players/suki/units/Tuppence/xp = 7
      players/suki/units/Tuppence/missions = 3
      players/teo/units/Brother Ash/xp = 8
      players/teo/units/Brother Ash/missions = 3
      players/bram/units/Pike/injuries = []
      players/bram/units/Pike/ship_damage = []
      players/odile/units/Jessa Marn/injuries = []
    2026-02-27-odile-training: |
      a846d9327dd9fe4e
      players/odile/units/Jessa Marn/xp = 0
      players/odile/units/Jessa Marn/skill = 4
      players/odile/units/Old Corvo/xp = 2
      players/odile/units/Old Corvo/skill = 3
    2026-02-28-suki-pushing-it: |
      9738fdc0bdc87da3
      players/suki/units/Nyx Orlo/xp = 1
      players/suki/units/Nyx Orlo/upgrades = ["Push the Limit"]
      players/suki/units/Tuppence/xp = 0
      players/suki/units/Tuppence/skill = 3
      players/suki/units/Tuppence/upgrades = ["Concussion Missiles","Guidance Chips"]
    2026-03-01-teo-a-second-seat: |
      d17184e6783998e8
      players/teo/units/Brother Ash/xp = 2
      players/teo/units/Brother Ash/upgrades = ["Autoblaster Turret","Recon Specialist"]
    2026-03-02-bram-thrusters: |
      fc8e923721880b66
      players/bram/units/Pike/xp = 1
      players/bram/units/Pike/upgrades = ["Chardaan Refit","Autothrusters"]
    2026-03-12-the-listening-post: |
      9d9c7d3d897ed054
      battles/this/winners = []
      battles/this/mission = "The Listening Post"
      battles/this/outcome = "draw"
      battles/this/points = 108
      victory_points = 9
      next_mission = "Tanker Run"
      players/odile/units/Jessa Marn/xp = 4
      players/odile/units/Jessa Marn/kills = 4
      players/odile/units/Jessa Marn/missions = 3
      players/bram/units/Pike/xp = 6
      players/bram/units/Pike/kills = 2
      players/bram/units/Pike/missions = 3
      players/bram/units/Pike/named_kills = 1
      players/bram/units/Hale Dunmore/xp = 5
      players/bram/units/Hale Dunmore/missions = 3
      players/suki/units/Nyx Orlo/xp = 5
      players/suki/units/Nyx Orlo/kills = 3
      players/suki/units/Nyx Orlo/missions = 3
      players/teo/units/Rill Vanto/xp = 3
      players/teo/units/Rill Vanto/missions = 3
    2026-03-14-painting-prize: |
      a4a69748bad56bc3
      players/bram/units/Hale Dunmore/xp = 7
    2026-03-15-bram-as-it-was: |
      490cc5e65e55f7b0
      players/bram/units/Hale Dunmore/xp = 3
      players/bram/units/Hale Dunmore/upgrades = ["Fire-Control System"]
      players/bram/units/Pike/xp = 3
      players/bram/units/Pike/skill = 3
    2026-03-26-tanker-run: |
      8c299a18c6c00c90
      battles/this/winners = ["odile","bram","suki","teo"]
      battles/this/mission = "Tanker Run"
      battles/this/outcome = "major-victory"
      battles/this/points = 100
      victory_points = 13
      next_mission = "The Baron's Hour"
      players/odile/units/Old Corvo/xp = 11
      players/odile/units/Old Corvo/kills = 2
      players/odile/units/Old Corvo/missions = 3
      players/bram/units/Hale Dunmore/xp = 12
      players/bram/units/Hale Dunmore/kills = 4
      players/bram/units/Hale Dunmore/missions = 4
      players/bram/units/Hale Dunmore/named_kills = 1
      players/suki/units/Tuppence/xp = 8
      players/suki/units/Tuppence/kills = 3
      players/suki/units/Tuppence/missions = 4
      players/suki/units/Tuppence/upgrades = ["Guidance Chips"]
      players/teo/units/Brother Ash/xp = 8
      players/teo/units/Brother Ash/missions = 4
    2026-03-27-odile-refit: |
      1e2136308a18a6b5
      players/odile/units/Old Corvo/xp = 3
      players/odile/units/Old Corvo/upgrades = ["Dorsal Turret","R2-D2"]
      players/odile/units/Jessa Marn/xp = 2
      players/odile/units/Jessa Marn/upgrades = ["R2 Astromech","Veteran Instincts","Integrated Astromech"]
    2026-03-28-bram-refit: |
      bb6b68d7345ba1a4
      players/bram/units/Hale Dunmore/xp = 2
      players/bram/units/Hale Dunmore/skill = 4
      players/bram/units/Hale Dunmore/upgrades = ["Fire-Control System","Predator"]
    2026-03-29-suki-refit: |
      732cc2f35d39f4a3
      players/suki/units/Tuppence/xp = 0
      players/suki/units/Tuppence/skill = 4
      players/suki/units/Tuppence/upgrades = ["Guidance Chips","Concussion Missiles"]
      players/suki/units/Nyx Orlo/xp = 3
      players/suki/units/Nyx Orlo/upgrades = ["Push the Limit","R2 Astromech"]
    2026-03-30-teo-training: |
      ecdd48b9c998557b
      players/teo/units/Brother Ash/xp = 5
      players/teo/units/Brother Ash/skill = 3
      players/teo/units/Rill Vanto/xp = 0
      players/teo/units/Rill Vanto/skill = 3
    2026-04-09-the-barons-hour: |
      aa0f5bd70615efb6
      battles/this/winners = ["odile","bram","suki","teo"]
      battles/this/mission = "The Baron's Hour"
      battles/this/outcome = "minor-victory"
      battles/this/points = 114
      victory_points = 15
      next_mission = "Cutting the Chain"
      players/odile/units/Jessa Marn/xp = 8
      players/odile/units/Jessa Marn/kills = 6
      players/odile/units/Jessa Marn/missions = 4
      players/bram/units/Pike/xp = 10
      players/bram/units/Pike/kills = 3
      players/bram/units/Pike/missions = 4
      players/bram/units/Pike/named_kills = 2
      players/bram/units/Pike/medals = 1
      players/bram/units/Pike/skill = 4
      players/bram/units/Pike/injuries = ["Damaged Cockpit"]
      players/bram/units/Pike/ship_damage = ["Structural Damage"]
      players/bram/units/Pike/criticals = 3
      players/bram/units/Pike/status = "retired"
      players/suki/units/Nyx Orlo/xp = 8
      players/suki/units/Nyx Orlo/kills = 4
      players/suki/units/Nyx Orlo/missions = 4
      players/teo/units/Rill Vanto/xp = 4
      players/teo/units/Rill Vanto/missions = 4
    2026-04-11-the-glove: news
    2026-04-12-bram-wren-enlists: |
      fcbf5e61303bd825
      players/bram/units/Wren Tally/name = "Wren Tally"
      players/bram/units/Wren Tally/status = "active"
      players/bram/units/Wren Tally/ship = "A-wing"
      players/bram/units/Wren Tally/skill = 1
      players/bram/units/Wren Tally/xp = 0
      players/bram/units/Wren Tally/upgrades = ["Chardaan Refit"]
      players/bram/units/Wren Tally/injuries = []
      players/bram/units/Wren Tally/ship_damage = []
      players/bram/units/Wren Tally/criticals = 0
      players/bram/units/Wren Tally/medals = 0
      players/bram/units/Wren Tally/kills = 0
      players/bram/units/Wren Tally/named_kills = 0
      players/bram/units/Wren Tally/missions = 0
    2026-04-13-odile-training: |
      38edc058306e95e8
      players/odile/units/Jessa Marn/xp = 3
      players/odile/units/Jessa Marn/skill = 5
    2026-04-16-one-more-mission: |
      9e8a18b987f51548
    2026-04-23-cutting-the-chain: |
      14b998c3c64bcb1f
      battles/this/winners = ["odile","bram","suki"]
      battles/this/mission = "Cutting the Chain"
      battles/this/outcome = "minor-victory"
      battles/this/points = 118
      victory_points = 17
      next_mission = "Lights Out"
      players/odile/units/Jessa Marn/xp = 9
      players/odile/units/Jessa Marn/kills = 7
      players/odile/units/Jessa Marn/missions = 5
      players/odile/units/Jessa Marn/named_kills = 1
      players/odile/units/Old Corvo/xp = 7
      players/odile/units/Old Corvo/missions = 4
      players/odile/units/Old Corvo/injuries = ["Stunned Pilot"]
      players/odile/units/Old Corvo/ship_damage = ["Direct Hit!"]
      players/odile/units/Old Corvo/criticals = 1
      players/bram/units/Hale Dunmore/xp = 8
      players/bram/units/Hale Dunmore/kills = 6
      players/bram/units/Hale Dunmore/missions = 5
      players/bram/units/Wren Tally/xp = 5
      players/bram/units/Wren Tally/kills = 1
      players/bram/units/Wren Tally/missions = 1
      players/suki/units/Tuppence/xp = 5
      players/suki/units/Tuppence/kills = 4
      players/suki/units/Tuppence/missions = 5
      players/suki/units/Tuppence/upgrades = ["Guidance Chips"]
      players/suki/units/Tuppence/injuries = ["Injured Pilot"]
    2026-04-25-teo-for-the-reactor: |
      66edd13efa21feb0
      players/teo/units/Rill Vanto/xp = 0
      players/teo/units/Rill Vanto/upgrades = ["Ion Cannon Turret","Proton Torpedoes","Guidance Chips"]
    2026-04-26-suki-for-the-reactor: |
      0f46fd07875ca45d
      players/suki/units/Nyx Orlo/xp = 4
      players/suki/units/Nyx Orlo/upgrades = ["Push the Limit","R2 Astromech","Proton Torpedoes"]
  void: []
  titles: [Lantern Squadron]
  setup:
    campaign.yaml: 629a98e8363ba530
    catalog.yaml: 44136fa355b3678a
    map.yaml: 31def3ef536362b6
    the ruleset: 536d894dce6ecad5
    the engine: cef090d9e6283283
  draft_ids: {}
  side_orders: []
  refused: {}

kind: roster
date: 2025-01-01
player: ben
resources: 60
centres:
- Hollow Spire
forces:
  Warband:
    points: 1500
    at: Blackwood
  Cult:
    points: 1000
    at: Hollow Spire
fleets:
  Black Fleet:
    at: Dusk Gate
    ships:
      Krumpa:
        class: Ork Kill Kroozer
      Gobsmasha:
        class: Ork Kill Kroozer
rolls:
  Krumpa:
    leadership: 6
  Gobsmasha:
    leadership: 1
submission: file dcf79b6bafd5
accepted: '2026-03-02T19:00:01+00:00'

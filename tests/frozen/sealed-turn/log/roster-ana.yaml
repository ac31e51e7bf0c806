kind: roster
date: 2025-01-01
player: ana
resources: 60
centres:
- Northgate
forces:
  First Army:
    points: 1500
    at: Ash Plain
  Home Guard:
    points: 1000
    at: Northgate
fleets:
  Home Fleet:
    at: Dawn Gate
    ships:
      Hammer:
        class: Lunar
        leadership: 8
      Blades:
        escorts:
        - 3x Sword
        leadership: 7
submission: file 01ce85faad3c
accepted: '2026-03-02T19:00:00+00:00'

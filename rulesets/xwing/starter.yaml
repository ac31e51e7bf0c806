campaign:
  players:
    ana: {name: Ana}
    ben: {name: Ben}
    cal: {name: Cal}
  squadron: {name: Grey Squadron, faction: rebel, leader: ana}
  missions:
    - {name: Picket Duty, points: 60, briefing: Turn back a patrol before it finds the base.}
    - {name: The Convoy, points: 100, briefing: Get the transports to the jump point.}
    - {name: The Shuttle, points: 80, briefing: Stop the shuttle before it leaves the table.}
    - {name: The Depot, points: 100, briefing: Destroy the fuel tanks and get home.}
    - {name: Last Stand, points: 120, briefing: Hold out for eight rounds while the base is cleared.}
rosters:
  ana: {units: {Kira: X-wing, Doss: Y-wing}}
  ben: {units: {Tam: A-wing, Oren: B-wing}}
  cal: {units: {Wick: Z-95 Headhunter, Sable: HWK-290}}

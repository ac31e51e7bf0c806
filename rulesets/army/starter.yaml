campaign:
  players:
    ana: {name: Ana}
    ben: {name: Ben}
rosters:
  ana:
    units:
      Colonel Ash: {type: Commander, points: 90, character: true}
      First Company: {type: Line infantry, points: 180}
      Second Company: {type: Line infantry, points: 180}
      Old Thunder: {type: Heavy tank, points: 260, equipment: Siege gun}
      The Ferrets: {type: Scouts, points: 110}
  ben:
    units:
      The Margrave: {type: Warlord, points: 140, character: true}
      Red Lances: {type: Cavalry, points: 220}
      The Levy: {type: Militia, points: 120}
      Hearth Guard: {type: Heavy infantry, points: 240}
      Long Meg: {type: Field gun, points: 130}

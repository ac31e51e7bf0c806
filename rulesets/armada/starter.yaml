campaign:
  players:
    ana: {name: Ana, faction: rebel}
    ben: {name: Ben, faction: imperial}
rosters:
  ana:
    admiral: General Dodonna
    units:
      Resolute: {class: Nebulon-B Escort Frigate, upgrades: [Lando Calrissian]}
      Swift: CR90 Corvette A
      Red One: X-wing
      Red Two: X-wing
  ben:
    admiral: Admiral Motti
    units:
      Iron Duke: {class: Victory I, upgrades: [Gunnery Team]}
      Fang: Raider I
      Black One: TIE Fighter
      Black Two: TIE Fighter

# Kinds of fault that other campaign tools have had.
campaign:
  format: 1
  title: A small war
  ruleset: arcadia
  players:
    ana: {faction: Imperial Guard, fleet: Imperial Navy}
    ben: {faction: Chaos, fleet: Chaos, experience: none}
files:
  map.yaml:
    sectors: {High Orbit: {at: [0, 0], planet: Arcadia}, The Deep: {at: [1, 0]}, The Gate: {at: [2, 0], jump_point: true}}
    planets: {Arcadia: {Northgate: {at: [0, 0]}, Ford: {at: [1, 0]}, Skullhold: {at: [2, 0]}}}
log:
  01-ana: &ana
    kind: roster
    player: ana
    resources: 10
    ship_points: 180
    regions: [Northgate]
    centres: [Northgate]
    forces: {Army: {points: 1500, at: Ford}}
    fleets:
      Home:
        at: High Orbit
        ships:
          One: &lunar {class: Lunar, leadership: 7}
          Two: *lunar
          Three: *lunar
          Four: *lunar
  02-ben: &ben
    kind: roster
    player: ben
    forces: {Mob: {points: 1500, at: Skullhold}}
    fleets:
      Black: {at: The Deep, ships: {Woe: {class: Desolator, leadership: 8}, Spite: {class: Desolator, leadership: 8}}}
  03-ben: {kind: orders, turn: 1, player: ben, do: [{move: Black, to: High Orbit}, {move: Mob, to: Ford}]}
  04-advance: &advance
    {kind: advance, turn: 1, rolls: &quiet {Army: {event: 7}, Mob: {event: 7}, ana: {reinforcements: 1}, ben: {reinforcements: 1}}}
  05-space: &space
    kind: battle
    date: 2027-01-05
    turn: 1
    at: High Orbit
    winner: ben
    sides: {ana: &lost {units: {Two: destroyed, Four: hulk}}, ben: &won {vp: 360, units: {Woe: ok}}}
cases:
  - name: a new price leaves an earlier purchase as it was
    add:
      06-close: &close {kind: advance, turn: 1}
      07-buy: &buy {kind: orders, turn: 2, player: ana, do: [{buy: Five, class: Gothic, leadership: 7}]}
      08-advance: &second {<<: *advance, turn: 2}
      09-amendment: {kind: amendment, reason: Re-costed., catalog: {Gothic: {fleet: Imperial Navy, points: 300}}}
    state: {players: {ana: {ship_points: 40, units: {Five: {value: 300}}}}}

  - name: a lost ship leaves its fleet's points, and of four alike just the two named are lost
    state:
      players:
        ana:
          fleets: {Home: {points: 360, ships: [One, Three]}}
          units: {One: {status: active}, Two: {status: destroyed}, Three: {status: active}, Four: {status: destroyed}}

  - name: a void battle is as if never filed
    add: {06-ruling: {kind: ruling, reason: Filed in error., do: [{void: 05-space}]}}
    state: {pending: {High Orbit: {points: 600}}, players: {ben: {renown: 1}, ana: {fleets: {Home: {points: 720}}}}}

  - name: a purchase that a void prize paid for is flagged
    add:
      06-close: *close
      07-prize: {kind: ruling, reason: A prize., do: [{adjust: ana, resources: 40}]}
      08-raise: {kind: orders, turn: 2, player: ana, do: [{raise: Levy, resources: 50, at: Northgate}]}
      09-ruling: {kind: ruling, reason: Wrong player., do: [{void: 07-prize}]}
    refused: core.funds
    in: 08-raise

  - name: a death that is edited away brings the ship back with its value
    add: {05-space: {<<: *space, sides: {ana: {units: {Two: crippled, Four: hulk}}, ben: *won}}}
    state: {players: {ana: {fleets: {Home: {points: 540}}, units: {Two: {status: active, value: 180}}}}}

  - name: a ship that a ruling brings back waits in reserve
    add: {06-ruling: {kind: ruling, reason: Salvaged., do: [{set: Two, status: active}]}}
    state: {players: {ana: {fleets: {Home: {points: 360}}, units: {Two: {status: reserve, value: 180}}}}}

  - name: the dead do not come back
    add:
      06-close: *close
      07-refit: {kind: orders, turn: 2, player: ana, do: [{refit: Two}]}
    refused: core.unit-gone
    says: 05-space

  - name: nor does a lost name
    add:
      06-close: *close
      07-buy: {kind: orders, turn: 2, player: ana, do: [{buy: two, class: Gothic, leadership: 7}]}
    refused: core.name-taken

  - name: the dice of two players' forces of one name are not confused
    after: 02-ben
    add:
      02-ben: {<<: *ben, forces: {Army: {points: 1500, at: Skullhold}}}
      03-advance: {kind: advance, turn: 1, rolls: {Army: {event: 7}, ana: {reinforcements: 1}, ben: {reinforcements: 1}}}
    refused: core.unknown-name
    says: ben/Army

  - name: both players file one battle, sides in either order
    add: {06-again: {<<: *space, sides: {ben: *won, ana: *lost}}}
    refused: core.duplicate

  - name: or on different days, with different ships
    add: {06-again: {<<: *space, date: 2027-01-06, sides: {ben: *won, ana: {units: {One: crippled}}}}}
    refused: arcadia.battle
    says: reported already, in 05-space

  - name: an unplayed battle is no draw
    add: {06-close: *close}
    state: {battles: {05-space: {winners: [ben]}, 06-close: null}}

  - name: and a draw is one
    add: {06-ford: {kind: battle, turn: 1, at: Ford, sides: {ana: {units: {Army: ok}}, ben: {units: {Mob: ok}}}}}
    state: {battles: {06-ford: {winners: []}}}

  - name: a late report does not fill the next turn's battle
    add:
      06-close: *close
      07-advance: *second
      08-ford: {kind: battle, turn: 1, at: Ford, sides: {ana: {units: {Army: ok}}, ben: {units: {Mob: ok}}}}
    refused: core.turn

  - name: a new force shifts no other's die
    after: 02-ben
    add:
      01-ana: {<<: *ana, forces: {Advance Guard: {points: 1000, at: Ford}, Army: {points: 1500, at: Ford}}}
      03-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Army: {event: 12, event_table: 3, misfortune: 2}, Advance Guard: {event: 2}}}
    state: {players: {ana: {forces: {Advance Guard: {points: 1000}, Army: {points: 1400}}}}}

  - name: a renamed class and a renamed force keep their old names
    add:
      06-close: *close
      07-amendment: {kind: amendment, reason: Renamed., catalog: {Gothic: {fleet: Imperial Navy, name: Lance Cruiser}}}
      08-ruling: {kind: ruling, reason: Renamed., do: [{rename: Army, to: Veterans}]}
      09-buy: {<<: *buy, do: [{buy: Five, class: Gothic, leadership: 7}, {move: Army, to: Northgate}]}
      10-advance: *second
    state: {players: {ana: {units: {Five: {class: Lance Cruiser}}, forces: {Veterans: {at: Northgate}}}}}

  - name: odd names stay text
    after: null
    add:
      01-ana:
        kind: roster
        player: ana
        forces: {"No": {points: 1000, at: Ford}, "<b>O'Hara: =1+1": {points: 1000, at: Ford}}
    state: {players: {ana: {forces: {"No": {points: 1000}, "<b>O'Hara: =1+1": {at: Ford}}}}}

  - name: a ship that sat out earns nothing
    state: {players: {ana: {units: {One: {leadership: 7, battles_survived: 0}}}, ben: {units: {Woe: {battles_survived: 1}, Spite: {battles_survived: 0}}}}}

  - name: two sets of orders do not spend the same points, since the second replaces the first
    add:
      06-close: *close
      07-buy: *buy
      08-buy: {<<: *buy, do: [{buy: Six, class: Lunar, leadership: 7}]}
      09-advance: *second
    state: {players: {ana: {ship_points: 40, units: {Five: null, Six: {status: reserve}}}}}

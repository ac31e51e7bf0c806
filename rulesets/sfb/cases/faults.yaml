# Kinds of fault that other campaign tools have had.
campaign:
  format: 1
  title: Faults
  ruleset: sfb
  sides: [red, blue]
  players: {ana: {side: red}, ben: {side: blue}}

log:
  01-red: &roster
    kind: roster
    side: red
    base: {name: Klingon BS, race: Klingon, fighters: 12}
    types: {G1: {leader: G1-L, scout: G1-S, standard: G1}}
    flotillas: {First: [G1-L, G1-S, 4x G1], Second: [G1-L, G1-S, 4x G1], Third: [3x G1]}
  02-blue: {<<: *roster, side: blue}
  03-red: {kind: orders, turn: 1, side: red, do: [{deploy: First, to: 3}, {deploy: Second, to: 3}, {deploy: Third, to: 4}]}
  04-blue: {kind: orders, turn: 1, side: blue, do: [{deploy: First, to: 3}, {deploy: Second, to: 4}]}
  05-advance: {kind: advance, turn: 1}
  06-border: &border
    kind: battle
    turn: 1
    zone: 3
    sides: {red: {vp: 115, lost: {Second: [2x G1]}}, blue: {vp: 100, lost: [4x G1]}}
  07-home: {kind: battle, turn: 1, zone: 4, sides: {red: {vp: 50}, blue: {vp: 50}}}

cases:
  - name: an amendment leaves earlier results and what is due as they were
    add:
      08-a: {kind: amendment, reason: Harder wins., rules: {win_percent: 150, new_per_zone: 5}}
    state: {battles: {06-border: {winners: [red]}}, sides: {red: {zones_won: 2, owed: 8}}}

  - name: a lost PF leaves every total
    state: {sides: {red: {strength: 13, pfs_lost: 2}, blue: {strength: 11, pool: {G1-L: 1, G1-S: 1, G1: null}}}}

  - name: a void report equals one never filed
    add:
      08-a: {kind: ruling, reason: The wrong scenario., do: [{void: 06-border}]}
    state:
      turn: 1
      zones: {"1": {"3": {outcome: pending}}}
      sides: {red: {vp: 50, zones_won: 1, owed: 0, strength: 15}}

  - name: orders that used the PFs won in a void battle are flagged
    add:
      08-close: {kind: advance, turn: 1}
      09-red: {kind: orders, turn: 2, side: red, do: [{organise: {Fourth: [6x G1]}}]}
      10-a: {kind: ruling, reason: The wrong scenario., do: [{void: 06-border}]}
    refused: sfb.flotilla
    in: 09-red

  - name: mending a report brings the PFs and their flotilla back
    add:
      06-border: {<<: *border, sides: {red: {vp: 115}, blue: {vp: 100, lost: [G1]}}}
    state: {sides: {blue: {pool: {}, flotillas: {First: {pfs: {G1-L: 1, G1-S: 1, G1: 3}}}}}}

  - name: a disbanded flotilla takes no orders, and the entry that ended it is named
    add:
      08-x: {kind: orders, turn: 2, side: blue, do: [{deploy: First, to: 3}]}
    refused: core.unknown-name
    says: disbanded in 06-border

  - name: of flotillas alike in name and make-up, only the one named loses PFs
    state:
      sides:
        red: {flotillas: {First: {pfs: {G1: 4}}, Second: {pfs: {G1: 2}}}}
        blue: {flotillas: {Second: {pfs: {G1: 4}}}}

  - name: a ruling on a name that both sides use must say whose
    add:
      08-x: {kind: ruling, reason: Miscounted., do: [{set: Second, pfs: {G1: 3}}]}
    refused: core.unknown-name
    says: red/Second or blue/Second

  - name: both sides report one battle, and it counts once
    after: 06-border
    add:
      07-x: {<<: *border, sides: {blue: {vp: 100}, red: {vp: 115}}}
    refused: sfb.zones
    says: 06-border
    state: {sides: {red: {vp: 115, zones_won: 2}}}

  - name: unopposed, empty, unplayed and drawn stay distinct
    after: 05-advance
    add:
      06-a: {kind: battle, turn: 1, zone: 4, sides: {red: {vp: 50}, blue: {vp: 50}}}
      07-b: {kind: advance, turn: 1}
    state:
      zones:
        "1":
          "1": {outcome: unopposed, winners: [red]}
          "2": {outcome: empty, winners: []}
          "3": {outcome: unplayed, winners: [], vp: null}
          "4": {outcome: fought, winners: [], vp: {red: 50, blue: 50}}

  - name: a late report does not fill the same zone of the next turn
    add:
      08-red: {kind: orders, turn: 2, side: red, do: [{deploy: First, to: 3}]}
      09-blue: {kind: orders, turn: 2, side: blue, do: [{deploy: Second, to: 3}]}
      10-advance: {kind: advance, turn: 2}
      11-x: {kind: battle, turn: 1, zone: 3, sides: {red: {vp: 1}, blue: {vp: 9}}}
    refused: core.turn
    state: {zones: {"2": {"3": {outcome: pending}}}}

  - name: a renamed flotilla answers to its old name
    add:
      08-a: {kind: ruling, reason: Honours., do: [{rename: red/First, to: The Old Guard}]}
      09-b: {kind: orders, turn: 2, side: red, do: [{deploy: First, to: 5}]}
      10-c: {kind: advance, turn: 2}
    state: {sides: {red: {flotillas: {The Old Guard: {zone: 5}}}}}

  - name: awkward names stay text
    after: null
    add:
      01-a:
        <<: *roster
        flotillas: {"No": [3x G1], "D'Arcy: <b>é": [3x G1], "=1+1": [3x G1]}
    state:
      sides: {red: {flotillas: {"No": {pfs: {G1: 3}}, "D'Arcy: <b>é": {pfs: {G1: 3}}, "=1+1": {pfs: {G1: 3}}}}}

  - name: a flotilla that sat out is credited with nothing
    state:
      sides:
        red: {flotillas: {First: {battles_fought: 1, battles_won: 1}}}
        blue: {flotillas: {Third: {battles_fought: 0, battles_won: 0}}}

  - name: two teammates' orders cannot both use the same new PFs
    add:
      08-a: {kind: orders, turn: 2, side: red, do: [{organise: {Fourth: [6x G1]}}]}
      09-b: {kind: orders, turn: 2, side: red, do: [{organise: {Fifth: [6x G1]}}]}
      10-c: {kind: advance, turn: 2}
    state: {sides: {red: {strength: 21, flotillas: {Fourth: null, Fifth: {pfs: {G1: 6}}}}}}

  # Forfeits and results alone

  - name: "forfeit: by a player gives the zone to the other side"
    after: 05-advance
    add: {06-x: &forfeit {kind: battle, turn: 1, zone: 3, forfeit: ana, sides: {red: {}, blue: {}}}}
    state:
      zones: {"1": {"3": {outcome: forfeited, winners: [blue]}}}
      sides: {blue: {zones_won: 2, vp: 0, flotillas: {First: {battles_fought: 0}}}, red: {zones_won: 1}}

  - name: "forfeit: by both gives it to no one, and the last one ends the turn"
    after: 06-border
    add: {07-x: {<<: *forfeit, zone: 4, forfeit: [red, ben]}}
    state: {turn: 2, zones: {"1": {"4": {outcome: forfeited, winners: []}}}}

  - name: "forfeit: sent twice"
    after: 05-advance
    add: {06-x: *forfeit, 07-x: *forfeit}
    refused: sfb.zones

  - name: "forfeit: of someone unknown"
    after: 05-advance
    add: {06-x: {<<: *forfeit, forfeit: green}}
    refused: sfb.forfeit

  - name: a battle that was played needs victory points
    after: 05-advance
    add: {06-x: {<<: *border, sides: {red: {vp: 10}, blue: {}}}}
    refused: core.schema
    says: blue has no victory points

  - name: "result-only: the winner takes the zone"
    after: 05-advance
    add: {06-x: &alone {kind: battle, turn: 1, zone: 3, result_only: true, winner: blue, sides: {red: {}, blue: {}}}}
    state:
      zones: {"1": {"3": {outcome: fought, winners: [blue]}}}
      sides: {blue: {vp: 0, flotillas: {First: {battles_fought: 1, battles_won: 1}}}}

  - name: "result-only: a winner does not go with points"
    after: 05-advance
    add: {06-x: {<<: *alone, sides: {red: {vp: 200}, blue: {vp: 10}}}}
    refused: sfb.result-only

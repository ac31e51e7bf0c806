# Kinds of fault that other campaign tools have had.
campaign:
  format: 1
  title: Faults
  ruleset: xwing
  players: {ana: {name: Ana}, ben: {name: Ben}, cal: {name: Cal}}
  squadron: {name: Grey Squadron, faction: rebel, leader: ana}
  missions: [{name: One, points: 100}, {name: Two, points: 100}, {name: Three, points: 100}]
  rules: {retire_at: 1}

log:
  01-ana: {kind: roster, player: ana, units: {Kira: X-wing, Doss: Y-wing}}
  02-ben: {kind: roster, player: ben, units: {Tam: X-wing, Oren: X-wing}}
  03-one:
    kind: battle
    date: 2027-01-03
    mission: One
    result: major-victory
    sides:
      ana: {units: {Kira: {kills: [Kir Kanos]}}}                      # 2 + 3 + 4 = 9
      ben: {units: {Tam: {kills: [2x Academy Pilot]}}}                # 2 + 2 + 4 = 8
    rolls: {Kira: {honours: [hit, blank, blank]}}
  04-ana: {kind: orders, player: ana, do: [{fit: R2-D2, to: Kira}]}   # 9 - 8 = 1

cases:
  - name: "a new price does not shift the past, and holds from then on"
    add:
      05-costs: {kind: amendment, reason: Re-costed., catalog: {Kir Kanos: {points: 23}, R2-D2 (Astromech): {points: 6}}}
      06-two:
        kind: battle
        mission: Two
        result: defeat
        sides: {ben: {units: {Oren: {kills: [Kir Kanos]}}}}           # 2 + 2
        rolls: {Oren: {honours: [hit, blank, blank]}}
    state:
      battles: {03-one: {points: 42, xp: {Kira: 9}}, 06-two: {xp: {Oren: 4}}}
      players: {ana: {units: {Kira: {xp: 1, points: 27}}}}

  - name: "a retired pilot no longer counts, nor holds a unique name"
    add:
      05-two: &kira-retires
        kind: battle
        mission: Two
        result: defeat
        sides: {ana: {units: {Kira: {hull: 0}}}}
        rolls: {Kira: {limp: crit, injury: Stunned Pilot, ship_damage: Console Fire}}
      06-ben: &tam-takes-the-droid {kind: orders, player: ben, do: [{fit: R2-D2, to: Tam}]}
      07-ana: {kind: orders, player: ana, do: [{enlist: Lio, ship: A-wing}]}
    state: {players: {ben: {units: {Tam: {upgrades: [R2-D2]}}}, ana: {units: {Lio: {status: active}}}}}

  - name: "a void mission takes its XP with it, and what that bought is flagged"
    add:
      05-void: {kind: ruling, reason: Wrong scenario., do: [{void: 03-one}]}
    refused: core.funds
    in: 04-ana

  - name: "an ejection that is edited away gives back the upgrades and their unique names"
    add:
      05-two:
        {kind: battle, mission: Two, result: defeat, sides: {ana: {units: {Kira: {hull: -1}}}}, rolls: {Kira: {limp: blank}}}
      06-ben: *tam-takes-the-droid
    refused: xwing.build
    says: Kira holds it

  - name: "the retired do not come back"
    add:
      05-two: *kira-retires
      06-ana: {kind: orders, player: ana, do: [{train: Kira}]}
    refused: core.unit-gone
    says: 05-two

  - name: "of four pilots alike, two of one name, exactly those named are harmed"
    add:
      05-cal: &another-kira {kind: roster, player: cal, units: {Kira: X-wing, Wick: X-wing}}
      06-two:
        kind: battle
        mission: Two
        result: draw
        sides: &both-kiras
          ana: {units: {Kira: {hull: 0}}}
          ben: {units: {Tam: {hull: -2}}}
          cal: {units: {Kira: {hull: 0}}}
        rolls: {ana/Kira: {limp: blank}, cal/Kira: {limp: hit, injury: Injured Pilot}}
    state:
      battles: {06-two: {xp: {ana/Kira: 3, cal/Kira: 3, Tam: 1, Kira: null}}}
      players: {ana: {units: {Kira: {injuries: []}}}, cal: {units: {Kira: {injuries: [Injured Pilot]}}}}

  - name: "a roll that could be for either of two pilots is refused"
    add:
      05-cal: *another-kira
      06-two: {kind: battle, mission: Two, result: draw, sides: *both-kiras, rolls: {Kira: {limp: blank}}}
    refused: core.unknown-name

  - name: "one mission that two players file is paid once"
    after: 03-one
    add:
      04-again:
        kind: battle
        date: 2027-01-03
        mission: one
        result: major-victory
        sides: {ben: {units: {Tam: ok}}, ana: {units: {Kira: ok}}}
    refused: core.duplicate

  - name: "a defeat, a draw and a mission not yet flown stay distinct"
    add:
      05-two: {kind: battle, mission: Two, result: defeat, sides: {ana: {units: {Doss: ok}}}}
    state: {next_mission: Three, battles: {05-two: {outcome: defeat, winners: []}}}

  - name: "a rematch does not fill the next mission"
    add:
      05-again: {kind: battle, mission: One, rematch: true, result: draw, sides: {ana: {units: {Kira: ok}}}}
    refused: xwing.mission-order

  - name: "a renamed card keeps its old name"
    add:
      05-names: {kind: amendment, reason: New printing., catalog: {Academy Pilot: {name: Cadet}, A-wing: {name: RZ-1}}}
      06-two: {kind: battle, mission: Two, result: defeat, sides: {ana: {units: {Doss: {kills: [Academy Pilot, Cadet]}}}}}
      07-cal: {kind: roster, player: cal, units: {Wick: A-wing, Sable: RZ-1}}
      08-cal: {kind: orders, player: cal, do: [{fit: Chardaan Refit, to: Wick}]}
    state: {battles: {06-two: {xp: {Doss: 4}}}, players: {cal: {units: {Wick: {ship: RZ-1, points: 15}}}}}

  - name: "odd names survive as text"
    add:
      05-cal: {kind: roster, player: cal, units: {"No": X-wing, "=1+1 <b>Zoë's: ace": Y-wing}}
      06-two: {kind: battle, mission: Two, result: draw, sides: {cal: {units: {"no": ok, "=1+1 <b>zoë’s: ace": ok}}}}
    state: {battles: {06-two: {xp: {"No": 3, "=1+1 <b>Zoë's: ace": 3}}}}

  - name: "a pilot who sat out is credited with nothing"
    state:
      battles: {03-one: {xp: {Doss: null}}}
      players: {ana: {units: {Doss: {xp: 0, missions: 0}}}}

  - name: "two orders that pass alone do not spend the same XP"
    add:
      05-ben: {kind: orders, player: ben, do: [{fit: Hull Upgrade, to: Tam}]}
      06-ben: {kind: orders, player: ben, do: [{train: Tam}]}
    refused: core.funds

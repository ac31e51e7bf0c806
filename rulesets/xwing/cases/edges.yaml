# Veterans with XP to spare, for the finer points of each rule.
campaign:
  format: 1
  title: Edges
  ruleset: xwing
  players: {ana: {name: Ana}, ben: {name: Ben}, cal: {name: Cal}}
  squadron: {name: Grey Squadron, faction: rebel, leader: ana}
  missions: [{name: One, points: 100}, {name: Two, points: 100}, {name: Three, points: 100}]

log:
  01-ana: {kind: roster, player: ana, units: {Kira: X-wing, Doss: Y-wing}}
  02-ben: {kind: roster, player: ben, units: {Tam: A-wing, Oren: B-wing}}
  03-gift:
    kind: ruling
    reason: Carried over from last season.
    do: [{set: Kira, xp: 40}, {set: Doss, xp: 40}, {set: Tam, xp: 40}, {set: Oren, xp: 40}]

cases:
  # Setting up

  - name: "pilots: another faction has other green cards"
    after: null
    campaign: {squadron: {faction: scum}}
    add:
      01-ana: {kind: roster, player: ana, units: {Vex: Z-95, Rook: JumpMaster 5000}}
    state: {players: {ana: {units: {Vex: {ship: Z-95 Headhunter, skill: 1, points: 12}, Rook: {skill: 3, points: 25}}}}}

  - name: "pilots: a huge ship"
    add: {04-cal: {kind: roster, player: cal, units: {Wick: GR-75, Sable: HWK-290}}}
    refused: xwing.pilots
    says: huge

  - name: "pilots: one pilot"
    add: {04-cal: {kind: roster, player: cal, units: {Wick: X-wing}}}
    refused: xwing.pilots
    says: Add 1

  - name: "pilots: enlisting in place of a roster"
    add: {04-cal: {kind: orders, player: cal, do: [{enlist: Wick, ship: X-wing}]}}
    refused: xwing.pilots

  - name: "pilots: two enlist for one place"
    add:
      04-out: &kira-out {kind: ruling, reason: Posted away., do: [{set: Kira, status: retired}]}
      05-ana: {kind: orders, player: ana, do: [{enlist: Lio, ship: X-wing}, {enlist: Mae, ship: X-wing}]}
    refused: xwing.pilots

  - name: "pilots: a retired pilot's name is not used again"
    add:
      04-out: *kira-out
      05-ana: {kind: orders, player: ana, do: [{enlist: Kira, ship: X-wing}]}
    refused: core.name-taken

  - name: "pilots: a pilot keeps their card when another becomes the cheapest"
    add:
      04-cheap: {kind: amendment, reason: Re-costed., catalog: {Cavern Angels Zealot: {points: 19}}}
      05-cal: {kind: roster, player: cal, units: {Wick: X-wing, Sable: HWK-290}}
    state:
      players:
        ana: {units: {Kira: {skill: 2, points: 21}}}
        cal: {units: {Wick: {skill: 1, points: 19}}}

  - name: "pilots: a ruling moves a pilot to another ship, and so to its green card"
    add: {04-move: {kind: ruling, reason: Converted., do: [{set: Kira, ship: B-wing}]}}
    state: {players: {ana: {units: {Kira: {ship: B-wing, skill: 2, points: 22}}}}}

  - name: "pilots: the leader is no player"
    campaign: {squadron: {faction: rebel, leader: zed}}
    refused: core.unknown-name
    in: campaign

  - name: "pilots: a club's card names a ship that does not exist"
    files: {catalog.yaml: {Test Pilot: {kind: pilot, ship: Q-wing, faction: rebel, skill: 1, points: 20}}}
    refused: core.unknown-name
    in: catalog

  - name: "mission-order: two missions of one name"
    add: {04-more: {kind: amendment, reason: More., missions: [{name: two, points: 50}]}}
    refused: xwing.mission-order

  - name: "mission-order: a mission that is not on the list"
    add: {04-x: {kind: battle, mission: Won, result: draw, sides: {ana: {units: {Kira: ok}}}}}
    refused: core.unknown-name
    says: The next mission is One

  - name: "mission-order: added missions wait their turn"
    add: {04-more: {kind: amendment, reason: More., missions: [{name: Four, points: 50}]}}
    state: {next_mission: One}

  # Fitting out

  - name: "build: a card of another faction"
    add: {04-ben: {kind: orders, player: ben, do: [{fit: B-wing/E2, to: Oren}, {fit: Mara Jade, to: Oren}]}}
    refused: xwing.build
    says: imperial

  - name: "build: a card for a large ship"
    add: {04-ana: {kind: orders, player: ana, do: [{fit: Countermeasures, to: Kira}]}}
    refused: xwing.build
    says: large

  - name: "build: a limited card twice"
    add: {04-ana: {kind: orders, player: ana, do: [{fit: Extra Munitions, to: Doss}, {fit: Extra Munitions, to: Doss}]}}
    refused: xwing.build
    says: limited

  - name: "build: neither card of a name has a slot"
    add: {04-ben: {kind: orders, player: ben, do: [{fit: R2-D2, to: Tam}]}}
    refused: xwing.build

  - name: "build: in a ruling too, a name means the card that the ship has a slot for"
    add: {04-prize: {kind: ruling, reason: A prize., do: [{set: Kira, upgrades: ['"Chopper"']}]}}
    state: {players: {ana: {units: {Kira: {points: 22}}}}}  # the astromech costs 1, the crew 0

  - name: "build: the granted slot is needed"
    add:
      04-ben:
        kind: orders
        player: ben
        do: [{fit: B-wing/E2, to: Oren}, {fit: Gunner, to: Oren}, {remove: B-wing/E2, from: Oren}]
    refused: xwing.build
    says: First `remove` Gunner

  - name: "build: a granted slot is no longer needed once skill brings another"
    add:
      04-ana:
        kind: orders
        player: ana
        do:                                             # 40 - 2 - 6 - 3 - 4 = 25
          - {fit: R2-D6, to: Kira}
          - {fit: Predator, to: Kira}
          - train: Kira
          - train: Kira
          - {remove: R2-D6, from: Kira}
    state: {players: {ana: {units: {Kira: {xp: 25, upgrades: [Predator]}}}}}

  - name: "build: a card with an elite slot gets no second one"
    after: null
    campaign: {squadron: {faction: scum}}
    add:
      01-ana: {kind: roster, player: ana, units: {Vex: Z-95, Rook: JumpMaster 5000}}
      02-gift: {kind: ruling, reason: A veteran., do: [{set: Rook, skill: 5, xp: 9}]}
      03-ana: {kind: orders, player: ana, do: [{fit: Wired, to: Rook}, {fit: Rage, to: Rook}]}
    refused: xwing.build
    says: First `remove` Wired

  - name: "build: either printing of a title will do, as will either side of a card"
    add:
      04-cal: {kind: roster, player: cal, units: {Wick: YT-1300, Sable: X-wing}}
      05-gift: {kind: ruling, reason: A veteran., do: [{set: Wick, xp: 2}]}
      06-cal:
        kind: orders
        player: cal
        do: [{fit: Millennium Falcon, to: Wick}, {fit: Servomotor S-foils (Closed), to: Sable}]
    state: {players: {cal: {units: {Wick: {points: 28}, Sable: {upgrades: [Servomotor S-foils]}}}}}

  - name: "build: a unique name flies as wingman and as upgrade"
    add:
      04-ben: &luke-aboard
        {kind: orders, player: ben, do: [{fit: B-wing/E2, to: Oren}, {fit: Luke Skywalker, to: Oren}]}
      05-one: {kind: battle, mission: One, result: draw, wingmen: [Luke Skywalker], sides: {ben: {units: {Oren: ok}}}}
    refused: xwing.build

  - name: "build: a unique name flies as wingman while its holder rests"
    add:
      04-ben: *luke-aboard
      05-one: {kind: battle, mission: One, result: draw, wingmen: [Luke Skywalker], sides: {ben: {units: {Tam: ok}}}}
    state: {battles: {05-one: {points: 45}}}            # 17 + 28

  - name: "build: a wingman of another faction"
    add: {04-one: {kind: battle, mission: One, result: draw, wingmen: [Academy Pilot], sides: {ben: {units: {Tam: ok}}}}}
    refused: xwing.build

  - name: "points: a wingman's name means the faction's card, and a stated cost stands"
    add:
      04-one:                                           # 17 + 20 + 35
        kind: battle
        mission: One
        result: draw
        wingmen: [Fenn Rau, {card: Poe Dameron, points: 35}]
        sides: {ben: {units: {Tam: ok}}}
    state: {battles: {04-one: {points: 72}}}

  - name: "points: a wingman whose cards differ in cost"
    add: {04-one: {kind: battle, mission: One, result: draw, wingmen: [Poe Dameron], sides: {ben: {units: {Tam: ok}}}}}
    refused: core.unknown-name
    says: 31 or 33

  - name: "points: a wingman's `points` seem to be the upgrades alone"
    add:
      04-one:
        {kind: battle, mission: One, result: draw, wingmen: [{card: Rookie Pilot, points: 4}], sides: {ben: {units: {Tam: ok}}}}
    warned: xwing.points
    says: the card alone costs 21

  - name: "points: ordnance counts at take-off, though it is fired"
    campaign: {missions: [{name: One, points: 21}]}
    add:
      04-ana: {kind: orders, player: ana, do: [{fit: Proton Torpedoes, to: Doss}]}
      05-one: {kind: battle, mission: One, result: draw, sides: {ana: {units: {Doss: {used: [Proton Torpedoes]}}}}}
    refused: xwing.points
    says: has 22 points

  - name: "points: a report in which no one flew"
    add: {04-one: {kind: battle, mission: One, result: draw, sides: {ana: {story: We stayed in.}}}}
    warned: xwing.points

  - name: "upgrades: one of two copies is used"
    add:
      04-ana: &two-torpedoes
        {kind: orders, player: ana, do: [{fit: Proton Torpedoes, to: Doss}, {fit: Proton Torpedoes, to: Doss}]}
      05-one: {kind: battle, mission: One, result: draw, sides: {ana: {units: {Doss: {used: [Proton Torpedoes]}}}}}
    state: {players: {ana: {units: {Doss: {upgrades: [Proton Torpedoes]}}}}}

  - name: "upgrades: three of two copies are used"
    add:
      04-ana: *two-torpedoes
      05-one: {kind: battle, mission: One, result: draw, sides: {ana: {units: {Doss: {used: [3x Proton Torpedoes]}}}}}
    refused: xwing.upgrades
    says: no more

  - name: "upgrades: only ordnance is used"
    add:
      04-ana: {kind: orders, player: ana, do: [{fit: Extra Munitions, to: Doss}]}
      05-one: {kind: battle, mission: One, result: draw, sides: {ana: {units: {Doss: {used: [Extra Munitions]}}}}}
    refused: xwing.upgrades
    says: not ordnance

  - name: "upgrades: removing what is not carried"
    add: {04-ana: {kind: orders, player: ana, do: [{remove: R2-D2, from: Doss}]}}
    refused: xwing.upgrades

  # Kills

  - name: "xp: names that fit several cards, narrowed or all alike"
    add:
      04-one:
        kind: battle
        mission: One
        result: defeat
        sides:
          ana:
            units:
              Kira: {kills: [{name: Hera Syndulla, points: 22}]}                      # 2 + 2
              Doss: {kills: [Kylo Ren, {name: Tug, named: false, ship: YV-666}]}      # 2 + 3 + 3
        rolls: {Kira: {honours: [hit, hit, blank]}, Doss: {honours: [hit, hit, blank]}}
    state: {battles: {04-one: {xp: {Kira: 4, Doss: 8}}}}

  - name: "xp: a kill's points are given with its upgrades"
    add:
      04-one:
        {kind: battle, mission: One, result: draw, sides: {ana: {units: {Kira: {kills: [{name: Howlrunner, points: 24}]}}}}}
    refused: core.unknown-name
    says: 18 points

  - name: "xp: a kill that is not in the catalogue does not say `named`"
    add: {04-one: {kind: battle, mission: One, result: draw, sides: {ana: {units: {Kira: {kills: [Acadmy Pilot]}}}}}}
    refused: core.unknown-name
    says: Did you mean Academy Pilot

  - name: "xp: a named fighter of the club's own has no points"
    add:
      04-one:
        {kind: battle, mission: One, result: draw, sides: {ana: {units: {Kira: {kills: [{name: Pirate Lord, named: true}]}}}}}
    refused: xwing.xp

  - name: "xp: a player who only tells the story is no winner"
    add:
      04-one: {kind: battle, mission: One, result: major-victory, sides: {ana: {story: I watched.}, ben: {units: {Tam: ok}}}}
    state: {victory_points: 4, battles: {04-one: {winners: [ben]}}}

  - name: "honours: one pilot claims a name twice"
    add:
      04-one:
        kind: battle
        mission: One
        result: draw
        sides: {ana: {units: {Kira: {kills: [2x Howlrunner]}}}}
        rolls: {Kira: {honours: [[hit, hit, blank], [hit, hit, blank]]}}
    refused: xwing.honours

  - name: "honours, limp: every roll that is owed is named at once"
    add:
      04-one:
        kind: battle
        mission: One
        result: draw
        sides: {ana: {units: {Kira: {hull: 0, kills: [Howlrunner]}, Doss: {hull: -1}}}}
        rolls: {Doss: {limp: crit}}
    refused: core.roll-missing
    says: 4 rolls missing

  # Harm

  - name: "eject: injuries and the medal just won stay, and ship damage goes"
    add:
      04-one: &kira-hurt
        kind: battle
        mission: One
        result: defeat
        sides: {ana: {units: {Kira: {hull: 0}}}}
        rolls: {Kira: {limp: crit, injury: stunned pilot, ship_damage: Direct Hit}}
      05-two: &kira-ejects
        kind: battle
        mission: Two
        result: defeat
        sides: {ana: {units: {Kira: {hull: -3, kills: [Howlrunner]}}}}
        rolls: {Kira: {honours: [hit, hit, hit]}}
    state:
      players: {ana: {units: {Kira: {skill: 3, xp: 44, medals: 1, injuries: [Stunned Pilot], ship_damage: [], criticals: 1}}}}

  - name: "eject: a reset comes after that mission's honours, and leaves the counts"
    campaign: {rules: {eject_resets_pilot: true}}
    add: {04-one: *kira-hurt, 05-two: *kira-ejects}
    state:
      players: {ana: {units: {Kira: {skill: 2, xp: 0, medals: 0, injuries: [], criticals: 1, kills: 1, missions: 2}}}}

  - name: "retire, rest: the retired do not mend"
    campaign: {rules: {retire_at: 1}}
    add:
      04-one: *kira-hurt
      05-two: &without-kira {kind: battle, mission: Two, result: draw, sides: {ana: {units: {Doss: ok}}}}
    state: {players: {ana: {units: {Kira: {status: retired, injuries: [Stunned Pilot], ship_damage: [Direct Hit!]}}}}}

  - name: "retire: a count that is past the limit retires only at the next critical"
    add:
      04-old: {kind: ruling, reason: Old wounds., do: [{set: Kira, criticals: 5}, {set: Doss, criticals: 5}]}
      05-one: *kira-hurt
    state: {players: {ana: {units: {Kira: {status: retired, criticals: 6}, Doss: {status: active}}}}}

  - name: "rest: a pilot whom a ruling brings back mends like any other"
    campaign: {rules: {retire_at: 1}}
    add:
      04-one: *kira-hurt
      05-back: {kind: ruling, reason: Passed fit., do: [{set: Kira, status: active}]}
      06-two: *without-kira
    state: {players: {ana: {units: {Kira: {status: active, injuries: [], criticals: 1}}}}}

  - name: "limp: a house rule changes one face"
    campaign: {rules: {limp_results: {crit: injury}}}
    add: {04-one: *kira-hurt}
    state: {players: {ana: {units: {Kira: {injuries: [Stunned Pilot], ship_damage: [], criticals: 0}}}}}

  - name: "cards: a house rule leaves nothing to draw"
    campaign: {rules: {cards_left_out: [Blinded Pilot, Damaged Cockpit, Injured Pilot, Stunned Pilot]}}
    refused: xwing.cards
    in: campaign

  - name: "xp, points: a count in the long form of a kill or a wingman"
    add:
      04-one:
        kind: battle
        mission: One
        result: draw
        wingmen: [{card: 2x Rookie Pilot, points: 25}]
        sides: {ana: {units: {Kira: {kills: [{name: 3x Sentry Drone, named: false}]}}}}
    state:
      battles: {04-one: {points: 71, xp: {Kira: 6}}}      # 21 + 2 x 25; 2 + 3 + 1
      players: {ana: {units: {Kira: {kills: 3}}}}

  # Forfeits and results alone

  - name: "forfeit: a defeat in which everyone rests"
    add:
      04-hurt: &hurt {kind: ruling, reason: A fall., do: [{set: Kira, injuries: [Stunned Pilot]}]}
      05-x: &not-flown {kind: battle, mission: One, forfeit: [ana, ben], sides: {}}
    state:
      next_mission: Two
      battles: {05-x: {outcome: defeat, winners: []}}
      players: {ana: {units: {Kira: {xp: 40, missions: 0, injuries: []}}}}

  - name: "forfeit: is no victory"
    add: {04-x: {<<: *not-flown, result: major-victory}}
    refused: xwing.forfeit

  - name: "forfeit: of someone unknown"
    add: {04-x: {<<: *not-flown, forfeit: zed}}
    refused: xwing.forfeit

  - name: a mission that was flown needs a result
    add: {04-x: {kind: battle, mission: One, sides: {ana: {units: {Kira: ok}}}}}
    refused: core.schema
    says: no `result`

  - name: "result-only: the squadron scores, and no pilot changes"
    add:
      04-hurt: *hurt
      05-x: {kind: battle, mission: One, result: major-victory, result_only: true, sides: {ana: {}, ben: {}}}
    state:
      victory_points: 4
      battles: {05-x: {winners: [ana, ben]}}
      players: {ana: {units: {Kira: {xp: 40, injuries: [Stunned Pilot]}}}}

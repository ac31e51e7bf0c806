# The finer points, on two small fleets. Cal and Dee have no rosters, and only ever forfeit.
campaign:
  format: 1
  title: A small league
  ruleset: gothic
  players:
    ana: {faction: Imperial Navy}
    ben: {faction: Chaos}
    cal: {faction: Orks}
    dee: {faction: Tau}

log:
  01-ana: &ana                # 230 + 180 + 105 + 100 = 615
    kind: roster
    player: ana
    flagship: Hammer
    units: &ana-units
      Hammer: {class: Lunar, leadership: 8, extras: {Admiral: 50}}
      Anvil: {class: Gothic, leadership: 7}
      Blades: {escorts: [3x Sword], leadership: 7}
      Adders: {escorts: [Firestorm, 2x Cobra], leadership: 6}
    reserves: [{class: Lunar, points: 200, nova_cannon: true}, Lunar, 2x Sword]
  02-ben: &ben
    kind: roster
    player: ben
    units:
      Woe: {class: Desolator, leadership: 9}
      Spite: {class: Murder, leadership: 7}
      Jackals: {escorts: [3x Infidel], leadership: 8}
      Cur: {escorts: [Iconoclast], leadership: 7}
  03-funds: {kind: ruling, reason: Funds to test with., do: [{adjust: ana, resources: 2000}]}

cases:
  # Ships and lists
  - name: "list: a fleet's name in any letter case, and a class by its short names"
    after: null
    campaign: {players: {ana: {faction: imperial  NAVY}, ben: {faction: tau}, cal: {faction: Orks}}}
    add:
      01-ana: *ana
      02-ben:
        kind: roster
        player: ben
        units:
          One: {class: Hero (Lar’shi), leadership: 7}
          Two: {escorts: [Castellan], leadership: 7}
          Three: {escorts: orca x2, leadership: 7}
    state: {players: {ana: {list_value: 615}, ben: {list_value: 280}}}
  - name: a fleet that the catalogue lacks
    after: null
    campaign: {players: {ana: {faction: Imperial}, ben: {faction: Chaos}, cal: {faction: Orks}}}
    refused: core.unknown-name
    in: campaign
    says: Imperial Navy
  - name: a class of another fleet
    add: {04-x: {kind: orders, player: ana, do: [{buy: Thief, class: Murder, leadership: 7}]}}
    refused: core.unknown-name
    says: The Imperial Navy fleet has no class Murder
  - name: a short name that two classes share
    add: {04-x: {kind: orders, player: ana, do: [{buy: Twin, class: Endeavour, leadership: 7}]}}
    refused: core.unknown-name
    says: Bakka
  - name: a class whose bays depend on the variant, with none stated
    add:
      04-dee: {kind: roster, player: dee, units: {Dawn: {class: Explorer, leadership: 7}}}
    refused: core.schema
    says: depend on the variant
  - name: a capital ship in a squadron
    add: {04-x: {kind: orders, player: ana, do: [{buy: [Dauntless], into: Blades}]}}
    refused: core.schema
  - name: an escort written as a capital ship
    add: {04-x: {kind: orders, player: ana, do: [{buy: Lone, class: Sword, leadership: 7}]}}
    refused: core.schema
    says: "escorts: [Sword]"
  - name: a squadron as the flagship
    add: {04-x: {kind: orders, player: ana, do: [flagship: Blades]}}
    refused: core.schema
  - name: "list: a house rule lets Chaos have a nova cannon"
    campaign: {rules: {nova_fleets: [chaos]}}
    after: null
    add:
      01-ben:
        <<: *ben
        units:
          Spite: {class: Murder, nova_cannon: yes, leadership: 7}
          Jackals: {escorts: [Infidel], leadership: 8}
          Cur: {escorts: [Iconoclast], leadership: 7}
    state: {players: {ben: {list_value: 240}}}

  # Between games
  - name: "call-up: a reserve comes as the first of its class was listed"
    add: {04-x: {kind: orders, player: ana, do: [{call_up: Lunar, as: Forge, leadership: 7}]}}
    state:
      players:
        ana: {list_value: 815, reserves: [Lunar Class Cruiser, Sword Frigate, Sword Frigate], units: {Forge: {value: 200}}}
  - name: more escorts than the reserves hold
    add: {04-x: {kind: orders, player: ana, do: [{call_up: [3x Sword], into: Blades}]}}
    refused: gothic.call-up
    says: 2x Sword Frigate
  - name: a ship in place of the second squadron
    add: {04-x: {kind: orders, player: ana, do: [{call_up: Lunar, as: Forge, replacing: Adders, leadership: 7}]}}
    refused: gothic.call-up
    says: fewer than 2
  - name: "call-up: a squadron in place of the second squadron"
    add: {04-x: {kind: orders, player: ana, do: [{call_up: [2x Sword], as: Knives, replacing: Adders, leadership: 7}]}}
    state: {players: {ana: {list_value: 585, units: {Adders: {status: replaced}, Knives: {value: 70}}}}}
  - name: "call-up: a flagship that is replaced leaves none"
    add: {04-x: {kind: orders, player: ana, do: [{call_up: Lunar, as: Forge, replacing: Hammer, leadership: 7}]}}
    state: {players: {ana: {flagship: null, resources: 2000}}}
  - name: a call-up with no name
    add: {04-x: {kind: orders, player: ana, do: [call_up: Lunar]}}
    refused: core.schema
  - name: "purchase: escorts without brackets, and a ship with its own figures"
    add:
      04-x:
        kind: orders
        player: ana
        do:
          - {buy: 2x Sword, into: Blades}
          - {buy: Pride, class: Lunar, points: 200, extras: {Captain: 25}, leadership: 9}
          - flagship: Pride
    state: {players: {ana: {resources: 1705, list_value: 615, flagship: Pride, units: {Blades: {value: 175}}}}}
  - name: "leadership: escorts that join a squadron cannot bring their own"
    add: {04-x: {kind: orders, player: ana, do: [{buy: [Sword], into: Blades, leadership: 9}]}}
    warned: gothic.leadership
    state: {players: {ana: {units: {Blades: {leadership: 7}}}}}

  # The force
  - name: bought carriers over the limit, in a full game
    add:
      04-buy: &carriers
        kind: orders
        player: ana
        do: [{buy: Crown, class: Emperor, leadership: 7}, {buy: Throne, class: Emperor, leadership: 7}]
      05-x: &carried
        kind: battle
        round: 1
        sides:
          ana: {vp: 0, units: {Crown: ok, Throne: ok, Blades: ok, Adders: ok}}
          ben: {vp: 0, units: {Jackals: ok, Cur: ok}}
        rolls: {Crown: {experience: 5}, Throne: {experience: 5}, ana: {income: 1}, ben: {income: 1}}
    refused: gothic.force
    says: 16 launch bays
  - name: "force: the same carriers in a smaller game"
    add: {04-buy: *carriers, 05-x: {<<: *carried, points: 1499}}
    state: {battles: {05-x: {outcome: drawn}}}
  - name: "force, escorts: a player left with one squadron needs none"
    add:
      04-x: &skirmish
        kind: battle
        round: 1
        points: 500
        sides: {ana: {vp: 30, units: {Blades: ok}}, ben: {vp: 0, units: {Cur: {lost: 1}}}}
        rolls: {Cur: {losses: 1}, ana: {income: 1}, ben: {income: 1}}
      05-x:
        kind: battle
        round: 2
        sides: {ana: {vp: 0, units: {Blades: ok, Adders: ok}}, ben: {vp: 0, units: {Spite: ok}}}
        rolls: {Spite: {experience: 5}, ana: {income: 1}, ben: {income: 1}}
    state:
      players: {ben: {units: {Cur: {status: destroyed, escorts: []}}}}
      battles: {04-x: {income: {ana: 20}}}          # 10, and 10 for the costliest vessel: an escort

  # Escorts
  - name: "escorts: of two alike, the one on the list goes"
    add:
      04-buy: {kind: orders, player: ana, do: [{buy: [Sword], into: Blades}]}
      05-x:
        <<: *skirmish
        sides: {ana: {vp: 0, units: {Blades: {lost: 4}}}, ben: {vp: 0, units: {Cur: ok}}}
        rolls: {Blades: {losses: [2, 3, 4, 1]}, ana: {income: 1}, ben: {income: 1}}
    state: {players: {ana: {list_value: 580, units: {Blades: {value: 105}}}}}
  - name: a number lost from a mixed squadron
    add:
      04-x: {<<: *skirmish, sides: {ana: {vp: 0, units: {Adders: {lost: 2}}}, ben: {vp: 0, units: {Cur: ok}}}}
    refused: gothic.escorts
    says: mixed squadron
  - name: a class that the squadron does not have
    add:
      04-x: {<<: *skirmish, sides: {ana: {vp: 0, units: {Adders: {lost: [Sword]}}}, ben: {vp: 0, units: {Cur: ok}}}}
    refused: gothic.escorts
  - name: a squadron with a capital ship's fate
    add:
      04-x: {<<: *skirmish, sides: {ana: {vp: 0, units: {Adders: hulk}}, ben: {vp: 0, units: {Cur: ok}}}}
    refused: gothic.escorts
  - name: one number for the dice of two escorts
    add:
      04-x:
        <<: *skirmish
        sides: {ana: {vp: 0, units: {Blades: {lost: 2}}}, ben: {vp: 0, units: {Cur: ok}}}
        rolls: {Blades: {losses: 5}, ana: {income: 1}, ben: {income: 1}}
    refused: core.roll-missing

  # Damage, claims and experience
  - name: every roll that is sure to be owed is named at once
    add:
      04-x:
        <<: *skirmish
        sides: {ana: {vp: 0, units: {Anvil: crippled}}, ben: {vp: 0, units: {Spite: hulk}}}
        rolls: {}
    refused: core.roll-missing
    says: "5 rolls missing: ana: income (d6); ben: income (d6); Anvil: damage (d6, +1 crippled); Anvil: experience (2d6); Spite: damage (d6, -1 hulk)"
  - name: a ship that was a hulk and came through
    add:
      04-x: {<<: *skirmish, sides: {ana: {vp: 0, units: {Anvil: {was_hulk: true}}}, ben: {vp: 0, units: {Cur: ok}}}}
    refused: gothic.damage
  - name: "damage: salvage counts the extras, and the flagship goes with the ship"
    add:
      04-x:
        <<: *skirmish
        sides: {ana: {vp: 0, units: {Hammer: hulk}}, ben: {vp: 230, units: {Jackals: ok}}}
        rolls: {Hammer: {damage: 2}, ana: {income: 1}, ben: {income: 1}}
    state: {players: {ana: {resources: 2115, flagship: null}}, battles: {04-x: {income: {ana: 0, ben: 30}}}}
  - name: a squadron's claim
    add:
      04-x:
        <<: *skirmish
        sides: {ana: {vp: 0, units: {Blades: {crippled_enemies: Spite}}}, ben: {vp: 0, units: {Spite: crippled}}}
    refused: gothic.credit
    says: only capital ships
  - name: a claim on a ship that did not take part
    add:
      04-x:
        <<: *skirmish
        sides: {ana: {vp: 0, units: {Anvil: {crippled_enemies: Woe}}}, ben: {vp: 0, units: {Spite: crippled}}}
    refused: gothic.credit
  - name: a claim on a ship that started crippled
    add:
      04-r: {kind: ruling, reason: Damaged in dock., do: [{set: Spite, heavy_damage: true}]}
      05-x:
        <<: *skirmish
        sides: {ana: {vp: 0, units: {Anvil: {crippled_enemies: Spite}}}, ben: {vp: 0, units: {Spite: ok}}}
    refused: gothic.credit
    says: started the game crippled
  - name: "experience: one ship cripples a battleship and another destroys it"
    add:
      04-x: &kill
        <<: *skirmish
        sides:
          ana: {vp: 300, units: {Hammer: {crippled_enemies: Woe}, Anvil: {destroyed_enemies: Woe}}}
          ben: {vp: 0, units: {Woe: hulk}}
        rolls: {Hammer: {experience: 11}, Anvil: {experience: 11}, Woe: {damage: 1}, ana: {income: 1}, ben: {income: 1}}
    state: {players: {ana: {units: {Hammer: {leadership: 9, kills: 0}, Anvil: {rerolls: 1, kills: 1}}}}}
  - name: "skills: a ship with all six owes no roll"
    add:
      04-r:
        kind: ruling
        reason: A veteran.
        do:
          - set: Anvil
            skills: &six
              [Brilliant Strategy, Damage Control, Improved Thrusters, Nerves of Steel, Fighting Crews, Close Range Targeters]
      05-x:
        <<: *skirmish
        sides: {ana: {vp: 0, units: {Anvil: ok}}, ben: {vp: 0, units: {Cur: ok}}}
        rolls: {Anvil: {experience: 11}, ana: {income: 1}, ben: {income: 1}}
    state: {players: {ana: {units: {Anvil: {skills: *six}}}}}

  # Results
  - name: a side with no victory points
    add: {04-x: {<<: *skirmish, sides: {ana: {units: {Blades: ok}}, ben: {vp: 0, units: {Cur: ok}}}}}
    refused: core.schema
  - name: a forfeit by someone else
    add: {04-x: {kind: battle, round: 1, forfeit: cal, sides: {ana: {}, ben: {}}}}
    refused: gothic.result
  - name: "result: a forfeit's victory points are ignored"
    add: {04-x: {kind: battle, round: 1, forfeit: ben, sides: {ana: {vp: 500}, ben: {}}}}
    warned: gothic.result
    state: {players: {ana: {league_points: 2, vp_for: 0}}}
  - name: "scenario: `last` fails for a player with no result, and a forfeit is one"
    campaign:
      rules: {scenarios: [{last: [won, lost], points: 300}, {points: 500}]}
    add:
      04-x: *skirmish
      05-x: {kind: battle, round: 2, forfeit: ana, sides: {ana: {}, cal: {}}}
      06-x: {kind: battle, round: 2, forfeit: dee, points: 999, sides: {ben: {}, dee: {}}}
      07-x:
        kind: battle
        round: 3
        sides: {ana: {vp: 31, units: {Blades: ok}}, ben: {vp: 0, units: {Jackals: ok}}}
        rolls: {ana: {income: 1}, ben: {income: 1}}
    state: {battles: {04-x: {points: 500}, 07-x: {points: 300, winners: [ana]}}}

  # The table and the play-offs
  - name: "playoffs: three level in a ring go by victory-point difference, then by listing"
    add:
      04-x: {<<: *skirmish, sides: {ana: {vp: 0, units: {Blades: ok}}, ben: {vp: 99, units: {Cur: ok}}}}
      05-x: {kind: battle, round: 2, forfeit: ben, sides: {ben: {}, cal: {}}}
      06-x: {kind: battle, round: 3, forfeit: cal, sides: {ana: {}, cal: {}}}
    state: {standings: [ben, cal, ana, dee]}
  - name: "playoffs: of three players two go to the final, and a dead heat to the higher place"
    campaign: &three
      players: {ana: {faction: Imperial Navy}, ben: {faction: Chaos}, cal: {faction: Orks}}
      rules: {rounds: 1}
    add:
      04-x: &ben-wins {kind: battle, round: 1, forfeit: ana, sides: {ana: {}, ben: {}}}
      05-x: {<<: *skirmish, round: Final, sides: {ana: {vp: 50, units: {Blades: ok}}, ben: {vp: 50, units: {Cur: ok}}}}
    state:
      {stage: done, winner: ben, seeds: [ben, ana], battles: {05-x: {winners: [ben], outcome: drawn, income: {ben: 10}}}}
  - name: a semi-final with three players
    campaign: *three
    add: {04-x: *ben-wins, 05-x: {<<: *ben-wins, round: semi-final}}
    refused: gothic.playoffs
    says: the final of ben against ana
  - name: an advance after the league
    add: {04-x: {kind: advance}, 05-x: {kind: advance}}
    refused: gothic.playoffs
  - name: a league game after the league
    add: {04-x: {kind: advance}, 05-x: *ben-wins}
    refused: gothic.playoffs
  - name: a semi-final played twice
    add:
      04-x: {kind: advance}
      05-x: &semi {kind: battle, round: semi-final, forfeit: dee, sides: {ana: {}, dee: {}}}
      06-x: *semi
    refused: gothic.playoffs
  - name: "playoffs: a ruling reorders the seeds until a play-off is in"
    add:
      04-x: {kind: advance}
      05-x: {kind: ruling, reason: Sportsmanship., do: [{adjust: dee, league_points: 1}]}
      06-x: {kind: battle, round: semi-final, forfeit: cal, sides: {cal: {}, dee: {}}}
      07-x: {kind: ruling, reason: Painting., do: [{adjust: cal, league_points: 2}]}
    state: {seeds: [dee, ana, ben, cal]}
  - name: "playoffs: an amendment that cuts the rounds ends the league"
    add:
      04-x: *ben-wins
      05-x: &cal-wins {kind: battle, round: 1, forfeit: dee, sides: {cal: {}, dee: {}}}
      06-x: {kind: amendment, reason: Out of time., rules: {rounds: 1}}
    state: {stage: semi-finals, seeds: [ben, cal, ana, dee]}
  - name: an amendment to more rounds than can be filled
    add: {04-x: {kind: amendment, reason: More., rules: {rounds: 7}}}
    refused: gothic.schedule
    says: "rounds: 6"
  - name: the default rounds for two players
    after: null
    campaign: {players: {ana: {faction: Imperial Navy}, ben: {faction: Chaos}}}
    refused: gothic.schedule
    in: campaign
    says: "rounds: 2"
  - name: a round that is no round
    add: {04-x: {<<: *ben-wins, round: quarter-final}}
    refused: core.schema

  # Other pairings and tie-breaks
  - name: "playoffs: the club's own order of tie-breaks"
    campaign: {rules: {tie_breaks: [fewest score]}}
    add:
      04-x: {<<: *skirmish, sides: {ana: {vp: 9, units: {Blades: ok}}, ben: {vp: 5, units: {Cur: ok}}}}
    state: {standings: [ben, ana, cal, dee]}
  - name: a tie-break that is none
    after: null
    campaign: {rules: {tie_breaks: [head-to-hed]}}
    refused: core.schema
    in: campaign
    says: Did you mean head-to-head?
  - name: "schedule: the organiser's own fixtures end the league"
    campaign: &own {rules: {pairings: organiser, rounds: 1, fixtures: [{round: 1, players: [ben, ana]}]}}
    add: {04-x: *ben-wins}
    state: {stage: semi-finals}
  - name: a game that the organiser has not listed
    campaign: *own
    add: {04-x: *cal-wins}
    refused: gothic.schedule
    says: no game of cal and dee in round 1

  # Joining and leaving. Entries are dated from 1 January 2027, a day each.
  - name: "schedule: one who has left keeps their results, but holds up no round and has no seed"
    campaign: &left
      players: {ana: {faction: Imperial Navy}, ben: {faction: Chaos}, cal: {faction: Orks, left: 2027-01-04}, dee: {faction: Tau}}
      rules: {rounds: 2}
    add:
      04-x: *cal-wins
      05-x: *ben-wins
      06-x: {<<: *ben-wins, round: 2}
    state: {stage: final, standings: [ben, cal, ana, dee], seeds: [ben, ana]}
  - name: "schedule: the final follows at once when the last fixture leaves with its player"
    campaign: {<<: *left, rules: {rounds: 1}}
    add: {04-x: *ben-wins, 05-x: {<<: *ben-wins, round: final}}
    state: {winner: ben}
  - name: "schedule: a win after leaving counts, with a warning"
    campaign: *left
    add: {04-x: *ben-wins, 05-x: *cal-wins}
    warned: gothic.schedule
    says: left on 2027-01-04
    state: {players: {cal: {league_points: 2}}}
  - name: "schedule: a forfeit after leaving"
    campaign: *left
    add: {04-x: *ben-wins, 05-x: {<<: *cal-wins, forfeit: cal}}
    state: {players: {dee: {league_points: 2}}}
  - name: "schedule: one who joins later does not reopen the league"
    campaign: &joins
      players: {ana: {faction: Imperial Navy}, ben: {faction: Chaos}, cal: {faction: Orks}, dee: {faction: Tau, joined: 2027-01-05}}
      rules: {rounds: 1}
    add: {04-x: *ben-wins, 05-x: {kind: news, title: Dee arrives}}
    state: {stage: final, seeds: [ben, ana]}
  - name: "schedule: a game before joining counts, with a warning"
    campaign: *joins
    add: {04-x: *cal-wins}
    warned: gothic.schedule
    says: only joined on 2027-01-05
    state: {standings: [cal, ana, ben, dee]}

  # Changes to a class that several fleets have
  - name: a new price needs no fleet when only one fleet in play has the class
    add:
      04-x: &lunar {kind: amendment, reason: Re-costed., catalog: {Lunar: {points: 190}}}
      05-x: &buy-lunar {kind: orders, player: ana, do: [{buy: Forge, class: Lunar, leadership: 7}]}
    state: &dearer {players: {ana: {resources: 1810, units: {Forge: {value: 190}}}}}
  - name: nor does one in catalog.yaml
    files: {catalog.yaml: {Lunar: {points: 190}}}
    add: {04-x: *buy-lunar}
    state: *dearer
  - name: a new price with no fleet, when two fleets in play have the class
    campaign:
      players: {ana: {faction: Imperial Navy}, ben: {faction: Chaos}, cal: {faction: Adeptus Mechanicus}}
    add: {04-x: *lunar}
    refused: core.unknown-name
    says: Lunar Class Cruiser (Adeptus Mechanicus)
  - name: a fleet that joins later does not upset an earlier price
    campaign:
      players: {ana: {faction: Imperial Navy}, ben: {faction: Chaos}, cal: {faction: Adeptus Mechanicus, joined: 2027-01-05}}
    add: {04-x: *lunar, 05-x: *buy-lunar}
    state: *dearer
  - name: a new price goes to a fleet still to join, if no other has the class
    after: null
    campaign:
      players: {ana: {faction: Imperial Navy, joined: 2027-01-02}, ben: {faction: Chaos}, cal: {faction: Orks}}
    add: {01-x: *lunar, 02-ana: *ana}
    state: {players: {ana: {units: {Hammer: {value: 240}}}}}

  # Rulings
  - name: "skills: one that a ruling gave in another letter case is rolled again"
    add:
      04-x: {kind: ruling, reason: A prize., do: [{set: Anvil, skills: [damage control]}]}
      05-x:
        kind: battle
        round: 1
        points: 500
        sides: {ana: {vp: 0, units: {Anvil: ok}}, ben: {vp: 0, units: {Jackals: ok}}}
        rolls: {Anvil: {experience: 11, skill: [2, 1]}, ana: {income: 1}, ben: {income: 1}}
    state: {players: {ana: {units: {Anvil: {skills: [damage control, Brilliant Strategy]}}}}}
  - name: "purchase: a ruling names classes of the player's own fleet"
    add:
      04-x:
        kind: ruling
        reason: The list was mistyped.
        do: [{set: Anvil, class: Tyrant}, {set: Blades, escorts: [4x Sword]}, {set: ana, reserves: [Cobra]}]
    state: {players: {ana: {list_value: 655, reserves: [Cobra Destroyer], units: {Anvil: {class: Tyrant Class Cruiser}}}}}
  - name: a ruling that gives a capital ship escorts
    add: {04-x: {kind: ruling, reason: A slip., do: [{set: Anvil, escorts: [Sword]}]}}
    refused: core.schema
  - name: a ruling that makes an enemy the flagship
    add: {04-x: {kind: ruling, reason: A slip., do: [{set: ana, flagship: Woe}]}}
    refused: core.schema

# Allies, three sides, and two planets.
#   Northgate   Ash Plain   Red Hills   Skullhold        Boreas: Icecap   Floe
#          Marsh        Ford       Quarry
campaign:
  format: 1
  title: Allies and third parties
  ruleset: arcadia
  players:
    ana: {faction: Imperial Guard, side: Imperium}
    ben: {faction: Orks}
    cat: {faction: Imperial Guard, side: imperium}
    dev: {faction: Tau}
files:
  map.yaml:
    planets:
      Arcadia:
        Northgate: {at: [0, 0], city: true}
        Ash Plain: {at: [1, 0]}
        Red Hills: {at: [2, 0]}
        Skullhold: {at: [3, 0], city: true}
        Marsh: {at: [0, 1]}
        Ford: {at: [1, 1]}
        Quarry: {at: [2, 1]}
      Boreas:
        Icecap: {at: [0, 0]}
        Floe: {at: [1, 0]}
log:
  01-ana: &ana
    kind: roster
    player: ana
    resources: 60
    regions: [Northgate]
    centres: [Northgate]
    forces: {Army: {points: 1500, at: Ash Plain}}
  02-ben: &ben
    kind: roster
    player: ben
    resources: 60
    regions: [Skullhold]
    centres: [Skullhold]
    forces: {Mob: {points: 2000, at: Red Hills}}
  03-cat: &cat {kind: roster, player: cat, resources: 10, forces: {Guard: {points: 1200, at: Ash Plain}}}
  04-dev: {kind: roster, player: dev, forces: {Cadre: {points: 1100, at: Quarry}}}
  05-ana: {kind: orders, turn: 1, player: ana, do: [{move: Army, to: Red Hills}]}
  06-cat: {kind: orders, turn: 1, player: cat, do: [{move: Guard, to: Red Hills}]}
  07-dev: {kind: orders, turn: 1, player: dev, do: [{move: Cadre, to: Red Hills}]}
  08-advance: &advance
    kind: advance
    turn: 1
    rolls: &quiet {Army: {event: 7}, Mob: {event: 7}, Guard: {event: 7}, Cadre: {event: 7}}
cases:
  - name: "control: a roster starts in an ally's region, which stays the ally's"
    after: 03-cat
    state: {regions: {Ash Plain: {holder: ana}}, players: {cat: {forces: {Guard: {at: Ash Plain}}}}}

  - name: "control: but may not claim it"
    after: 02-ben
    add: {03-cat: {<<: *cat, regions: [Ash Plain]}}
    refused: arcadia.control

  - name: "control: nor build in it"
    after: 02-ben
    add: {03-cat: {<<: *cat, forts: [Ash Plain]}}
    refused: arcadia.control
    says: Ash Plain is not cat's region

  - name: "control: nor start in an enemy's"
    after: 02-ben
    add: {03-cat: {<<: *cat, forces: {Guard: {points: 1200, at: Skullhold}}}}
    refused: arcadia.control

  - name: "control: of allies in a new region the larger takes it"
    after: 04-dev
    add:
      03-cat: {<<: *cat, forces: {Guard: {points: 1501, at: Ash Plain}}}
      05-ana: {kind: orders, turn: 1, player: ana, do: [{move: Army, to: Ford}]}
      06-cat: {kind: orders, turn: 1, player: cat, do: [{move: Guard, to: Ford}]}
      07-advance: *advance
    state: {regions: {Ford: {holder: cat}, Ash Plain: {holder: ana}}}

  - name: "control: an ally passes through"
    after: 04-dev
    add:
      05-cat: {kind: orders, turn: 1, player: cat, do: [{move: Guard, to: Northgate}]}
      06-advance: *advance
    state: {regions: {Northgate: {holder: ana}}}

  - name: "supply: an ally's centre gives none, even of the same race"
    after: 04-dev
    add: {05-cat: {kind: orders, turn: 1, player: cat, do: [{reinforce: Guard, resources: 1}]}}
    refused: arcadia.supply

  - name: "supply: an ally's region carries it"
    after: 04-dev
    add:
      03-cat: {<<: *cat, regions: [Marsh], centres: [Marsh], forces: {Guard: {points: 1200, at: Northgate}}}
      05-cat: {kind: orders, turn: 1, player: cat, do: [{reinforce: Guard, resources: 1}]}
      06-advance: *advance
    state: {players: {cat: {resources: 9, forces: {Guard: {points: 1220}}}}}

  - name: "turn: the second of two allies to fortify a region pays nothing"
    after: 04-dev
    add:
      05-ana: {kind: orders, turn: 1, player: ana, do: [{fortify: Army}]}
      06-cat: {kind: orders, turn: 1, player: cat, do: [{fortify: Guard}]}
      07-advance: *advance
    warned: arcadia.turn
    says: Ash Plain is fortified already
    state: {regions: {Ash Plain: {fortified: true}}, players: {ana: {resources: 50}, cat: {resources: 10}}}

  - name: "turn: filed orders change nothing until the advance"
    after: 04-dev
    add: {05-ana: {kind: orders, turn: 1, player: ana, do: [{raise: Levy, resources: 50, at: Northgate}]}}
    state: {players: {ana: {resources: 60, forces: {Levy: null}}}}

  - name: "turn: the order of a force that is then merged lapses"
    after: 04-dev
    add:
      01-ana: {<<: *ana, forces: &two {Army: {points: 1000, at: Ash Plain}, Levy: {points: 1000, at: Ash Plain}}}
      05-ana: {kind: orders, turn: 1, player: ana, do: [{construct: Levy}, {merge: Levy, into: Army}]}
      06-advance: *advance
    warned: arcadia.turn
    state: {regions: {Ash Plain: {centre: null}}, players: {ana: {resources: 60, forces: {Army: {points: 2000}}}}}

  - name: "fortify: one player's two forces on the same work"
    after: 04-dev
    add:
      01-ana: {<<: *ana, forces: *two}
      05-ana: {kind: orders, turn: 1, player: ana, do: [{fortify: Army}, {fortify: Levy}]}
    refused: arcadia.fortify

  - name: "construct: not in an ally's region"
    after: 04-dev
    add:
      03-cat: {<<: *cat, resources: 50}
      05-cat: {kind: orders, turn: 1, player: cat, do: [{construct: Guard}]}
    refused: arcadia.construct

  - name: "raze: razing comes first, so a fort of the same turn stands"
    after: 04-dev
    add:
      01-ana: {<<: *ana, forces: *two}
      05-ruling: &foreign {kind: ruling, reason: An old camp., do: [{set: Ash Plain, centre: Orks}]}
      06-ana: {kind: orders, turn: 1, player: ana, do: [{fortify: Army}, {raze: Levy}]}
      07-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Levy: {event: 7}}}
    state: {regions: {Ash Plain: {centre: null, fortified: true}}}

  - name: "construct: not in the turn of the razing"
    after: 04-dev
    add:
      01-ana: {<<: *ana, forces: *two}
      05-ruling: *foreign
      06-ana: {kind: orders, turn: 1, player: ana, do: [{raze: Levy}, {construct: Army}]}
    refused: arcadia.construct
    says: Raze it this turn

  - name: "force-size: 5,500 points make four forces"
    after: 04-dev
    add:
      01-ana: {<<: *ana, resources: 200}
      05-ana: {kind: orders, turn: 1, player: ana, do: [{reinforce: Army, resources: 200}]}
      06-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Army 2: {event: 7}, Army 3: {event: 7}, Army 2 2: {event: 7}}}
    state: {players: {ana: {forces: {Army: {points: 1375}, Army 2: {points: 1375}, Army 3: {points: 1375}, Army 2 2: {points: 1375}}}}}

  - name: "force-size: a number past all reason is refused at once"
    after: 04-dev
    add: {05-ana: {kind: orders, turn: 1, player: ana, do: [{reinforce: Army, resources: 999999999}]}}
    refused: arcadia.force-size

  - name: "force-size: limits that would leave halves too small"
    after: null
    campaign: {rules: {smallest_force: 1500}}
    refused: arcadia.force-size
    in: campaign

  - name: "force-size: an army list that is missing refuses nothing"
    after: null
    add: {01-ana: {<<: *ana, forces: {Army: {points: 1500, at: Ash Plain, list: lists/none.rosz}}}}
    warned: arcadia.force-size
    state: {players: {ana: {forces: {Army: {points: 1500}}}}}

  - name: "move: to another planet"
    after: 04-dev
    add: {05-ana: {kind: orders, turn: 1, player: ana, do: [{move: Army, to: Icecap}]}}
    refused: arcadia.move

  - name: "move: allies add their points in a swap"
    after: 06-cat
    add:
      07-ben: {kind: orders, turn: 1, player: ben, do: [{move: Mob, to: Ash Plain}]}
      08-advance: *advance
    state: {pending: {Red Hills: {players: [ana, cat, ben], points: 2000}, Ash Plain: null}}

  - name: "move: no works in a contested region"
    add:
      09-close: &close {kind: advance, turn: 1}
      10-ben: {kind: orders, turn: 2, player: ben, do: [{fortify: Mob}]}
    refused: arcadia.move

  - name: "battle: the two largest sides fight, and the third waits"
    state: {pending: {Red Hills: {players: [ana, cat, ben], points: 2000}}}

  - name: "battle: the third side cannot report"
    add: {09-battle: {kind: battle, turn: 1, at: Red Hills, sides: {ben: {units: {Mob: ok}}, dev: {units: {Cadre: ok}}}}}
    refused: arcadia.battle
    says: ana and cat against ben

  - name: "battle: allies' losses count together against the size"
    add:
      09-battle:
        kind: battle
        turn: 1
        at: Red Hills
        points: 500
        sides: {ana: {units: {Army: {lost: 300}}}, cat: {units: {Guard: {lost: 201}}}, ben: {units: {Mob: ok}}}
    refused: arcadia.battle

  - name: "battle: a force cannot lose more than it has"
    add: {09-battle: {kind: battle, turn: 1, at: Red Hills, sides: {cat: {units: {Guard: {lost: 1201}}}, ben: {units: {Mob: ok}}}}}
    refused: arcadia.battle

  - name: "battle: a force has no ship's details"
    add: {09-battle: {kind: battle, turn: 1, at: Red Hills, sides: {cat: {units: {Guard: crippled}}, ben: {units: {Mob: ok}}}}}
    refused: core.schema

  - name: "battle: a winner who was not in it"
    add: {09-battle: {kind: battle, turn: 1, at: Red Hills, winner: dev, sides: {cat: {units: {Guard: ok}}, ben: {units: {Mob: ok}}}}}
    refused: arcadia.battle

  - name: "withdraw: it takes an ally who is not listed, and the third side then fights"
    add:
      09-battle: {kind: battle, turn: 1, at: Red Hills, winner: ben, sides: {ana: {units: {Army: {lost: 100}}, withdraw: true}, ben: {units: {Mob: ok}}}}
      10-advance: {<<: *advance, turn: 2}
    state:
      pending: {Red Hills: {players: [ben, dev], points: 1100}}
      players: {ana: {forces: {Army: {at: Ash Plain}}}, cat: {forces: {Guard: {at: Ash Plain}}}}
      battles: {09-battle: {winners: [ben]}}

  - name: "withdraw: both sides leave, and the third takes the region"
    add:
      09-battle: {kind: battle, turn: 1, at: Red Hills, sides: {ana: {withdraw: true}, ben: {withdraw: true}}}
    state: {regions: {Red Hills: {holder: dev}}, players: {ben: {forces: {Mob: {at: Skullhold}}}}}

  - name: "withdraw: not by choice with nowhere to go"
    add:
      02-ben: {<<: *ben, regions: [], centres: []}
      09-battle: {kind: battle, turn: 1, at: Red Hills, sides: {ana: {units: {Army: ok}}, ben: {units: {Mob: ok}, withdraw: true}}}
    refused: arcadia.withdraw
    says: nowhere to go

  - name: "weak: no link with an ally, and no supply from one"
    add:
      09-battle:
        {kind: battle, turn: 1, at: Red Hills, winner: cat, sides: {ana: {}, cat: {units: {Guard: {lost: 201}}}, ben: {units: {Mob: ok}}}}
    state:
      players: {cat: {resources: 10, forces: {Guard: {status: destroyed}}}, ana: {forces: {Army: {points: 1500, at: Red Hills}}}}
      battles: {09-battle: {winners: [ana, cat]}}

  - name: "weak: the orders' if_weak holds for the turn's battles"
    add:
      01-ana: {<<: *ana, forces: {Army: {points: 1500, at: Ash Plain}, Levy: {points: 1000, at: Northgate}}}
      05-ana: {kind: orders, turn: 1, player: ana, if_weak: reinforce, do: [{move: Army, to: Red Hills}]}
      08-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Levy: {event: 7}}}
      09-battle: {kind: battle, turn: 1, at: Red Hills, sides: {ana: {units: {Army: {lost: 510}}}, ben: {units: {Mob: ok}}}}
    state: {players: {ana: {resources: 59, forces: {Army: {points: 1010, at: Red Hills}, Levy: {points: 1000}}}}}

  - name: "weak: the nearest along the chain, then the weakest"
    after: 04-dev
    add:
      01-ana:
        <<: *ana
        forces:
          Army: {points: 1000, at: Ford}
          Far: {points: 1000, at: Northgate}
          Strong: {points: 1200, at: Ash Plain}
          Weak: {points: 1100, at: Marsh}
      05-advance:
        kind: advance
        turn: 1
        rolls: {<<: *quiet, Army: {event: 12, event_table: 3, misfortune: 2}, Far: {event: 7}, Strong: {event: 7}, Weak: {event: 7}}
    state: {players: {ana: {forces: {Army: {status: merged}, Weak: {points: 2000}, Far: {points: 1000}, Strong: {points: 1200}}}}}

  - name: "events: a raid that leaves a force weak changes the battle that it is in"
    add:
      08-advance: &raided {kind: advance, turn: 1, rolls: {<<: *quiet, Army: {event: 12, event_table: 1}}}
      09-raid: {kind: battle, turn: 1, against: raiders, sides: {ana: {units: {Army: destroyed}}}}
    state: {phase: battles, pending: {Red Hills: {players: [cat, ben], points: 1200}}}

  - name: "battle: it lapses when a side is gone"
    add:
      08-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Mob: {event: 12, event_table: 2}}}
      09-raid: {kind: battle, turn: 1, against: raiders, sides: {ben: {units: {Mob: {lost: 2000}}}}}
    state: {turn: 2, pending: {}, finished: false, regions: {Red Hills: {holder: ben}}}

  - name: "events: a raid lapses when its force is destroyed first"
    add:
      08-advance: *raided
      09-battle: {kind: battle, turn: 1, at: Red Hills, sides: {ana: {units: {Army: {lost: 1500}}}, ben: {units: {Mob: ok}}}}
    state: {turn: 2, players: {ana: {raids: []}}}

  - name: "events: no one withdraws from a raid"
    add:
      08-advance: *raided
      09-raid: {kind: battle, turn: 1, against: raiders, sides: {ana: {units: {Army: ok}, withdraw: true}}}
    refused: arcadia.events

  - name: "battle: a raid that was never rolled"
    add: {09-raid: {kind: battle, turn: 1, against: raiders, sides: {ana: {units: {Army: ok}}}}}
    refused: arcadia.battle

  - name: "scenario: a 12 that is not rolled again"
    add: {08-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Red Hills: {scenario: 12}}}}
    refused: core.roll-missing

  - name: "scenario: a report may name another of the table than was rolled"
    add:
      08-advance: {kind: advance, turn: 1, rolls: {<<: *quiet, Red Hills: {scenario: 1}}}
      09-battle: {kind: battle, turn: 1, at: Red Hills, scenario: night fight, sides: {ana: {}, ben: {}}}
    state: {battles: {09-battle: {scenario: Night Fight}}}

  - name: "unplayed: dice take from the largest force first, and an unplayed raid lapses"
    campaign: {rules: {unplayed: dice}}
    add:
      08-advance: *raided
      09-close: {kind: advance, turn: 1, rolls: {Army: {skirmish: 1}, Mob: {skirmish: 4}}}
    state:                                                        # a twentieth of 2000 is 100
      turn: 2
      players: {ana: {raids: [], forces: {Army: {points: 1100}}}, cat: {forces: {Guard: {points: 1200}}}, ben: {forces: {Mob: {points: 1900}}}}

  - name: "end: a side wins on its players' revenue together"
    campaign: {rules: {turns: 1}}
    add:
      03-cat: {<<: *cat, regions: [Marsh]}
      09-close: *close
    state: {finished: true, winner: Imperium, turn: 1, phase: null}   # 12 + 1 + 1 against 12 + 1

  - name: "end: a tie has no winner"
    campaign: {rules: {turns: 1}}
    add: {09-close: *close}
    state: {finished: true, winner: null}

  - name: "turn: a ruling that moves a force away ends its battle, and one that swells a force splits it"
    add: {09-ruling: {kind: ruling, reason: Mended., do: [{set: Mob, at: Skullhold}, {adjust: Mob, points: 101}]}}
    state: {pending: {}, players: {ben: {forces: {Mob: {points: 1051}, Mob 2: {points: 1050, at: Skullhold}}}}}

  # Forfeits and results alone

  - name: "forfeit: allies win together, and the side that gave up withdraws"
    add: {09-x: &forfeit {kind: battle, turn: 1, at: Red Hills, forfeit: ben, sides: {ana: {}, cat: {}, ben: {}}}}
    state:
      battles: {09-x: {winners: [ana, cat]}}
      players: {ben: {forces: {Mob: {at: Skullhold, points: 2000}}}, ana: {forces: {Army: {at: Red Hills}}}}

  - name: "forfeit: by one ally is by both"
    add: {09-x: {<<: *forfeit, forfeit: cat}}
    state:
      battles: {09-x: {winners: [ben]}}
      players: {ana: {forces: {Army: {at: Ash Plain}}}, cat: {forces: {Guard: {at: Ash Plain}}}}

  - name: "forfeit: by everyone is a stand-off"
    add: {09-x: {<<: *forfeit, forfeit: [ana, ben, cat]}}
    state: {turn: 2, battles: {09-x: {winners: []}}, players: {ben: {forces: {Mob: {at: Red Hills, points: 2000}}}}}

  - name: "forfeit: by everyone goes to the dice, if unplayed battles do"
    campaign: {rules: {unplayed: dice}}
    add: {09-x: {<<: *forfeit, forfeit: [ana, ben], rolls: {Army: {skirmish: 3}, Mob: {skirmish: 1}}}}
    state: {players: {ben: {forces: {Mob: {points: 1700}}}, ana: {forces: {Army: {points: 1400}}}}}

  - name: "forfeit: by someone who is waiting their turn there"
    add: {09-x: {<<: *forfeit, forfeit: dev}}
    refused: arcadia.forfeit

  - name: "forfeit: each of a player's raids lapses with a report of its own"
    after: 04-dev
    add:
      01-ana: {<<: *ana, forces: {Army: {points: 1500, at: Ash Plain}, Second: {points: 1000, at: Northgate}}}
      05-advance: {<<: *advance, rolls: {<<: *quiet, Army: &raid {event: [6, 6], event_table: 1}, Second: *raid}}
      06-x: &no-raid {kind: battle, date: 2027-01-09, turn: 1, against: raiders, points: 1000, forfeit: [ana], sides: {ana: {}}}
      07-x: {<<: *no-raid, points: 1500}
    state: {turn: 2, battles: {06-x: {at: Northgate}, 07-x: {at: Ash Plain}}}

  - name: "result-only: no one has losses"
    add: {09-x: {kind: battle, turn: 1, at: Red Hills, result_only: true, winner: cat, sides: {ana: {}, cat: {}, ben: {}}}}
    state: {battles: {09-x: {winners: [ana, cat]}}, players: {ben: {forces: {Mob: {points: 2000}}}}}

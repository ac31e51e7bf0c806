# Five places in a row, with one more beside the middle:  Keep - Wood - Bridge - Marsh - Port, and Hill.
campaign:
  format: 1
  title: The Vale
  ruleset: territory
  organisers: [ana]
  players: &two
    ana: {name: Ana}
    ben: {name: Ben}
  rules: {round_battles: 0}

files:
  map.yaml:
    places:
      Keep: {home: ana, borders: [Wood]}
      Wood: {borders: [Bridge]}
      Bridge: {borders: [Marsh, Hill], kind: town, income: 10}
      Marsh: {holder: ben, borders: [Port]}
      Port: {home: ben}
      Hill:

log:
  01-wood: {kind: battle, date: 2030-01-01, at: Wood, winner: ana, sides: [ana, ben]}
  02-bridge: {kind: battle, date: 2030-01-02, at: Bridge, winner: ben, sides: [ana, ben]}
  03-challenge: {kind: orders, date: 2030-01-03, player: ana, do: [{challenge_for: Bridge}]}

cases:
  - name: "territory.ground, territory.capture: the winner takes an unclaimed place"
    after: 02-bridge
    state:
      territory: {Keep: {holder: ana, home_of: ana}, Wood: {holder: ana}, Bridge: {holder: ben}, Hill: {holder: null}}
      players: {ana: {places_held: 2, places_taken: 0}, ben: {places_held: 3}}

  - name: "territory.challenge: a battle between the two is for the place, with no `at`"
    after: 03-challenge
    add: {04: {kind: battle, date: 2030-01-04, winner: ana, sides: [ana, ben]}}
    state: {territory: {Bridge: {holder: ana, challenger: null}}, players: {ana: {places_taken: 1}}}

  - name: "territory.capture: a draw changes nothing, and ends the challenge"
    after: 03-challenge
    add: {04: {kind: battle, date: 2030-01-04, draw: yes, sides: [ana, ben]}}
    state: {territory: {Bridge: {holder: ben, challenger: null}}}

  - name: "territory.capture: a small win does not take a place, but a large one does"
    after: 03-challenge
    add:
      04: {kind: amendment, date: 2030-01-04, reason: Harder., rules: {capture_margin: 10}}
      05: {kind: battle, date: 2030-01-05, at: Bridge, sides: {ana: 19, ben: 10}}
      06: {kind: battle, date: 2030-01-06, at: Wood, sides: {ana: 10, ben: 20}}
    state: {territory: {Bridge: {holder: ben}, Wood: {holder: ben}}}

  - name: a margin needs scores
    campaign: {rules: {capture_margin: 10}}
    after: 01-wood
    refused: territory.capture

  - name: "territory.challenge: a declined challenge gives the place up"
    after: 03-challenge
    add: {04: {kind: orders, date: 2030-01-04, player: ben, do: [{decline_challenge: Bridge}]}}
    state: {territory: {Bridge: {holder: ana}}}

  - name: "territory.challenge: so does one that is not answered in time"
    after: 03-challenge
    add: {04: {kind: deadline, date: 2030-01-18}}
    state: {territory: {Bridge: {holder: ana}}}

  - name: "territory.challenge: the last day is still in time, and an accepted challenge waits"
    after: 03-challenge
    add:
      04: {kind: orders, date: 2030-01-17, player: ben, do: [{accept_challenge: Bridge}]}
      05: {kind: deadline, date: 2030-06-01}
    state: {territory: {Bridge: {holder: ben, challenger: ana}}}

  - name: "territory.challenge: a battle that was played in time may be reported later"
    after: 03-challenge
    add: {04: {kind: battle, date: 2030-01-17, accepted: 2030-01-20, winner: ben, sides: [ana, ben]}}
    state: {territory: {Bridge: {holder: ben}}, players: {ana: {places_taken: 0}}}

  - name: "territory.challenge: the challenger can withdraw"
    after: 03-challenge
    add:
      04: {kind: orders, date: 2030-01-04, player: ana, do: [{withdraw_challenge: Bridge}]}
      05: {kind: deadline, date: 2030-06-01}
    state: {territory: {Bridge: {holder: ben, challenger: null}}}

  - name: only the defender can decline
    after: 03-challenge
    add: {04: {kind: orders, date: 2030-01-04, player: ana, do: [{decline_challenge: Bridge}]}}
    refused: territory.challenge

  - name: a challenge that is sent twice is refused
    after: 03-challenge
    add: {04: {kind: orders, date: 2030-01-04, player: ana, do: [{challenge_for: Bridge}]}}
    refused: territory.challenge
    says: already

  - name: a player's open challenges are limited
    campaign: {rules: {open_challenges: 1, must_touch: false}}
    after: 03-challenge
    add: {04: {kind: orders, date: 2030-01-04, player: ana, do: [{challenge_for: Hill}]}}
    refused: territory.challenge

  - name: a club can require a challenge first
    campaign: {rules: {challenge_first: true}}
    after: 01-wood
    refused: territory.challenge

  - name: a place must touch the challenger's ground
    after: 02-bridge
    add: {04: {kind: orders, date: 2030-01-04, player: ana, do: [{challenge_for: Marsh}]}}
    refused: territory.reach
    says: does not touch

  - name: a home is safe
    after: 02-bridge
    add:
      04: {kind: battle, date: 2030-01-04, at: Wood, winner: ben, sides: [ana, ben]}
      05: {kind: battle, date: 2030-01-05, at: Keep, winner: ben, sides: [ana, ben]}
    refused: territory.reach
    says: home

  - name: the first rounds can be kept for unclaimed places
    campaign: {rules: {unclaimed_rounds: 1, round_battles: 0}}
    after: 03-challenge
    refused: territory.reach
    says: Only unclaimed

  - name: "territory.foothold: a player who loses their last place takes a new home"
    campaign: {rules: {protect_homes: false}}
    after: 02-bridge
    add:
      04: {kind: battle, date: 2030-01-04, at: Wood, winner: ben, sides: [ana, ben]}
      05: {kind: battle, date: 2030-01-05, at: Keep, winner: ben, sides: [ana, ben]}
      06: {kind: orders, date: 2030-01-06, player: ana, do: [{foothold: Hill}]}
    state: {territory: {Hill: {holder: ana, home_of: ana}, Keep: {holder: ben, home_of: null}}}

  - name: a foothold is unclaimed while any place is
    campaign: {players: {<<: *two, cal: {joined: 2030-01-04}}}
    after: 02-bridge
    add: {04: {kind: orders, date: 2030-01-04, player: cal, do: [{foothold: Marsh}]}}
    refused: territory.foothold

  - name: "territory.foothold: on a full map it comes from the player who holds the most"
    campaign: {players: {<<: *two, cal: {joined: 2030-01-05}}}
    after: 02-bridge
    add:
      04: {kind: battle, date: 2030-01-04, at: Hill, winner: ben, sides: [ana, ben]}
      05: {kind: orders, date: 2030-01-05, player: cal, do: [{foothold: Marsh}]}
    state: {territory: {Marsh: {holder: cal}}, players: {cal: {treasury: 20}}}

  - name: "territory.ground: a leaver's places become unclaimed, and the challenge lapses"
    campaign: {players: {ana: {}, ben: {left: 2030-01-10}}}
    after: 03-challenge
    add: {04: {kind: deadline, date: 2030-02-01}}
    state: {territory: {Bridge: {holder: null, challenger: null}, Port: {holder: null}}}

  - name: "territory.income, territory.building, territory.rounds: a round pays for each place and mine"
    after: 02-bridge
    add:
      04: {kind: orders, date: 2030-01-04, player: ben, do: [{build_at: Marsh, building: Mine}]}
      05: {kind: advance, date: 2030-01-05}
    state: {round: 2, players: {ana: {treasury: 30}, ben: {treasury: 30}}}

  - name: "territory.income: it can be paid after each battle"
    campaign: {rules: {income_after: battle}}
    after: 02-bridge
    state: {players: {ana: {treasury: 40}, ben: {treasury: 55}}}

  - name: a building must be paid for
    after: 02-bridge
    add: {04: {kind: orders, date: 2030-01-04, player: ben, do: [{build_at: Bridge, building: Fort}]}}
    refused: core.funds

  - name: "territory.rounds, territory.victory: the war ends with its final round"
    campaign: {rules: {final_round: 2}}
    after: 02-bridge
    state: {finished: true, winner: ben}

  - name: "territory.victory: or with a number of places"
    campaign: {rules: {places_to_win: 3}}
    after: 02-bridge
    state: {finished: true, winner: ben}

  - name: "territory.victory: or after its last day, where the treasury breaks a tie"
    campaign: {rules: {war_ends: 2030-01-31}}
    after: 01-wood
    add:
      04: {kind: orders, date: 2030-01-04, player: ana, do: [{build_at: Keep, building: Mine}]}
      05: {kind: deadline, date: 2030-02-01}
    state: {finished: true, winner: ben}

  - name: "territory.alliance: allies reach from each other's ground, defend it, and win together"
    campaign:
      players: {ana: {team: North}, ben: {team: South}, cal: {team: North}}
      rules: {places_to_win: 4}
    after: 02-bridge
    add:
      04: {kind: battle, date: 2030-01-04, at: Wood, winner: cal, sides: [cal, ben]}
      05: {kind: battle, date: 2030-01-05, at: Bridge, winner: cal, sides: [cal, ben]}
      06: {kind: battle, date: 2030-01-06, at: Hill, winner: ana, sides: [ana, ben]}
    state: {winner: North, territory: {Wood: {holder: ana}, Bridge: {holder: cal}}}

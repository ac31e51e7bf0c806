# Three invented turns of a six-player campaign, and each rule tried on them.
campaign:
  format: 1
  title: PF Group Campaign
  ruleset: sfb
  organisers: [ana]
  sides: [coalition, alliance]
  players:
    ana: {side: coalition}
    ben: {side: coalition}
    cho: {side: coalition}
    dev: {side: alliance}
    eli: {side: alliance}
    fay: {side: alliance}

log:
  01-coalition:
    kind: roster
    side: coalition
    name: Coalition Conference
    base:
      name: Romulan BATS+y-sab (cloak)
      race: Romulan
      fighters: 12
      commander: ana
      bpv: 408
      with: [2x HBM-sab, PFM, 6x G-FSF, 6x G-III]
    types:
      G1: {leader: G1-L, scout: G1-S+, standard: G1+}
      STH: {leader: STH-L-sab, scout: STH-S-sab, standard: STH-sab}
    flotillas:
      Flotilla 1: {commander: ben, bpv: 321, pfs: [G1-L, G1-S+, 4x G1+]}
      Flotilla 2: {commander: ana, bpv: 298, pfs: [STH-L-sab, STH-S-sab, 4x STH-sab]}
      Flotilla 3: {commander: cho, bpv: 321, pfs: [G1-L, G1-S+, 4x G1+]}
  02-alliance:
    kind: roster
    side: alliance
    name: Alliance Association
    base: {name: LDR BATS+y, race: LDR, fighters: 12, commander: dev, bpv: 454, with: [2x HBM, PFM, 12x Z-YB]}
    types:
      Harrier: {leader: Har-L, scout: Har-S+, standard: Har+}
      Needle: {leader: Needle-L, scout: Needle-S+, standard: Needle+}
      Bobcat: {leader: Bob-L, scout: Bob-S+, standard: Bob-A+}
    flotillas:
      Flotilla 1: {commander: eli, bpv: 268, pfs: [Har-L, Har-S+, 4x Har+]}
      Flotilla 2: {commander: fay, bpv: 317, pfs: [Needle-L, Needle-S+, 4x Needle+]}
      Flotilla 3: {commander: dev, bpv: 273, pfs: [Bob-L, Bob-S+, 4x Bob-A+]}

  # Turn 1. Zone 3: G1s against Harriers. Zone 4: G1s against Needles.
  03-t1-coalition:
    kind: orders
    turn: 1
    side: coalition
    do:
      - {deploy: Flotilla 1, to: 3}
      - {deploy: Flotilla 2, to: 2}
      - {deploy: Flotilla 3, to: 4}
  04-t1-alliance:
    kind: orders
    turn: 1
    side: alliance
    do:                                  # Flotilla 3 has no order
      - {deploy: Flotilla 1, to: III}
      - {deploy: Flotilla 2, to: IV}
  05-t1-advance: {kind: advance, turn: 1}
  06-t1-zone3:
    kind: battle
    turn: 1
    zone: 3
    sides:
      coalition: {vp: 140, lost: [2x G1+]}
      alliance: {vp: 80, lost: {Flotilla 1: [Har-L, Har+]}, captured: {Flotilla 1: [Har+]}}
  07-t1-zone4:
    kind: battle
    turn: 1
    zone: IV
    sides:
      coalition: {vp: 45, lost: [G1-L, 3x G1+]}
      alliance: {vp: 210, lost: [Needle+]}

  # Turn 2. Two flotillas storm the LDR base.
  08-t2-coalition:
    kind: orders
    turn: 2
    side: coalition
    do:                                  # pool: scout and 1 standard, + leader, scout and 7 standard
      - organise:
          Flotilla 1: [G1-L, G1-S+, 4x G1+]                               # takes 2
          Flotilla 3: {commander: cho, pfs: [G1-L, G1-S+, 4x G1+]}        # takes 4
          Flotilla 4: {commander: ben, pfs: [G1-S+, 2x G1+]}              # takes the last 2
      - {deploy: Flotilla 1, to: 5}
      - {deploy: Flotilla 2, to: 5}
      - {deploy: Flotilla 3, to: 3}
  09-t2-alliance:
    kind: orders
    turn: 2
    side: alliance
    do:
      - reinforce: Needle                # leader, scout and 6 standard
      - organise:
          Flotilla 1: [Har-S+, 2x Har+, Needle+]                          # takes 1
          Flotilla 2: [Needle-L, Needle-S+, 4x Needle+]                   # takes 1
          Flotilla 4: {commander: fay, pfs: [Needle-L, Needle-S+, 4x Needle+]}
      - {deploy: Flotilla 1, to: 5}
      - {deploy: Flotilla 2, to: 3}
      - {deploy: Flotilla 3, to: 2}
      - {deploy: Flotilla 4, to: 3}
  10-t2-advance: {kind: advance, turn: 2}
  11-t2-zone3:
    kind: battle
    turn: 2
    zone: 3
    sides:
      coalition: {vp: 60, lost: [G1+], mission: {card: JH, times: 4}}
      alliance: {vp: 100, disengage_vp: 55, lost: {Flotilla 4: [Needle+]}, mission: 4S}
  12-t2-zone5:
    kind: battle
    turn: 2
    zone: 5
    sides:
      coalition: {vp: 520, lost: {Flotilla 1: [G1+], Flotilla 2: [2x STH-sab]}}
      alliance: {vp: 150, lost: [Har-S+, 2x Har+, Needle+], base_destroyed: true}

  # Turn 3. The alliance files nothing, and the one battle is never played.
  13-t3-coalition:
    kind: orders
    turn: 3
    side: coalition
    do:
      - reinforce: STH                   # leader, scout and 7 standard
      - organise:
          Flotilla 2: [STH-L-sab, STH-S-sab, 4x STH-sab]                  # takes 2
          Flotilla 5: {commander: ana, pfs: [STH-L-sab, STH-S-sab, 4x STH-sab]}   # takes 4, leaving 1
      - {deploy: Flotilla 1, to: 2}
      - {deploy: Flotilla 2, to: 4}
      - {deploy: Flotilla 3, to: 3}
      - {deploy: Flotilla 5, to: 5}
  14-t3-advance: {kind: advance, turn: 3}
  15-t3-close: {kind: advance, turn: 3}

cases:
  # ---- the log itself
  - name: the turn-0 order of battle, which filed orders do not change
    after: 04-t1-alliance
    state:
      turn: 1
      phase: orders
      finished: false
      zones: {"1": null}
      sides:
        coalition:
          base: Romulan BATS+y-sab (cloak)
          floating_map: false
          fighters: 12
          flotillas:
            Flotilla 1: {pfs: {G1-L: 1, G1-S+: 1, G1+: 4}, zone: null}
            Flotilla 2: {pfs: {STH-L-sab: 1, STH-S-sab: 1, STH-sab: 4}, zone: null}
          pool: {}
          owed: 0
          zones_won: 0
          vp: 0
        alliance:
          base: LDR BATS+y
          flotillas: {Flotilla 3: {pfs: {Bob-L: 1, Bob-S+: 1, Bob-A+: 4}}}

  - name: the advance reveals the zones, and a flotilla with no order goes to its base
    after: 05-t1-advance
    state:
      turn: 1
      phase: battles
      zones:
        "1":
          "1": {outcome: unopposed, winners: [coalition]}     # the base alone
          "2": {outcome: unopposed, winners: [coalition]}
          "3": {outcome: pending, winners: []}
          "4": {outcome: pending, winners: []}
          "5": {outcome: unopposed, winners: [alliance]}
      sides:
        coalition: {zones_won: 2, pool: {}, flotillas: {Flotilla 1: {zone: 3}, Flotilla 3: {zone: 4}}}
        alliance: {zones_won: 1, pool: {}, flotillas: {Flotilla 1: {zone: 3}, Flotilla 3: {zone: 5}}}

  - name: the last report ends turn 1, where a flotilla of three stays and one of two is disbanded
    after: 07-t1-zone4
    state:
      turn: 2
      phase: orders
      zones:
        "1":
          "3": {outcome: fought, winners: [coalition], vp: {coalition: 140, alliance: 80}}
          "4": {outcome: fought, winners: [alliance], vp: {coalition: 45, alliance: 210}}
      sides:
        coalition:
          flotillas: {Flotilla 1: {pfs: {G1-L: 1, G1-S+: 1, G1+: 2}, zone: null}, Flotilla 3: null}
          pool: {G1-L: null, G1-S+: 1, G1+: 1, Har+: null}    # the captured Harrier is not theirs
          zones_won: 3
          owed: 9                        # 6 + zones 1, 2, 3
          vp: 185                        # 140 + 45
          crews_rescued: 0
        alliance:
          flotillas: {Flotilla 1: {pfs: {Har-L: null, Har-S+: 1, Har+: 2}}}     # 4 - 1 destroyed - 1 captured
          pool: {}
          zones_won: 2
          owed: 8                        # 6 + zones 4, 5
          vp: 290                        # 80 + 210

  - name: turn 2 has reinforcements, a mixed flotilla, an empty zone, two winners and a lost base
    after: 12-t2-zone5
    state:
      turn: 3
      battles:
        # coalition 60 + 4 x 5 = 80 against 100 - 55 = 45; alliance 100 against 60
        11-t2-zone3: {winners: [coalition, alliance], score: {coalition: 80, alliance: 100}}
      zones:
        "2":
          "2": {outcome: unopposed, winners: [alliance]}
          "3": {outcome: fought, winners: [coalition, alliance], vp: {coalition: 60, alliance: 100}}
          "4": {outcome: empty, winners: []}
          "5": {outcome: fought, winners: [coalition]}
      sides:
        coalition:
          base: Romulan BATS+y-sab (cloak)
          floating_map: false
          fighters: 12
          flotillas:
            Flotilla 2: {pfs: {STH-sab: 2}}
            Flotilla 3: {pfs: {G1-L: 1, G1-S+: 1, G1+: 3}}
            Flotilla 4: {pfs: {G1-S+: 1, G1+: 2}}
          pool: {}
          zones_won: 6                   # 3 + zones 1, 3, 5
          owed: 9
          vp: 765                        # 185 + 60 + 520
        alliance:
          base: PFW
          floating_map: true
          fighters: 0
          flotillas: {Flotilla 1: null, Flotilla 2: {pfs: {Needle+: 4}}, Flotilla 4: {pfs: {Needle+: 3}}}
          pool: {}
          zones_won: 4                   # 2 + zones 2, 3
          owed: 8
          vp: 540                        # 290 + 100 + 150

  - name: a side with no orders is still reinforced, and an unplayed battle is no win
    state:
      turn: 4
      phase: orders
      finished: false
      zones: {"3": {"4": {outcome: unopposed, winners: [coalition]}, "5": {outcome: unplayed, winners: []}}}
      sides:
        coalition: {pool: {STH-L-sab: null, STH-sab: 1}, zones_won: 10, owed: 10, vp: 765}     # zones 1 to 4
        alliance: {base: PFW, pool: {Har-L: 1, Har-S+: 1, Har+: 6}, zones_won: 4, owed: 6}     # its first type

  # ---- sfb.flotilla
  - name: "flotilla: two leaders and two scouts together, when every flotilla has one"
    after: 04-t1-alliance
    add:
      03-t1-coalition:
        kind: orders
        turn: 1
        side: coalition
        do:
          - organise:
              Flotilla 1: [2x G1-L, 2x G1-S+, 2x G1+]
              Flotilla 3: disband
          - {deploy: Flotilla 1, to: 3}
      05-t1-advance: {kind: advance, turn: 1}
    state:
      sides:
        coalition:
          flotillas: {Flotilla 1: {pfs: {G1-L: 2, G1-S+: 2, G1+: 2}}, Flotilla 2: {zone: 1}, Flotilla 3: null}
          pool: {G1-L: null, G1-S+: null, G1+: 6}             # 8 - 2

  - name: "flotilla: two leaders together while a flotilla has none"
    after: 02-alliance
    add:
      03-x:
        kind: orders
        turn: 1
        side: coalition
        do: [{organise: {Flotilla 1: [2x G1-L, G1-S+, 3x G1+], Flotilla 3: [G1-S+, 5x G1+]}}]
    refused: sfb.flotilla

  - name: "flotilla: two scouts together while a flotilla has none"
    after: 02-alliance
    add:
      03-x:
        kind: orders
        turn: 1
        side: coalition
        do: [{organise: {Flotilla 1: [G1-L, 2x G1-S+, 3x G1+], Flotilla 3: [G1-L, 5x G1+]}}]
    refused: sfb.flotilla

  - name: "flotilla: a flotilla of seven"
    after: 02-alliance
    add:
      03-x:
        kind: orders
        turn: 1
        side: coalition
        do: [{organise: {Flotilla 1: [G1-L, G1-S+, 5x G1+], Flotilla 3: [G1-L, G1-S+, 3x G1+]}}]
    refused: sfb.flotilla

  - name: "flotilla: a flotilla of two"
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{organise: {Flotilla 3: [G1-L, G1-S+]}}]}
    refused: sfb.flotilla

  - name: "flotilla: one PF more than the reinforcements bring"
    after: 07-t1-zone4
    add:
      08-x:
        kind: orders
        turn: 2
        side: alliance
        do:
          - reinforce: Bobcat            # 4 + 2 zones = 6 standard; 7 are used
          - organise:
              Flotilla 4: [Bob-L, Bob-S+, 4x Bob-A+]
              Flotilla 5: [3x Bob-A+]
    refused: sfb.flotilla

  - name: "flotilla: a roster with a flotilla of two, and nothing else wrong"
    after: null
    add:
      01-x: &small
        kind: roster
        side: coalition
        base: {name: Klingon BS, race: klingon, fighters: 0}
        types: {G1: {leader: G1-L, scout: G1-S, standard: [G1, G1B]}}
        flotillas: {First: [G1-L, G1]}
    refused: sfb.flotilla
    says: First has 2 PFs, and must have 3 to 6

  - name: "flotilla: a flotilla is filled from the pool alone"
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{organise: {Flotilla 4: [3x G1+]}}]}
    refused: sfb.flotilla
    says: needs 3x G1+, and the pool has 0 left

  - name: "flotilla: losses that leave two leaders beside none bar orders that do not mend it"
    after: 04-t1-alliance
    add: &lopsided
      03-t1-coalition:
        kind: orders
        turn: 1
        side: coalition
        do:
          - organise: {Flotilla 1: [2x G1-L, 4x G1+], Flotilla 3: disband}
          - {deploy: Flotilla 2, to: 3}
      05-a: {kind: advance, turn: 1}
      06-b: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 0, lost: STH-L-sab}, alliance: {vp: 50}}}
      07-x: {kind: orders, turn: 2, side: coalition}
    refused: sfb.flotilla
    says: Flotilla 1 has 2 leaders, while there is none in Flotilla 2

  - name: "flotilla: a side that files no orders stays as it is, limits or no"
    after: 04-t1-alliance
    add: {<<: *lopsided, 07-x: {kind: advance, turn: 2}}
    state: {turn: 3, sides: {coalition: {flotillas: {Flotilla 1: {pfs: {G1-L: 2}}}}}}

  - name: "flotilla: the limits do not bar a surrender"
    after: 04-t1-alliance
    add:
      <<: *lopsided
      07-x: {kind: orders, turn: 2, side: coalition, do: [{surrender: true}]}
      08-y: {kind: advance, turn: 2}
    state: {finished: true, winner: alliance}

  - name: "flotilla: a bare list keeps the commander, and a name used again starts without one"
    after: 09-t2-alliance
    add:
      08-t2-coalition:
        kind: orders
        turn: 2
        side: coalition
        do: [{organise: {flotilla 1: [g1-l, G1+ x2], Flotilla 3: [3 x G1+]}}]
      10-a: {kind: advance, turn: 2}
    state:
      sides:
        coalition:
          flotillas:
            Flotilla 1: {commander: ben, pfs: {G1-L: 1, G1-S+: null, G1+: 2}}
            Flotilla 3: {commander: null, pfs: {G1+: 3}}

  - name: "flotilla: a house rule for larger flotillas"
    campaign: {rules: {flotilla_max: 8}}
    after: 02-alliance
    add:
      03-a: {kind: orders, turn: 1, side: coalition, do: [{organise: {Flotilla 1: [8x G1+], Flotilla 3: disband}}]}
      04-b: {kind: advance, turn: 1}
    state: {sides: {coalition: {flotillas: {Flotilla 1: {pfs: {G1+: 8}}}}}}

  - name: "flotilla: limits that no flotilla can meet"
    campaign: {rules: {flotilla_min: 7}}
    after: null
    refused: sfb.flotilla
    in: campaign

  # ---- sfb.deploy, sfb.base-assault, sfb.fighters
  - name: "deploy: one flotilla sent to two zones"
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{deploy: Flotilla 1, to: 2}, {deploy: Flotilla 1, to: 3}]}
    refused: sfb.deploy

  - name: "base-assault: three flotillas at the enemy base, with a flotilla of six in every other zone"
    add:
      16-t4-coalition:
        kind: orders
        turn: 4
        side: coalition
        do:                              # G1s by default: leader, scout and 8 standard
          - organise:
              Flotilla 1: [G1-L, G1-S+, 4x G1+]               # takes 1
              Flotilla 3: [G1-L, G1-S+, 4x G1+]               # takes 1
              Flotilla 6: [G1-L, 2x G1+]
              Flotilla 7: [G1-S+, 2x G1+]
          - {deploy: Flotilla 1, to: 1}
          - {deploy: Flotilla 2, to: 2}
          - {deploy: Flotilla 3, to: 3}
          - {deploy: Flotilla 5, to: 4}
          - {deploy: Flotilla 4, to: 5}
          - {deploy: Flotilla 6, to: 5}
          - {deploy: Flotilla 7, to: 5}
      17-t4-advance: {kind: advance, turn: 4}
    state:
      zones: {"4": {"5": {outcome: pending}}}
      sides:
        coalition:
          flotillas: {Flotilla 4: {zone: 5}, Flotilla 6: {zone: 5}, Flotilla 7: {zone: 5}}
          pool: {G1+: 2, STH-sab: 1}     # 8 - 1 - 1 - 2 - 2
          owed: 0

  - name: "base-assault: three flotillas at the enemy base, with only five PFs in zone 3"
    add:
      16-x:
        kind: orders
        turn: 4
        side: coalition
        do:
          - organise:                    # Flotilla 3 is not topped up
              Flotilla 1: [G1-L, G1-S+, 4x G1+]
              Flotilla 6: [G1-L, 2x G1+]
              Flotilla 7: [G1-S+, 2x G1+]
          - {deploy: Flotilla 1, to: 1}
          - {deploy: Flotilla 2, to: 2}
          - {deploy: Flotilla 3, to: 3}
          - {deploy: Flotilla 5, to: 4}
          - {deploy: Flotilla 4, to: 5}
          - {deploy: Flotilla 6, to: 5}
          - {deploy: Flotilla 7, to: 5}
    refused: sfb.base-assault

  - name: "fighters: a side with one flotilla sends its fighters out, in orders that replace its first"
    after: 04-t1-alliance
    add:
      05-t1-coalition-again:
        kind: orders
        turn: 1
        side: coalition
        do:
          - organise: {Flotilla 2: disband, Flotilla 3: disband}
          - {deploy: Flotilla 1, to: 3}
          - {deploy: fighters, to: 2}
      06-t1-advance: {kind: advance, turn: 1}
    state:
      zones:
        "1":
          "2": {outcome: unopposed, winners: [coalition]}     # the fighters alone
          "4": {outcome: unopposed, winners: [alliance]}
      sides: {coalition: {fighters: 12, pool: {G1-L: 1, G1+: 4, STH-L-sab: 1, STH-sab: 4}}}

  - name: "fighters: fighters sent out by a side with two flotillas"
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{organise: {Flotilla 3: disband}}, {deploy: fighters, to: 2}]}
    refused: sfb.fighters

  - name: "fighters: fighters sent as far as the border"
    after: 02-alliance
    add:
      03-x:
        kind: orders
        turn: 1
        side: coalition
        do:
          - organise: {Flotilla 2: disband, Flotilla 3: disband}
          - {deploy: fighters, to: 3}
    refused: sfb.fighters

  - name: "base-assault: a full flotilla left at its base by default covers that zone"
    add:
      15-z: {kind: amendment, reason: Bases fall too easily., rules: {assault_limit: 0}}
      16-a:
        kind: orders
        turn: 4
        side: coalition
        do:
          - organise: {Flotilla 1: [G1-L, G1-S+, 4x G1+], Flotilla 3: [G1-L, G1-S+, 4x G1+]}
          - {deploy: Flotilla 2, to: 2}
          - {deploy: Flotilla 3, to: 3}
          - {deploy: Flotilla 5, to: 4}
          - {deploy: Flotilla 4, to: 5}
      17-b: {kind: advance, turn: 4}
    state: {zones: {"4": {"5": {outcome: pending}}}}

  - name: "fighters: fighters alone are a force to be fought, and are gone with their base though they were away"
    after: 02-alliance
    add:
      03-a: {kind: orders, turn: 1, side: coalition, do: [{deploy: Flotilla 1, to: 4}, {deploy: Flotilla 2, to: 5}]}
      04-b:
        kind: orders
        turn: 1
        side: alliance
        do: [{organise: {Flotilla 2: disband, Flotilla 3: Disband}}, {deploy: Fighters, to: IV}]
      05-c: {kind: advance, turn: 1}
      06-d: {kind: battle, turn: 1, zone: 5, sides: {coalition: {vp: 0}, alliance: {vp: 9, base_destroyed: true}}}
      07-e: {kind: battle, turn: 1, zone: 4, sides: {coalition: {vp: 0}, alliance: {vp: 9}}}
    state: {sides: {alliance: {fighters: 0, zones_won: 2}}}

  - name: "fighters: an order for fighters that are gone"
    add:
      16-x:
        kind: orders
        turn: 4
        side: alliance
        do: [{organise: {Flotilla 3: disband, Flotilla 4: disband}}, {deploy: fighters, to: 4}]
    refused: sfb.fighters
    says: has no fighter squadron

  # ---- sfb.zones
  - name: "zones: a report for a zone that had no battle"
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 2, sides: {coalition: {vp: 10}, alliance: {vp: 0}}}
    refused: sfb.zones

  - name: "zones: a second report for one zone"
    after: 06-t1-zone3
    add:
      07-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 10}, alliance: {vp: 90}}}
    refused: sfb.zones

  - name: "zones: a loss from a flotilla that was in another zone"
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 10, lost: {Flotilla 3: [G1+]}}, alliance: {vp: 40}}}
    refused: sfb.zones

  - name: "zones: a bare list of losses from two flotillas"
    after: 10-t2-advance
    add:
      11-x: {kind: battle, turn: 2, zone: 3, sides: {coalition: {vp: 1}, alliance: {vp: 1, lost: [Needle+]}}}
    refused: sfb.zones
    says: Flotilla 2 or Flotilla 4

  - name: "zones: one PF both destroyed and captured"
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 1, lost: [G1-L], captured: [G1-L]}, alliance: {vp: 1}}}
    refused: sfb.zones

  - name: "zones: the loss of a type that the side flies elsewhere"
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 1, lost: [STH-sab]}, alliance: {vp: 1}}}
    refused: sfb.zones

  - name: "zones: a report of one side only"
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 1}}}
    refused: sfb.zones
    says: leaves out alliance

  - name: "zones: losses, points and wins count at once, and a weak flotilla lasts until the turn ends"
    after: 05-t1-advance
    add:
      06-a: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 90, lost: [4x G1+], captured: []}, alliance: {vp: 1}}}
    state:
      zones: {"1": {"4": {outcome: pending, vp: null}}}
      sides: {coalition: {vp: 90, zones_won: 3, owed: 0, pool: {}, flotillas: {Flotilla 1: {zone: 3, pfs: {G1+: null}}}}}

  # ---- sfb.victory
  - name: "victory: 110 per cent wins and 109 is a draw"
    after: 05-t1-advance
    add:
      06-a: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 110}, alliance: {vp: 100}}}
      07-b: {kind: battle, turn: 1, zone: 4, sides: {coalition: {vp: 100}, alliance: {vp: 109}}}
    state:
      battles: {06-a: {winners: [coalition]}, 07-b: {winners: []}}
      zones: {"1": {"4": {outcome: fought, winners: []}}}
      sides: {coalition: {owed: 9}, alliance: {owed: 7}}      # 6 + zones 1, 2, 3; 6 + zone 5

  - name: "victory: more points for forcing the enemy off than points in all"
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 30, disengage_vp: 31}, alliance: {vp: 10}}}
    refused: sfb.victory

  - name: "victory: the ratio is not rounded, and nothing against nothing is a draw"
    after: 05-t1-advance
    add:
      06-a: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 219}, alliance: {vp: 200}}}
      07-b: {kind: battle, turn: 1, zone: 4, sides: {coalition: {vp: 0}, alliance: {vp: 0}}}
    state:
      battles:
        06-a: {winners: [], levels: {coalition: Draw, alliance: Draw}}
        07-b: {winners: [], levels: {coalition: Draw, alliance: Draw}}

  - name: "victory: levels of victory, also against nothing"
    after: 05-t1-advance
    add:
      06-a: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 150}, alliance: {vp: 100}}}
      07-b: {kind: battle, turn: 1, zone: 4, sides: {coalition: {vp: 0}, alliance: {vp: 1}}}
    state:
      battles:
        06-a: {levels: {coalition: Tactical Victory, alliance: Tactical Defeat}}
        07-b: {winners: [alliance], levels: {coalition: Devastating Defeat, alliance: Astounding Victory}}

  - name: "victory: at 100 per cent a tie is still no win"
    campaign: {rules: {win_percent: 100}}
    after: 05-t1-advance
    add:
      06-a: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 101}, alliance: {vp: 100}}}
      07-b: {kind: battle, turn: 1, zone: 4, sides: {coalition: {vp: 100}, alliance: {vp: 100}}}
    state: {battles: {06-a: {winners: [coalition]}, 07-b: {winners: []}}}

  # ---- sfb.missions
  - name: "missions: cards 2 and 3"
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 60, disengage_vp: 30, mission: {card: 2H, times: 2}}  # 60 + 20 = 80 against 60
          alliance: {vp: 60, mission: {card: 2D, times: 0}}                     # 60 against all 60
      07-b:
        kind: battle
        turn: 1
        zone: 4
        sides:
          coalition: {vp: 15, disengage_vp: 15, mission: {card: 3H, times: 1}}  # 15 - 20 = -5 against 10
          alliance: {vp: 10, mission: {card: 3D, times: 0}}                     # 10 against all 15
    state:
      battles:
        06-a: {score: {coalition: 80, alliance: 60}, winners: [coalition]}
        07-b: {score: {coalition: -5, alliance: 10}, winners: []}
      sides: {coalition: {vp: 75}, alliance: {vp: 70}}        # as typed

  - name: "missions: cards 4 and A, which leave the enemy's points for forcing off in place"
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 40, mission: {card: 4H, times: 1}}                    # 60 against all 60
          alliance: {vp: 60, disengage_vp: 30, mission: {card: AD, times: 0}}   # 60 against 40
      07-b:
        kind: battle
        turn: 1
        zone: 4
        sides:
          coalition: {vp: 70, disengage_vp: 40, mission: {card: 4D, times: 0}}  # 70 against 45
          alliance: {vp: 45, mission: {card: AH, times: 1}}                     # 65 against all 70
    state:
      battles:
        06-a: {score: {coalition: 60, alliance: 60}, winners: [alliance]}
        07-b: {score: {coalition: 70, alliance: 65}, winners: [coalition]}

  - name: "missions: cards 5 and 8 follow from the losses"
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 50, disengage_vp: 20, lost: [G1-L], mission: 5H}      # Har-L died: 70 against 50
          alliance: {vp: 50, lost: [Har-L], mission: 8D}                        # no scout died: 50 against all 50
      07-b:
        kind: battle
        turn: 1
        zone: 4
        sides:
          coalition: {vp: 100, lost: [G1-S+], mission: 5D}                      # only captured: 100 against all 95
          alliance: {vp: 95, disengage_vp: 20, captured: [Needle-L], mission: {card: 8H}}   # 115 against 100
    state:
      battles:
        06-a: {score: {coalition: 70, alliance: 50}, winners: [coalition]}
        07-b: {score: {coalition: 100, alliance: 115}, winners: [alliance]}

  - name: "missions: card 10, the joker and a black card"
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 90, disengage_vp: 40, lost: [G1+], mission: 10H}      # 90 + 30 - 10 = 110 against 100
          alliance: {vp: 100, lost: [2x Har+], captured: [Har+], mission: 10D}  # 100 + 10 - 30 = 80 against all 90
      07-b:
        kind: battle
        turn: 1
        zone: 4
        sides:
          coalition: {vp: 50, disengage_vp: 50, mission: joker}                 # 50 against 40
          alliance: {vp: 40, mission: {card: QS, times: 1}}                     # a patrol: 40 against all 50
    state:
      battles:
        06-a: {score: {coalition: 110, alliance: 80}, winners: [coalition]}
        07-b: {score: {coalition: 50, alliance: 40}, winners: [coalition]}

  - name: "missions: cards 6 and 7 take off the enemy's points for forcing off, scored or not"
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 20, mission: {card: 6H, times: 1}}                    # 40 against 80 - 50 = 30
          alliance: {vp: 80, disengage_vp: 50, mission: {card: 7D, times: 0}}   # 80 against 20
      07-b:
        kind: battle
        turn: 1
        zone: 4
        sides:
          coalition: {vp: 70, disengage_vp: 60, mission: {card: 6D, times: 0}}  # 70 against 65 - 60 = 5
          alliance: {vp: 65, disengage_vp: 60, mission: {card: 7H, times: 0}}   # 65 against 70 - 60 = 10
    state:
      battles:
        06-a: {score: {coalition: 40, alliance: 80}, winners: [coalition, alliance]}
        07-b: {score: {coalition: 70, alliance: 65}, winners: [coalition, alliance]}

  - name: "missions: cards 9 and J go up to the survivors, and card 7 has no limit"
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 10, lost: [G1+], mission: {card: 9H, times: 5}}       # 35 against 90 - 60 = 30
          alliance: {vp: 90, disengage_vp: 60, mission: {card: 7D, times: 12}}  # 150 against 10
      07-b:
        kind: battle
        turn: 1
        zone: 4
        sides:
          coalition: {vp: 75, disengage_vp: 75, mission: {card: 9D, times: 0}}  # 75 against 0
          alliance: {vp: 0, mission: {card: JD, times: 6}}                      # 30 against 75 - 75 = 0
    state:
      battles:
        06-a: {score: {coalition: 35, alliance: 150}, winners: [coalition, alliance]}
        07-b: {score: {coalition: 75, alliance: 30}, winners: [coalition, alliance]}

  - name: "missions: cards Q and K"
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 10, mission: {card: QH, times: 1}}                    # 40 against 60 - 30 = 30
          alliance: {vp: 60, disengage_vp: 30, mission: {card: KD, times: 0}}   # 60 against 10
      07-b:
        kind: battle
        turn: 1
        zone: 4
        sides:
          coalition: {vp: 30, disengage_vp: 20, mission: {card: QD, times: 0}}  # 30 against 5
          alliance: {vp: 5, mission: {card: KH, times: 1}}                      # 25 against 30 - 20 = 10
    state:
      battles:
        06-a: {score: {coalition: 40, alliance: 60}, winners: [coalition, alliance]}
        07-b: {score: {coalition: 30, alliance: 25}, winners: [coalition, alliance]}

  - name: "missions: card 9 for more PFs than survived"
    after: 05-t1-advance
    add:
      06-x:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 10, lost: [G1+], mission: {card: 9H, times: 6}}       # 6 - 1 = 5 survive
          alliance: {vp: 90}
    refused: sfb.missions

  - name: "missions: card Q twice"
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 10, mission: {card: QH, times: 2}}, alliance: {vp: 60}}}
    refused: sfb.missions

  - name: "missions: three pods between the two sides"
    after: 05-t1-advance
    add:
      06-x:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 50, mission: {card: 2H, times: 2}}
          alliance: {vp: 60, mission: {card: 2D, times: 1}}
    refused: sfb.missions

  - name: "missions: a mission at a base"
    after: 11-t2-zone3
    add:
      12-x: {kind: battle, turn: 2, zone: 5, sides: {coalition: {vp: 90, mission: {card: AH, times: 1}}, alliance: {vp: 60}}}
    refused: sfb.missions

  - name: "missions: a card that counts times without them"
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 1, mission: 7H}, alliance: {vp: 1}}}
    refused: sfb.missions
    says: "{card: 7H, times: N}"

  - name: "missions: even a black card, with missions off"
    campaign: {rules: {missions: false}}
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 1, mission: 4S}, alliance: {vp: 1}}}
    refused: sfb.missions

  - name: "missions: a captured PF is no survivor"
    after: 05-t1-advance
    add:
      06-x:
        kind: battle
        turn: 1
        zone: 3
        sides: {coalition: {vp: 1, captured: [G1+], mission: {card: JH, times: 6}}, alliance: {vp: 1}}
    refused: sfb.missions
    says: at most 5 times

  - name: "missions: times is ignored on a patrol and on a card worked out from losses"
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides: {coalition: {vp: 1, mission: {card: 2♥, times: 2}}, alliance: {vp: 1, mission: {card: 2c, times: 9}}}
      07-b:
        kind: battle
        turn: 1
        zone: 4
        sides: {coalition: {vp: 1, mission: {card: 5H, times: 3}}, alliance: {vp: 1, mission: {card: Joker, times: 3}}}
    state:
      battles: {06-a: {score: {coalition: 21, alliance: 1}}, 07-b: {score: {coalition: 1, alliance: 1}}}

  - name: "missions: two leaders destroyed score once"
    after: 10-t2-advance
    add:
      11-a:
        kind: battle
        turn: 2
        zone: 3
        sides:
          coalition: {vp: 1, mission: 5H}
          alliance: {vp: 1, lost: {Flotilla 2: Needle-L, Flotilla 4: Needle-L}}
    state: {battles: {11-a: {score: {coalition: 21}}}}

  - name: "missions: house rules change the suits, and one field of one card"
    campaign: {rules: {mission_suits: [S], mission_cards: {6: {points: 35}}}}
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 0, mission: {card: 6S, times: 1}}
          alliance: {vp: 50, disengage_vp: 50, mission: {card: 6H, times: 1}}
    state: {battles: {06-a: {score: {coalition: 35, alliance: 50}, against: {coalition: 0}}}}

  # ---- sfb.reinforce
  - name: "reinforce: new PFs are of the first standard designation, and none come in turn 1"
    after: 02-alliance
    add:
      01-coalition: {<<: *small, flotillas: {First: [G1, 2x G1B]}}
      03-a: {kind: orders, turn: 1, side: coalition, do: [{reinforce: g1}]}
      04-b: {kind: advance, turn: 1}
      05-c: {kind: advance, turn: 2}
    state: {sides: {coalition: {pool: {G1-L: 1, G1-S: 1, G1: 5, G1B: null}, owed: 7}}}

  - name: "reinforce: a ruling's extra PFs are standard ones"
    after: 07-t1-zone4
    add:
      08-a: {kind: ruling, reason: A prize., do: [{adjust: alliance, owed: 2}]}
      09-b: {kind: advance, turn: 2}
    state: {sides: {alliance: {pool: {Har-L: 1, Har-S+: 1, Har+: 8}}}}

  # ---- sfb.base
  - name: "base: a base destroyed in the other side's base zone"
    after: 11-t2-zone3
    add:
      12-x: {kind: battle, turn: 2, zone: 5, sides: {coalition: {vp: 90, base_destroyed: true}, alliance: {vp: 460}}}
    refused: sfb.base

  - name: "base: a base stands until the turn ends"
    after: 10-t2-advance
    add:
      11-a: {kind: battle, turn: 2, zone: 5, sides: {coalition: {vp: 10}, alliance: {vp: 90, base_destroyed: true}}}
    state:
      battles: {11-a: {winners: [alliance]}}
      sides: {alliance: {base: LDR BATS+y, floating_map: false, fighters: 12}}

  - name: "base: the PFT gives way to a Large Auxiliary"
    after: 14-t3-advance
    add: &second-fall
      15-a: &fall {kind: battle, turn: 3, zone: 5, sides: {coalition: {vp: 9}, alliance: {vp: 0, base_destroyed: true}}}
    state: {sides: {alliance: {base: Large Auxiliary PFT}}}

  - name: "base: that to a Small Auxiliary, and that to another"
    after: 14-t3-advance
    add:
      <<: *second-fall
      16-b: &assault {kind: orders, turn: 4, side: coalition, do: [{deploy: Flotilla 5, to: 5}]}
      17-c: {kind: advance, turn: 4}
      18-d: {<<: *fall, turn: 4}
      19-e: {<<: *assault, turn: 5}
      20-f: {kind: advance, turn: 5}
      21-g: {<<: *fall, turn: 5}
    state: {turn: 6, sides: {alliance: {base: Small Auxiliary PFT}}}

  - name: "base: a race with no PFT in the table"
    after: null
    add:
      01-x: {<<: *small, flotillas: {}, base: {name: Orion BS, race: Orion, fighters: 6}}
    refused: sfb.base
    says: "`tender`"

  - name: "base: such a race names its own"
    after: 02-alliance
    add:
      01-coalition: {<<: *small, flotillas: {}, base: {name: Orion BS, race: Orion, fighters: 6, tender: SAL-P}}
      03-a: {kind: orders, turn: 1, side: alliance, do: [{deploy: Flotilla 1, to: 1}]}
      04-b: {kind: advance, turn: 1}
      05-c: {kind: battle, turn: 1, zone: 1, sides: {coalition: {vp: 0, base_destroyed: true}, alliance: {vp: 9}}}
    state: {sides: {coalition: {base: SAL-P, floating_map: true}}}

  # ---- sfb.crews
  - name: "crews: a crew is rescued on 3 and not on 4, and a captured PF does not roll"
    campaign: {rules: {crew_rescue: true}}
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides:
          coalition: {vp: 140, lost: [2x G1+]}
          alliance: {vp: 80, lost: [Har-L, Har+], captured: [Har+]}
        rolls:
          coalition: {crews: [3, 4]}
          alliance: {crews: [1, 2]}
    state:
      sides: {coalition: {crews_rescued: 1}, alliance: {crews_rescued: 2}}

  - name: "crews: one crew roll for two destroyed PFs"
    campaign: {rules: {crew_rescue: true}}
    after: 05-t1-advance
    add:
      06-x:
        kind: battle
        turn: 1
        zone: 3
        sides: {coalition: {vp: 20, lost: [2x G1+]}, alliance: {vp: 80}}
        rolls: {coalition: {crews: [3]}}
    refused: core.roll-missing

  - name: "crews: dice for crews are ignored when the rule is off"
    after: 05-t1-advance
    add:
      06-a:
        kind: battle
        turn: 1
        zone: 3
        sides: {coalition: {vp: 20, lost: [G1+]}, alliance: {vp: 80}}
        rolls: {coalition: {crews: 1}}
    warned: core.roll-missing
    state: {sides: {coalition: {crews_rescued: 0}}}

  # ---- sfb.end
  - name: "end: after the last turn, zones count before victory points"
    campaign: {rules: {turns: 1}}
    after: 07-t1-zone4
    state: {finished: true, winner: coalition}                # zones 3 to 2, though points are 185 to 290

  - name: "end: a surrender ends the campaign at the advance"
    add:
      16-t4-coalition: {kind: orders, turn: 4, side: coalition, do: [{surrender: true}]}
      17-t4-advance: {kind: advance, turn: 4}
    state: {finished: true, winner: alliance, sides: {coalition: {zones_won: 10}, alliance: {zones_won: 4}}}

  - name: "end: level on zones, the side with more points wins"
    campaign: {rules: {turns: 1}}
    after: 05-t1-advance
    add:
      06-a: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 0}, alliance: {vp: 1}}}
      07-b: {kind: advance, turn: 1}
    state: {finished: true, winner: alliance, turn: 1, phase: null}

  - name: "end: level on both, no one wins"
    campaign: {rules: {turns: 1}}
    after: 02-alliance
    add: {03-a: {kind: advance, turn: 1}}
    state: {finished: true, winner: null}

  - name: "end: both sides surrender"
    after: 02-alliance
    add:
      03-a: {kind: orders, turn: 1, side: coalition, do: [{surrender: true}]}
      04-b: {kind: orders, turn: 1, side: alliance, do: [{surrender: true}]}
      05-c: {kind: advance, turn: 1}
    state: {finished: true, winner: null, zones: {}}

  - name: "end: a last turn that is past ends the campaign after this one"
    add:
      16-a: {kind: amendment, reason: Summer is here., rules: {turns: 2}}
      17-b: {kind: advance, turn: 4}
    warned: sfb.end
    state: {finished: true, winner: coalition, turn: 4}

  # ---- the core
  - name: orders after the last turn
    campaign: {rules: {turns: 3}}
    add:
      16-x: {kind: orders, turn: 4, side: alliance, do: [{deploy: Flotilla 2, to: 4}]}
    refused: core.finished

  - name: orders for the wrong turn
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 2, side: coalition, do: [{deploy: Flotilla 1, to: 3}]}
    refused: core.turn

  - name: orders while battles are being fought
    after: 05-t1-advance
    add:
      06-x: {kind: orders, turn: 1, side: alliance, do: [{deploy: Flotilla 3, to: 4}]}
    refused: core.turn

  - name: an advance before both rosters are in
    after: 01-coalition
    add: {02-x: {kind: advance, turn: 1}}
    refused: core.turn
    says: without the roster of alliance

  - name: a second roster
    after: 01-coalition
    add: {02-x: {<<: *small, flotillas: {}}}
    refused: core.name-taken

  - name: a flotilla called fighters
    after: null
    add: {01-x: {<<: *small, flotillas: {Fighters: [3x G1]}}}
    refused: core.name-taken

  - name: one designation in two roles
    after: null
    add: {01-x: {<<: *small, flotillas: {}, types: {G1: {leader: G1, scout: G1-S, standard: g1}}}}
    refused: core.name-taken

  - name: a player of neither side
    campaign: {players: {ana: {side: pirates}}}
    after: null
    refused: core.unknown-name
    in: campaign

  - name: a side with a player's id
    campaign: {sides: [ana, alliance]}
    after: null
    refused: core.name-taken
    in: campaign

  - name: orders from a player of the other side
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, player: dev}
    refused: core.unknown-name
    says: "dev does not play for"

  - name: a commander from the other side
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{organise: {Flotilla 1: {commander: dev, pfs: [3x G1+]}}}]}
    refused: core.unknown-name
    says: "ana, ben, cho"

  - name: the other side's type
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{reinforce: Needle}]}
    refused: core.unknown-name
    says: "G1, STH"

  - name: the other side's designation
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{organise: {Flotilla 1: [3x G1+, Har+]}}]}
    refused: core.unknown-name
    says: "Har+"

  - name: zone 6
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{deploy: Flotilla 1, to: 6}]}
    refused: core.unknown-name
    says: "There is no zone 6"

  - name: disbanding a flotilla that never was
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{organise: {Flotilla 9: disband}}]}
    refused: core.unknown-name
    says: "no flotilla called Flotilla 9"

  - name: organise after deploy
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{deploy: Flotilla 1, to: 2}, {organise: {Flotilla 3: disband}}]}
    refused: core.schema
    says: "`organise` must come before `deploy`"

  - name: reinforce twice
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{reinforce: G1}, {reinforce: STH}]}
    refused: core.schema
    says: "ordered twice"

  - name: a card that is not in the deck
    after: 05-t1-advance
    add:
      06-x: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 1, mission: 11H}, alliance: {vp: 1}}}
    refused: core.unknown-name

  - name: a ruling's PFs are spelt as on the roster, and can be lost in a battle that is pending
    after: 05-t1-advance
    add:
      06-a:
        kind: ruling
        reason: A PF was left off.
        do:
          - {set: coalition/Flotilla 1, pfs: {g1+: 4, sth-sab: 1, G1-L: 0}}
          - {set: alliance, pool: {har+: 2}}
          - {rename: coalition/Flotilla 1, to: Talons}
      07-b: {kind: battle, turn: 1, zone: 3, sides: {coalition: {vp: 1, lost: {Talons: [STH-sab]}}, alliance: {vp: 1}}}
    state:
      sides: {coalition: {flotillas: {Talons: {pfs: {G1+: 4, G1-L: null, STH-sab: null}}}}, alliance: {pool: {Har+: 2}}}

  - name: a ruling with a designation that the side does not fly
    add: {16-x: {kind: ruling, reason: A prize., do: [{set: alliance, pool: {G1+: 1}}]}}
    refused: core.unknown-name

  - name: a ruling that gives PFs to a disbanded flotilla
    add: {16-x: {kind: ruling, reason: A prize., do: [{set: alliance/Flotilla 1, pfs: {Har+: 3}}]}}
    refused: core.unknown-name

  - name: "base: a PFT that a ruling put in the base's place gives way to a Large Auxiliary"
    after: 02-alliance
    add:
      03-a: {kind: ruling, reason: The base was withdrawn., do: [{set: alliance, base: PFW}]}
      04-b: &raid {kind: orders, turn: 1, side: coalition, do: [{deploy: Flotilla 1, to: 5}]}
      05-c: {kind: advance, turn: 1}
      06-d: &razed {kind: battle, turn: 1, zone: 5, sides: {coalition: {vp: 90}, alliance: {vp: 0, base_destroyed: true}}}
    state: {sides: {alliance: {base: Large Auxiliary PFT}}}

  - name: "base: a base that a ruling put on a floating map still gives way to its race's PFT"
    after: 02-alliance
    add:
      03-a: {kind: ruling, reason: The table is too small., do: [{set: alliance, floating_map: true}]}
      04-b: *raid
      05-c: {kind: advance, turn: 1}
      06-d: *razed
    state: {sides: {alliance: {base: PFW}}}

  - name: "base: a PFT that is no longer in the table gives way to a Large Auxiliary"
    after: 12-t2-zone5
    add:
      13-a: {kind: amendment, reason: A newer hull., rules: {tenders: {LDR: NPF}}}
      14-b: {<<: *raid, turn: 3}
      15-c: {kind: advance, turn: 3}
      16-d: {<<: *razed, turn: 3}
    state: {sides: {alliance: {base: Large Auxiliary PFT}}}

  - name: a flotilla written with its side, in orders and in a report
    after: 02-alliance
    add:
      03-a: {kind: orders, turn: 1, side: coalition, do: [{deploy: coalition/Flotilla 1, to: 5}]}
      04-b: {kind: advance, turn: 1}
      05-c: {kind: battle, turn: 1, zone: 5, sides: {coalition: {vp: 0, lost: {coalition/Flotilla 1: [G1+]}}, alliance: {vp: 40}}}
    state: {sides: {coalition: {flotillas: {Flotilla 1: {pfs: {G1+: 3}}}}}}

  - name: an order for a flotilla written with the other side
    after: 02-alliance
    add:
      03-x: {kind: orders, turn: 1, side: coalition, do: [{deploy: alliance/Flotilla 1, to: 3}]}
    refused: core.unknown-name

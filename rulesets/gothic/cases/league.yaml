# A four-player league, cut to 3 rounds, through to its final. Ana's and Ben's lists are the two 1,490-point
# examples from the league's own rules. `<<: *name` copies an entry, and the keys beside it replace the copy's.
campaign:
  format: 1
  title: The Tarsis Reach League
  ruleset: gothic
  organisers: [ana]
  players:
    ana: {name: Ana, faction: Imperial Navy}
    ben: {name: Ben, faction: Chaos}
    cal: {name: Cal, faction: Orks}
    dee: {name: Dee, faction: Tau}
  rules: {rounds: 3}

log:
  01-ana: &ana                # 370 + 2 x 190 + 2 x 180 + 140 + 120 + 120 = 1,490; 3 nova cannon
    kind: roster
    player: ana
    flagship: Hammer
    units: &ana-units
      Hammer: {class: Mars, leadership: 8, extras: {Admiral: 100}}
      Wrath: Dominator
      Vigil: Dominator
      Anvil: Gothic
      Tongs: Gothic
      Blades: {escorts: [4x Sword]}
      Lances: {escorts: [3x Firestorm]}
      Adders: {escorts: [4x Cobra], leadership: 7}
    reserves: [Dominator, Lunar, 2x Sword, 2x Cobra]      # 190 + 180 + 70 + 60 = 500
    rolls:
      Wrath: {leadership: 1}
      Vigil: {leadership: 2}
      Anvil: {leadership: 3}
      Tongs: {leadership: 4}
      Blades: {leadership: 5}
      Lances: {leadership: 6}
  02-ben: &ben                # 400 + 260 + 190 + 170 + 165 + 120 + 185 = 1,490; 6 bays
    kind: roster
    player: ben
    flagship: Woe
    units: &ben-units
      Woe: {class: Desolator, leadership: 9, extras: {Warmaster: 100}}
      Malice: {class: Styx, leadership: 8}
      Dread: {class: Acheron, leadership: 7}
      Spite: {class: Murder, leadership: 7}
      Gore: {class: Slaughter, leadership: 6}
      Jackals: {escorts: [3x Infidel], leadership: 8}
      Curs: {escorts: [Idolator, 2x Infidel, 2x Iconoclast], leadership: 7}
    reserves: [Carnage, Devastation, 3x Infidel]          # 180 + 190 + 120 = 490
  03-cal: &cal                # 315 + 2 x 185 + 3 x 155 + 200 + 150 = 1,500; 3 + 4 + 4 = 11 bays
    kind: roster
    player: cal
    flagship: Gitsmasha
    units: &cal-units
      Gitsmasha: {class: Dethdeala Ork Battleship, leadership: 7, extras: {Warlord: 40}}
      Dakka: {class: Ork Terror Ship, leadership: 6}
      Zzap: {class: Ork Terror Ship, leadership: 7}
      Choppa: {class: Ork Kill Kroozer, leadership: 6}
      Stompa: {class: Ork Kill Kroozer, leadership: 8}
      Krumpa: {class: Ork Kill Kroozer, leadership: 7}
      Boyz: {escorts: [5x Ravager Attack Ship], leadership: 6}
      Rammaz: {escorts: [6x Brute Ram Ship], leadership: 7}
    reserves: [Ork Kill Kroozer, Ork Terror Ship, 4x Savage Gunship]     # 460
  04-dee: &dee                # 2 x 230 + 4 x 180 + 150 + 135 = 1,465; 2 battleships; 16 + 8 = 24 bays
    kind: roster
    player: dee
    flagship: Dawn
    units: &dee-units
      Dawn: {class: Explorer, launch_bays: 8, leadership: 8}
      Dusk: {class: Explorer, launch_bays: 8, leadership: 7}
      Spear: {class: Hero, leadership: 7}
      Shield: {class: Hero, leadership: 8}
      Arrow: {class: Hero, leadership: 6}
      Ember: {class: Hero, leadership: 7}
      Pod: {escorts: [6x Orca], leadership: 7}
      Guard: {escorts: [3x Defender], leadership: 8}
    reserves: [Hero, 2x Merchant]                         # 370

  05-ana-ben: &first          # a lead of 151
    kind: battle
    round: 1
    scenario: Fleet Engagement
    points: 1500
    held_field: ana
    sides:
      ana: &first-ana
        vp: 620
        units:
          Hammer: {fate: crippled, crippled_enemies: [Spite, Woe], destroyed_enemies: [Spite]}
          Wrath: ok
          Vigil: disengaged
          Anvil: plasma-overload
          Tongs: ok
          Blades: {lost: 2}
          Lances: ok
          Adders: ok
      ben: &first-ben
        vp: 469
        units:
          Woe: {fate: crippled, disengaged: true}
          Malice: {disengaged: true, destroyed_enemies: [Anvil]}
          Dread: disengaged
          Spite: hulk
          Gore: {disengaged: true, crippled_enemies: [Hammer]}
          Jackals: {lost: 3}
          Curs: {lost: [Iconoclast, Idolator]}
    rolls: &first-rolls
      Hammer: {damage: 3, experience: [5, 4], skill: 2}   # 3 + 1 = 4, fit; 9 + 1 (Spite, once) + 1 (Woe) = 11
      Wrath: {experience: [6, 6]}                         # + 3 is always fit, so no damage roll; 12, Ld 6 to 7
      Vigil: {damage: 1, experience: 7}                   # uncrippled and disengaged: 1 + 2 = 3, heavy damage
      Anvil: {damage: 2}                                  # 2 - 2 = 0, destroyed, so no experience roll
      Tongs: {experience: 10}
      Blades: {losses: [2, 6]}
      Woe: {damage: 4, experience: 5}                     # 4 + 1 - 1 = 4, fit
      Malice: {damage: 2, experience: [6, 6]}             # 2 + 2 = 4, fit; 12 + 1 = 13, a re-roll and no Ld
      Dread: {damage: 6, experience: 4}
      Spite: {damage: 2}                                  # 2 - 1 = 1, beyond repair: 170 / 2 = 85
      Gore: {damage: 5, experience: 9}                    # 9 + 1 = 10, nothing
      Jackals: {losses: [3, 2, 5]}
      Curs: {losses: [4, 2]}
      ana: {income: 3}                                    # 30 + 10 (win) + 15 (one hulk) = 55
      ben: {income: 4}                                    # 40, and the 85: 125
  06-cal-dee:                 # a lead of 75 in 750: a draw
    kind: battle
    round: 1
    points: 750
    sides:
      cal: {vp: 300, units: {Gitsmasha: {destroyed_enemies: [Shield]}, Choppa: crippled, Boyz: {lost: 3}}}
      dee: {vp: 225, units: {Dawn: ok, Spear: {crippled_enemies: [Choppa]}, Shield: hulk, Pod: {lost: 1}}}
    rolls:
      Gitsmasha: {experience: 6}
      Choppa: {damage: 2, experience: 8}                  # 2 + 1 = 3, heavy damage
      Boyz: {losses: [4, 1, 1]}                           # two 1s, one escort lost
      Dawn: {experience: 7}
      Spear: {experience: 6}
      Shield: {damage: 4, experience: 5}                  # 4 - 1 = 3, heavy damage
      Pod: {losses: [3]}
      cal: {income: 5}                                    # 50; nobody held the field, so the hulk pays nothing
      dee: {income: 2}                                    # 20
  07-ana:                     # 1,490 - 180 + 180
    kind: orders
    player: ana
    do: [{call_up: Lunar, as: Forge}]
    rolls: {Forge: {leadership: 5}}
  08-ben:                     # 1,490 - 170 + 180 = 1,500
    kind: orders
    player: ben
    do: [{call_up: Carnage, as: Ruin, leadership: 7}]

  09-ana-cal:                 # Ana fields exactly 1,000 and rests Vigil; Cal fields the damaged Choppa
    kind: battle
    round: 2
    points: 1000
    sides:
      ana:
        vp: 560
        units:
          Hammer: {crippled_enemies: [Gitsmasha], destroyed_enemies: [Gitsmasha]}
          Wrath: crippled
          Forge: ok
          Blades: {lost: 1}
          Lances: ok
      cal: {vp: 200, units: {Gitsmasha: warp-implosion, Dakka: ok, Choppa: ok, Stompa: ok, Rammaz: ok}}
    rolls:
      Hammer: {experience: [4, 5], skill: [2, 3]}         # 9 + 2 (not 3) = 11; it has skill 2, so again
      Wrath: {damage: 6, experience: 8}
      Forge: {experience: 3}
      Blades: {losses: [1]}
      Gitsmasha: {damage: 5, experience: 7}               # 5 - 3 = 2, heavy damage
      Dakka: {experience: 9}
      Choppa: {damage: 1, experience: 6}                  # started crippled: 1 + 1 = 2, heavy damage again
      Stompa: {experience: 2}
      ana: {income: 2}                                    # 200 + 10 (win) + 10 (costliest) = 220; has 275
      cal: {income: 3}                                    # 300 - 10 (flagship) = 290; has 340
  10-ben-dee:
    kind: battle
    round: 2
    points: 1000
    held_field: ben
    sides:
      ben: {vp: 700, units: {Woe: {destroyed_enemies: [Dusk]}, Malice: ok, Ruin: ok, Jackals: ok}}
      dee:
        vp: 120
        units:
          Dawn: disengaged
          Dusk: hulk
          Spear: disengaged
          Arrow: {fate: crippled, disengaged: true}
          Guard: {lost: 3}
    rolls:
      Woe: {experience: 10}                               # 10 + 2 = 12, Ld 9 to 10
      Malice: {experience: 5}
      Ruin: {experience: 8}
      Dawn: {damage: 3, experience: 6}
      Dusk: {damage: 1}                                   # 1 - 1 = 0, destroyed
      Spear: {damage: 4, experience: 9}
      Arrow: {damage: 1}                                  # 1 + 1 - 1 = 1, beyond repair: 90
      Guard: {losses: [2, 5, 6]}
      ben: {income: 1}                                    # 100 + 10 + 15 + 10 (Dusk ties as costliest) = 135; has 260
      dee: {income: 4}                                    # 400, and the 90; has 510
  11-dee:                     # 510 - 230 = 280; list 1,465 - 230 - 180 + 180 = 1,235
    kind: orders
    player: dee
    do:
      - {buy: Horizon, class: Explorer, launch_bays: 8}
      - {call_up: Hero, as: Comet}
    rolls: {Horizon: {leadership: 6}, Comet: {leadership: 3}}
  12-ana:                     # 275 - 110 - 30 = 135; list 1,455 + 35 = 1,490
    kind: orders
    player: ana
    do:
      - {call_up: [Sword], into: Blades}
      - {buy: Aegis, class: Dauntless, leadership: 7}
      - {buy: [Cobra], into: Adders}

  13-ana-dee:
    kind: battle
    round: 3
    points: 750
    sides:
      ana: {vp: 100, units: {Vigil: ok, Tongs: ok, Aegis: {fate: plasma-overload, was_hulk: true}, Adders: ok}}
      dee: {vp: 290, units: {Horizon: ok, Shield: ok, Comet: {destroyed_enemies: [Aegis]}, Pod: ok}}
    rolls:
      Vigil: {experience: 6}
      Tongs: {experience: 7}
      Aegis: {damage: 4}                                  # 4 - 2 - 1 = 1, beyond repair: 55
      Horizon: {experience: 4}
      Shield: {experience: 8}
      Comet: {experience: 11}                             # a light cruiser counts: 12, Ld 7 to 8
      ana: {income: 6}                                    # 60, and the 55; has 250
      dee: {income: 1}                                    # 10 + 10 = 20; has 300
  14-ben-cal: {kind: battle, round: 3, forfeit: cal, sides: {ben: {}, cal: {}}}

  15-ana-cal:
    kind: battle
    round: semi-final
    points: 1000
    sides:
      ana: {vp: 400, units: {Hammer: ok, Wrath: ok, Forge: ok, Blades: ok, Lances: ok}}
      cal: {vp: 150, units: {Dakka: ok, Zzap: crippled, Stompa: ok, Krumpa: ok, Boyz: ok, Rammaz: ok}}
    rolls:
      Hammer: {experience: 7}
      Wrath: {experience: 5}
      Forge: {experience: 9}
      Dakka: {experience: 6}
      Zzap: {damage: 4, experience: 8}
      Stompa: {experience: 7}
      Krumpa: {experience: 3}
      ana: {income: 1}                                    # fourth game: 100 + 10 + 10 (Orks again) = 120; has 370
      cal: {income: 2}                                    # third game, the forfeit being none: 20 + 10 = 30; has 370
  16-ben-dee:                 # drawn, so it goes to the higher victory points
    kind: battle
    round: semi-final
    points: 1000
    sides:
      ben: {vp: 250, units: {Woe: ok, Malice: crippled, Ruin: ok, Jackals: ok}}
      dee: {vp: 300, units: {Dawn: ok, Horizon: ok, Spear: crippled, Ember: ok, Pod: ok}}
    rolls:
      Woe: {experience: 12}                               # already Ld 10
      Malice: {damage: 5, experience: 6}
      Ruin: {experience: 7}
      Dawn: {experience: 8}
      Horizon: {experience: 5}
      Spear: {damage: 3, experience: 4}
      Ember: {experience: 9}
      ben: {income: 5}                                    # third game: 50 + 10 (Tau again) = 60; has 320
      dee: {income: 2}                                    # 200 + 10 (Chaos again), nothing for a win = 210; has 510
  17-final:
    kind: battle
    round: final
    sides:
      ana: {vp: 430, units: {Hammer: hulk, Wrath: ok, Vigil: ok, Tongs: ok, Forge: ok, Blades: ok, Lances: ok}}
      dee:
        vp: 700
        units: {Dawn: {experience_bonus: 1}, Horizon: ok, Spear: ok, Shield: crippled, Ember: ok, Comet: ok,
                Pod: ok, Guard: ok}
    rolls:
      Hammer: {damage: 5, experience: 6}                  # 5 - 1 = 4, fit
      Wrath: {experience: 7}
      Vigil: {experience: 8}
      Tongs: {experience: 4}
      Forge: {experience: 6}
      Dawn: {experience: 10, skill: 1}                    # 10 + 1 = 11
      Horizon: {experience: 9}
      Spear: {experience: 5}
      Shield: {damage: 6, experience: 7}
      Ember: {experience: 3}
      Comet: {experience: 8}
      ana: {income: 3}                                    # 30 + 10 (Tau again) - 10 (flagship) = 30; has 400
      dee: {income: 4}                                    # 40 + 10 + 10 + 10 (costliest) = 70; has 580

cases:
  # gothic.list, gothic.reserves, gothic.leadership
  - name: "list, reserves, leadership: lists at their limits, and every face of the Leadership die"
    after: 04-dee
    state:
      stage: league
      finished: false
      standings: [ana, ben, cal, dee]
      players:
        ana:
          resources: 0
          list_value: 1490
          reserves: [Dominator Class Cruiser, Lunar Class Cruiser, Sword Frigate, Sword Frigate, Cobra Destroyer,
                     Cobra Destroyer]
          units:
            Hammer: {class: Mars Class Battlecruiser, status: active, value: 370, leadership: 8, heavy_damage: false}
            Wrath: {leadership: 6}
            Vigil: {leadership: 7}
            Anvil: {leadership: 7}
            Tongs: {leadership: 8}
            Blades: {leadership: 8, value: 140}
            Lances: {leadership: 9, escorts: [Firestorm Frigate, Firestorm Frigate, Firestorm Frigate]}
        ben: {list_value: 1490}
        cal: {list_value: 1500}
        dee: {list_value: 1465, units: {Spear: {class: Hero (Lar'shi) Class Cruiser}}}
  - name: a list of 1,501
    after: null
    add:
      01-ana: {<<: *ana, units: {<<: *ana-units, Hammer: {class: Mars, leadership: 8, extras: {Admiral: 111}}}}
    refused: gothic.list
  - name: a third battleship             # 1,400 points, 12 bays
    after: null
    add:
      01-ben:
        kind: roster
        player: ben
        units:
          Woe: {class: Desolator, leadership: 9}
          Grief: {class: Desolator, leadership: 8}
          Bane: {class: Despoiler, leadership: 8}
          Rot: {class: Devastation, leadership: 7}
          Jackals: {escorts: [3x Infidel], leadership: 8}
          Curs: {escorts: [3x Iconoclast], leadership: 7}
    refused: gothic.list
  - name: 12 launch bays with random ones          # d6 4 + 2 x 4
    after: null
    add:
      01-cal:
        <<: *cal
        units: {<<: *cal-units, Gitsmasha: {class: Dethdeala Ork Battleship, launch_bays: d6, leadership: 7}}
    state: {players: {cal: {list_value: 1460}}}
  - name: 13 launch bays with random ones          # d3 2 + d3 2 + 1 + 2 x 4
    after: null
    add:
      01-cal:
        <<: *cal
        units: {<<: *cal-units, Gitsmasha: {class: Dethdeala Ork Battleship, launch_bays: [d3, d3, 1], leadership: 7}}
    refused: gothic.list
  - name: 25 launch bays for the Tau
    after: null
    add:
      01-dee: {<<: *dee, units: {<<: *dee-units, Dusk: {class: Explorer, launch_bays: 9, leadership: 7}}}
    refused: gothic.list
  - name: a fourth nova cannon           # 1,490 - 180 + 190 = 1,500
    after: null
    add:
      01-ana: {<<: *ana, units: {<<: *ana-units, Tongs: Dominator}}
    refused: gothic.list
  - name: a nova cannon in a Chaos fleet
    after: null
    add:
      01-ben: {<<: *ben, units: {<<: *ben-units, Spite: {class: Murder, nova_cannon: true, leadership: 7}}}
    refused: gothic.list
  - name: one escort squadron
    after: null
    add:
      01-ben: {<<: *ben, units: {<<: *ben-units, Curs: {class: Carnage, leadership: 7}}}       # 1,485
    refused: gothic.list
  - name: reserves of 501
    after: null
    add:
      01-ben: {<<: *ben, reserves: [{class: Carnage, points: 191}, Devastation, 3x Infidel]}
    refused: gothic.reserves
  - name: a heavy cruiser in the reserves
    after: null
    add:
      01-ben: {<<: *ben, reserves: [Acheron]}
    refused: gothic.reserves
  - name: a stated Leadership of 11
    after: null
    add:
      01-ben: {<<: *ben, units: {<<: *ben-units, Spite: {class: Murder, leadership: 11}}}
    refused: gothic.leadership

  # gothic.result, gothic.damage, gothic.escorts, gothic.experience, gothic.skills, gothic.income
  - name: "result, damage, experience, skills, income: a lead of 151 wins, with each band of the damage and experience tables"
    after: 05-ana-ben
    state:
      battles: {05-ana-ben: {winners: [ana], income: {ana: 55, ben: 40}}}
      players:
        ana:
          {resources: 55, league_points: 2, played: 1, won: 1, drawn: 0, lost: 0, list_value: 1310,
           units: {Hammer: {heavy_damage: false, skills: [Damage Control], leadership: 8, rerolls: 0},
                   Wrath: {leadership: 7, skills: []},
                   Vigil: {status: active, heavy_damage: true},
                   Anvil: {status: destroyed},
                   Tongs: {leadership: 8, skills: [], rerolls: 0},
                   Blades: {value: 140}}}
        ben:
          {resources: 125, league_points: 0, lost: 1, list_value: 1320,
           units: {Woe: {heavy_damage: false},
                   Malice: {heavy_damage: false, rerolls: 1, leadership: 8},
                   Spite: {status: beyond-repair},
                   Gore: {skills: []},
                   Jackals: {status: active, value: 120}}}
  - name: a lead of 150 is a draw
    after: 04-dee
    add:
      05-ana-ben: {<<: *first, sides: {ana: *first-ana, ben: {<<: *first-ben, vp: 470}}}
    state:
      battles: {05-ana-ben: {winners: [], income: {ana: 45, ben: 40}}}
      players: {ana: {league_points: 1, drawn: 1}, ben: {league_points: 1, drawn: 1}}
  - name: a mixed squadron loses the escort with the first 1, and stated hulks replace the count
    after: 04-dee
    add:
      05-ana-ben: {<<: *first, hulks: 2, rolls: {<<: *first-rolls, Curs: {losses: [1, 1]}}}
    state:
      battles: {05-ana-ben: {income: {ana: 70}}}          # 30 + 10 + 2 x 15
      players:
        ben:
          list_value: 1290
          units:
            Curs:
              value: 155
              escorts: [Idolator Class Raider, Infidel Class Raider, Infidel Class Raider, Iconoclast Class Destroyer]
  - name: a draw at a tenth of 750, and never more than one escort lost
    after: 06-cal-dee
    state:
      standings: [ana, cal, dee, ben]                     # Cal and Dee: + 75 against - 75
      battles: {06-cal-dee: {winners: [], income: {cal: 50, dee: 20}}}
      players:
        cal: {list_value: 1460, units: {Boyz: {value: 160}, Choppa: {heavy_damage: true}}}
        dee: {units: {Shield: {status: active, heavy_damage: true}, Pod: {value: 150}}}
  - name: a hulk that disengaged
    after: 04-dee
    add:
      05-x:
        kind: battle
        round: 1
        points: 500
        sides: {ana: {vp: 170, units: {Lances: ok}}, ben: {vp: 0, units: {Spite: {fate: hulk, disengaged: true}}}}
        rolls: {Spite: {damage: 1}, ana: {income: 1}, ben: {income: 1}}
    refused: gothic.damage
  - name: more escorts lost than the squadron has
    after: 04-dee
    add:
      05-x:
        kind: battle
        round: 1
        points: 500
        sides: {ana: {vp: 0, units: {Lances: {lost: 4}}}, ben: {vp: 120, units: {Jackals: ok}}}
        rolls: {Lances: {losses: [2, 3, 4, 5]}, ana: {income: 1}, ben: {income: 1}}
    refused: gothic.escorts
  - name: "heavy-damage: second games, with a ship rested, a ship fielded damaged and a skill rolled again"
    after: 10-ben-dee
    state:
      battles:
        09-ana-cal: {winners: [ana], income: {ana: 220, cal: 290}}
        10-ben-dee: {winners: [ben], income: {ben: 135, dee: 400}}
      players:
        ana:
          resources: 275
          list_value: 1455
          units: {Vigil: {heavy_damage: false}, Hammer: {skills: [Damage Control, Improved Thrusters], leadership: 8}}
        ben: {resources: 260, units: {Woe: {leadership: 10}}}
        cal: {resources: 340, units: {Choppa: {heavy_damage: true}, Gitsmasha: {status: active, heavy_damage: true}}}
        dee:
          resources: 510
          units: {Shield: {heavy_damage: false}, Dusk: {status: destroyed}, Arrow: {status: beyond-repair}}

  # gothic.credit
  - name: a crippled ship claimed as destroyed
    after: 04-dee
    add:
      05-x:
        kind: battle
        round: 1
        points: 500
        sides: {ana: {vp: 43, units: {Anvil: {destroyed_enemies: [Spite]}}}, ben: {vp: 0, units: {Spite: crippled}}}
        rolls: {Anvil: {experience: 5}, Spite: {damage: 4, experience: 5}, ana: {income: 1}, ben: {income: 1}}
    refused: gothic.credit
  - name: two ships claim one deed
    after: 04-dee
    add:
      05-x:
        kind: battle
        round: 1
        points: 500
        sides:
          ana: {vp: 170, units: {Anvil: {destroyed_enemies: [Spite]}, Tongs: {destroyed_enemies: [Spite]}}}
          ben: {vp: 0, units: {Spite: hulk}}
        rolls: {Anvil: {experience: 5}, Tongs: {experience: 5}, Spite: {damage: 1}, ana: {income: 1}, ben: {income: 1}}
    refused: gothic.credit

  # gothic.call-up, gothic.purchase
  - name: the reserve Dominator cannot replace a Gothic      # 1,310 + 190 = 1,500 fits; a fourth nova cannon does not
    after: 06-cal-dee
    add:
      07-x: {kind: orders, player: ana, do: [{call_up: Dominator, as: Zeal, leadership: 7}]}
    refused: gothic.call-up
  - name: the reserve Dominator can replace a damaged Dominator
    after: 06-cal-dee
    add:
      07-x: {kind: orders, player: ana, do: [{call_up: Dominator, as: Zeal, replacing: Vigil, leadership: 7}]}
    state:
      players: {ana: {resources: 55, list_value: 1310, units: {Vigil: {status: replaced}, Zeal: {status: active}}}}
  - name: the Carnage replaces the lost Murder               # 1,320 + 180 = 1,500
    after: 08-ben
    state:
      players:
        ana: {list_value: 1490, units: {Forge: {class: Lunar Class Cruiser, leadership: 8}}}
        ben:
          list_value: 1500
          reserves: [Devastation Class Cruiser, Infidel Class Raider, Infidel Class Raider, Infidel Class Raider]
          units: {Ruin: {class: Carnage Class Cruiser, value: 180}}
  - name: the Devastation cannot replace the lost Murder     # 1,320 + 190 = 1,510; 10 bays would do
    after: 06-cal-dee
    add:
      07-x: {kind: orders, player: ben, do: [{call_up: Devastation, as: Rot, leadership: 7}]}
    refused: gothic.call-up
  - name: "purchase: bought vessels stay outside the list, and joining escorts take the squadron's Ld"
    after: 12-ana
    state:
      players:
        ana:
          resources: 135
          list_value: 1490
          reserves: [Dominator Class Cruiser, Sword Frigate, Cobra Destroyer, Cobra Destroyer]
          units: {Blades: {value: 140, leadership: 8}, Adders: {value: 150, leadership: 7}, Aegis: {value: 110}}
        dee: {resources: 280, list_value: 1235, units: {Horizon: {leadership: 9}, Comet: {leadership: 7}}}
  - name: spending the last Resource                         # 45 + 2 x 40 = 125
    after: 08-ben
    add:
      09-x: {kind: orders, player: ben, do: [{buy: Wolves, escorts: [Idolator, 2x Infidel], leadership: 8}]}
    state: {players: {ben: {resources: 0, list_value: 1500, units: {Wolves: {value: 125}}}}}
  - name: spending more than there is                        # 2 x 45 + 40 = 130
    after: 08-ben
    add:
      09-x: {kind: orders, player: ben, do: [{buy: Wolves, escorts: [2x Idolator, Infidel], leadership: 8}]}
    refused: core.funds

  # gothic.force
  - name: a force over the game's points                     # 370 + 140 = 510; without the Admiral it would fit
    after: 04-dee
    add:
      05-x:
        kind: battle
        round: 1
        points: 500
        sides: {ana: {vp: 0, units: {Hammer: ok, Blades: ok}}, ben: {vp: 0, units: {Jackals: ok}}}
        rolls: {Hammer: {experience: 5}, ana: {income: 1}, ben: {income: 1}}
    refused: gothic.force
  - name: a smaller game needs no escorts
    after: 04-dee
    add:
      05-x: &small
        kind: battle
        round: 1
        points: 1000
        sides: {ana: {vp: 101, units: {Anvil: ok}}, ben: {vp: 0, units: {Spite: ok}}}
        rolls: {Anvil: {experience: 5}, Spite: {experience: 5}, ana: {income: 1}, ben: {income: 1}}
    state: {battles: {05-x: {winners: [ana], income: {ana: 20, ben: 10}}}}
  - name: a full game needs two squadrons
    after: 04-dee
    add:
      05-x:
        <<: *small
        points: 1500
        sides:
          ana: {vp: 0, units: {Anvil: ok, Blades: ok}}
          ben: {vp: 0, units: {Spite: ok, Jackals: ok, Curs: ok}}
    refused: gothic.force

  # gothic.schedule, gothic.scenario
  - name: two games in one round
    after: 05-ana-ben
    add:
      06-x: {kind: battle, round: 1, forfeit: cal, sides: {ana: {}, cal: {}}}
    refused: gothic.schedule
  - name: a second meeting, in the last of 6 rounds and out of order
    after: 05-ana-ben
    campaign: {rules: {}}
    add:
      06-x: {kind: battle, round: 6, forfeit: ana, sides: {ana: {}, ben: {}}}
    state: {stage: league, players: {ana: {played: 2, lost: 1, resources: 55}, ben: {league_points: 2, resources: 125}}}
  - name: a third meeting
    after: 05-ana-ben
    add:
      06-x: {kind: battle, round: 3, forfeit: ana, sides: {ana: {}, ben: {}}}
      07-x: {kind: battle, round: 2, forfeit: ben, sides: {ana: {}, ben: {}}}
    refused: gothic.schedule
  - name: a round past the last
    after: 04-dee
    add:
      05-x: {<<: *small, round: 4}
    refused: gothic.schedule
  - name: seven rounds for four players                      # 2 x 4 - 2 = 6
    after: null
    campaign: {rules: {rounds: 7}}
    refused: gothic.schedule
    in: campaign
  - name: the first fitting scenario line supplies the points
    after: 08-ben
    campaign: &fixed
      rules:
        rounds: 3
        scenarios:
          - {round: 2, fleet: Eldar, scenario: Surprise Attack, points: 1000}
          - {round: 2, last: [drawn, won], scenario: The Raiders, points: 500}
          - {round: 2, scenario: Fleet Engagement, points: 1500}
    add:
      09-x: &raid             # Ana won and Cal drew; a lead of 51 wins a game of 500
        kind: battle
        round: 2
        sides: {ana: {vp: 51, units: {Blades: ok}}, cal: {vp: 0, units: {Rammaz: ok}}}
        rolls: {ana: {income: 1}, cal: {income: 1}}
    state: {battles: {09-x: {winners: [ana], income: {ana: 110, cal: 100}}}}
  - name: another scenario than the fixed one
    after: 08-ben
    campaign: *fixed
    add:
      09-x: {<<: *raid, scenario: Fleet Engagement, points: 500}
    refused: gothic.scenario

  # gothic.playoffs
  - name: a semi-final with a league game left               # Ana is first and Cal fourth
    after: 13-ana-dee
    add:
      14-x: {kind: battle, round: semi-final, forfeit: cal, sides: {ana: {}, cal: {}}}
    refused: gothic.playoffs
  - name: the organiser ends the league early
    after: 13-ana-dee
    add:
      14-x: {kind: advance}
    state: {stage: semi-finals, standings: [ana, dee, ben, cal]}        # 4, 3, 2, 1
  - name: a forfeit ends the league, pays nothing and mends nothing
    after: 14-ben-cal
    state:
      stage: semi-finals
      standings: [ana, ben, dee, cal]       # Ana beat Ben, so his better difference (+ 429 to + 321) does not count
      battles: {14-ben-cal: {winners: [ben]}}
      players:
        ana: {league_points: 4, resources: 250, list_value: 1490, units: {Aegis: {status: beyond-repair}}}
        ben: {league_points: 4, played: 3, won: 2, resources: 260}
        cal: {league_points: 1, lost: 2, resources: 340, units: {Gitsmasha: {heavy_damage: true}}}
        dee: {league_points: 3, resources: 300, units: {Comet: {leadership: 8}}}
  - name: first against third in a semi-final
    after: 14-ben-cal
    add:
      15-x: {kind: battle, round: semi-final, forfeit: dee, sides: {ana: {}, dee: {}}}
    refused: gothic.playoffs
  - name: a drawn semi-final goes to the higher victory points
    after: 16-ben-dee
    state:
      stage: final
      finished: false
      battles:
        15-ana-cal: {winners: [ana], income: {ana: 120, cal: 30}}
        16-ben-dee: {winners: [dee], income: {ben: 60, dee: 210}}
      players:
        ben: {units: {Woe: {leadership: 10, rerolls: 0}}}
        cal: {units: {Gitsmasha: {heavy_damage: false}, Choppa: {heavy_damage: false}}}
  - name: the whole campaign
    state:
      stage: done
      finished: true
      winner: dee
      standings: [ana, ben, dee, cal]
      battles: {17-final: {winners: [dee], income: {ana: 30, dee: 70}}}
      players:
        ana: {resources: 400, league_points: 4, played: 3, units: {Hammer: {status: active, heavy_damage: false}}}
        ben: {resources: 320}
        cal: {resources: 370}
        dee: {resources: 580, league_points: 3, units: {Dawn: {skills: [Brilliant Strategy]}}}

  # the core
  - name: orders after the final
    add:
      18-x: {kind: orders, player: dee, do: [{buy: Late, class: Hero, leadership: 7}]}
    refused: core.finished
  - name: an uncrippled ship that disengaged still owes its damage roll      # 1 + 2 = 3 is not fit
    after: 04-dee
    add:
      05-ana-ben: {<<: *first, rolls: {<<: *first-rolls, Vigil: {experience: 7}}}
    refused: core.roll-missing
  - name: a 7 on a d6
    after: 04-dee
    add:
      05-ana-ben: {<<: *first, rolls: {<<: *first-rolls, Dread: {damage: 7, experience: 4}}}
    refused: core.roll-range
  - name: a lost ship fielded
    after: 08-ben
    add:
      09-x:
        kind: battle
        round: 2
        points: 500
        sides: {ana: {vp: 0, units: {Anvil: ok}}, cal: {vp: 0, units: {Rammaz: ok}}}
        rolls: {Anvil: {experience: 5}, ana: {income: 1}, cal: {income: 1}}
    refused: core.unit-gone

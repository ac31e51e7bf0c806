# Written by `warledger record`. Do not edit it: correct the log instead.
format: 2
finished: true
winner: venn
turn: null
phase: null
players:
  venn:
    units:
      Patient Hour:
        status: active
        class: Mars Class Battlecruiser
        escorts: []
        extras:
          Admiral: 100
        leadership: 9
        skills: []
        rerolls: 0
        heavy_damage: true
        games: 5
        kills: 0
        value: 370
      Long Vigil:
        status: active
        class: Dictator Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 220
      Saint Orrin:
        status: active
        class: Dominator Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: [Brilliant Strategy, Improved Thrusters]
        rerolls: 1
        heavy_damage: false
        games: 5
        kills: 3
        value: 190
      Tallyman:
        status: destroyed
        class: Lunar Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 180
      Widow’s Lamp:
        status: active
        class: Gothic Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 1
        heavy_damage: false
        games: 4
        kills: 1
        value: 180
      Errand:
        status: destroyed
        class: Dauntless Class Light Cruiser
        escorts: []
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 110
      Snuffers:
        status: active
        class: null
        escorts: [Sword Frigate, Sword Frigate, Sword Frigate, Sword Frigate, Sword Frigate]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 4
        kills: 0
        value: 175
      Tapers:
        status: active
        class: null
        escorts: [Cobra Destroyer, Cobra Destroyer]
        extras: {}
        leadership: 6
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 60
      Second Errand:
        status: active
        class: Dauntless Class Light Cruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: [Damage Control]
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 110
      Late Remittance:
        status: active
        class: Overlord Class Battlecruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 1
        value: 220
      Tallyman’s Due:
        status: active
        class: Lunar Class Cruiser
        escorts: []
        extras: {}
        leadership: 9
        skills: []
        rerolls: 1
        heavy_damage: false
        games: 2
        kills: 0
        value: 180
    league_points: 5
    played: 5
    won: 2
    drawn: 1
    lost: 2
    vp_for: 1383
    vp_against: 1137
    resources: 915
    games: 7
    flagship: Patient Hour
    reserves: [Sword Frigate, Sword Frigate, Cobra Destroyer, Cobra Destroyer]
    vp_difference: 246
    list_value: 1450
    fleet_value: 1705
  skarrow:
    units:
      Unforgiven:
        status: beyond-repair
        class: Desolator Class Battleship
        escorts: []
        extras:
          Warmaster: 100
        leadership: 9
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 4
        kills: 1
        value: 400
      Black Psalm:
        status: active
        class: Styx Class Heavy Cruiser
        escorts: []
        extras: {}
        leadership: 6
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 260
      Second Thought:
        status: active
        class: Carnage Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 0
        value: 180
      Tithe of Ash:
        status: destroyed
        class: Murder Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 170
      Red Laughter:
        status: active
        class: Slaughter Class Cruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 165
      Carrion Choir:
        status: active
        class: null
        escorts: [Infidel Class Raider, Infidel Class Raider, Infidel Class Raider]
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 120
      Gnaw:
        status: active
        class: null
        escorts: [Iconoclast Class Destroyer, Iconoclast Class Destroyer, Iconoclast Class Destroyer, Iconoclast Class Destroyer]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 120
      Arrears:
        status: active
        class: Devastation Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 190
      Old Grievance:
        status: active
        class: Hades Class Heavy Cruiser
        escorts: []
        extras: {}
        leadership: 9
        skills: [Nerves of Steel, Brilliant Strategy]
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 1
        value: 200
    league_points: 5
    played: 5
    won: 2
    drawn: 1
    lost: 2
    vp_for: 1037
    vp_against: 1093
    resources: 785
    games: 6
    flagship: null
    reserves: [Murder Class Cruiser, Infidel Class Raider, Infidel Class Raider, Infidel Class Raider]
    vp_difference: -56
    list_value: 1035
    fleet_value: 1235
  grub:
    units:
      Big Argument:
        status: destroyed
        class: Dethdeala Ork Battleship
        escorts: []
        extras:
          Warlord: 40
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 4
        kills: 2
        value: 315
      Still Mine:
        status: active
        class: Ork Terror Ship
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 185
      Loud Noise:
        status: active
        class: Ork Terror Ship
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 1
        value: 185
      Borrowed:
        status: destroyed
        class: Ork Kill Kroozer
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 0
        value: 155
      Mostly Engine:
        status: beyond-repair
        class: Ork Kill Kroozer
        escorts: []
        extras: {}
        leadership: 6
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 155
      Pointy End:
        status: active
        class: Ork Kill Kroozer
        escorts: []
        extras: {}
        leadership: 9
        skills: [Fighting Crews]
        rerolls: 0
        heavy_damage: true
        games: 4
        kills: 0
        value: 155
      Da Queue:
        status: active
        class: null
        escorts: [Ravager Attack Ship, Ravager Attack Ship, Ravager Attack Ship, Ravager Attack Ship]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 160
      Door Knockers:
        status: active
        class: null
        escorts: [Brute Ram Ship, Brute Ram Ship, Brute Ram Ship, Brute Ram Ship, Brute Ram Ship, Brute Ram Ship]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 5
        kills: 0
        value: 150
      Also Borrowed:
        status: active
        class: Ork Kill Kroozer
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 0
        value: 155
      Paid For:
        status: active
        class: Ork Hammer Class Battle Kroozer
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 1
        heavy_damage: false
        games: 3
        kills: 1
        value: 245
      All Engine:
        status: active
        class: Ork Kill Kroozer
        escorts: []
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 0
        value: 155
      Spare Lads:
        status: active
        class: null
        escorts: [Onslaught Attack Ship, Onslaught Attack Ship, Onslaught Attack Ship, Onslaught Attack Ship]
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 0
        kills: 0
        value: 140
    league_points: 7
    played: 5
    won: 3
    drawn: 1
    lost: 1
    vp_for: 1032
    vp_against: 917
    resources: 852
    games: 6
    flagship: null
    reserves: [Savage Gunship, Savage Gunship, Savage Gunship, Savage Gunship]
    vp_difference: 115
    list_value: 1120
    fleet_value: 1530
  ilyrae:
    units:
      Evening Star:
        status: active
        class: Void Stalker Class Battleship
        escorts: []
        extras:
          Pirate Prince: 100
        leadership: 9
        skills: [Close Range Targeters, Improved Thrusters]
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 1
        value: 480
      Heron:
        status: active
        class: Eclipse Class Cruiser
        escorts: []
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 4
        kills: 1
        value: 250
      Thorn:
        status: active
        class: Shadow Class Cruiser
        escorts: []
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 5
        kills: 0
        value: 210
      Glass Wren:
        status: beyond-repair
        class: Aurora Class Light Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 140
      Nightjars:
        status: active
        class: null
        escorts: [Nightshade Class Destroyer, Nightshade Class Destroyer, Nightshade Class Destroyer, Nightshade Class Destroyer]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 4
        kills: 0
        value: 160
      Needles:
        status: active
        class: null
        escorts: [Hemlock Class Destroyer, Hemlock Class Destroyer, Hemlock Class Destroyer]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 120
      Swifts:
        status: active
        class: null
        escorts: [Aconite Class Frigate, Aconite Class Frigate]
        extras: {}
        leadership: 6
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 0
        value: 110
      Wren’s Answer:
        status: active
        class: Solaris Class Light Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 130
      Second Thorn:
        status: active
        class: Shadow Class Cruiser
        escorts: []
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 0
        value: 210
    league_points: 7
    played: 5
    won: 3
    drawn: 1
    lost: 1
    vp_for: 1341
    vp_against: 954
    resources: 710
    games: 6
    flagship: Evening Star
    reserves: [Shadow Class Cruiser, Hemlock Class Destroyer, Hemlock Class Destroyer]
    vp_difference: 387
    list_value: 1460
    fleet_value: 1670
  tovash:
    units:
      Open Hand:
        status: active
        class: Custodian (Or'es El'leath) Class Battleship
        escorts: []
        extras:
          Commander: 80
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 1
        value: 410
      Far Harvest:
        status: beyond-repair
        class: Explorer (Gal'leath) Class Battleship
        escorts: []
        extras: {}
        leadership: 6
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 230
      Good Counsel:
        status: active
        class: Protector (Lar'shi'vre) Cruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 0
        value: 185
      Fair Wind:
        status: active
        class: Hero (Lar'shi) Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 3
        kills: 1
        value: 180
      Shared Burden:
        status: active
        class: Hero (Lar'shi) Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 4
        kills: 0
        value: 180
      Honest Weight:
        status: beyond-repair
        class: Merchant (Il'fannor) Class Cruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 95
      Minnows:
        status: active
        class: null
        escorts: [Orca (Kass'l) Class Gunship, Orca (Kass'l) Class Gunship, Orca (Kass'l) Class Gunship, Orca (Kass'l) Class Gunship]
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 4
        kills: 0
        value: 100
      Outriders:
        status: active
        class: null
        escorts: [Castellan (Kir'shasvre) Escort, Castellan (Kir'shasvre) Escort]
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 100
      Firm Reply:
        status: active
        class: Protector (Lar'shi'vre) Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 0
        value: 185
    league_points: 4
    played: 5
    won: 1
    drawn: 2
    lost: 2
    vp_for: 986
    vp_against: 1149
    resources: 632
    games: 5
    flagship: Open Hand
    reserves: [Hero (Lar'shi) Class Cruiser, Merchant (Il'fannor) Class Cruiser, Merchant (Il'fannor) Class Cruiser, Orca (Kass'l) Class Gunship, Orca (Kass'l) Class Gunship, Orca (Kass'l) Class Gunship]
    vp_difference: -163
    list_value: 1155
    fleet_value: 1340
  quill:
    units:
      Proof:
        status: active
        class: Retribution Class Battleship
        escorts: []
        extras:
          Archmagos: 100
        leadership: 10
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 1
        value: 480
      Axiom:
        status: active
        class: Dictator Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 255
      Lemma:
        status: beyond-repair
        class: Lunar Class Cruiser
        escorts: []
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 0
        value: 215
      Corollary:
        status: destroyed
        class: Gothic Class Cruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 215
      Decimals:
        status: active
        class: null
        escorts: [Sword Frigate, Sword Frigate, Sword Frigate, Sword Frigate]
        extras: {}
        leadership: 8
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 0
        kills: 0
        value: 140
      Remainders:
        status: active
        class: null
        escorts: [Firestorm Frigate, Firestorm Frigate, Cobra Destroyer, Cobra Destroyer]
        extras: {}
        leadership: 9
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 140
      Erratum:
        status: active
        class: Lunar Class Cruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 2
        kills: 0
        value: 215
      Counterexample:
        status: active
        class: Tyrant Class Cruiser
        escorts: []
        extras: {}
        leadership: 7
        skills: []
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 0
        value: 220
      Second Edition:
        status: active
        class: Lunar Class Cruiser
        escorts: []
        extras: {}
        leadership: 9
        skills: [Nerves of Steel]
        rerolls: 0
        heavy_damage: false
        games: 1
        kills: 1
        value: 235
    league_points: 2
    played: 5
    won: 1
    drawn: 0
    lost: 4
    vp_for: 637
    vp_against: 1166
    resources: 472
    games: 4
    flagship: Proof
    reserves: [Cobra Destroyer]
    vp_difference: -529
    list_value: 1450
    fleet_value: 1685
battles:
  2026-01-15-venn-quill:
    winners: [venn]
    round: 1
    outcome: won
    scenario: Cruiser Clash
    points: 750
    held_field: venn
    vp:
      venn: 412
      quill: 45
    income:
      venn: 65
      quill: 30
  2026-01-15-skarrow-tovash:
    winners: []
    round: 1
    outcome: drawn
    scenario: Cruiser Clash
    points: 750
    held_field: null
    vp:
      skarrow: 135
      tovash: 101
    income:
      skarrow: 50
      tovash: 20
  2026-01-22-grub-ilyrae:
    winners: [ilyrae]
    round: 1
    outcome: won
    scenario: Cruiser Clash
    points: 750
    held_field: ilyrae
    vp:
      grub: 40
      ilyrae: 363
    income:
      grub: 60
      ilyrae: 40
  2026-02-05-venn-tovash:
    winners: [tovash]
    round: 2
    outcome: won
    scenario: Blockade Run
    points: 1000
    held_field: tovash
    vp:
      venn: 105
      tovash: 366
    income:
      venn: 200
      tovash: 325
  2026-02-05-quill-ilyrae:
    winners: [ilyrae]
    round: 2
    outcome: won
    scenario: Surprise Attack
    points: 1000
    held_field: ilyrae
    vp:
      quill: 140
      ilyrae: 370
    income:
      quill: 400
      ilyrae: 225
  2026-02-12-skarrow-grub:
    winners: [grub]
    round: 2
    outcome: won
    scenario: The Raiders
    points: 750
    held_field: grub
    vp:
      skarrow: 79
      grub: 370
    income:
      skarrow: 300
      grub: 410
  2026-02-26-venn-ilyrae:
    winners: [venn]
    round: 3
    outcome: won
    scenario: The Bait
    points: 1000
    held_field: venn
    vp:
      venn: 478
      ilyrae: 45
    income:
      venn: 75
      ilyrae: 10
  2026-02-26-tovash-grub:
    winners: [grub]
    round: 3
    outcome: won
    scenario: Convoy
    points: 1000
    held_field: grub
    vp:
      tovash: 202
      grub: 401
    income:
      tovash: 60
      grub: 60
  2026-03-05-quill-skarrow:
    winners: [skarrow]
    round: 3
    outcome: won
    scenario: Fleet Engagement
    points: 1000
    held_field: skarrow
    vp:
      quill: 115
      skarrow: 330
    income:
      quill: 50
      skarrow: 50
  2026-03-19-venn-grub:
    winners: []
    round: 4
    outcome: drawn
    scenario: Planetary Assault
    points: 1000
    held_field: null
    vp:
      venn: 273
      grub: 221
    income:
      venn: 400
      grub: 200
  2026-03-19-ilyrae-skarrow:
    winners: [ilyrae]
    round: 4
    outcome: won
    scenario: Escalating Engagement
    points: 1000
    held_field: ilyrae
    vp:
      ilyrae: 392
      skarrow: 33
    income:
      ilyrae: 325
      skarrow: 200
  2026-03-26-tovash-quill:
    winners: [quill]
    round: 4
    outcome: won
    scenario: Fleet Engagement
    points: 1000
    held_field: quill
    vp:
      tovash: 54
      quill: 337
    income:
      tovash: 200
      quill: 120
  2026-04-09-venn-skarrow:
    winners: [skarrow]
    round: 5
    outcome: won
    scenario: Exterminatus
    points: 1000
    held_field: skarrow
    vp:
      venn: 115
      skarrow: 460
    income:
      venn: 30
      skarrow: 85
  2026-04-09-grub-quill:
    winners: [grub]
    round: 5
    outcome: forfeited
    scenario: null
    points: null
    held_field: null
    vp: {}
    income: {}
  2026-04-16-ilyrae-tovash:
    winners: []
    round: 5
    outcome: drawn
    scenario: Fleet Engagement
    points: 1000
    held_field: null
    vp:
      ilyrae: 171
      tovash: 263
    income:
      ilyrae: 40
      tovash: 50
  2026-04-30-semi-final-ilyrae-venn:
    winners: [venn]
    round: semi-final
    outcome: drawn
    scenario: Fleet Engagement
    points: 1000
    held_field: null
    vp:
      ilyrae: 233
      venn: 268
    income:
      ilyrae: 210
      venn: 310
  2026-04-30-semi-final-grub-skarrow:
    winners: [grub]
    round: semi-final
    outcome: won
    scenario: Fleet Engagement
    points: 1000
    held_field: grub
    vp:
      grub: 702
      skarrow: 212
    income:
      grub: 95
      skarrow: 100
  2026-05-14-final:
    winners: [venn]
    round: final
    outcome: won
    scenario: Fleet Engagement
    points: 1500
    held_field: venn
    vp:
      venn: 1187
      grub: 415
    income:
      venn: 90
      grub: 310
stage: done
seeds: [ilyrae, grub, skarrow, venn]
standings: [ilyrae, grub, skarrow, venn, tovash, quill]
history:
  keys: [battles.held_field, battles.income, battles.outcome, battles.points, battles.round, battles.scenario, battles.vp, battles.winners, finished, phase, players.drawn, players.flagship, players.games, players.league_points, players.lost, players.name, players.played, players.reserves, players.resources, players.vp_against, players.vp_for, players.won, seeds, stage, turn, units.class, units.escorts, units.extras, units.games, units.heavy_damage, units.kills, units.leadership, units.name, units.rerolls, units.skills, units.status, winner]
  entries:
    2026-01-08-venn-roster: |
      ca10cd34209b2634
      players/venn/units/Patient Hour/name = "Patient Hour"
      players/venn/units/Patient Hour/status = "active"
      players/venn/units/Patient Hour/class = "Mars Class Battlecruiser"
      players/venn/units/Patient Hour/escorts = []
      players/venn/units/Patient Hour/extras = {"Admiral":100}
      players/venn/units/Patient Hour/leadership = 8
      players/venn/units/Patient Hour/skills = []
      players/venn/units/Patient Hour/rerolls = 0
      players/venn/units/Patient Hour/heavy_damage = false
      players/venn/units/Patient Hour/games = 0
      players/venn/units/Patient Hour/kills = 0
      players/venn/units/Long Vigil/name = "Long Vigil"
      players/venn/units/Long Vigil/status = "active"
      players/venn/units/Long Vigil/class = "Dictator Class Cruiser"
      players/venn/units/Long Vigil/escorts = []
      players/venn/units/Long Vigil/extras = {}
      players/venn/units/Long Vigil/leadership = 8
      players/venn/units/Long Vigil/skills = []
      players/venn/units/Long Vigil/rerolls = 0
      players/venn/units/Long Vigil/heavy_damage = false
      players/venn/units/Long Vigil/games = 0
      players/venn/units/Long Vigil/kills = 0
      players/venn/units/Saint Orrin/name = "Saint Orrin"
      players/venn/units/Saint Orrin/status = "active"
      players/venn/units/Saint Orrin/class = "Dominator Class Cruiser"
      players/venn/units/Saint Orrin/escorts = []
      players/venn/units/Saint Orrin/extras = {}
      players/venn/units/Saint Orrin/leadership = 8
      players/venn/units/Saint Orrin/skills = []
      players/venn/units/Saint Orrin/rerolls = 0
      players/venn/units/Saint Orrin/heavy_damage = false
      players/venn/units/Saint Orrin/games = 0
      players/venn/units/Saint Orrin/kills = 0
      players/venn/units/Tallyman/name = "Tallyman"
      players/venn/units/Tallyman/status = "active"
      players/venn/units/Tallyman/class = "Lunar Class Cruiser"
      players/venn/units/Tallyman/escorts = []
      players/venn/units/Tallyman/extras = {}
      players/venn/units/Tallyman/leadership = 8
      players/venn/units/Tallyman/skills = []
      players/venn/units/Tallyman/rerolls = 0
      players/venn/units/Tallyman/heavy_damage = false
      players/venn/units/Tallyman/games = 0
      players/venn/units/Tallyman/kills = 0
      players/venn/units/Widow’s Lamp/name = "Widow’s Lamp"
      players/venn/units/Widow’s Lamp/status = "active"
      players/venn/units/Widow’s Lamp/class = "Gothic Class Cruiser"
      players/venn/units/Widow’s Lamp/escorts = []
      players/venn/units/Widow’s Lamp/extras = {}
      players/venn/units/Widow’s Lamp/leadership = 8
      players/venn/units/Widow’s Lamp/skills = []
      players/venn/units/Widow’s Lamp/rerolls = 0
      players/venn/units/Widow’s Lamp/heavy_damage = false
      players/venn/units/Widow’s Lamp/games = 0
      players/venn/units/Widow’s Lamp/kills = 0
      players/venn/units/Errand/name = "Errand"
      players/venn/units/Errand/status = "active"
      players/venn/units/Errand/class = "Dauntless Class Light Cruiser"
      players/venn/units/Errand/escorts = []
      players/venn/units/Errand/extras = {}
      players/venn/units/Errand/leadership = 9
      players/venn/units/Errand/skills = []
      players/venn/units/Errand/rerolls = 0
      players/venn/units/Errand/heavy_damage = false
      players/venn/units/Errand/games = 0
      players/venn/units/Errand/kills = 0
      players/venn/units/Snuffers/name = "Snuffers"
      players/venn/units/Snuffers/status = "active"
      players/venn/units/Snuffers/class = null
      players/venn/units/Snuffers/escorts = ["Sword Frigate","Sword Frigate","Sword Frigate","Sword Frigate"]
      players/venn/units/Snuffers/extras = {}
      players/venn/units/Snuffers/leadership = 7
      players/venn/units/Snuffers/skills = []
      players/venn/units/Snuffers/rerolls = 0
      players/venn/units/Snuffers/heavy_damage = false
      players/venn/units/Snuffers/games = 0
      players/venn/units/Snuffers/kills = 0
      players/venn/units/Tapers/name = "Tapers"
      players/venn/units/Tapers/status = "active"
      players/venn/units/Tapers/class = null
      players/venn/units/Tapers/escorts = ["Cobra Destroyer","Cobra Destroyer","Cobra Destroyer"]
      players/venn/units/Tapers/extras = {}
      players/venn/units/Tapers/leadership = 6
      players/venn/units/Tapers/skills = []
      players/venn/units/Tapers/rerolls = 0
      players/venn/units/Tapers/heavy_damage = false
      players/venn/units/Tapers/games = 0
      players/venn/units/Tapers/kills = 0
      players/venn/flagship = "Patient Hour"
      players/venn/reserves = ["Lunar Class Cruiser","Dauntless Class Light Cruiser","Sword Frigate","Sword Frigate","Sword Frigate","Cobra Destroyer","Cobra Destroyer"]
    2026-01-08-skarrow-roster: |
      72a9646dc9af0a1d
      players/skarrow/units/Unforgiven/name = "Unforgiven"
      players/skarrow/units/Unforgiven/status = "active"
      players/skarrow/units/Unforgiven/class = "Desolator Class Battleship"
      players/skarrow/units/Unforgiven/escorts = []
      players/skarrow/units/Unforgiven/extras = {"Warmaster":100}
      players/skarrow/units/Unforgiven/leadership = 9
      players/skarrow/units/Unforgiven/skills = []
      players/skarrow/units/Unforgiven/rerolls = 0
      players/skarrow/units/Unforgiven/heavy_damage = false
      players/skarrow/units/Unforgiven/games = 0
      players/skarrow/units/Unforgiven/kills = 0
      players/skarrow/units/Black Psalm/name = "Black Psalm"
      players/skarrow/units/Black Psalm/status = "active"
      players/skarrow/units/Black Psalm/class = "Styx Class Heavy Cruiser"
      players/skarrow/units/Black Psalm/escorts = []
      players/skarrow/units/Black Psalm/extras = {}
      players/skarrow/units/Black Psalm/leadership = 6
      players/skarrow/units/Black Psalm/skills = []
      players/skarrow/units/Black Psalm/rerolls = 0
      players/skarrow/units/Black Psalm/heavy_damage = false
      players/skarrow/units/Black Psalm/games = 0
      players/skarrow/units/Black Psalm/kills = 0
      players/skarrow/units/Second Thought/name = "Second Thought"
      players/skarrow/units/Second Thought/status = "active"
      players/skarrow/units/Second Thought/class = "Carnage Class Cruiser"
      players/skarrow/units/Second Thought/escorts = []
      players/skarrow/units/Second Thought/extras = {}
      players/skarrow/units/Second Thought/leadership = 8
      players/skarrow/units/Second Thought/skills = []
      players/skarrow/units/Second Thought/rerolls = 0
      players/skarrow/units/Second Thought/heavy_damage = false
      players/skarrow/units/Second Thought/games = 0
      players/skarrow/units/Second Thought/kills = 0
      players/skarrow/units/Tithe of Ash/name = "Tithe of Ash"
      players/skarrow/units/Tithe of Ash/status = "active"
      players/skarrow/units/Tithe of Ash/class = "Murder Class Cruiser"
      players/skarrow/units/Tithe of Ash/escorts = []
      players/skarrow/units/Tithe of Ash/extras = {}
      players/skarrow/units/Tithe of Ash/leadership = 8
      players/skarrow/units/Tithe of Ash/skills = []
      players/skarrow/units/Tithe of Ash/rerolls = 0
      players/skarrow/units/Tithe of Ash/heavy_damage = false
      players/skarrow/units/Tithe of Ash/games = 0
      players/skarrow/units/Tithe of Ash/kills = 0
      players/skarrow/units/Red Laughter/name = "Red Laughter"
      players/skarrow/units/Red Laughter/status = "active"
      players/skarrow/units/Red Laughter/class = "Slaughter Class Cruiser"
      players/skarrow/units/Red Laughter/escorts = []
      players/skarrow/units/Red Laughter/extras = {}
      players/skarrow/units/Red Laughter/leadership = 7
      players/skarrow/units/Red Laughter/skills = []
      players/skarrow/units/Red Laughter/rerolls = 0
      players/skarrow/units/Red Laughter/heavy_damage = false
      players/skarrow/units/Red Laughter/games = 0
      players/skarrow/units/Red Laughter/kills = 0
      players/skarrow/units/Carrion Choir/name = "Carrion Choir"
      players/skarrow/units/Carrion Choir/status = "active"
      players/skarrow/units/Carrion Choir/class = null
      players/skarrow/units/Carrion Choir/escorts = ["Infidel Class Raider","Infidel Class Raider","Infidel Class Raider","Infidel Class Raider"]
      players/skarrow/units/Carrion Choir/extras = {}
      players/skarrow/units/Carrion Choir/leadership = 8
      players/skarrow/units/Carrion Choir/skills = []
      players/skarrow/units/Carrion Choir/rerolls = 0
      players/skarrow/units/Carrion Choir/heavy_damage = false
      players/skarrow/units/Carrion Choir/games = 0
      players/skarrow/units/Carrion Choir/kills = 0
      players/skarrow/units/Gnaw/name = "Gnaw"
      players/skarrow/units/Gnaw/status = "active"
      players/skarrow/units/Gnaw/class = null
      players/skarrow/units/Gnaw/escorts = ["Iconoclast Class Destroyer","Iconoclast Class Destroyer","Iconoclast Class Destroyer","Iconoclast Class Destroyer"]
      players/skarrow/units/Gnaw/extras = {}
      players/skarrow/units/Gnaw/leadership = 7
      players/skarrow/units/Gnaw/skills = []
      players/skarrow/units/Gnaw/rerolls = 0
      players/skarrow/units/Gnaw/heavy_damage = false
      players/skarrow/units/Gnaw/games = 0
      players/skarrow/units/Gnaw/kills = 0
      players/skarrow/flagship = "Unforgiven"
      players/skarrow/reserves = ["Murder Class Cruiser","Devastation Class Cruiser","Infidel Class Raider","Infidel Class Raider","Infidel Class Raider"]
    2026-01-08-grub-roster: |
      b98d1671824b51b8
      players/grub/units/Big Argument/name = "Big Argument"
      players/grub/units/Big Argument/status = "active"
      players/grub/units/Big Argument/class = "Dethdeala Ork Battleship"
      players/grub/units/Big Argument/escorts = []
      players/grub/units/Big Argument/extras = {"Warlord":40}
      players/grub/units/Big Argument/leadership = 7
      players/grub/units/Big Argument/skills = []
      players/grub/units/Big Argument/rerolls = 0
      players/grub/units/Big Argument/heavy_damage = false
      players/grub/units/Big Argument/games = 0
      players/grub/units/Big Argument/kills = 0
      players/grub/units/Still Mine/name = "Still Mine"
      players/grub/units/Still Mine/status = "active"
      players/grub/units/Still Mine/class = "Ork Terror Ship"
      players/grub/units/Still Mine/escorts = []
      players/grub/units/Still Mine/extras = {}
      players/grub/units/Still Mine/leadership = 8
      players/grub/units/Still Mine/skills = []
      players/grub/units/Still Mine/rerolls = 0
      players/grub/units/Still Mine/heavy_damage = false
      players/grub/units/Still Mine/games = 0
      players/grub/units/Still Mine/kills = 0
      players/grub/units/Loud Noise/name = "Loud Noise"
      players/grub/units/Loud Noise/status = "active"
      players/grub/units/Loud Noise/class = "Ork Terror Ship"
      players/grub/units/Loud Noise/escorts = []
      players/grub/units/Loud Noise/extras = {}
      players/grub/units/Loud Noise/leadership = 8
      players/grub/units/Loud Noise/skills = []
      players/grub/units/Loud Noise/rerolls = 0
      players/grub/units/Loud Noise/heavy_damage = false
      players/grub/units/Loud Noise/games = 0
      players/grub/units/Loud Noise/kills = 0
      players/grub/units/Borrowed/name = "Borrowed"
      players/grub/units/Borrowed/status = "active"
      players/grub/units/Borrowed/class = "Ork Kill Kroozer"
      players/grub/units/Borrowed/escorts = []
      players/grub/units/Borrowed/extras = {}
      players/grub/units/Borrowed/leadership = 7
      players/grub/units/Borrowed/skills = []
      players/grub/units/Borrowed/rerolls = 0
      players/grub/units/Borrowed/heavy_damage = false
      players/grub/units/Borrowed/games = 0
      players/grub/units/Borrowed/kills = 0
      players/grub/units/Mostly Engine/name = "Mostly Engine"
      players/grub/units/Mostly Engine/status = "active"
      players/grub/units/Mostly Engine/class = "Ork Kill Kroozer"
      players/grub/units/Mostly Engine/escorts = []
      players/grub/units/Mostly Engine/extras = {}
      players/grub/units/Mostly Engine/leadership = 6
      players/grub/units/Mostly Engine/skills = []
      players/grub/units/Mostly Engine/rerolls = 0
      players/grub/units/Mostly Engine/heavy_damage = false
      players/grub/units/Mostly Engine/games = 0
      players/grub/units/Mostly Engine/kills = 0
      players/grub/units/Pointy End/name = "Pointy End"
      players/grub/units/Pointy End/status = "active"
      players/grub/units/Pointy End/class = "Ork Kill Kroozer"
      players/grub/units/Pointy End/escorts = []
      players/grub/units/Pointy End/extras = {}
      players/grub/units/Pointy End/leadership = 9
      players/grub/units/Pointy End/skills = []
      players/grub/units/Pointy End/rerolls = 0
      players/grub/units/Pointy End/heavy_damage = false
      players/grub/units/Pointy End/games = 0
      players/grub/units/Pointy End/kills = 0
      players/grub/units/Da Queue/name = "Da Queue"
      players/grub/units/Da Queue/status = "active"
      players/grub/units/Da Queue/class = null
      players/grub/units/Da Queue/escorts = ["Ravager Attack Ship","Ravager Attack Ship","Ravager Attack Ship","Ravager Attack Ship","Ravager Attack Ship"]
      players/grub/units/Da Queue/extras = {}
      players/grub/units/Da Queue/leadership = 7
      players/grub/units/Da Queue/skills = []
      players/grub/units/Da Queue/rerolls = 0
      players/grub/units/Da Queue/heavy_damage = false
      players/grub/units/Da Queue/games = 0
      players/grub/units/Da Queue/kills = 0
      players/grub/units/Door Knockers/name = "Door Knockers"
      players/grub/units/Door Knockers/status = "active"
      players/grub/units/Door Knockers/class = null
      players/grub/units/Door Knockers/escorts = ["Brute Ram Ship","Brute Ram Ship","Brute Ram Ship","Brute Ram Ship","Brute Ram Ship","Brute Ram Ship"]
      players/grub/units/Door Knockers/extras = {}
      players/grub/units/Door Knockers/leadership = 7
      players/grub/units/Door Knockers/skills = []
      players/grub/units/Door Knockers/rerolls = 0
      players/grub/units/Door Knockers/heavy_damage = false
      players/grub/units/Door Knockers/games = 0
      players/grub/units/Door Knockers/kills = 0
      players/grub/flagship = "Big Argument"
      players/grub/reserves = ["Ork Kill Kroozer","Ork Kill Kroozer","Savage Gunship","Savage Gunship","Savage Gunship","Savage Gunship"]
    2026-01-08-ilyrae-roster: |
      8fd6e46341110235
      players/ilyrae/units/Evening Star/name = "Evening Star"
      players/ilyrae/units/Evening Star/status = "active"
      players/ilyrae/units/Evening Star/class = "Void Stalker Class Battleship"
      players/ilyrae/units/Evening Star/escorts = []
      players/ilyrae/units/Evening Star/extras = {"Pirate Prince":100}
      players/ilyrae/units/Evening Star/leadership = 9
      players/ilyrae/units/Evening Star/skills = []
      players/ilyrae/units/Evening Star/rerolls = 0
      players/ilyrae/units/Evening Star/heavy_damage = false
      players/ilyrae/units/Evening Star/games = 0
      players/ilyrae/units/Evening Star/kills = 0
      players/ilyrae/units/Heron/name = "Heron"
      players/ilyrae/units/Heron/status = "active"
      players/ilyrae/units/Heron/class = "Eclipse Class Cruiser"
      players/ilyrae/units/Heron/escorts = []
      players/ilyrae/units/Heron/extras = {}
      players/ilyrae/units/Heron/leadership = 8
      players/ilyrae/units/Heron/skills = []
      players/ilyrae/units/Heron/rerolls = 0
      players/ilyrae/units/Heron/heavy_damage = false
      players/ilyrae/units/Heron/games = 0
      players/ilyrae/units/Heron/kills = 0
      players/ilyrae/units/Thorn/name = "Thorn"
      players/ilyrae/units/Thorn/status = "active"
      players/ilyrae/units/Thorn/class = "Shadow Class Cruiser"
      players/ilyrae/units/Thorn/escorts = []
      players/ilyrae/units/Thorn/extras = {}
      players/ilyrae/units/Thorn/leadership = 8
      players/ilyrae/units/Thorn/skills = []
      players/ilyrae/units/Thorn/rerolls = 0
      players/ilyrae/units/Thorn/heavy_damage = false
      players/ilyrae/units/Thorn/games = 0
      players/ilyrae/units/Thorn/kills = 0
      players/ilyrae/units/Glass Wren/name = "Glass Wren"
      players/ilyrae/units/Glass Wren/status = "active"
      players/ilyrae/units/Glass Wren/class = "Aurora Class Light Cruiser"
      players/ilyrae/units/Glass Wren/escorts = []
      players/ilyrae/units/Glass Wren/extras = {}
      players/ilyrae/units/Glass Wren/leadership = 8
      players/ilyrae/units/Glass Wren/skills = []
      players/ilyrae/units/Glass Wren/rerolls = 0
      players/ilyrae/units/Glass Wren/heavy_damage = false
      players/ilyrae/units/Glass Wren/games = 0
      players/ilyrae/units/Glass Wren/kills = 0
      players/ilyrae/units/Nightjars/name = "Nightjars"
      players/ilyrae/units/Nightjars/status = "active"
      players/ilyrae/units/Nightjars/class = null
      players/ilyrae/units/Nightjars/escorts = ["Nightshade Class Destroyer","Nightshade Class Destroyer","Nightshade Class Destroyer","Nightshade Class Destroyer"]
      players/ilyrae/units/Nightjars/extras = {}
      players/ilyrae/units/Nightjars/leadership = 7
      players/ilyrae/units/Nightjars/skills = []
      players/ilyrae/units/Nightjars/rerolls = 0
      players/ilyrae/units/Nightjars/heavy_damage = false
      players/ilyrae/units/Nightjars/games = 0
      players/ilyrae/units/Nightjars/kills = 0
      players/ilyrae/units/Needles/name = "Needles"
      players/ilyrae/units/Needles/status = "active"
      players/ilyrae/units/Needles/class = null
      players/ilyrae/units/Needles/escorts = ["Hemlock Class Destroyer","Hemlock Class Destroyer","Hemlock Class Destroyer"]
      players/ilyrae/units/Needles/extras = {}
      players/ilyrae/units/Needles/leadership = 7
      players/ilyrae/units/Needles/skills = []
      players/ilyrae/units/Needles/rerolls = 0
      players/ilyrae/units/Needles/heavy_damage = false
      players/ilyrae/units/Needles/games = 0
      players/ilyrae/units/Needles/kills = 0
      players/ilyrae/units/Swifts/name = "Swifts"
      players/ilyrae/units/Swifts/status = "active"
      players/ilyrae/units/Swifts/class = null
      players/ilyrae/units/Swifts/escorts = ["Aconite Class Frigate","Aconite Class Frigate"]
      players/ilyrae/units/Swifts/extras = {}
      players/ilyrae/units/Swifts/leadership = 6
      players/ilyrae/units/Swifts/skills = []
      players/ilyrae/units/Swifts/rerolls = 0
      players/ilyrae/units/Swifts/heavy_damage = false
      players/ilyrae/units/Swifts/games = 0
      players/ilyrae/units/Swifts/kills = 0
      players/ilyrae/flagship = "Evening Star"
      players/ilyrae/reserves = ["Shadow Class Cruiser","Solaris Class Light Cruiser","Hemlock Class Destroyer","Hemlock Class Destroyer","Hemlock Class Destroyer"]
    2026-01-08-tovash-roster: |
      e111f54dab285695
      players/tovash/units/Open Hand/name = "Open Hand"
      players/tovash/units/Open Hand/status = "active"
      players/tovash/units/Open Hand/class = "Custodian (Or'es El'leath) Class Battleship"
      players/tovash/units/Open Hand/escorts = []
      players/tovash/units/Open Hand/extras = {"Commander":80}
      players/tovash/units/Open Hand/leadership = 8
      players/tovash/units/Open Hand/skills = []
      players/tovash/units/Open Hand/rerolls = 0
      players/tovash/units/Open Hand/heavy_damage = false
      players/tovash/units/Open Hand/games = 0
      players/tovash/units/Open Hand/kills = 0
      players/tovash/units/Far Harvest/name = "Far Harvest"
      players/tovash/units/Far Harvest/status = "active"
      players/tovash/units/Far Harvest/class = "Explorer (Gal'leath) Class Battleship"
      players/tovash/units/Far Harvest/escorts = []
      players/tovash/units/Far Harvest/extras = {}
      players/tovash/units/Far Harvest/leadership = 6
      players/tovash/units/Far Harvest/skills = []
      players/tovash/units/Far Harvest/rerolls = 0
      players/tovash/units/Far Harvest/heavy_damage = false
      players/tovash/units/Far Harvest/games = 0
      players/tovash/units/Far Harvest/kills = 0
      players/tovash/units/Good Counsel/name = "Good Counsel"
      players/tovash/units/Good Counsel/status = "active"
      players/tovash/units/Good Counsel/class = "Protector (Lar'shi'vre) Cruiser"
      players/tovash/units/Good Counsel/escorts = []
      players/tovash/units/Good Counsel/extras = {}
      players/tovash/units/Good Counsel/leadership = 7
      players/tovash/units/Good Counsel/skills = []
      players/tovash/units/Good Counsel/rerolls = 0
      players/tovash/units/Good Counsel/heavy_damage = false
      players/tovash/units/Good Counsel/games = 0
      players/tovash/units/Good Counsel/kills = 0
      players/tovash/units/Fair Wind/name = "Fair Wind"
      players/tovash/units/Fair Wind/status = "active"
      players/tovash/units/Fair Wind/class = "Hero (Lar'shi) Class Cruiser"
      players/tovash/units/Fair Wind/escorts = []
      players/tovash/units/Fair Wind/extras = {}
      players/tovash/units/Fair Wind/leadership = 7
      players/tovash/units/Fair Wind/skills = []
      players/tovash/units/Fair Wind/rerolls = 0
      players/tovash/units/Fair Wind/heavy_damage = false
      players/tovash/units/Fair Wind/games = 0
      players/tovash/units/Fair Wind/kills = 0
      players/tovash/units/Shared Burden/name = "Shared Burden"
      players/tovash/units/Shared Burden/status = "active"
      players/tovash/units/Shared Burden/class = "Hero (Lar'shi) Class Cruiser"
      players/tovash/units/Shared Burden/escorts = []
      players/tovash/units/Shared Burden/extras = {}
      players/tovash/units/Shared Burden/leadership = 8
      players/tovash/units/Shared Burden/skills = []
      players/tovash/units/Shared Burden/rerolls = 0
      players/tovash/units/Shared Burden/heavy_damage = false
      players/tovash/units/Shared Burden/games = 0
      players/tovash/units/Shared Burden/kills = 0
      players/tovash/units/Honest Weight/name = "Honest Weight"
      players/tovash/units/Honest Weight/status = "active"
      players/tovash/units/Honest Weight/class = "Merchant (Il'fannor) Class Cruiser"
      players/tovash/units/Honest Weight/escorts = []
      players/tovash/units/Honest Weight/extras = {}
      players/tovash/units/Honest Weight/leadership = 7
      players/tovash/units/Honest Weight/skills = []
      players/tovash/units/Honest Weight/rerolls = 0
      players/tovash/units/Honest Weight/heavy_damage = false
      players/tovash/units/Honest Weight/games = 0
      players/tovash/units/Honest Weight/kills = 0
      players/tovash/units/Minnows/name = "Minnows"
      players/tovash/units/Minnows/status = "active"
      players/tovash/units/Minnows/class = null
      players/tovash/units/Minnows/escorts = ["Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship"]
      players/tovash/units/Minnows/extras = {}
      players/tovash/units/Minnows/leadership = 9
      players/tovash/units/Minnows/skills = []
      players/tovash/units/Minnows/rerolls = 0
      players/tovash/units/Minnows/heavy_damage = false
      players/tovash/units/Minnows/games = 0
      players/tovash/units/Minnows/kills = 0
      players/tovash/units/Outriders/name = "Outriders"
      players/tovash/units/Outriders/status = "active"
      players/tovash/units/Outriders/class = null
      players/tovash/units/Outriders/escorts = ["Castellan (Kir'shasvre) Escort","Castellan (Kir'shasvre) Escort"]
      players/tovash/units/Outriders/extras = {}
      players/tovash/units/Outriders/leadership = 7
      players/tovash/units/Outriders/skills = []
      players/tovash/units/Outriders/rerolls = 0
      players/tovash/units/Outriders/heavy_damage = false
      players/tovash/units/Outriders/games = 0
      players/tovash/units/Outriders/kills = 0
      players/tovash/flagship = "Open Hand"
      players/tovash/reserves = ["Hero (Lar'shi) Class Cruiser","Merchant (Il'fannor) Class Cruiser","Merchant (Il'fannor) Class Cruiser","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship"]
    2026-01-08-quill-roster: |
      13d61b8274119a78
      players/quill/units/Proof/name = "Proof"
      players/quill/units/Proof/status = "active"
      players/quill/units/Proof/class = "Retribution Class Battleship"
      players/quill/units/Proof/escorts = []
      players/quill/units/Proof/extras = {"Archmagos":100}
      players/quill/units/Proof/leadership = 9
      players/quill/units/Proof/skills = []
      players/quill/units/Proof/rerolls = 0
      players/quill/units/Proof/heavy_damage = false
      players/quill/units/Proof/games = 0
      players/quill/units/Proof/kills = 0
      players/quill/units/Axiom/name = "Axiom"
      players/quill/units/Axiom/status = "active"
      players/quill/units/Axiom/class = "Dictator Class Cruiser"
      players/quill/units/Axiom/escorts = []
      players/quill/units/Axiom/extras = {}
      players/quill/units/Axiom/leadership = 8
      players/quill/units/Axiom/skills = []
      players/quill/units/Axiom/rerolls = 0
      players/quill/units/Axiom/heavy_damage = false
      players/quill/units/Axiom/games = 0
      players/quill/units/Axiom/kills = 0
      players/quill/units/Lemma/name = "Lemma"
      players/quill/units/Lemma/status = "active"
      players/quill/units/Lemma/class = "Lunar Class Cruiser"
      players/quill/units/Lemma/escorts = []
      players/quill/units/Lemma/extras = {}
      players/quill/units/Lemma/leadership = 8
      players/quill/units/Lemma/skills = []
      players/quill/units/Lemma/rerolls = 0
      players/quill/units/Lemma/heavy_damage = false
      players/quill/units/Lemma/games = 0
      players/quill/units/Lemma/kills = 0
      players/quill/units/Corollary/name = "Corollary"
      players/quill/units/Corollary/status = "active"
      players/quill/units/Corollary/class = "Gothic Class Cruiser"
      players/quill/units/Corollary/escorts = []
      players/quill/units/Corollary/extras = {}
      players/quill/units/Corollary/leadership = 7
      players/quill/units/Corollary/skills = []
      players/quill/units/Corollary/rerolls = 0
      players/quill/units/Corollary/heavy_damage = false
      players/quill/units/Corollary/games = 0
      players/quill/units/Corollary/kills = 0
      players/quill/units/Decimals/name = "Decimals"
      players/quill/units/Decimals/status = "active"
      players/quill/units/Decimals/class = null
      players/quill/units/Decimals/escorts = ["Sword Frigate","Sword Frigate","Sword Frigate","Sword Frigate"]
      players/quill/units/Decimals/extras = {}
      players/quill/units/Decimals/leadership = 8
      players/quill/units/Decimals/skills = []
      players/quill/units/Decimals/rerolls = 0
      players/quill/units/Decimals/heavy_damage = false
      players/quill/units/Decimals/games = 0
      players/quill/units/Decimals/kills = 0
      players/quill/units/Remainders/name = "Remainders"
      players/quill/units/Remainders/status = "active"
      players/quill/units/Remainders/class = null
      players/quill/units/Remainders/escorts = ["Firestorm Frigate","Firestorm Frigate","Firestorm Frigate","Cobra Destroyer","Cobra Destroyer"]
      players/quill/units/Remainders/extras = {}
      players/quill/units/Remainders/leadership = 9
      players/quill/units/Remainders/skills = []
      players/quill/units/Remainders/rerolls = 0
      players/quill/units/Remainders/heavy_damage = false
      players/quill/units/Remainders/games = 0
      players/quill/units/Remainders/kills = 0
      players/quill/flagship = "Proof"
      players/quill/reserves = ["Tyrant Class Cruiser","Lunar Class Cruiser","Cobra Destroyer","Cobra Destroyer"]
    2026-01-15-venn-quill: |
      d548cc0470d05c04
      battles/this/winners = ["venn"]
      battles/this/round = 1
      battles/this/outcome = "won"
      battles/this/scenario = "Cruiser Clash"
      battles/this/points = 750
      battles/this/held_field = "venn"
      battles/this/vp = {"venn":412,"quill":45}
      battles/this/income = {"venn":65,"quill":30}
      players/venn/resources = 65
      players/venn/games = 1
      players/venn/units/Saint Orrin/games = 1
      players/venn/units/Saint Orrin/kills = 1
      players/venn/units/Saint Orrin/skills = ["Brilliant Strategy"]
      players/venn/units/Tallyman/games = 1
      players/venn/units/Tallyman/heavy_damage = true
      players/venn/units/Widow’s Lamp/games = 1
      players/venn/units/Errand/games = 1
      players/quill/resources = 137
      players/quill/games = 1
      players/quill/units/Axiom/games = 1
      players/quill/units/Lemma/games = 1
      players/quill/units/Lemma/status = "beyond-repair"
      players/quill/units/Corollary/games = 1
      players/venn/league_points = 2
      players/venn/played = 1
      players/venn/won = 1
      players/venn/vp_for = 412
      players/venn/vp_against = 45
      players/quill/played = 1
      players/quill/lost = 1
      players/quill/vp_for = 45
      players/quill/vp_against = 412
    2026-01-15-skarrow-tovash: |
      d555e6bab77198ef
      battles/this/winners = []
      battles/this/round = 1
      battles/this/outcome = "drawn"
      battles/this/scenario = "Cruiser Clash"
      battles/this/points = 750
      battles/this/held_field = null
      battles/this/vp = {"skarrow":135,"tovash":101}
      battles/this/income = {"skarrow":50,"tovash":20}
      players/skarrow/resources = 50
      players/skarrow/games = 1
      players/skarrow/units/Black Psalm/games = 1
      players/skarrow/units/Tithe of Ash/games = 1
      players/skarrow/units/Red Laughter/games = 1
      players/skarrow/units/Gnaw/games = 1
      players/tovash/resources = 20
      players/tovash/games = 1
      players/tovash/units/Good Counsel/games = 1
      players/tovash/units/Fair Wind/games = 1
      players/tovash/units/Fair Wind/leadership = 8
      players/tovash/units/Shared Burden/games = 1
      players/tovash/units/Honest Weight/games = 1
      players/tovash/units/Minnows/games = 1
      players/tovash/units/Minnows/escorts = ["Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship"]
      players/skarrow/league_points = 1
      players/skarrow/played = 1
      players/skarrow/drawn = 1
      players/skarrow/vp_for = 135
      players/skarrow/vp_against = 101
      players/tovash/league_points = 1
      players/tovash/played = 1
      players/tovash/drawn = 1
      players/tovash/vp_for = 101
      players/tovash/vp_against = 135
    2026-01-22-grub-ilyrae: |
      dac2e62353b3e421
      battles/this/winners = ["ilyrae"]
      battles/this/round = 1
      battles/this/outcome = "won"
      battles/this/scenario = "Cruiser Clash"
      battles/this/points = 750
      battles/this/held_field = "ilyrae"
      battles/this/vp = {"grub":40,"ilyrae":363}
      battles/this/income = {"grub":60,"ilyrae":40}
      players/grub/resources = 60
      players/grub/games = 1
      players/grub/units/Still Mine/games = 1
      players/grub/units/Borrowed/games = 1
      players/grub/units/Borrowed/status = "destroyed"
      players/grub/units/Mostly Engine/games = 1
      players/grub/units/Door Knockers/games = 1
      players/grub/units/Door Knockers/escorts = ["Brute Ram Ship","Brute Ram Ship","Brute Ram Ship","Brute Ram Ship","Brute Ram Ship"]
      players/ilyrae/resources = 40
      players/ilyrae/games = 1
      players/ilyrae/units/Heron/games = 1
      players/ilyrae/units/Heron/kills = 1
      players/ilyrae/units/Heron/leadership = 9
      players/ilyrae/units/Thorn/games = 1
      players/ilyrae/units/Thorn/leadership = 9
      players/ilyrae/units/Glass Wren/games = 1
      players/ilyrae/units/Needles/games = 1
      players/grub/played = 1
      players/grub/lost = 1
      players/grub/vp_for = 40
      players/grub/vp_against = 363
      players/ilyrae/league_points = 2
      players/ilyrae/played = 1
      players/ilyrae/won = 1
      players/ilyrae/vp_for = 363
      players/ilyrae/vp_against = 40
    2026-01-24-grub-orders: |
      7fc3573c7e42e584
      players/grub/units/Also Borrowed/name = "Also Borrowed"
      players/grub/units/Also Borrowed/status = "active"
      players/grub/units/Also Borrowed/class = "Ork Kill Kroozer"
      players/grub/units/Also Borrowed/escorts = []
      players/grub/units/Also Borrowed/extras = {}
      players/grub/units/Also Borrowed/leadership = 7
      players/grub/units/Also Borrowed/skills = []
      players/grub/units/Also Borrowed/rerolls = 0
      players/grub/units/Also Borrowed/heavy_damage = false
      players/grub/units/Also Borrowed/games = 0
      players/grub/units/Also Borrowed/kills = 0
      players/grub/reserves = ["Ork Kill Kroozer","Savage Gunship","Savage Gunship","Savage Gunship","Savage Gunship"]
    2026-01-25-quill-orders: |
      f4db1c916823835c
      players/quill/units/Erratum/name = "Erratum"
      players/quill/units/Erratum/status = "active"
      players/quill/units/Erratum/class = "Lunar Class Cruiser"
      players/quill/units/Erratum/escorts = []
      players/quill/units/Erratum/extras = {}
      players/quill/units/Erratum/leadership = 7
      players/quill/units/Erratum/skills = []
      players/quill/units/Erratum/rerolls = 0
      players/quill/units/Erratum/heavy_damage = false
      players/quill/units/Erratum/games = 0
      players/quill/units/Erratum/kills = 0
      players/quill/reserves = ["Tyrant Class Cruiser","Cobra Destroyer","Cobra Destroyer"]
    2026-02-05-venn-tovash: |
      9d720a589f11e652
      battles/this/winners = ["tovash"]
      battles/this/round = 2
      battles/this/outcome = "won"
      battles/this/scenario = "Blockade Run"
      battles/this/points = 1000
      battles/this/held_field = "tovash"
      battles/this/vp = {"venn":105,"tovash":366}
      battles/this/income = {"venn":200,"tovash":325}
      players/venn/resources = 265
      players/venn/games = 2
      players/venn/units/Tallyman/heavy_damage = false
      players/venn/units/Patient Hour/games = 1
      players/venn/units/Long Vigil/games = 1
      players/venn/units/Long Vigil/heavy_damage = true
      players/venn/units/Saint Orrin/games = 2
      players/venn/units/Saint Orrin/skills = ["Brilliant Strategy","Improved Thrusters"]
      players/venn/units/Errand/games = 2
      players/venn/units/Errand/status = "destroyed"
      players/venn/units/Tapers/games = 1
      players/tovash/resources = 345
      players/tovash/games = 2
      players/tovash/units/Open Hand/games = 1
      players/tovash/units/Open Hand/kills = 1
      players/tovash/units/Far Harvest/games = 1
      players/tovash/units/Shared Burden/games = 2
      players/tovash/units/Outriders/games = 1
      players/venn/played = 2
      players/venn/lost = 1
      players/venn/vp_for = 517
      players/venn/vp_against = 411
      players/tovash/league_points = 3
      players/tovash/played = 2
      players/tovash/won = 1
      players/tovash/vp_for = 467
      players/tovash/vp_against = 240
    2026-02-05-quill-ilyrae: |
      ae6bb611ed74f1e0
      battles/this/winners = ["ilyrae"]
      battles/this/round = 2
      battles/this/outcome = "won"
      battles/this/scenario = "Surprise Attack"
      battles/this/points = 1000
      battles/this/held_field = "ilyrae"
      battles/this/vp = {"quill":140,"ilyrae":370}
      battles/this/income = {"quill":400,"ilyrae":225}
      players/quill/resources = 537
      players/quill/games = 2
      players/quill/units/Proof/games = 1
      players/quill/units/Proof/kills = 1
      players/quill/units/Proof/leadership = 10
      players/quill/units/Erratum/games = 1
      players/quill/units/Remainders/games = 1
      players/quill/units/Remainders/escorts = ["Firestorm Frigate","Firestorm Frigate","Cobra Destroyer","Cobra Destroyer"]
      players/ilyrae/resources = 335
      players/ilyrae/games = 2
      players/ilyrae/units/Evening Star/games = 1
      players/ilyrae/units/Evening Star/skills = ["Close Range Targeters"]
      players/ilyrae/units/Thorn/games = 2
      players/ilyrae/units/Glass Wren/games = 2
      players/ilyrae/units/Glass Wren/status = "beyond-repair"
      players/ilyrae/units/Nightjars/games = 1
      players/quill/played = 2
      players/quill/lost = 2
      players/quill/vp_for = 185
      players/quill/vp_against = 782
      players/ilyrae/league_points = 4
      players/ilyrae/played = 2
      players/ilyrae/won = 2
      players/ilyrae/vp_for = 733
      players/ilyrae/vp_against = 180
    2026-02-12-skarrow-grub: |
      2d483e510419afc0
      battles/this/winners = ["grub"]
      battles/this/round = 2
      battles/this/outcome = "won"
      battles/this/scenario = "The Raiders"
      battles/this/points = 750
      battles/this/held_field = "grub"
      battles/this/vp = {"skarrow":79,"grub":370}
      battles/this/income = {"skarrow":300,"grub":410}
      players/skarrow/resources = 350
      players/skarrow/games = 2
      players/skarrow/units/Unforgiven/games = 1
      players/skarrow/units/Tithe of Ash/games = 2
      players/skarrow/units/Tithe of Ash/status = "destroyed"
      players/skarrow/units/Carrion Choir/games = 1
      players/grub/resources = 470
      players/grub/games = 2
      players/grub/units/Big Argument/games = 1
      players/grub/units/Big Argument/kills = 1
      players/grub/units/Pointy End/games = 1
      players/grub/units/Pointy End/skills = ["Fighting Crews"]
      players/grub/units/Da Queue/games = 1
      players/skarrow/played = 2
      players/skarrow/lost = 1
      players/skarrow/vp_for = 214
      players/skarrow/vp_against = 471
      players/grub/league_points = 2
      players/grub/played = 2
      players/grub/won = 1
      players/grub/vp_for = 410
      players/grub/vp_against = 442
    2026-02-14-venn-orders: |
      64d9579e63273115
      players/venn/units/Second Errand/name = "Second Errand"
      players/venn/units/Second Errand/status = "active"
      players/venn/units/Second Errand/class = "Dauntless Class Light Cruiser"
      players/venn/units/Second Errand/escorts = []
      players/venn/units/Second Errand/extras = {}
      players/venn/units/Second Errand/leadership = 7
      players/venn/units/Second Errand/skills = []
      players/venn/units/Second Errand/rerolls = 0
      players/venn/units/Second Errand/heavy_damage = false
      players/venn/units/Second Errand/games = 0
      players/venn/units/Second Errand/kills = 0
      players/venn/reserves = ["Lunar Class Cruiser","Sword Frigate","Sword Frigate","Sword Frigate","Cobra Destroyer","Cobra Destroyer"]
      players/venn/resources = 230
      players/venn/units/Snuffers/escorts = ["Sword Frigate","Sword Frigate","Sword Frigate","Sword Frigate","Sword Frigate"]
    2026-02-15-skarrow-orders: |
      905a064a278ab933
      players/skarrow/units/Arrears/name = "Arrears"
      players/skarrow/units/Arrears/status = "active"
      players/skarrow/units/Arrears/class = "Devastation Class Cruiser"
      players/skarrow/units/Arrears/escorts = []
      players/skarrow/units/Arrears/extras = {}
      players/skarrow/units/Arrears/leadership = 8
      players/skarrow/units/Arrears/skills = []
      players/skarrow/units/Arrears/rerolls = 0
      players/skarrow/units/Arrears/heavy_damage = false
      players/skarrow/units/Arrears/games = 0
      players/skarrow/units/Arrears/kills = 0
      players/skarrow/units/Old Grievance/name = "Old Grievance"
      players/skarrow/units/Old Grievance/status = "active"
      players/skarrow/units/Old Grievance/class = "Hades Class Heavy Cruiser"
      players/skarrow/units/Old Grievance/escorts = []
      players/skarrow/units/Old Grievance/extras = {}
      players/skarrow/units/Old Grievance/leadership = 9
      players/skarrow/units/Old Grievance/skills = []
      players/skarrow/units/Old Grievance/rerolls = 0
      players/skarrow/units/Old Grievance/heavy_damage = false
      players/skarrow/units/Old Grievance/games = 0
      players/skarrow/units/Old Grievance/kills = 0
      players/skarrow/reserves = ["Murder Class Cruiser","Infidel Class Raider","Infidel Class Raider","Infidel Class Raider"]
      players/skarrow/resources = 150
    2026-02-16-ilyrae-orders: |
      46af752f7592bfb1
      players/ilyrae/units/Wren’s Answer/name = "Wren’s Answer"
      players/ilyrae/units/Wren’s Answer/status = "active"
      players/ilyrae/units/Wren’s Answer/class = "Solaris Class Light Cruiser"
      players/ilyrae/units/Wren’s Answer/escorts = []
      players/ilyrae/units/Wren’s Answer/extras = {}
      players/ilyrae/units/Wren’s Answer/leadership = 8
      players/ilyrae/units/Wren’s Answer/skills = []
      players/ilyrae/units/Wren’s Answer/rerolls = 0
      players/ilyrae/units/Wren’s Answer/heavy_damage = false
      players/ilyrae/units/Wren’s Answer/games = 0
      players/ilyrae/units/Wren’s Answer/kills = 0
      players/ilyrae/reserves = ["Shadow Class Cruiser","Hemlock Class Destroyer","Hemlock Class Destroyer","Hemlock Class Destroyer"]
    2026-02-17-grub-orders: |
      7a404251c25bd9b7
      players/grub/units/Paid For/name = "Paid For"
      players/grub/units/Paid For/status = "active"
      players/grub/units/Paid For/class = "Ork Hammer Class Battle Kroozer"
      players/grub/units/Paid For/escorts = []
      players/grub/units/Paid For/extras = {}
      players/grub/units/Paid For/leadership = 7
      players/grub/units/Paid For/skills = []
      players/grub/units/Paid For/rerolls = 0
      players/grub/units/Paid For/heavy_damage = false
      players/grub/units/Paid For/games = 0
      players/grub/units/Paid For/kills = 0
      players/grub/resources = 200
      players/grub/units/Door Knockers/escorts = ["Brute Ram Ship","Brute Ram Ship","Brute Ram Ship","Brute Ram Ship","Brute Ram Ship","Brute Ram Ship"]
    2026-02-26-venn-ilyrae: |
      6f2368b0eded2a2e
      battles/this/winners = ["venn"]
      battles/this/round = 3
      battles/this/outcome = "won"
      battles/this/scenario = "The Bait"
      battles/this/points = 1000
      battles/this/held_field = "venn"
      battles/this/vp = {"venn":478,"ilyrae":45}
      battles/this/income = {"venn":75,"ilyrae":10}
      players/venn/resources = 305
      players/venn/games = 3
      players/venn/units/Long Vigil/heavy_damage = false
      players/venn/units/Patient Hour/games = 2
      players/venn/units/Tallyman/games = 2
      players/venn/units/Widow’s Lamp/games = 2
      players/venn/units/Widow’s Lamp/kills = 1
      players/venn/units/Widow’s Lamp/rerolls = 1
      players/venn/units/Snuffers/games = 1
      players/ilyrae/resources = 345
      players/ilyrae/games = 3
      players/ilyrae/units/Heron/games = 2
      players/ilyrae/units/Heron/heavy_damage = true
      players/ilyrae/units/Thorn/games = 3
      players/ilyrae/units/Wren’s Answer/games = 1
      players/ilyrae/units/Nightjars/games = 2
      players/ilyrae/units/Needles/games = 2
      players/ilyrae/units/Needles/escorts = ["Hemlock Class Destroyer","Hemlock Class Destroyer"]
      players/venn/league_points = 4
      players/venn/played = 3
      players/venn/won = 2
      players/venn/vp_for = 995
      players/venn/vp_against = 456
      players/ilyrae/played = 3
      players/ilyrae/lost = 1
      players/ilyrae/vp_for = 778
      players/ilyrae/vp_against = 658
    2026-02-26-tovash-grub: |
      91e4397b378cbe1c
      battles/this/winners = ["grub"]
      battles/this/round = 3
      battles/this/outcome = "won"
      battles/this/scenario = "Convoy"
      battles/this/points = 1000
      battles/this/held_field = "grub"
      battles/this/vp = {"tovash":202,"grub":401}
      battles/this/income = {"tovash":60,"grub":60}
      players/tovash/resources = 452
      players/tovash/games = 3
      players/tovash/units/Open Hand/games = 2
      players/tovash/units/Fair Wind/games = 2
      players/tovash/units/Fair Wind/kills = 1
      players/tovash/units/Honest Weight/games = 2
      players/tovash/units/Honest Weight/status = "beyond-repair"
      players/tovash/units/Good Counsel/games = 2
      players/tovash/units/Minnows/games = 2
      players/grub/resources = 260
      players/grub/games = 3
      players/grub/units/Paid For/games = 1
      players/grub/units/Loud Noise/games = 1
      players/grub/units/Loud Noise/kills = 1
      players/grub/units/Loud Noise/heavy_damage = true
      players/grub/units/Also Borrowed/games = 1
      players/grub/units/Mostly Engine/games = 2
      players/grub/units/Door Knockers/games = 2
      players/tovash/played = 3
      players/tovash/lost = 1
      players/tovash/vp_for = 669
      players/tovash/vp_against = 641
      players/grub/league_points = 4
      players/grub/played = 3
      players/grub/won = 2
      players/grub/vp_for = 811
      players/grub/vp_against = 644
    2026-03-05-quill-skarrow: |
      c947a5842381898c
      battles/this/winners = ["skarrow"]
      battles/this/round = 3
      battles/this/outcome = "won"
      battles/this/scenario = "Fleet Engagement"
      battles/this/points = 1000
      battles/this/held_field = "skarrow"
      battles/this/vp = {"quill":115,"skarrow":330}
      battles/this/income = {"quill":50,"skarrow":50}
      players/quill/resources = 587
      players/quill/games = 3
      players/quill/units/Axiom/games = 2
      players/quill/units/Corollary/games = 2
      players/quill/units/Corollary/status = "destroyed"
      players/quill/units/Erratum/games = 2
      players/quill/units/Remainders/games = 2
      players/quill/units/Remainders/escorts = ["Firestorm Frigate","Firestorm Frigate","Cobra Destroyer"]
      players/skarrow/resources = 200
      players/skarrow/games = 3
      players/skarrow/units/Black Psalm/games = 2
      players/skarrow/units/Old Grievance/games = 1
      players/skarrow/units/Old Grievance/kills = 1
      players/skarrow/units/Old Grievance/skills = ["Nerves of Steel"]
      players/skarrow/units/Second Thought/games = 1
      players/skarrow/units/Arrears/games = 1
      players/skarrow/units/Gnaw/games = 2
      players/quill/played = 3
      players/quill/lost = 3
      players/quill/vp_for = 300
      players/quill/vp_against = 1112
      players/skarrow/league_points = 3
      players/skarrow/played = 3
      players/skarrow/won = 1
      players/skarrow/vp_for = 544
      players/skarrow/vp_against = 586
    2026-03-07-quill-orders: |
      78906a1356a4139c
      players/quill/units/Counterexample/name = "Counterexample"
      players/quill/units/Counterexample/status = "active"
      players/quill/units/Counterexample/class = "Tyrant Class Cruiser"
      players/quill/units/Counterexample/escorts = []
      players/quill/units/Counterexample/extras = {}
      players/quill/units/Counterexample/leadership = 7
      players/quill/units/Counterexample/skills = []
      players/quill/units/Counterexample/rerolls = 0
      players/quill/units/Counterexample/heavy_damage = false
      players/quill/units/Counterexample/games = 0
      players/quill/units/Counterexample/kills = 0
      players/quill/units/Second Edition/name = "Second Edition"
      players/quill/units/Second Edition/status = "active"
      players/quill/units/Second Edition/class = "Lunar Class Cruiser"
      players/quill/units/Second Edition/escorts = []
      players/quill/units/Second Edition/extras = {}
      players/quill/units/Second Edition/leadership = 9
      players/quill/units/Second Edition/skills = []
      players/quill/units/Second Edition/rerolls = 0
      players/quill/units/Second Edition/heavy_damage = false
      players/quill/units/Second Edition/games = 0
      players/quill/units/Second Edition/kills = 0
      players/quill/reserves = ["Cobra Destroyer"]
      players/quill/resources = 352
      players/quill/units/Remainders/escorts = ["Firestorm Frigate","Firestorm Frigate","Cobra Destroyer","Cobra Destroyer"]
    2026-03-08-tovash-orders: |
      5d5f6f8d002c4bbb
      players/tovash/units/Firm Reply/name = "Firm Reply"
      players/tovash/units/Firm Reply/status = "active"
      players/tovash/units/Firm Reply/class = "Protector (Lar'shi'vre) Cruiser"
      players/tovash/units/Firm Reply/escorts = []
      players/tovash/units/Firm Reply/extras = {}
      players/tovash/units/Firm Reply/leadership = 8
      players/tovash/units/Firm Reply/skills = []
      players/tovash/units/Firm Reply/rerolls = 0
      players/tovash/units/Firm Reply/heavy_damage = false
      players/tovash/units/Firm Reply/games = 0
      players/tovash/units/Firm Reply/kills = 0
      players/tovash/resources = 267
      players/tovash/reserves = ["Hero (Lar'shi) Class Cruiser","Merchant (Il'fannor) Class Cruiser","Merchant (Il'fannor) Class Cruiser","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship"]
      players/tovash/units/Minnows/escorts = ["Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship","Orca (Kass'l) Class Gunship"]
    2026-03-10-painting-prize: |
      00b240349df601cb
      players/grub/resources = 310
    2026-03-19-venn-grub: |
      045558a6946e83a7
      battles/this/winners = []
      battles/this/round = 4
      battles/this/outcome = "drawn"
      battles/this/scenario = "Planetary Assault"
      battles/this/points = 1000
      battles/this/held_field = null
      battles/this/vp = {"venn":273,"grub":221}
      battles/this/income = {"venn":400,"grub":200}
      players/venn/resources = 705
      players/venn/games = 4
      players/venn/units/Patient Hour/games = 3
      players/venn/units/Saint Orrin/games = 3
      players/venn/units/Saint Orrin/kills = 2
      players/venn/units/Long Vigil/games = 2
      players/venn/units/Snuffers/games = 2
      players/venn/units/Snuffers/escorts = ["Sword Frigate","Sword Frigate","Sword Frigate","Sword Frigate"]
      players/grub/resources = 587
      players/grub/games = 4
      players/grub/units/Loud Noise/heavy_damage = false
      players/grub/units/Big Argument/games = 2
      players/grub/units/Still Mine/games = 2
      players/grub/units/Mostly Engine/games = 3
      players/grub/units/Mostly Engine/status = "beyond-repair"
      players/grub/units/Pointy End/games = 2
      players/grub/units/Door Knockers/games = 3
      players/venn/league_points = 5
      players/venn/played = 4
      players/venn/drawn = 1
      players/venn/vp_for = 1268
      players/venn/vp_against = 677
      players/grub/league_points = 5
      players/grub/played = 4
      players/grub/drawn = 1
      players/grub/vp_for = 1032
      players/grub/vp_against = 917
    2026-03-19-ilyrae-skarrow: |
      5f937450a6fcf415
      battles/this/winners = ["ilyrae"]
      battles/this/round = 4
      battles/this/outcome = "won"
      battles/this/scenario = "Escalating Engagement"
      battles/this/points = 1000
      battles/this/held_field = "ilyrae"
      battles/this/vp = {"ilyrae":392,"skarrow":33}
      battles/this/income = {"ilyrae":325,"skarrow":200}
      players/ilyrae/resources = 670
      players/ilyrae/games = 4
      players/ilyrae/units/Heron/heavy_damage = false
      players/ilyrae/units/Evening Star/games = 2
      players/ilyrae/units/Evening Star/kills = 1
      players/ilyrae/units/Evening Star/skills = ["Close Range Targeters","Improved Thrusters"]
      players/ilyrae/units/Thorn/games = 4
      players/ilyrae/units/Wren’s Answer/games = 2
      players/ilyrae/units/Nightjars/games = 3
      players/skarrow/resources = 400
      players/skarrow/games = 4
      players/skarrow/units/Unforgiven/games = 2
      players/skarrow/units/Red Laughter/games = 2
      players/skarrow/units/Red Laughter/heavy_damage = true
      players/skarrow/units/Arrears/games = 2
      players/skarrow/units/Carrion Choir/games = 2
      players/ilyrae/league_points = 6
      players/ilyrae/played = 4
      players/ilyrae/won = 3
      players/ilyrae/vp_for = 1170
      players/ilyrae/vp_against = 691
      players/skarrow/played = 4
      players/skarrow/lost = 2
      players/skarrow/vp_for = 577
      players/skarrow/vp_against = 978
    2026-03-26-tovash-quill: |
      ebf1016d1e183a14
      battles/this/winners = ["quill"]
      battles/this/round = 4
      battles/this/outcome = "won"
      battles/this/scenario = "Fleet Engagement"
      battles/this/points = 1000
      battles/this/held_field = "quill"
      battles/this/vp = {"tovash":54,"quill":337}
      battles/this/income = {"tovash":200,"quill":120}
      players/tovash/resources = 582
      players/tovash/games = 4
      players/tovash/units/Far Harvest/games = 2
      players/tovash/units/Far Harvest/status = "beyond-repair"
      players/tovash/units/Firm Reply/games = 1
      players/tovash/units/Shared Burden/games = 3
      players/tovash/units/Fair Wind/games = 3
      players/tovash/units/Minnows/games = 3
      players/quill/resources = 472
      players/quill/games = 4
      players/quill/units/Proof/games = 2
      players/quill/units/Second Edition/games = 1
      players/quill/units/Second Edition/kills = 1
      players/quill/units/Second Edition/skills = ["Nerves of Steel"]
      players/quill/units/Counterexample/games = 1
      players/tovash/played = 4
      players/tovash/lost = 2
      players/tovash/vp_for = 723
      players/tovash/vp_against = 978
      players/quill/league_points = 2
      players/quill/played = 4
      players/quill/won = 1
      players/quill/vp_for = 637
      players/quill/vp_against = 1166
    2026-03-28-venn-orders: |
      49da6407fb5631af
      players/venn/units/Late Remittance/name = "Late Remittance"
      players/venn/units/Late Remittance/status = "active"
      players/venn/units/Late Remittance/class = "Overlord Class Battlecruiser"
      players/venn/units/Late Remittance/escorts = []
      players/venn/units/Late Remittance/extras = {}
      players/venn/units/Late Remittance/leadership = 7
      players/venn/units/Late Remittance/skills = []
      players/venn/units/Late Remittance/rerolls = 0
      players/venn/units/Late Remittance/heavy_damage = false
      players/venn/units/Late Remittance/games = 0
      players/venn/units/Late Remittance/kills = 0
      players/venn/resources = 485
      players/venn/reserves = ["Lunar Class Cruiser","Sword Frigate","Sword Frigate","Cobra Destroyer","Cobra Destroyer"]
      players/venn/units/Snuffers/escorts = ["Sword Frigate","Sword Frigate","Sword Frigate","Sword Frigate","Sword Frigate"]
    2026-03-29-grub-orders: |
      e65d803f07e640ac
      players/grub/units/All Engine/name = "All Engine"
      players/grub/units/All Engine/status = "active"
      players/grub/units/All Engine/class = "Ork Kill Kroozer"
      players/grub/units/All Engine/escorts = []
      players/grub/units/All Engine/extras = {}
      players/grub/units/All Engine/leadership = 9
      players/grub/units/All Engine/skills = []
      players/grub/units/All Engine/rerolls = 0
      players/grub/units/All Engine/heavy_damage = false
      players/grub/units/All Engine/games = 0
      players/grub/units/All Engine/kills = 0
      players/grub/units/Spare Lads/name = "Spare Lads"
      players/grub/units/Spare Lads/status = "active"
      players/grub/units/Spare Lads/class = null
      players/grub/units/Spare Lads/escorts = ["Onslaught Attack Ship","Onslaught Attack Ship","Onslaught Attack Ship","Onslaught Attack Ship"]
      players/grub/units/Spare Lads/extras = {}
      players/grub/units/Spare Lads/leadership = 8
      players/grub/units/Spare Lads/skills = []
      players/grub/units/Spare Lads/rerolls = 0
      players/grub/units/Spare Lads/heavy_damage = false
      players/grub/units/Spare Lads/games = 0
      players/grub/units/Spare Lads/kills = 0
      players/grub/reserves = ["Savage Gunship","Savage Gunship","Savage Gunship","Savage Gunship"]
      players/grub/resources = 447
    2026-04-09-venn-skarrow: |
      d651b7a4f415cb45
      battles/this/winners = ["skarrow"]
      battles/this/round = 5
      battles/this/outcome = "won"
      battles/this/scenario = "Exterminatus"
      battles/this/points = 1000
      battles/this/held_field = "skarrow"
      battles/this/vp = {"venn":115,"skarrow":460}
      battles/this/income = {"venn":30,"skarrow":85}
      players/venn/resources = 515
      players/venn/games = 5
      players/venn/units/Late Remittance/games = 1
      players/venn/units/Tallyman/games = 3
      players/venn/units/Tallyman/status = "destroyed"
      players/venn/units/Widow’s Lamp/games = 3
      players/venn/units/Long Vigil/games = 3
      players/venn/units/Second Errand/games = 1
      players/venn/units/Second Errand/skills = ["Damage Control"]
      players/venn/units/Tapers/games = 2
      players/venn/units/Tapers/escorts = ["Cobra Destroyer","Cobra Destroyer"]
      players/skarrow/resources = 485
      players/skarrow/games = 5
      players/skarrow/units/Red Laughter/heavy_damage = false
      players/skarrow/units/Unforgiven/games = 3
      players/skarrow/units/Unforgiven/kills = 1
      players/skarrow/units/Black Psalm/games = 3
      players/skarrow/units/Black Psalm/heavy_damage = true
      players/skarrow/units/Old Grievance/games = 2
      players/skarrow/units/Gnaw/games = 3
      players/venn/played = 5
      players/venn/lost = 2
      players/venn/vp_for = 1383
      players/venn/vp_against = 1137
      players/skarrow/league_points = 5
      players/skarrow/played = 5
      players/skarrow/won = 2
      players/skarrow/vp_for = 1037
      players/skarrow/vp_against = 1093
    2026-04-09-grub-quill: |
      71d658c6babe71ef
      battles/this/winners = ["grub"]
      battles/this/round = 5
      battles/this/outcome = "forfeited"
      battles/this/scenario = null
      battles/this/points = null
      battles/this/held_field = null
      battles/this/vp = {}
      battles/this/income = {}
      players/grub/league_points = 7
      players/grub/played = 5
      players/grub/won = 3
      players/quill/played = 5
      players/quill/lost = 4
    2026-04-16-ilyrae-tovash: |
      b9fc600324925fae
      battles/this/winners = []
      battles/this/round = 5
      battles/this/outcome = "drawn"
      battles/this/scenario = "Fleet Engagement"
      battles/this/points = 1000
      battles/this/held_field = null
      battles/this/vp = {"ilyrae":171,"tovash":263}
      battles/this/income = {"ilyrae":40,"tovash":50}
      players/ilyrae/resources = 710
      players/ilyrae/games = 5
      players/ilyrae/units/Heron/games = 3
      players/ilyrae/units/Thorn/games = 5
      players/ilyrae/units/Wren’s Answer/games = 3
      players/ilyrae/units/Needles/games = 3
      players/ilyrae/units/Swifts/games = 1
      players/ilyrae/units/Nightjars/games = 4
      players/tovash/resources = 632
      players/tovash/games = 5
      players/tovash/units/Open Hand/games = 3
      players/tovash/units/Good Counsel/games = 3
      players/tovash/units/Shared Burden/games = 4
      players/tovash/units/Outriders/games = 2
      players/tovash/units/Minnows/games = 4
      players/ilyrae/league_points = 7
      players/ilyrae/played = 5
      players/ilyrae/drawn = 1
      players/ilyrae/vp_for = 1341
      players/ilyrae/vp_against = 954
      players/tovash/league_points = 4
      players/tovash/played = 5
      players/tovash/drawn = 2
      players/tovash/vp_for = 986
      players/tovash/vp_against = 1149
      seeds = ["ilyrae","grub","skarrow","venn"]
      stage = "semi-finals"
    2026-04-18-ilyrae-orders: |
      aaa2841f4153018a
      players/ilyrae/units/Second Thorn/name = "Second Thorn"
      players/ilyrae/units/Second Thorn/status = "active"
      players/ilyrae/units/Second Thorn/class = "Shadow Class Cruiser"
      players/ilyrae/units/Second Thorn/escorts = []
      players/ilyrae/units/Second Thorn/extras = {}
      players/ilyrae/units/Second Thorn/leadership = 9
      players/ilyrae/units/Second Thorn/skills = []
      players/ilyrae/units/Second Thorn/rerolls = 0
      players/ilyrae/units/Second Thorn/heavy_damage = false
      players/ilyrae/units/Second Thorn/games = 0
      players/ilyrae/units/Second Thorn/kills = 0
      players/ilyrae/resources = 500
      players/ilyrae/reserves = ["Shadow Class Cruiser","Hemlock Class Destroyer","Hemlock Class Destroyer"]
      players/ilyrae/units/Needles/escorts = ["Hemlock Class Destroyer","Hemlock Class Destroyer","Hemlock Class Destroyer"]
    2026-04-19-venn-orders: |
      7b7642538aeb5e9e
      players/venn/units/Tallyman’s Due/name = "Tallyman’s Due"
      players/venn/units/Tallyman’s Due/status = "active"
      players/venn/units/Tallyman’s Due/class = "Lunar Class Cruiser"
      players/venn/units/Tallyman’s Due/escorts = []
      players/venn/units/Tallyman’s Due/extras = {}
      players/venn/units/Tallyman’s Due/leadership = 9
      players/venn/units/Tallyman’s Due/skills = []
      players/venn/units/Tallyman’s Due/rerolls = 0
      players/venn/units/Tallyman’s Due/heavy_damage = false
      players/venn/units/Tallyman’s Due/games = 0
      players/venn/units/Tallyman’s Due/kills = 0
      players/venn/reserves = ["Sword Frigate","Sword Frigate","Cobra Destroyer","Cobra Destroyer"]
    2026-04-30-semi-final-ilyrae-venn: |
      c624947791b1b044
      battles/this/winners = ["venn"]
      battles/this/round = "semi-final"
      battles/this/outcome = "drawn"
      battles/this/scenario = "Fleet Engagement"
      battles/this/points = 1000
      battles/this/held_field = null
      battles/this/vp = {"ilyrae":233,"venn":268}
      battles/this/income = {"ilyrae":210,"venn":310}
      players/ilyrae/resources = 710
      players/ilyrae/games = 6
      players/ilyrae/units/Evening Star/games = 3
      players/ilyrae/units/Heron/games = 4
      players/ilyrae/units/Second Thorn/games = 1
      players/venn/resources = 825
      players/venn/games = 6
      players/venn/units/Patient Hour/games = 4
      players/venn/units/Patient Hour/leadership = 9
      players/venn/units/Saint Orrin/games = 4
      players/venn/units/Tallyman’s Due/games = 1
      players/venn/units/Tallyman’s Due/rerolls = 1
      players/venn/units/Snuffers/games = 3
    2026-04-30-semi-final-grub-skarrow: |
      6d33881e1916bf26
      battles/this/winners = ["grub"]
      battles/this/round = "semi-final"
      battles/this/outcome = "won"
      battles/this/scenario = "Fleet Engagement"
      battles/this/points = 1000
      battles/this/held_field = "grub"
      battles/this/vp = {"grub":702,"skarrow":212}
      battles/this/income = {"grub":95,"skarrow":100}
      players/grub/resources = 542
      players/grub/games = 5
      players/grub/units/Big Argument/games = 3
      players/grub/units/Paid For/games = 2
      players/grub/units/Paid For/kills = 1
      players/grub/units/Paid For/rerolls = 1
      players/grub/units/Pointy End/games = 3
      players/grub/units/Door Knockers/games = 4
      players/skarrow/resources = 785
      players/skarrow/games = 6
      players/skarrow/units/Black Psalm/heavy_damage = false
      players/skarrow/units/Unforgiven/games = 4
      players/skarrow/units/Unforgiven/status = "beyond-repair"
      players/skarrow/flagship = null
      players/skarrow/units/Old Grievance/games = 3
      players/skarrow/units/Old Grievance/skills = ["Nerves of Steel","Brilliant Strategy"]
      players/skarrow/units/Arrears/games = 3
      players/skarrow/units/Carrion Choir/games = 3
      players/skarrow/units/Carrion Choir/escorts = ["Infidel Class Raider","Infidel Class Raider","Infidel Class Raider"]
      stage = "final"
    2026-05-14-final: |
      8bbaeb32545ba7c9
      battles/this/winners = ["venn"]
      battles/this/round = "final"
      battles/this/outcome = "won"
      battles/this/scenario = "Fleet Engagement"
      battles/this/points = 1500
      battles/this/held_field = "venn"
      battles/this/vp = {"venn":1187,"grub":415}
      battles/this/income = {"venn":90,"grub":310}
      players/venn/resources = 915
      players/venn/games = 7
      players/venn/units/Patient Hour/games = 5
      players/venn/units/Patient Hour/heavy_damage = true
      players/venn/units/Saint Orrin/games = 5
      players/venn/units/Saint Orrin/kills = 3
      players/venn/units/Saint Orrin/rerolls = 1
      players/venn/units/Late Remittance/games = 2
      players/venn/units/Late Remittance/kills = 1
      players/venn/units/Widow’s Lamp/games = 4
      players/venn/units/Tallyman’s Due/games = 2
      players/venn/units/Second Errand/games = 2
      players/venn/units/Snuffers/games = 4
      players/venn/units/Tapers/games = 3
      players/grub/resources = 852
      players/grub/games = 6
      players/grub/units/Big Argument/games = 4
      players/grub/units/Big Argument/kills = 2
      players/grub/units/Big Argument/status = "destroyed"
      players/grub/flagship = null
      players/grub/units/Paid For/games = 3
      players/grub/units/Still Mine/games = 3
      players/grub/units/Pointy End/games = 4
      players/grub/units/Pointy End/heavy_damage = true
      players/grub/units/All Engine/games = 1
      players/grub/units/Da Queue/games = 2
      players/grub/units/Da Queue/escorts = ["Ravager Attack Ship","Ravager Attack Ship","Ravager Attack Ship","Ravager Attack Ship"]
      players/grub/units/Door Knockers/games = 5
      stage = "done"
      finished = true
      winner = "venn"
    2026-05-15-the-drawer: news
  void: []
  titles: [The Lantern Reach League]
  setup:
    campaign.yaml: 72233aa13b15c7b0
    catalog.yaml: 44136fa355b3678a
    map.yaml: 87aa86abc5cc3169
    the ruleset: c47f985035cad96f
    the engine: cef090d9e6283283
  draft_ids: {}
  side_orders: []
  refused: {}

# Written by `warledger record`. Do not edit it: correct the log instead.
format: 2
finished: false
winner: null
turn: null
phase: null
players:
  petra:
    units:
      Marshal Ottilie:
        status: active
        type: General
        points: 120
        character: true
        equipment: ''
        xp: 6
        honours: [Old hands]
        scars: []
        battles: 4
        kills: 1
        ranks_earned: 1
        value: 120
        rank: Proven
        rating: 1
      The Blue Grenadiers:
        status: active
        type: Guard infantry
        points: 260
        character: false
        equipment: ''
        xp: 7
        honours: [First in]
        scars: []
        battles: 3
        kills: 6
        ranks_earned: 1
        value: 260
        rank: Proven
        rating: 1
      First of the Line:
        status: active
        type: Line infantry
        points: 180
        character: false
        equipment: ''
        xp: 3
        honours: []
        scars: []
        battles: 3
        kills: 0
        ranks_earned: 0
        value: 180
        rank: Untried
        rating: 0
      The Duke's Own:
        status: active
        type: Heavy cavalry
        points: 240
        character: false
        equipment: ''
        xp: 5
        honours: [First in]
        scars: [Reckless]
        battles: 2
        kills: 3
        ranks_earned: 1
        value: 240
        rank: Proven
        rating: 0
      Patience:
        status: active
        type: Field gun
        points: 150
        character: false
        equipment: Twelve-pounder
        xp: 7
        honours: [Crack shots]
        scars: []
        battles: 4
        kills: 3
        ranks_earned: 1
        value: 150
        rank: Proven
        rating: 1
      Persistence:
        status: active
        type: Field gun
        points: 150
        character: false
        equipment: Twelve-pounder
        xp: 2
        honours: []
        scars: []
        battles: 2
        kills: 1
        ranks_earned: 0
        value: 150
        rank: Untried
        rating: 0
    supply_added: 150
    requisition: 6
    glory: 10
    phase_glory: 0
    campaign_points: 0
    supply_used: 1100
    supply_limit: 1150
    rating: 3
    decisions_owed: []
  colm:
    units:
      Major Pell:
        status: active
        type: Engineer
        points: 90
        character: true
        equipment: ''
        xp: 7
        honours: [Knows the ground]
        scars: []
        battles: 5
        kills: 0
        ranks_earned: 1
        value: 90
        rank: Proven
        rating: 1
      The Chainmen:
        status: active
        type: Sappers
        points: 140
        character: false
        equipment: ''
        xp: 6
        honours: [Dug in]
        scars: []
        battles: 4
        kills: 1
        ranks_earned: 1
        value: 140
        rank: Proven
        rating: 1
      Ninth of the Line:
        status: active
        type: Line infantry
        points: 180
        character: false
        equipment: ''
        xp: 4
        honours: [Grim resolve]
        scars: []
        battles: 4
        kills: 1
        ranks_earned: 1
        value: 180
        rank: Proven
        rating: 1
      Tenth of the Line:
        status: active
        type: Line infantry
        points: 180
        character: false
        equipment: ''
        xp: 3
        honours: []
        scars: []
        battles: 3
        kills: 1
        ranks_earned: 0
        value: 180
        rank: Untried
        rating: 0
      The Couriers:
        status: active
        type: Light cavalry
        points: 170
        character: false
        equipment: ''
        xp: 6
        honours: [Grim resolve]
        scars: []
        battles: 4
        kills: 0
        ranks_earned: 1
        value: 170
        rank: Proven
        rating: 1
      The Clerks:
        status: active
        type: Militia
        points: 110
        character: false
        equipment: Bayonets and new boots
        xp: 10
        honours: [Did not get the order]
        scars: [Under strength, Badly supplied]
        battles: 5
        kills: 4
        ranks_earned: 2
        value: 110
        rank: Seasoned
        rating: -1
    supply_added: 0
    requisition: 6
    glory: 8
    phase_glory: 1
    campaign_points: 0
    supply_used: 870
    supply_limit: 1000
    rating: 3
    decisions_owed: [The harm to The Clerks, An honour for The Clerks]
  yusra:
    units:
      Landamman Greta:
        status: active
        type: General
        points: 110
        character: true
        equipment: ''
        xp: 6
        honours: [Dug in]
        scars: []
        battles: 4
        kills: 0
        ranks_earned: 1
        value: 110
        rank: Proven
        rating: 1
      The Chamois:
        status: active
        type: Riflemen
        points: 210
        character: false
        equipment: ''
        xp: 10
        honours: [Crack shots, Old hands]
        scars: []
        battles: 4
        kills: 7
        ranks_earned: 2
        value: 210
        rank: Seasoned
        rating: 2
      Senn Valley Foot:
        status: active
        type: Line infantry
        points: 180
        character: false
        equipment: ''
        xp: 4
        honours: [First in]
        scars: []
        battles: 4
        kills: 1
        ranks_earned: 1
        value: 180
        rank: Proven
        rating: 1
      The Cheesemakers:
        status: active
        type: Pikemen
        points: 130
        character: false
        equipment: ''
        xp: 6
        honours: []
        scars: []
        battles: 4
        kills: 2
        ranks_earned: 1
        value: 130
        rank: Proven
        rating: 0
      The Alphorn:
        status: active
        type: Mountain gun
        points: 120
        character: false
        equipment: ''
        xp: 2
        honours: []
        scars: []
        battles: 2
        kills: 0
        ranks_earned: 0
        value: 120
        rank: Untried
        rating: 0
      The Post Riders:
        status: active
        type: Light cavalry
        points: 170
        character: false
        equipment: ''
        xp: 3
        honours: []
        scars: []
        battles: 3
        kills: 0
        ranks_earned: 0
        value: 170
        rank: Untried
        rating: 0
      The Late Voters:
        status: active
        type: Militia
        points: 90
        character: false
        equipment: ''
        xp: 0
        honours: []
        scars: []
        battles: 0
        kills: 0
        ranks_earned: 0
        value: 90
        rank: Untried
        rating: 0
    supply_added: 150
    requisition: 4
    glory: 10
    phase_glory: 0
    campaign_points: 0
    supply_used: 1010
    supply_limit: 1150
    rating: 4
    decisions_owed: []
  wim:
    units:
      Inspector Voll:
        status: active
        type: Colonel
        points: 100
        character: true
        equipment: ''
        xp: 7
        honours: [Dug in]
        scars: []
        battles: 5
        kills: 0
        ranks_earned: 1
        value: 100
        rank: Proven
        rating: 1
      The Tollmen:
        status: active
        type: Line infantry
        points: 180
        character: false
        equipment: ''
        xp: 7
        honours: [Grim resolve]
        scars: []
        battles: 5
        kills: 1
        ranks_earned: 1
        value: 180
        rank: Proven
        rating: 1
      The Excise Dragoons:
        status: active
        type: Dragoons
        points: 220
        character: false
        equipment: ''
        xp: 4
        honours: [Forced march]
        scars: []
        battles: 4
        kills: 0
        ranks_earned: 1
        value: 220
        rank: Proven
        rating: 1
      The Smugglers:
        status: active
        type: Skirmishers
        points: 150
        character: false
        equipment: ''
        xp: 9
        honours: [Night fighters]
        scars: []
        battles: 4
        kills: 3
        ranks_earned: 1
        value: 150
        rank: Proven
        rating: 1
      Nothing to Declare:
        status: active
        type: Howitzer
        points: 190
        character: false
        equipment: ''
        xp: 4
        honours: [Crack shots]
        scars: []
        battles: 4
        kills: 0
        ranks_earned: 1
        value: 190
        rank: Proven
        rating: 1
      The Bailiffs:
        status: active
        type: Grenadiers
        points: 160
        character: false
        equipment: ''
        xp: 4
        honours: [Night fighters]
        scars: []
        battles: 2
        kills: 0
        ranks_earned: 1
        value: 160
        rank: Proven
        rating: 1
    supply_added: 0
    requisition: 6
    glory: 8
    phase_glory: 3
    campaign_points: 0
    supply_used: 1000
    supply_limit: 1000
    rating: 6
    decisions_owed: []
battles:
  2026-03-09-millers-ford:
    winners: [yusra]
    scores: {}
  2026-03-09-the-new-bridge:
    winners: [petra]
    scores: {}
  2026-03-23-goat-pass:
    winners: [yusra]
    scores: {}
  2026-03-23-the-orchards:
    winners: []
    scores: {}
  2026-04-13-the-old-bridge:
    winners: [petra, colm]
    scores: {}
  2026-04-27-saint-ursels:
    winners: [petra]
    scores: {}
  2026-04-27-the-archive:
    winners: [yusra]
    scores: {}
  2026-05-11-the-post-road:
    winners: [wim]
    scores: {}
teams:
  The Duchy:
    campaign_points: 1
    glory: 18
    phase_glory: 1
  The Cantons:
    campaign_points: 1
    glory: 18
    phase_glory: 3
round: 3
history:
  keys: [battles.scores, battles.winners, finished, phase, players.campaign_points, players.glory, players.name, players.phase_glory, players.requisition, players.supply_added, round, teams.campaign_points, teams.glory, teams.name, teams.phase_glory, turn, units.battles, units.character, units.equipment, units.honours, units.kills, units.name, units.points, units.ranks_earned, units.scars, units.status, units.type, units.xp, winner]
  entries:
    2026-03-02-colm-roster: |
      ecee8ba42bb348d7
      players/colm/units/Major Pell/name = "Major Pell"
      players/colm/units/Major Pell/status = "active"
      players/colm/units/Major Pell/type = "Engineer"
      players/colm/units/Major Pell/points = 90
      players/colm/units/Major Pell/character = true
      players/colm/units/Major Pell/equipment = ""
      players/colm/units/Major Pell/xp = 0
      players/colm/units/Major Pell/honours = []
      players/colm/units/Major Pell/scars = []
      players/colm/units/Major Pell/battles = 0
      players/colm/units/Major Pell/kills = 0
      players/colm/units/Major Pell/ranks_earned = 0
      players/colm/units/The Chainmen/name = "The Chainmen"
      players/colm/units/The Chainmen/status = "active"
      players/colm/units/The Chainmen/type = "Sappers"
      players/colm/units/The Chainmen/points = 140
      players/colm/units/The Chainmen/character = false
      players/colm/units/The Chainmen/equipment = ""
      players/colm/units/The Chainmen/xp = 0
      players/colm/units/The Chainmen/honours = []
      players/colm/units/The Chainmen/scars = []
      players/colm/units/The Chainmen/battles = 0
      players/colm/units/The Chainmen/kills = 0
      players/colm/units/The Chainmen/ranks_earned = 0
      players/colm/units/Ninth of the Line/name = "Ninth of the Line"
      players/colm/units/Ninth of the Line/status = "active"
      players/colm/units/Ninth of the Line/type = "Line infantry"
      players/colm/units/Ninth of the Line/points = 180
      players/colm/units/Ninth of the Line/character = false
      players/colm/units/Ninth of the Line/equipment = ""
      players/colm/units/Ninth of the Line/xp = 0
      players/colm/units/Ninth of the Line/honours = []
      players/colm/units/Ninth of the Line/scars = []
      players/colm/units/Ninth of the Line/battles = 0
      players/colm/units/Ninth of the Line/kills = 0
      players/colm/units/Ninth of the Line/ranks_earned = 0
      players/colm/units/Tenth of the Line/name = "Tenth of the Line"
      players/colm/units/Tenth of the Line/status = "active"
      players/colm/units/Tenth of the Line/type = "Line infantry"
      players/colm/units/Tenth of the Line/points = 180
      players/colm/units/Tenth of the Line/character = false
      players/colm/units/Tenth of the Line/equipment = ""
      players/colm/units/Tenth of the Line/xp = 0
      players/colm/units/Tenth of the Line/honours = []
      players/colm/units/Tenth of the Line/scars = []
      players/colm/units/Tenth of the Line/battles = 0
      players/colm/units/Tenth of the Line/kills = 0
      players/colm/units/Tenth of the Line/ranks_earned = 0
      players/colm/units/The Couriers/name = "The Couriers"
      players/colm/units/The Couriers/status = "active"
      players/colm/units/The Couriers/type = "Light cavalry"
      players/colm/units/The Couriers/points = 170
      players/colm/units/The Couriers/character = false
      players/colm/units/The Couriers/equipment = ""
      players/colm/units/The Couriers/xp = 0
      players/colm/units/The Couriers/honours = []
      players/colm/units/The Couriers/scars = []
      players/colm/units/The Couriers/battles = 0
      players/colm/units/The Couriers/kills = 0
      players/colm/units/The Couriers/ranks_earned = 0
      players/colm/units/The Clerks/name = "The Clerks"
      players/colm/units/The Clerks/status = "active"
      players/colm/units/The Clerks/type = "Militia"
      players/colm/units/The Clerks/points = 80
      players/colm/units/The Clerks/character = false
      players/colm/units/The Clerks/equipment = ""
      players/colm/units/The Clerks/xp = 0
      players/colm/units/The Clerks/honours = []
      players/colm/units/The Clerks/scars = []
      players/colm/units/The Clerks/battles = 0
      players/colm/units/The Clerks/kills = 0
      players/colm/units/The Clerks/ranks_earned = 0
      players/colm/requisition = 3
    2026-03-02-petra-roster: |
      45307d69d08fc891
      players/petra/units/Marshal Ottilie/name = "Marshal Ottilie"
      players/petra/units/Marshal Ottilie/status = "active"
      players/petra/units/Marshal Ottilie/type = "General"
      players/petra/units/Marshal Ottilie/points = 120
      players/petra/units/Marshal Ottilie/character = true
      players/petra/units/Marshal Ottilie/equipment = ""
      players/petra/units/Marshal Ottilie/xp = 0
      players/petra/units/Marshal Ottilie/honours = []
      players/petra/units/Marshal Ottilie/scars = []
      players/petra/units/Marshal Ottilie/battles = 0
      players/petra/units/Marshal Ottilie/kills = 0
      players/petra/units/Marshal Ottilie/ranks_earned = 0
      players/petra/units/The Blue Grenadiers/name = "The Blue Grenadiers"
      players/petra/units/The Blue Grenadiers/status = "active"
      players/petra/units/The Blue Grenadiers/type = "Guard infantry"
      players/petra/units/The Blue Grenadiers/points = 260
      players/petra/units/The Blue Grenadiers/character = false
      players/petra/units/The Blue Grenadiers/equipment = ""
      players/petra/units/The Blue Grenadiers/xp = 0
      players/petra/units/The Blue Grenadiers/honours = []
      players/petra/units/The Blue Grenadiers/scars = []
      players/petra/units/The Blue Grenadiers/battles = 0
      players/petra/units/The Blue Grenadiers/kills = 0
      players/petra/units/The Blue Grenadiers/ranks_earned = 0
      players/petra/units/First of the Line/name = "First of the Line"
      players/petra/units/First of the Line/status = "active"
      players/petra/units/First of the Line/type = "Line infantry"
      players/petra/units/First of the Line/points = 180
      players/petra/units/First of the Line/character = false
      players/petra/units/First of the Line/equipment = ""
      players/petra/units/First of the Line/xp = 0
      players/petra/units/First of the Line/honours = []
      players/petra/units/First of the Line/scars = []
      players/petra/units/First of the Line/battles = 0
      players/petra/units/First of the Line/kills = 0
      players/petra/units/First of the Line/ranks_earned = 0
      players/petra/units/The Duke's Own/name = "The Duke's Own"
      players/petra/units/The Duke's Own/status = "active"
      players/petra/units/The Duke's Own/type = "Heavy cavalry"
      players/petra/units/The Duke's Own/points = 240
      players/petra/units/The Duke's Own/character = false
      players/petra/units/The Duke's Own/equipment = ""
      players/petra/units/The Duke's Own/xp = 0
      players/petra/units/The Duke's Own/honours = []
      players/petra/units/The Duke's Own/scars = []
      players/petra/units/The Duke's Own/battles = 0
      players/petra/units/The Duke's Own/kills = 0
      players/petra/units/The Duke's Own/ranks_earned = 0
      players/petra/units/Patience/name = "Patience"
      players/petra/units/Patience/status = "active"
      players/petra/units/Patience/type = "Field gun"
      players/petra/units/Patience/points = 150
      players/petra/units/Patience/character = false
      players/petra/units/Patience/equipment = "Twelve-pounder"
      players/petra/units/Patience/xp = 0
      players/petra/units/Patience/honours = []
      players/petra/units/Patience/scars = []
      players/petra/units/Patience/battles = 0
      players/petra/units/Patience/kills = 0
      players/petra/units/Patience/ranks_earned = 0
      players/petra/requisition = 3
    2026-03-02-wim-roster: |
      71807d6e9480f675
      players/wim/units/Inspector Voll/name = "Inspector Voll"
      players/wim/units/Inspector Voll/status = "active"
      players/wim/units/Inspector Voll/type = "Colonel"
      players/wim/units/Inspector Voll/points = 100
      players/wim/units/Inspector Voll/character = true
      players/wim/units/Inspector Voll/equipment = ""
      players/wim/units/Inspector Voll/xp = 0
      players/wim/units/Inspector Voll/honours = []
      players/wim/units/Inspector Voll/scars = []
      players/wim/units/Inspector Voll/battles = 0
      players/wim/units/Inspector Voll/kills = 0
      players/wim/units/Inspector Voll/ranks_earned = 0
      players/wim/units/The Tollmen/name = "The Tollmen"
      players/wim/units/The Tollmen/status = "active"
      players/wim/units/The Tollmen/type = "Line infantry"
      players/wim/units/The Tollmen/points = 180
      players/wim/units/The Tollmen/character = false
      players/wim/units/The Tollmen/equipment = ""
      players/wim/units/The Tollmen/xp = 0
      players/wim/units/The Tollmen/honours = []
      players/wim/units/The Tollmen/scars = []
      players/wim/units/The Tollmen/battles = 0
      players/wim/units/The Tollmen/kills = 0
      players/wim/units/The Tollmen/ranks_earned = 0
      players/wim/units/The Excise Dragoons/name = "The Excise Dragoons"
      players/wim/units/The Excise Dragoons/status = "active"
      players/wim/units/The Excise Dragoons/type = "Dragoons"
      players/wim/units/The Excise Dragoons/points = 220
      players/wim/units/The Excise Dragoons/character = false
      players/wim/units/The Excise Dragoons/equipment = ""
      players/wim/units/The Excise Dragoons/xp = 0
      players/wim/units/The Excise Dragoons/honours = []
      players/wim/units/The Excise Dragoons/scars = []
      players/wim/units/The Excise Dragoons/battles = 0
      players/wim/units/The Excise Dragoons/kills = 0
      players/wim/units/The Excise Dragoons/ranks_earned = 0
      players/wim/units/The Smugglers/name = "The Smugglers"
      players/wim/units/The Smugglers/status = "active"
      players/wim/units/The Smugglers/type = "Skirmishers"
      players/wim/units/The Smugglers/points = 150
      players/wim/units/The Smugglers/character = false
      players/wim/units/The Smugglers/equipment = ""
      players/wim/units/The Smugglers/xp = 0
      players/wim/units/The Smugglers/honours = []
      players/wim/units/The Smugglers/scars = []
      players/wim/units/The Smugglers/battles = 0
      players/wim/units/The Smugglers/kills = 0
      players/wim/units/The Smugglers/ranks_earned = 0
      players/wim/units/Nothing to Declare/name = "Nothing to Declare"
      players/wim/units/Nothing to Declare/status = "active"
      players/wim/units/Nothing to Declare/type = "Howitzer"
      players/wim/units/Nothing to Declare/points = 190
      players/wim/units/Nothing to Declare/character = false
      players/wim/units/Nothing to Declare/equipment = ""
      players/wim/units/Nothing to Declare/xp = 0
      players/wim/units/Nothing to Declare/honours = []
      players/wim/units/Nothing to Declare/scars = []
      players/wim/units/Nothing to Declare/battles = 0
      players/wim/units/Nothing to Declare/kills = 0
      players/wim/units/Nothing to Declare/ranks_earned = 0
      players/wim/requisition = 3
    2026-03-02-yusra-roster: |
      2326b4050b694e63
      players/yusra/units/Landamman Greta/name = "Landamman Greta"
      players/yusra/units/Landamman Greta/status = "active"
      players/yusra/units/Landamman Greta/type = "General"
      players/yusra/units/Landamman Greta/points = 110
      players/yusra/units/Landamman Greta/character = true
      players/yusra/units/Landamman Greta/equipment = ""
      players/yusra/units/Landamman Greta/xp = 0
      players/yusra/units/Landamman Greta/honours = []
      players/yusra/units/Landamman Greta/scars = []
      players/yusra/units/Landamman Greta/battles = 0
      players/yusra/units/Landamman Greta/kills = 0
      players/yusra/units/Landamman Greta/ranks_earned = 0
      players/yusra/units/The Chamois/name = "The Chamois"
      players/yusra/units/The Chamois/status = "active"
      players/yusra/units/The Chamois/type = "Riflemen"
      players/yusra/units/The Chamois/points = 210
      players/yusra/units/The Chamois/character = false
      players/yusra/units/The Chamois/equipment = ""
      players/yusra/units/The Chamois/xp = 0
      players/yusra/units/The Chamois/honours = []
      players/yusra/units/The Chamois/scars = []
      players/yusra/units/The Chamois/battles = 0
      players/yusra/units/The Chamois/kills = 0
      players/yusra/units/The Chamois/ranks_earned = 0
      players/yusra/units/Senn Valley Foot/name = "Senn Valley Foot"
      players/yusra/units/Senn Valley Foot/status = "active"
      players/yusra/units/Senn Valley Foot/type = "Line infantry"
      players/yusra/units/Senn Valley Foot/points = 180
      players/yusra/units/Senn Valley Foot/character = false
      players/yusra/units/Senn Valley Foot/equipment = ""
      players/yusra/units/Senn Valley Foot/xp = 0
      players/yusra/units/Senn Valley Foot/honours = []
      players/yusra/units/Senn Valley Foot/scars = []
      players/yusra/units/Senn Valley Foot/battles = 0
      players/yusra/units/Senn Valley Foot/kills = 0
      players/yusra/units/Senn Valley Foot/ranks_earned = 0
      players/yusra/units/The Cheesemakers/name = "The Cheesemakers"
      players/yusra/units/The Cheesemakers/status = "active"
      players/yusra/units/The Cheesemakers/type = "Pikemen"
      players/yusra/units/The Cheesemakers/points = 130
      players/yusra/units/The Cheesemakers/character = false
      players/yusra/units/The Cheesemakers/equipment = ""
      players/yusra/units/The Cheesemakers/xp = 0
      players/yusra/units/The Cheesemakers/honours = []
      players/yusra/units/The Cheesemakers/scars = []
      players/yusra/units/The Cheesemakers/battles = 0
      players/yusra/units/The Cheesemakers/kills = 0
      players/yusra/units/The Cheesemakers/ranks_earned = 0
      players/yusra/units/The Alphorn/name = "The Alphorn"
      players/yusra/units/The Alphorn/status = "active"
      players/yusra/units/The Alphorn/type = "Mountain gun"
      players/yusra/units/The Alphorn/points = 120
      players/yusra/units/The Alphorn/character = false
      players/yusra/units/The Alphorn/equipment = ""
      players/yusra/units/The Alphorn/xp = 0
      players/yusra/units/The Alphorn/honours = []
      players/yusra/units/The Alphorn/scars = []
      players/yusra/units/The Alphorn/battles = 0
      players/yusra/units/The Alphorn/kills = 0
      players/yusra/units/The Alphorn/ranks_earned = 0
      players/yusra/units/The Post Riders/name = "The Post Riders"
      players/yusra/units/The Post Riders/status = "active"
      players/yusra/units/The Post Riders/type = "Light cavalry"
      players/yusra/units/The Post Riders/points = 170
      players/yusra/units/The Post Riders/character = false
      players/yusra/units/The Post Riders/equipment = ""
      players/yusra/units/The Post Riders/xp = 0
      players/yusra/units/The Post Riders/honours = []
      players/yusra/units/The Post Riders/scars = []
      players/yusra/units/The Post Riders/battles = 0
      players/yusra/units/The Post Riders/kills = 0
      players/yusra/units/The Post Riders/ranks_earned = 0
      players/yusra/requisition = 3
    2026-03-09-millers-ford: |
      e662048dca06a4c6
      battles/this/winners = ["yusra"]
      battles/this/scores = {}
      players/colm/requisition = 4
      players/yusra/requisition = 4
      players/colm/units/Major Pell/xp = 1
      players/colm/units/Major Pell/battles = 1
      players/colm/units/The Chainmen/xp = 1
      players/colm/units/The Chainmen/battles = 1
      players/colm/units/Ninth of the Line/xp = 1
      players/colm/units/Ninth of the Line/battles = 1
      players/colm/units/Tenth of the Line/xp = 1
      players/colm/units/Tenth of the Line/battles = 1
      players/colm/units/The Couriers/xp = 1
      players/colm/units/The Couriers/battles = 1
      players/colm/units/The Clerks/xp = 3
      players/colm/units/The Clerks/battles = 1
      players/yusra/units/Landamman Greta/xp = 1
      players/yusra/units/Landamman Greta/battles = 1
      players/yusra/units/The Chamois/xp = 3
      players/yusra/units/The Chamois/battles = 1
      players/yusra/units/Senn Valley Foot/xp = 1
      players/yusra/units/Senn Valley Foot/battles = 1
      players/yusra/units/The Cheesemakers/xp = 1
      players/yusra/units/The Cheesemakers/battles = 1
      players/yusra/units/The Post Riders/xp = 1
      players/yusra/units/The Post Riders/battles = 1
      players/colm/units/The Clerks/kills = 1
      players/yusra/units/The Chamois/kills = 2
      players/yusra/units/Senn Valley Foot/kills = 1
      players/colm/units/The Clerks/scars = ["Under strength"]
      players/colm/glory = 1
      players/colm/phase_glory = 1
      players/yusra/glory = 3
      players/yusra/phase_glory = 3
      teams/The Duchy/glory = 1
      teams/The Duchy/phase_glory = 1
      teams/The Cantons/glory = 3
      teams/The Cantons/phase_glory = 3
    2026-03-09-the-new-bridge: |
      b5286be68efa03f9
      battles/this/winners = ["petra"]
      battles/this/scores = {}
      players/petra/requisition = 4
      players/wim/requisition = 4
      players/petra/units/Marshal Ottilie/xp = 1
      players/petra/units/Marshal Ottilie/battles = 1
      players/petra/units/The Blue Grenadiers/xp = 4
      players/petra/units/The Blue Grenadiers/battles = 1
      players/petra/units/First of the Line/xp = 1
      players/petra/units/First of the Line/battles = 1
      players/petra/units/Patience/xp = 1
      players/petra/units/Patience/battles = 1
      players/wim/units/Inspector Voll/xp = 1
      players/wim/units/Inspector Voll/battles = 1
      players/wim/units/The Tollmen/xp = 3
      players/wim/units/The Tollmen/battles = 1
      players/wim/units/The Excise Dragoons/xp = 1
      players/wim/units/The Excise Dragoons/battles = 1
      players/wim/units/The Smugglers/xp = 1
      players/wim/units/The Smugglers/battles = 1
      players/wim/units/Nothing to Declare/xp = 1
      players/wim/units/Nothing to Declare/battles = 1
      players/petra/units/The Blue Grenadiers/kills = 3
      players/petra/units/Patience/kills = 1
      players/wim/units/The Tollmen/kills = 1
      players/wim/units/The Excise Dragoons/scars = ["Shaken"]
      players/petra/glory = 3
      players/petra/phase_glory = 3
      players/wim/glory = 1
      players/wim/phase_glory = 1
      teams/The Duchy/glory = 4
      teams/The Duchy/phase_glory = 4
      teams/The Cantons/glory = 4
      teams/The Cantons/phase_glory = 4
      players/petra/units/The Blue Grenadiers/ranks_earned = 1
      players/petra/units/The Blue Grenadiers/honours = ["First in"]
    2026-03-23-goat-pass: |
      6a0aa1882b79a67f
      battles/this/winners = ["yusra"]
      battles/this/scores = {}
      players/petra/requisition = 5
      players/yusra/requisition = 5
      players/petra/units/Marshal Ottilie/xp = 4
      players/petra/units/Marshal Ottilie/battles = 2
      players/petra/units/The Blue Grenadiers/xp = 5
      players/petra/units/The Blue Grenadiers/battles = 2
      players/petra/units/First of the Line/xp = 2
      players/petra/units/First of the Line/battles = 2
      players/petra/units/The Duke's Own/xp = 1
      players/petra/units/The Duke's Own/battles = 1
      players/petra/units/Patience/xp = 2
      players/petra/units/Patience/battles = 2
      players/yusra/units/Landamman Greta/xp = 2
      players/yusra/units/Landamman Greta/battles = 2
      players/yusra/units/The Chamois/xp = 5
      players/yusra/units/The Chamois/battles = 2
      players/yusra/units/Senn Valley Foot/xp = 2
      players/yusra/units/Senn Valley Foot/battles = 2
      players/yusra/units/The Cheesemakers/xp = 4
      players/yusra/units/The Cheesemakers/battles = 2
      players/yusra/units/The Alphorn/xp = 1
      players/yusra/units/The Alphorn/battles = 1
      players/yusra/units/The Post Riders/xp = 2
      players/yusra/units/The Post Riders/battles = 2
      players/petra/units/Marshal Ottilie/kills = 1
      players/petra/units/The Blue Grenadiers/kills = 4
      players/yusra/units/The Chamois/kills = 3
      players/yusra/units/The Cheesemakers/kills = 1
      players/petra/units/The Duke's Own/scars = ["Reckless"]
      players/petra/glory = 4
      players/petra/phase_glory = 4
      players/yusra/glory = 6
      players/yusra/phase_glory = 6
      teams/The Duchy/glory = 5
      teams/The Duchy/phase_glory = 5
      teams/The Cantons/glory = 7
      teams/The Cantons/phase_glory = 7
      players/yusra/units/The Chamois/ranks_earned = 1
      players/yusra/units/The Chamois/honours = ["Crack shots"]
      players/petra/units/Marshal Ottilie/ranks_earned = 1
      players/petra/units/Marshal Ottilie/honours = ["Old hands"]
      players/yusra/units/The Cheesemakers/ranks_earned = 1
      players/yusra/units/The Cheesemakers/honours = ["Stopped the Duke's Own"]
    2026-03-23-the-orchards: |
      d6801300bee245cc
      battles/this/winners = []
      battles/this/scores = {}
      players/colm/requisition = 5
      players/wim/requisition = 5
      players/colm/units/Major Pell/xp = 2
      players/colm/units/Major Pell/battles = 2
      players/colm/units/The Chainmen/xp = 4
      players/colm/units/The Chainmen/battles = 2
      players/colm/units/Ninth of the Line/xp = 2
      players/colm/units/Ninth of the Line/battles = 2
      players/colm/units/The Couriers/xp = 2
      players/colm/units/The Couriers/battles = 2
      players/colm/units/The Clerks/xp = 4
      players/colm/units/The Clerks/battles = 2
      players/wim/units/Inspector Voll/xp = 2
      players/wim/units/Inspector Voll/battles = 2
      players/wim/units/The Tollmen/xp = 4
      players/wim/units/The Tollmen/battles = 2
      players/wim/units/The Excise Dragoons/xp = 2
      players/wim/units/The Excise Dragoons/battles = 2
      players/wim/units/The Smugglers/xp = 4
      players/wim/units/The Smugglers/battles = 2
      players/wim/units/Nothing to Declare/xp = 2
      players/wim/units/Nothing to Declare/battles = 2
      players/colm/units/The Chainmen/kills = 1
      players/colm/units/Ninth of the Line/kills = 1
      players/wim/units/The Smugglers/kills = 2
      players/colm/units/The Clerks/scars = ["Under strength","Footsore"]
      players/colm/glory = 3
      players/colm/phase_glory = 3
      players/wim/glory = 3
      players/wim/phase_glory = 3
      teams/The Duchy/glory = 7
      teams/The Duchy/phase_glory = 7
      teams/The Cantons/glory = 9
      teams/The Cantons/phase_glory = 9
      players/colm/units/The Clerks/ranks_earned = 1
      players/colm/units/The Clerks/honours = ["Did not get the order"]
      players/wim/units/The Tollmen/ranks_earned = 1
      players/wim/units/The Tollmen/honours = ["Grim resolve"]
      players/colm/units/The Chainmen/ranks_earned = 1
      players/colm/units/The Chainmen/honours = ["Dug in"]
      players/wim/units/The Smugglers/ranks_earned = 1
      players/wim/units/The Smugglers/honours = ["Night fighters"]
    2026-03-30-end-of-spring: |
      2d96896597035ef1
      players/petra/phase_glory = 0
      players/colm/phase_glory = 0
      players/yusra/phase_glory = 0
      players/wim/phase_glory = 0
      teams/The Cantons/campaign_points = 1
      teams/The Duchy/phase_glory = 0
      teams/The Cantons/phase_glory = 0
      round = 2
    2026-03-31-petra-orders: |
      ce6817f94afbb935
      players/petra/units/Persistence/name = "Persistence"
      players/petra/units/Persistence/status = "active"
      players/petra/units/Persistence/type = "Field gun"
      players/petra/units/Persistence/points = 150
      players/petra/units/Persistence/character = false
      players/petra/units/Persistence/equipment = "Twelve-pounder"
      players/petra/units/Persistence/xp = 0
      players/petra/units/Persistence/honours = []
      players/petra/units/Persistence/scars = []
      players/petra/units/Persistence/battles = 0
      players/petra/units/Persistence/kills = 0
      players/petra/units/Persistence/ranks_earned = 0
      players/petra/requisition = 4
      players/petra/supply_added = 150
    2026-04-01-colm-orders: |
      d049f2099279a4e6
      players/colm/requisition = 2
      players/colm/units/The Clerks/scars = ["Under strength"]
      players/colm/units/The Clerks/points = 110
      players/colm/units/The Clerks/equipment = "Bayonets and new boots"
    2026-04-02-wim-orders: |
      6a6c3f37d078f292
      players/wim/units/The Bailiffs/name = "The Bailiffs"
      players/wim/units/The Bailiffs/status = "active"
      players/wim/units/The Bailiffs/type = "Grenadiers"
      players/wim/units/The Bailiffs/points = 160
      players/wim/units/The Bailiffs/character = false
      players/wim/units/The Bailiffs/equipment = ""
      players/wim/units/The Bailiffs/xp = 0
      players/wim/units/The Bailiffs/honours = []
      players/wim/units/The Bailiffs/scars = []
      players/wim/units/The Bailiffs/battles = 0
      players/wim/units/The Bailiffs/kills = 0
      players/wim/units/The Bailiffs/ranks_earned = 0
      players/wim/requisition = 3
      players/wim/units/The Excise Dragoons/scars = []
    2026-04-13-the-old-bridge: |
      cf616bf29751df46
      battles/this/winners = ["petra","colm"]
      battles/this/scores = {}
      players/petra/requisition = 5
      players/colm/requisition = 3
      players/yusra/requisition = 6
      players/wim/requisition = 4
      players/petra/units/Marshal Ottilie/xp = 5
      players/petra/units/Marshal Ottilie/battles = 3
      players/petra/units/The Blue Grenadiers/xp = 7
      players/petra/units/The Blue Grenadiers/battles = 3
      players/petra/units/Patience/xp = 6
      players/petra/units/Patience/battles = 3
      players/petra/units/Persistence/xp = 1
      players/petra/units/Persistence/battles = 1
      players/colm/units/Major Pell/xp = 5
      players/colm/units/Major Pell/battles = 3
      players/colm/units/The Chainmen/xp = 5
      players/colm/units/The Chainmen/battles = 3
      players/colm/units/Tenth of the Line/xp = 2
      players/colm/units/Tenth of the Line/battles = 2
      players/colm/units/The Clerks/xp = 5
      players/colm/units/The Clerks/battles = 3
      players/yusra/units/Landamman Greta/xp = 5
      players/yusra/units/Landamman Greta/battles = 3
      players/yusra/units/The Chamois/xp = 6
      players/yusra/units/The Chamois/battles = 3
      players/yusra/units/Senn Valley Foot/xp = 3
      players/yusra/units/Senn Valley Foot/battles = 3
      players/yusra/units/The Cheesemakers/xp = 5
      players/yusra/units/The Cheesemakers/battles = 3
      players/wim/units/Inspector Voll/xp = 3
      players/wim/units/Inspector Voll/battles = 3
      players/wim/units/The Tollmen/xp = 5
      players/wim/units/The Tollmen/battles = 3
      players/wim/units/The Bailiffs/xp = 3
      players/wim/units/The Bailiffs/battles = 1
      players/wim/units/Nothing to Declare/xp = 3
      players/wim/units/Nothing to Declare/battles = 3
      players/petra/units/The Blue Grenadiers/kills = 6
      players/petra/units/Patience/kills = 3
      players/petra/units/Persistence/kills = 1
      players/colm/units/The Clerks/kills = 2
      players/yusra/units/The Chamois/kills = 4
      players/yusra/units/Landamman Greta/scars = ["Distrusted"]
      players/yusra/units/The Cheesemakers/honours = []
      players/petra/glory = 7
      players/petra/phase_glory = 3
      players/colm/glory = 6
      players/colm/phase_glory = 3
      players/yusra/glory = 7
      players/yusra/phase_glory = 1
      players/wim/glory = 4
      players/wim/phase_glory = 1
      teams/The Duchy/glory = 13
      teams/The Duchy/phase_glory = 6
      teams/The Cantons/glory = 11
      teams/The Cantons/phase_glory = 2
      players/petra/units/Patience/ranks_earned = 1
      players/petra/units/Patience/honours = ["Crack shots"]
      players/colm/units/Major Pell/ranks_earned = 1
      players/colm/units/Major Pell/honours = ["Knows the ground"]
      players/yusra/units/Landamman Greta/ranks_earned = 1
      players/yusra/units/Landamman Greta/honours = ["Dug in"]
    2026-04-14-ruling: |
      5b145bba4794ea34
      players/yusra/units/The Chamois/kills = 5
    2026-04-27-saint-ursels: |
      b24282cb27f9dc7b
      battles/this/winners = ["petra"]
      battles/this/scores = {}
      players/petra/requisition = 6
      players/wim/requisition = 5
      players/petra/units/Marshal Ottilie/xp = 6
      players/petra/units/Marshal Ottilie/battles = 4
      players/petra/units/First of the Line/xp = 3
      players/petra/units/First of the Line/battles = 3
      players/petra/units/The Duke's Own/xp = 5
      players/petra/units/The Duke's Own/battles = 2
      players/petra/units/Patience/xp = 7
      players/petra/units/Patience/battles = 4
      players/petra/units/Persistence/xp = 2
      players/petra/units/Persistence/battles = 2
      players/wim/units/Inspector Voll/xp = 6
      players/wim/units/Inspector Voll/battles = 4
      players/wim/units/The Tollmen/xp = 6
      players/wim/units/The Tollmen/battles = 4
      players/wim/units/The Excise Dragoons/xp = 3
      players/wim/units/The Excise Dragoons/battles = 3
      players/wim/units/The Smugglers/xp = 5
      players/wim/units/The Smugglers/battles = 3
      players/wim/units/The Bailiffs/xp = 4
      players/wim/units/The Bailiffs/battles = 2
      players/petra/units/The Duke's Own/kills = 3
      players/petra/glory = 10
      players/petra/phase_glory = 6
      players/wim/glory = 5
      players/wim/phase_glory = 2
      teams/The Duchy/glory = 16
      teams/The Duchy/phase_glory = 9
      teams/The Cantons/glory = 12
      teams/The Cantons/phase_glory = 3
      players/wim/units/Inspector Voll/ranks_earned = 1
      players/wim/units/Inspector Voll/honours = ["Dug in"]
      players/wim/units/The Bailiffs/ranks_earned = 1
      players/wim/units/The Bailiffs/honours = ["Night fighters"]
      players/petra/units/The Duke's Own/ranks_earned = 1
      players/petra/units/The Duke's Own/honours = ["First in"]
    2026-04-27-the-archive: |
      889fbe5993627e71
      battles/this/winners = ["yusra"]
      battles/this/scores = {}
      players/colm/requisition = 4
      players/yusra/requisition = 7
      players/colm/units/Major Pell/xp = 6
      players/colm/units/Major Pell/battles = 4
      players/colm/units/The Chainmen/xp = 6
      players/colm/units/The Chainmen/battles = 4
      players/colm/units/Ninth of the Line/xp = 3
      players/colm/units/Ninth of the Line/battles = 3
      players/colm/units/The Couriers/xp = 3
      players/colm/units/The Couriers/battles = 3
      players/colm/units/The Clerks/xp = 9
      players/colm/units/The Clerks/battles = 4
      players/yusra/units/Landamman Greta/xp = 6
      players/yusra/units/Landamman Greta/battles = 4
      players/yusra/units/The Chamois/xp = 10
      players/yusra/units/The Chamois/battles = 4
      players/yusra/units/Senn Valley Foot/xp = 4
      players/yusra/units/Senn Valley Foot/battles = 4
      players/yusra/units/The Cheesemakers/xp = 6
      players/yusra/units/The Cheesemakers/battles = 4
      players/yusra/units/The Alphorn/xp = 2
      players/yusra/units/The Alphorn/battles = 2
      players/yusra/units/The Post Riders/xp = 3
      players/yusra/units/The Post Riders/battles = 3
      players/colm/units/The Clerks/kills = 4
      players/yusra/units/The Chamois/kills = 7
      players/yusra/units/The Cheesemakers/kills = 2
      players/colm/units/The Clerks/scars = ["Under strength","Badly supplied"]
      players/colm/glory = 7
      players/colm/phase_glory = 4
      players/yusra/glory = 10
      players/yusra/phase_glory = 4
      teams/The Duchy/glory = 17
      teams/The Duchy/phase_glory = 10
      teams/The Cantons/glory = 15
      teams/The Cantons/phase_glory = 6
      players/yusra/units/Senn Valley Foot/ranks_earned = 1
      players/yusra/units/Senn Valley Foot/honours = ["First in"]
      players/yusra/units/The Chamois/ranks_earned = 2
      players/yusra/units/The Chamois/honours = ["Crack shots","Old hands"]
    2026-05-04-end-of-summer: |
      dbc368931fe7a8da
      players/petra/phase_glory = 0
      players/colm/phase_glory = 0
      players/yusra/phase_glory = 0
      players/wim/phase_glory = 0
      teams/The Duchy/campaign_points = 1
      teams/The Duchy/phase_glory = 0
      teams/The Cantons/phase_glory = 0
      round = 3
    2026-05-05-volume-seven: news
    2026-05-06-amendment: |
      bcd156e1ea32892d
    2026-05-07-yusra-orders: |
      933da58180d19577
      players/yusra/units/The Late Voters/name = "The Late Voters"
      players/yusra/units/The Late Voters/status = "active"
      players/yusra/units/The Late Voters/type = "Militia"
      players/yusra/units/The Late Voters/points = 90
      players/yusra/units/The Late Voters/character = false
      players/yusra/units/The Late Voters/equipment = ""
      players/yusra/units/The Late Voters/xp = 0
      players/yusra/units/The Late Voters/honours = []
      players/yusra/units/The Late Voters/scars = []
      players/yusra/units/The Late Voters/battles = 0
      players/yusra/units/The Late Voters/kills = 0
      players/yusra/units/The Late Voters/ranks_earned = 0
      players/yusra/requisition = 4
      players/yusra/units/Landamman Greta/scars = []
      players/yusra/supply_added = 150
    2026-05-11-the-post-road: |
      2127cd8699a5927b
      battles/this/winners = ["wim"]
      battles/this/scores = {}
      players/colm/requisition = 6
      players/wim/requisition = 6
      players/colm/units/Major Pell/xp = 7
      players/colm/units/Major Pell/battles = 5
      players/colm/units/Ninth of the Line/xp = 4
      players/colm/units/Ninth of the Line/battles = 4
      players/colm/units/Tenth of the Line/xp = 3
      players/colm/units/Tenth of the Line/battles = 3
      players/colm/units/The Couriers/xp = 6
      players/colm/units/The Couriers/battles = 4
      players/colm/units/The Clerks/xp = 10
      players/colm/units/The Clerks/battles = 5
      players/wim/units/Inspector Voll/xp = 7
      players/wim/units/Inspector Voll/battles = 5
      players/wim/units/The Tollmen/xp = 7
      players/wim/units/The Tollmen/battles = 5
      players/wim/units/The Excise Dragoons/xp = 4
      players/wim/units/The Excise Dragoons/battles = 4
      players/wim/units/The Smugglers/xp = 9
      players/wim/units/The Smugglers/battles = 4
      players/wim/units/Nothing to Declare/xp = 4
      players/wim/units/Nothing to Declare/battles = 4
      players/colm/units/Tenth of the Line/kills = 1
      players/wim/units/The Smugglers/kills = 3
      players/colm/glory = 8
      players/colm/phase_glory = 1
      players/wim/glory = 8
      players/wim/phase_glory = 3
      teams/The Duchy/glory = 18
      teams/The Duchy/phase_glory = 1
      teams/The Cantons/glory = 18
      teams/The Cantons/phase_glory = 3
      players/colm/units/Ninth of the Line/ranks_earned = 1
      players/colm/units/Ninth of the Line/honours = ["Grim resolve"]
      players/colm/units/The Couriers/ranks_earned = 1
      players/colm/units/The Couriers/honours = ["Grim resolve"]
      players/colm/units/The Clerks/ranks_earned = 2
      players/wim/units/The Excise Dragoons/ranks_earned = 1
      players/wim/units/The Excise Dragoons/honours = ["Forced march"]
      players/wim/units/Nothing to Declare/ranks_earned = 1
      players/wim/units/Nothing to Declare/honours = ["Crack shots"]
  void: []
  titles: [The War of the Wrong Bridge]
  setup:
    campaign.yaml: cb3310d55f4e93f8
    catalog.yaml: 44136fa355b3678a
    map.yaml: 44136fa355b3678a
    the ruleset: 55289259bf29e18a
    the engine: cef090d9e6283283
  draft_ids: {}
  side_orders: []
  refused: {}

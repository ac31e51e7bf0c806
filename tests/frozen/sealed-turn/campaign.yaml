# The version of the file format: 1.
format: 1
# The campaign's name.
title: A sealed turn
# A few words for the front page, in Markdown. For several lines, put | after the colon and
# indent them below.
description:
# A bundled ruleset, or a folder of the campaign such as ./rules.
ruleset: arcadia
# Player ids, or {github: LOGIN} for one who does not play.
organisers: [ana]
# The zone of every date and deadline, as in Europe/London.
timezone: UTC
# Each player under an id.
# Give each `github: their-user-name` to let them file.
players:
  ana:
    name: Ana
    faction: Imperial Guard
    fleet: Imperial Navy
  ben:
    name: Ben
    faction: Orks
    fleet: Orks
# Who rolls: the players at the table, or the recorder on acceptance.
dice: table
# Orders are secret until the advance.
sealed_orders: true
# The recorder closes a phase that has been open this long.
deadline_days:
# House rules: any setting of the ruleset.
rules:
  # smallest_force: 1000
  # largest_force: 2000
  # points_per_resource: 20
  # fort_cost: 10
  # mines_loss: 50
  # centre_cost: 50
  # revenue_every: 3
  # region_revenue: 1
  # city_revenue: 3
  # centre_revenue: 10
  # city_centre_revenue: 12
  # event_on: 12
  # misfortune_loss: 50
  # returning_gain: 50
  # fort_scenarios: [Bunker Assault, Strongpoint, Blitz]
  # larger_side_picks: [Take and Hold, Meat Grinder, Ambush, Rearguard, Breakout]
  # unplayed: stand-off
  # skirmish_divisor: 20
  # smallest_fleet: 250
  # largest_fleet: 1250
  # bombardment_loss: 50
  # airlifts: 1
  # ship_points_per_pip: 20
  # refit_on: 5
  # refit_percent: 10
  # hull_refit: Reinforced Hull
  # hull_refit_percent: 25
  # lowest_leadership: 6
  # skill_leadership: 8
  # pilot_skill: Excellent Pilots
  # fleets_without_pilots: [Eldar, Space Marines]
  # least_renown: 1
  # vp_per_renown: 100
  turns: 12
  # top_leadership: 10
  # experience_modifiers: {cruiser: 1, battleship_crippled: 1, battleship_destroyed: 2}

id: army
title: Army
summary: >-
  A campaign for any game with points. Each player keeps an order of battle, whose units earn ranks,
  honours and scars.
seasons:
  always: [player.supply_added]
  damage: [unit.scars]
  honours: [unit.xp, unit.honours, unit.ranks_earned]
  records: [unit.battles, unit.kills]
  funds: [player.requisition]
rules:
  supply:
    title: The order of battle
    text: >-
      Each player lists their units with the points that their own game gives them. Together these
      must stay within the player's supply limit, which starts at {starting_supply}. Units can be added
      and disbanded between battles at no cost.
    settings:
      starting_supply: {default: 1000, minimum: 0, description: The supply limit of a new army.}
    forces:
      catalog: false
      budget: player.supply_limit
      imported_upgrades: unit.equipment
    counters:
      player.supply_used: {is: sum(unit.points for unit in player.units), show: main}
      player.supply_limit:
        is: {At the start: rules.starting_supply, Added since: player.supply_added}
      player.supply_added: {show: hidden}
      unit.character: {type: flag, given: true, description: "It is a single named figure, such as a commander."}
      unit.equipment: {type: text, given: true, description: "What it carries, in your own words."}
      unit.xp: {label: XP, show: main, honour: Most experienced}
      unit.honours: list of words
      unit.scars: list of words
    actions:
      disband:
        description: Takes a unit off the order of battle for good.
        target: unit
        final: true
        retire: disbanded

  battle:
    title: A battle
    text: >-
      A report gives the result, and lists the units that took part. If it states the `size` of the
      battle, no player may field more points than that.
    report:
      battle.size: {description: "The most points that each player could field, if that was agreed.", seldom: true}
      unit.fate: {words: [ok, destroyed], description: Whether it was still on the table at the end.}
    limits:
      points:
        when: battle
        if: battle.size
        count: sum(unit.points for unit in side.units)
        at_most: battle.size

  requisition:
    title: Requisition
    text: >-
      A player starts with {starting_requisition} requisition, and earns {requisition_per_battle} for
      each battle. They can hold at most {most_requisition}, and any more is lost.
    settings:
      starting_requisition: {default: 3, minimum: 0, description: Requisition for a new army.}
      requisition_per_battle: {default: 1, minimum: 0, description: Requisition for each battle.}
      most_requisition: {default: 10, minimum: 0, description: The most that a player can hold.}
    counters:
      player.requisition: {max: rules.most_requisition, show: main}
    after_roster:
      - {say: A new army, earn: {player.requisition: rules.starting_requisition}}
    after_battle:
      - {each: side, say: "Fought {opponent}", earn: {player.requisition: rules.requisition_per_battle}}

  spending:
    title: Spending requisition
    text: >-
      Between battles, requisition raises the supply limit by {supply_step}, refits a unit, or removes
      a scar. A unit that is refitted has new points and equipment, and keeps all that it has earned.
    settings:
      supply_step: {default: 150, minimum: 0, description: What one raise adds to the supply limit.}
      raise_cost: {default: 1, minimum: 0, description: Requisition for raising the supply limit.}
      refit_cost: {default: 1, minimum: 0, description: Requisition for refitting a unit.}
      mend_cost: {default: 2, minimum: 0, description: Requisition for removing a scar.}
    actions:
      raise_supply:
        description: Raises the supply limit.
        cost: {player.requisition: rules.raise_cost}
        say: Raised the supply limit
        add: {player.supply_added: rules.supply_step}
      refit:
        description: Changes a unit's points, and its equipment.
        target: unit
        inputs:
          points: {type: number, description: What it costs now.}
          equipment: {type: text, required: false, description: "What it carries now, if that has changed."}
        cost: {player.requisition: rules.refit_cost}
        say: Refitted {unit}
        set: {unit.points: points, unit.equipment: equipment if equipment else unit.equipment}
      mend:
        description: Removes one of a unit's scars.
        target: {type: unit, where: unit.scars}
        inputs:
          scar: {type: word, from: unit.scars}
        cost: {player.requisition: rules.mend_cost}
        say: "{unit} is no longer {scar}"
        take: {unit.scars: scar}

  experience:
    title: Experience
    text: Each unit that takes part in a battle earns {xp_for_fighting} XP.
    settings:
      xp_for_fighting: {default: 1, description: XP for taking part.}
    counters:
      unit.battles: 0
    after_battle:
      - {each: unit, say: "{unit} fought", earn: {unit.xp: rules.xp_for_fighting, unit.battles: 1}}

  kills:
    title: Kills
    text: >-
      A unit earns {xp_for_kills} XP for every {kills_for_xp} enemy units that it destroys, counted over
      its whole life.
    settings:
      kills_for_xp: {default: 3, minimum: 1, description: The kills that earn XP.}
      xp_for_kills: {default: 1, description: The XP that they earn.}
    counters:
      unit.kills: {show: main, honour: Most kills}
    report:
      unit.kills: {description: Enemy units that it destroyed., max: 50, seldom: true}
    after_battle:
      - {each: unit, say: "{unit} destroyed {report.kills} of the enemy's units", add: {unit.kills: report.kills}}
    tracks:
      kills: {counter: unit.kills, every: rules.kills_for_xp, earn: {unit.xp: rules.xp_for_kills}}

  commendation:
    title: Singled out
    text: After a battle each player may single out one unit that took part, which earns {xp_for_commendation} XP.
    settings:
      xp_for_commendation: {default: 2, description: XP for the unit that is singled out.}
    report:
      side.singled_out: {type: unit, where: singled_out.fought, description: The unit that did best.}
    after_battle:
      - each: side
        say: "{side.singled_out} was singled out"
        earn: {side.singled_out.xp: rules.xp_for_commendation}

  ranks:
    title: Ranks and honours
    text: >-
      A unit rises one rank on reaching each of these amounts of XP: {ranks_at}. A unit that is not a
      character rises at most {common_ranks} times. Each rank earns an honour, which the player picks from
      the list or writes in their own words, before the unit next fights.
    settings:
      ranks_at: {default: [4, 10, 18, 30], description: The XP for each rank after the first.}
      rank_names: {default: [Untried, Proven, Seasoned, Renowned, Fabled], description: "The ranks, from that of a new unit upwards."}
      common_ranks: {default: 2, minimum: 0, description: The most ranks that a unit earns if it is not a character.}
      honours:
        description: The honours that the form offers. What each does at the table is up to your game.
        default: [Crack shots, Dug in, First in, Forced march, Grim resolve, Night fighters, Old hands, Tank hunters]
    counters:
      unit.ranks_earned: {show: hidden}
      unit.rank: {type: word, is: "rules.rank_names[unit.ranks_earned + 1]"}
    tracks:
      ranks:
        counter: unit.xp
        at: rules.ranks_at
        if: unit.character or unit.ranks_earned < rules.common_ranks
        say: "{unit} rose in rank at {threshold} XP"
        add: {unit.ranks_earned: 1}
        choose:
          ask: An honour for {unit}
          from: rules.honours
          typed: true
          where: chosen not in unit.honours
          before_next_battle: true
          do: {grant: {unit.honours: chosen}}

  losses:
    title: Destroyed units
    text: >-
      A unit that was destroyed rolls a d6 after the battle. If it is harmed, its player chooses before it
      next fights whether it takes a scar or loses an honour. A unit can bear {most_scars} scars, and one
      more is its end.
    settings:
      most_scars: {default: 3, minimum: 0, description: The most scars that a unit survives.}
    tables:
      recovery:
        dice: d6
        description: A d6 for a unit that was destroyed.
        rows:
          1:
            result: Lasting harm
            text: The unit takes a scar, or loses an honour.
            choose:
              ask: The harm to {unit}
              before_next_battle: true
              options:
                Scar:
                  do:
                    if: count(unit.scars) < rules.most_scars
                    roll: scar
                    else: {say: "{unit} took one scar too many", lose: wiped out}
                Lose an honour:
                  if: unit.honours
                  choose:
                    ask: The honour that {unit} loses
                    before_next_battle: true
                    from: unit.honours
                    do: {take: {unit.honours: chosen}}
          2-6: Back in the line
    after_battle:
      - {each: unit, if: report.fate == "destroyed", roll: recovery}

  scars:
    title: Scars
    text: >-
      A unit that takes a scar rolls a d6 for it, and rolls again if it has that scar already. What each
      does at the table is up to your game.
    tables:
      scar:
        dice: d6
        description: A d6 for a unit that takes a scar.
        rows:
          1: {result: Shaken, again_if: "'Shaken' in unit.scars", grant: {unit.scars: Shaken}}
          2: {result: Footsore, again_if: "'Footsore' in unit.scars", grant: {unit.scars: Footsore}}
          3: {result: Under strength, again_if: "'Under strength' in unit.scars", grant: {unit.scars: Under strength}}
          4: {result: Badly supplied, again_if: "'Badly supplied' in unit.scars", grant: {unit.scars: Badly supplied}}
          5: {result: Reckless, again_if: "'Reckless' in unit.scars", grant: {unit.scars: Reckless}}
          6: {result: Distrusted, again_if: "'Distrusted' in unit.scars", grant: {unit.scars: Distrusted}}

  rating:
    title: Rating and the underdog
    text: >-
      A unit's rating is its honours less its scars, and an army's is the sum over its whole order of
      battle. The player with the lower rating gets one re-roll in the battle for every
      {rating_per_reroll} points of the difference, rounded up.
    settings:
      rating_per_reroll: {default: 2, minimum: 1, description: The difference in rating that gives a re-roll.}
    counters:
      unit.rating: {is: {Honours: count(unit.honours), Scars: -count(unit.scars)}, show: main}
      player.rating: {is: sum(unit.rating for unit in player.units), show: main}
    briefing:
      rerolls: divided_up(max(opponent.rating - player.rating, 0), rules.rating_per_reroll)

  glory:
    title: Glory
    text: >-
      A player earns {glory_for_a_win} glory for a win, {glory_for_a_draw} for a draw and
      {glory_for_a_loss} for a loss.
    settings:
      glory_for_a_win: {default: 3, description: Glory for a win.}
      glory_for_a_draw: {default: 2, description: Glory for a draw.}
      glory_for_a_loss: {default: 1, description: Glory for a loss.}
    counters:
      player.glory: {show: main}
      player.phase_glory: {label: Glory in this phase}
    after_battle:
      - each: side
        let: {glory: rules.glory_for_a_win if side.won else rules.glory_for_a_loss if side.lost else rules.glory_for_a_draw}
        say: "{'Beat' if side.won else 'Lost to' if side.lost else 'Drew with'} {opponent}"
        earn: {player.glory: glory, player.phase_glory: glory}

  phases:
    title: Phases
    text: >-
      The campaign is fought in phases. An organiser ends a phase, unless the club
      has set how many days or battles one lasts. The player who earned the most glory in a phase earns a
      campaign point, and so does anyone who is level with them.
    settings:
      phase_days: {default: 0, minimum: 0, description: "The days in a phase, or 0 for no such limit."}
      phase_battles: {default: 0, minimum: 0, description: "The battles in a phase, or 0 for no such limit."}
      last_phase: {default: 0, minimum: 0, description: "The phase that ends the campaign, or 0 if it goes on."}
    rounds: {called: phase, days: rules.phase_days, battles: rules.phase_battles, last: rules.last_phase}
    teams: true
    counters:
      player.campaign_points: 0
    after_round:
      - let: {best: max(player.phase_glory for player in campaign.players)}
      - each: player
        if: best > 0 and player.phase_glory == best and not player.team
        say: "{player} won phase {campaign.round}"
        earn: {player.campaign_points: 1}
      - {each: player, say: "Phase {campaign.round} ended", set: {player.phase_glory: 0}}

  alliances:
    title: Alliances
    text: >-
      If the players are in alliances, each alliance adds up the glory of its players, and it is the
      alliance that wins a phase. Either every player is in an alliance, or none is.
    counters:
      team.campaign_points: {show: main}
      team.glory: {show: main}
      team.phase_glory: {label: Glory in this phase, show: main}
    after_roster:
      - require:
          "{player} is in no alliance, though others are":
            that: player.team or not campaign.teams
            hint: Give them a `team` in campaign.yaml. It may be one of their own.
    after_battle:
      - each: side
        let: {glory: rules.glory_for_a_win if side.won else rules.glory_for_a_loss if side.lost else rules.glory_for_a_draw}
        say: "{player} fought {opponent}"
        earn: {team.glory: glory, team.phase_glory: glory}
    after_round:
      - let: {best: max(team.phase_glory for team in campaign.teams)}
      - each: team
        if: best > 0 and team.phase_glory == best
        say: "{team} won phase {campaign.round}"
        earn: {team.campaign_points: 1}
      - {each: team, say: "Phase {campaign.round} ended", set: {team.phase_glory: 0}}
    victory:
      for: team
      if: campaign.teams
      by: {Campaign points: team.campaign_points, Glory: team.glory}

  victory:
    title: Winning the campaign
    text: >-
      The player or alliance with the most campaign points leads, and glory settles a tie. The campaign
      ends with its last phase, if the club has set one.
    victory:
      if: not campaign.teams
      by: {Campaign points: player.campaign_points, Glory: player.glory}

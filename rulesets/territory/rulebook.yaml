id: territory
title: A War for Territory
summary: >-
  Players fight over the places of a map. A battle stakes a place, the winner takes it, and what a
  player holds pays for forts and mines.
seasons:
  funds: [player.treasury]
rules:
  ground:
    title: Holding ground
    text: >-
      Each place is held by one player, or is unclaimed. Players with the same `team` are allies. They
      cannot fight each other for a place, and each may defend the other's.
    reading: >-
      A player who joins late gets what the map gives them if it is still unclaimed. The places of a
      player who leaves become unclaimed.
    teams: true
    map: {signs: place.buildings}
    counters:
      player.places_held: {is: sum(1 for place in player.places), show: main}
      team.places_held: {is: sum(1 for place in team.places)}

  reach:
    title: What can be staked
    text: >-
      A player may stake a place that neither they nor an ally holds. The settings can also require it
      to touch their ground or an ally's, protect homes, and keep the first rounds for unclaimed places.
    reading: >-
      In a battle with no challenge, it is enough that one of the players could have challenged. The
      first rounds stop being kept for unclaimed places when none is left.
    settings:
      must_touch: {description: Whether a place must touch the challenger's ground., default: true}
      protect_homes: {description: Whether a player's home is safe while they hold it., default: true}
      unclaimed_rounds: {description: For how many rounds only unclaimed places can be staked., minimum: 0, default: 0}
    can_stake:
      "{place} does not touch {player}'s ground":
        that: >-
          not rules.must_touch
          or any(near.holder == player or (player.team and near.holder.team == player.team) for near in place.neighbours)
        hint: Choose a place beside one that they hold. A player who has none takes a `foothold` first.
      "{place} is {place.holder}'s home, and cannot be taken": >-
        not (rules.protect_homes and place.holder and place.home_of == place.holder)
      Only unclaimed places can be staked until round {rules.unclaimed_rounds} is over: >-
        not place.holder or campaign.round > rules.unclaimed_rounds
        or all(other.holder for other in campaign.places)

  challenge:
    title: Challenges
    text: >-
      A player challenges the holder of a place, or for an unclaimed place any opponent. That player
      has {answer_days} days to accept or to fight. If they decline or do not answer, the challenger
      takes the place. A player has at most {open_challenges} challenges of their own open at a time.
    reading: >-
      With 0 days there is no limit. A battle between the two players is for that place, even if its
      report does not say so. An accepted challenge that is not fought is reported as a `forfeit`. A
      challenge may name an ally of the holder. Either of them may then accept, and only the holder may
      decline.
    settings:
      answer_days: {description: The days in which a challenge must be answered., minimum: 0, maximum: 1000, default: 14}
      open_challenges: {description: How many challenges a player may have open., minimum: 1, default: 2}
      challenge_first: {description: "Whether a place can be staked only after a challenge. If not, a report with `at` is enough.", default: false}
    map: {answer_days: rules.answer_days, challenge_first: rules.challenge_first}
    can_challenge:
      "{player} has as many challenges open as the rules allow":
        that: count(other.challenger == player for other in campaign.places) < rules.open_challenges
        hint: Fight one of them, or withdraw one.

  capture:
    title: Taking a place
    text: >-
      The winner of a battle takes the place at stake, if their score is ahead by {capture_margin} or
      more. A draw changes nothing. A forfeit gives the place up.
    reading: With a margin of 0, any win takes it, and a report needs no scores.
    settings:
      capture_margin: {description: The lead in score that a winner needs to take a place., minimum: 0, default: 0}
    map: {taken_if: not rules.capture_margin or side.margin >= rules.capture_margin}
    counters:
      player.places_taken: {honour: Most places taken, show: hidden}
    after_battle:
      - each: side
        if: rules.capture_margin and side.won and place and place.holder != player
        require:
          It takes a lead of {rules.capture_margin} to take {place}, and this report has no scores:
            that: side.score or side.against
            hint: Write each side's score.
    after_capture:
      - {if: player and loser, say: "{player} took {place} from {loser}", add: {player.places_taken: 1}}

  foothold:
    title: Footholds
    text: >-
      A player who holds no place takes a foothold, which becomes their home. It is any unclaimed place
      that is not being fought for. If there is none, it is one from a player who holds the most, but
      not their home or their last.
    counters:
      campaign.most_places: {is: max(player.places_held for player in campaign.players), show: hidden}
      campaign.has_room:
        {type: flag, is: any(not place.holder and not place.challenger for place in campaign.places), show: hidden}
    actions:
      foothold:
        description: Takes a new home, for a player who holds no place.
        target: place
        require:
          "{player} holds a place already": not player.places
          "{place} is being fought for": not place.challenger
          "{place} is {place.holder}'s, and cannot be given away":
            that: >-
              not place.holder or (not campaign.has_room and place.home_of != place.holder
              and place.holder.places_held == campaign.most_places and campaign.most_places > 1)
            hint: Choose an unclaimed place. If there is none, choose one of a player who holds the most.
        say: "{player} took a foothold at {place}"
        do:
          - {each: old in campaign.places, if: old.home_of == player, set: {old.home_of: none}}
          - set: {place.holder: player, place.home_of: player}
    reminders:
      Take a foothold on the map: {if: not player.places and (campaign.has_room or campaign.most_places > 1), action: foothold}

  income:
    title: Income
    text: >-
      A player starts with {starting_treasury} in their treasury. Each place that they hold earns them
      {place_income}, with any income of its own and of its buildings. It is paid after each
      {income_after}.
    reading: Income after a battle goes only to those who fought it, and counts a place that has just been taken.
    settings:
      starting_treasury: {description: What a player starts with., minimum: 0, default: 20}
      place_income: {description: What every place earns., minimum: 0, default: 5}
      income_after: {description: When income is paid., enum: [round, battle], default: round}
    counters:
      player.treasury: {show: main}
      place.worth:
        label: Earns
        is:
          Every place: rules.place_income
          Its own income: place.income
          Its buildings: sum(rules.buildings[building].income for building in place.buildings)
    at_start:
      - {each: player, say: At the start, earn: {player.treasury: rules.starting_treasury}}
    after_round:
      - each: player
        if: rules.income_after == "round"
        earn: {player.treasury: sum(place.worth for place in player.places)}
    after_battle:
      - each: player
        if: rules.income_after == "battle"
        earn: {player.treasury: sum(held.worth for held in player.places)}

  building:
    title: Building
    text: >-
      A player may spend their treasury on a building in a place that they hold, unless it is being
      fought for. A place has at most one of each. Buildings add to its income, or to the points that
      its holder may field in a battle for it. They pass to whoever takes the place.
    settings:
      buildings:
        description: What can be built.
        additionalProperties:
          required: [cost]
          properties:
            cost: {type: integer, minimum: 0, description: What it costs.}
            income: {type: integer, default: 0, description: What it adds to the place's income.}
            defence: {type: integer, default: 0, description: The points that it adds to the defender's force.}
        default:
          Fort: {cost: 30, income: 0, defence: 100}
          Mine: {cost: 20, income: 5, defence: 0}
    counters:
      place.buildings: list of words
      place.defence: {is: "sum(rules.buildings[building].defence for building in place.buildings)"}
    briefing:
      points_for_defending: place.defence if place in player.ground else 0
    actions:
      build_at:
        description: Puts up a building in one of the player's places.
        target: place
        inputs:
          place: {type: place, from: player.places}
          building: {type: word, from: names(rules.buildings)}
        require:
          "{place} is being fought for": not place.challenger
          "{place} has one already": building not in place.buildings
        cost: {player.treasury: "rules.buildings[building].cost"}
        say: "{player} added a building to {place} ({building})"
        grant: {place.buildings: building}

  rounds:
    title: Rounds
    text: >-
      A round ends when all the players but one have fought {round_battles} or more battles in it, after
      {round_days} days, or when an organiser says so.
    reading: >-
      A number that is 0 does not apply. The first round begins with the first entry. If the game that is
      played over the map has rounds or phases of its own, those count in place of this rule.
    settings:
      round_battles: {description: The battles that each player fights in a round., minimum: 0, default: 1}
      round_days: {description: The most days that a round lasts., minimum: 0, default: 0}
      final_round: {description: "The round with which the war ends, or 0 for none.", minimum: 0, default: 0}
    rounds: {battles_each: rules.round_battles, days: rules.round_days, last: rules.final_round, fallback: true}

  victory:
    title: Winning the war
    text: >-
      The war ends with its final round, after its last day, or when a player holds enough places.
      Whoever holds the most places wins, and then whoever has the larger treasury.
    settings:
      places_to_win: {description: "How many places win the war at once, or 0 for no such number.", minimum: 0, default: 0}
      war_ends: {description: "The last day of the war, if there is one.", type: string, format: moment, default: null}
    victory:
      if: not campaign.teams
      by: {Places held: player.places_held, Treasury: player.treasury}
      wins_when: rules.places_to_win and player.places_held >= rules.places_to_win
      ends_on: rules.war_ends

  alliance:
    title: Winning together
    text: If players are in teams, each team's places and treasuries are counted together, and a team wins.
    reading: A player who wants to stand alone among teams needs a team of their own.
    victory:
      for: team
      if: campaign.teams
      by: {Places held: team.places_held, Treasury: sum(player.treasury for player in team.players)}
      wins_when: rules.places_to_win and team.places_held >= rules.places_to_win
      ends_on: rules.war_ends

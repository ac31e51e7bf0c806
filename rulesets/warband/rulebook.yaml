id: warband
title: Warband
summary: >-
  A skirmish campaign for bands of about a dozen models, who gain experience, take wounds and die
  while they search a ruined city for shards.
seasons:
  damage: [unit.injuries, unit.battles_to_miss]
  honours: [unit.xp, unit.skills, unit.move, unit.fight, unit.shoot, unit.might, unit.wounds, unit.nerve]
  records: [unit.kills]
  funds: [player.gold, player.stash]
  never: [unit.captor, unit.can_be_sold, unit.may_seek, unit.unpaid]
rules:
  band:
    title: The band
    text: >-
      A band starts with {starting_gold} gold. It buys its models and their gear from its faction's
      list, keeps what is left, and can recruit more between battles. A model carries at most
      {weapons_carried} weapons, one bow or sling, and one suit of armour.
    settings:
      starting_gold: {default: 400, minimum: 0, description: Gold to found a band with.}
      weapons_carried: {default: 2, minimum: 0, description: The most weapons and shields that a model carries.}
    forces:
      budget: rules.starting_gold
      paid_from: player.gold
      groups: true
      gear: true
      slots: {weapon: rules.weapons_carried, missile: 1, armour: 1}
    counters:
      player.gold: {show: main}
      player.models: {is: sum(unit.count for unit in player.units)}
      unit.hero: flag
      unit.leader: flag
      unit.xp: {label: XP, show: main, honour: Most experienced}
      unit.upkeep: 0
    report:
      unit.fate: {words: [ok, down], description: Whether they were still standing at the end.}
    actions:
      dismiss:
        description: Sends a hero or a whole group away. Their gear leaves with them.
        target: unit
        require:
          "{unit} leads the band, and cannot be dismissed": not unit.leader
        final: true
        retire: dismissed

  size:
    title: The size of a band
    text: >-
      A band has {fewest_models} to {most_models} models, of whom at most {most_heroes} are heroes.
      Each type may have a limit of its own. If losses take a band under the minimum, it fights on.
    settings:
      fewest_models: {default: 3, minimum: 1, description: The fewest models in a new band.}
      most_models: {default: 14, minimum: 1, description: The most models in a band.}
      most_heroes: {default: 6, minimum: 1, description: The most heroes in a band.}
    limits:
      models: {count: player.models, at_least: rules.fewest_models, at_most: rules.most_models}
      heroes: {count: count(unit.hero for unit in player.units), at_most: rules.most_heroes, one: hero}

  groups:
    title: Groups of henchmen
    text: >-
      Henchmen come in groups of up to {largest_group} like models, who share their experience, stats
      and gear. Heroes and hirelings come alone. A model who joins a group costs its type and its gear,
      and {veteran_fee} gold for each XP that the group has.
    settings:
      largest_group: {default: 5, minimum: 1, description: The most models in a group.}
      veteran_fee: {default: 2, minimum: 0, description: Gold for each XP of the group that a model joins.}
    limits:
      models in it:
        each: unit
        count: unit.count
        at_most: 1 if unit.hero or unit.upkeep else rules.largest_group
        one: model in it
    actions:
      reinforce:
        description: Adds one model to a group of henchmen.
        target: {type: unit, where: not (unit.hero or unit.upkeep)}
        cost:
          player.gold:
            Type and gear: unit.value / unit.count
            Experience: unit.xp * rules.veteran_fee
        say: A model joined {unit}
        add: {unit.count: 1}

  leader:
    title: The leader
    text: >-
      A band has one leader, who cannot be dismissed. A leader who is lost is succeeded by the hero with
      the highest Nerve, and the player settles a tie. In a band with no heroes left, the next hero
      leads.
    limits:
      leaders: {count: count(unit.leader for unit in player.units), at_least: 1, at_most: 1}
    after_loss:
      - if: unit.leader
        choose:
          ask: Who leads the band after {unit}
          about: player
          from: player.units
          where: >-
            chosen.hero and not any(other.leader for other in player.units)
            and chosen.nerve == max(other.nerve for other in player.units if other.hero)
          before_next_battle: true
          do: {set: {chosen.leader: true}}
    after_recruit:
      - if: player.has_roster and unit.hero and count(other.hero for other in player.units) == 1
        say: "{unit} took the lead"
        set: {unit.leader: true}

  stats:
    title: Stats
    text: >-
      A model starts with the stats of its type. No stat falls below 1, or rises past its maximum: Move
      {max_move}, Fight {max_fight}, Shoot {max_shoot}, Might {max_might}, Wounds {max_wounds} and Nerve
      {max_nerve}.
    settings:
      max_move: {default: 7, description: The highest Move.}
      max_fight: {default: 6, description: The highest Fight.}
      max_shoot: {default: 6, description: The highest Shoot.}
      max_might: {default: 5, description: The highest Might.}
      max_wounds: {default: 3, description: The most Wounds.}
      max_nerve: {default: 9, description: The highest Nerve.}
    counters:
      unit.move: {start: 5, min: 1, max: rules.max_move, show: main}
      unit.fight: {start: 2, min: 1, max: rules.max_fight, show: main}
      unit.shoot: {start: 2, min: 1, max: rules.max_shoot, show: main}
      unit.might: {start: 3, min: 1, max: rules.max_might, show: main}
      unit.wounds: {start: 1, min: 1, max: rules.max_wounds, show: main}
      unit.nerve: {start: 5, min: 1, max: rules.max_nerve, show: main}

  gear:
    title: Gear
    text: >-
      Gear is bought, stored, moved and sold between battles, and sells for {resale_percent}% of its
      price. Every model in a group carries the same, so a group takes and gives up one item for each of
      them. What a model carries is lost with it. A hireling keeps to their own gear.
    settings:
      resale_percent: {default: 50, minimum: 0, maximum: 100, description: "The share of its price that gear sells for, rounded down."}
    counters:
      player.stash: list of gear
      gear.rarity: 0
      gear.price_dice: 0
    actions:
      buy:
        description: Buys common gear for a hero or a group.
        target: gear
        inputs:
          to: {type: unit, as: unit, label: For, where: not unit.upkeep}
          gear: {type: gear, where: not gear.rarity}
        cost: {player.gold: gear.points * unit.count}
        say: Bought {gear} for {unit}
        grant: {unit.gear: gear}
      store:
        description: Puts gear that is carried into the stash.
        target: gear
        inputs:
          from: {type: unit, as: unit, label: From, where: unit.gear and not (unit.upkeep or unit.captor)}
          gear: {type: gear, from: unit.gear}
        say: "{unit} stored {gear}"
        take: {unit.gear: gear}
        do: {times: unit.count, grant: {player.stash: gear}}
      equip:
        description: Gives gear from the stash to a hero or a group.
        target: {type: gear, from: player.stash}
        inputs:
          to: {type: unit, as: unit, label: For, where: not unit.upkeep}
        require:
          "{unit} need {unit.count} of {gear}, and the stash has too few": count(item == gear for item in player.stash) >= unit.count
        say: "{unit} took {gear} from the stash"
        grant: {unit.gear: gear}
        do: {times: unit.count, take: {player.stash: gear}}
      move:
        description: Passes gear from one hero or group to another, by way of the stash.
        target: gear
        inputs:
          from: {type: unit, as: giver, label: From, where: giver.gear and not (giver.upkeep or giver.captor)}
          gear: {type: gear, from: giver.gear}
          to: {type: unit, as: unit, label: To, where: unit != giver and not unit.upkeep}
        require:
          "{unit} need {unit.count} of {gear}, and there are too few": giver.count + count(item == gear for item in player.stash) >= unit.count
        say: "{giver} passed {gear} to {unit}"
        take: {giver.gear: gear}
        grant: {unit.gear: gear}
        do:
          - {times: giver.count - unit.count, grant: {player.stash: gear}}
          - {times: unit.count - giver.count, take: {player.stash: gear}}
      sell:
        description: Sells one item from the stash, or what a hero or a group carries.
        target: gear
        inputs:
          from:
            type: unit
            as: unit
            label: From
            description: Who carries it. Leave this out to sell from the stash.
            required: false
            where: unit.gear and not (unit.upkeep or unit.captor)
          gear:
            type: gear
            from: unit.gear if unit else player.stash
            note: "{gear.points * rules.resale_percent / 100} gold each"
        say: Sold {gear}
        earn: {player.gold: "gear.points * rules.resale_percent / 100 * max(unit.count, 1)"}
        do:
          if: unit
          take: {unit.gear: gear}
          else: {take: {player.stash: gear}}

  rare:
    title: Rare gear
    text: >-
      Rare gear cannot simply be bought. After a battle, each hero who stayed up may look for one rare
      item, and finds it if 2d6 reach its rarity. Some prices have dice added. If the band can pay the
      whole price it does, and the item goes into the stash.
    counters:
      unit.may_seek: {type: flag, show: hidden}
    can_start_with:
      "{gear} is rare, so a hero must find it after a battle": not gear.rarity
    after_battle:
      - each: side
        do:
          each: unit in player.units
          say: The heroes who stayed up may look for rare gear
          set: {unit.may_seek: unit.hero and unit.fought and report.fate == "ok"}
    actions:
      seek:
        description: Sends a hero who stayed up to look for rare gear.
        target: {type: gear, where: gear.rarity, note: "found on {gear.rarity}+, from {gear.points} gold"}
        inputs:
          by: {type: unit, as: unit, label: Hero}
        require:
          "{unit} cannot look for rare gear now":
            that: unit.may_seek
            hint: Each hero who stayed up in the band's last battle may look once.
          "{gear} costs at least {gear.points} gold, and {player} has {player.gold}": player.gold >= gear.points
        say: "{unit} looked for {gear}"
        set: {unit.may_seek: false}
        roll: {rarity: 2d6, description: "2d6, to reach the item's rarity."}
        do:
          - if: rolled.rarity < gear.rarity
            say: "{unit} could not find {gear}"
            else:
              - roll: {price: d6, count: gear.price_dice, description: "The dice in the item's price, if it is found."}
              - if: player.gold < gear.points + rolled.price
                say: "{unit} found {gear}, but could not pay {gear.points + rolled.price} gold"
                else:
                  say: "{unit} found {gear}"
                  spend: {player.gold: gear.points + rolled.price}
                  grant: {player.stash: gear}

  battle:
    title: A battle
    text: >-
      Two or more bands fight. A report names the winner or says that it was a draw, and lists every
      hero and group that took part.

  rating:
    title: Rating
    text: >-
      A band's rating is {rating_per_model} for each model, plus each model's experience.
    settings:
      rating_per_model: {default: 5, description: What each model adds to the rating.}
    counters:
      player.rating:
        is: sum(unit.count * (rules.rating_per_model + unit.xp) for unit in player.units)
        show: main

  experience:
    title: Experience
    text: >-
      Each hero and group that takes part earns {xp_for_fighting} XP. The winner's leader earns
      {xp_for_winning} more, and a hero earns {xp_for_a_kill} for each enemy that they put down.
    settings:
      xp_for_fighting: {default: 1, description: XP for taking part.}
      xp_for_winning: {default: 1, description: XP for the leader of the winning band.}
      xp_for_a_kill: {default: 1, description: XP for each enemy that a hero puts down.}
    counters:
      unit.kills: {honour: Most kills}
    report:
      unit.kills: {description: Enemies put down., max: 50, seldom: true}
    after_battle:
      - each: unit
        earn:
          unit.xp:
            "{unit} fought": rules.xp_for_fighting
            "{unit} led the band to a win": rules.xp_for_winning if unit.leader and side.won else 0
            "{unit} put {report.kills} down": report.kills * rules.xp_for_a_kill if unit.hero else 0
          unit.kills: {"{unit} put {report.kills} down": report.kills}

  underdog:
    title: The underdog
    text: >-
      If a band's rating is well below its opponent's before the battle, each of its heroes and groups
      that takes part earns more XP.
    tables:
      underdog_bonus:
        by: [Rating behind]
        rows: {24 or less: 0, 25-49: 1, 50-99: 2, 100+: 3}
    briefing:
      underdog_bonus: underdog_bonus(opponent.rating - player.rating)
    after_battle:
      - {each: unit, earn: {unit.xp: {"{unit} faced a stronger band": side.underdog_bonus}}}

  recovery:
    title: Missing battles
    text: >-
      A model who must miss battles cannot be fielded. Each battle that their band fights without them
      counts as one missed.
    counters:
      unit.battles_to_miss: {min: 0}
    can_fight:
      "{unit} must still miss {unit.battles_to_miss} of the band's battles": unit.battles_to_miss == 0
    after_battle:
      - each: side
        do:
          each: unit in player.units
          if: unit.battles_to_miss
          say: "{unit} sat a battle out"
          add: {unit.battles_to_miss: -1}

  captives:
    title: Captives
    text: >-
      A captive cannot fight, but still counts as one of their band. Their player may pay the captor a
      ransom of {ransom} gold, or the captor may let them go. Once the captive's band has fought again
      without them, the captor may sell them for {captive_price} gold, and keep their gear.
    settings:
      ransom: {default: 30, minimum: 0, description: Gold to buy a captive back.}
      captive_price: {default: 15, minimum: 0, description: Gold for selling a captive.}
    counters:
      unit.captor: {type: player, label: Held by}
      unit.can_be_sold: {type: flag, show: hidden}
      player.captives: list of units
    can_fight:
      "{unit} is held by {unit.captor}": not unit.captor
    after_battle:
      - each: side
        do: {each: unit in player.units, if: unit.captor, say: "{unit} was not ransomed", set: {unit.can_be_sold: true}}
    after_loss:
      - {if: unit.captor, take: {unit.captor.captives: unit}, set: {unit.captor: none}}
    actions:
      ransom:
        description: Buys one of your heroes back from their captor.
        target: {type: unit, where: unit.captor}
        cost: {player.gold: rules.ransom}
        say: The ransom of {unit}
        earn: {unit.captor.gold: rules.ransom}
        take: {unit.captor.captives: unit}
        set: {unit.captor: none, unit.can_be_sold: false}
      release:
        description: Lets a captive go for nothing.
        target: {type: unit, as: captive, from: player.captives}
        say: "{player} let {captive} go"
        take: {player.captives: captive}
        set: {captive.captor: none, captive.can_be_sold: false}
      sell_captive:
        description: Sells a captive, and keeps their gear.
        target: {type: unit, as: captive, from: player.captives}
        require:
          "{captive} cannot be sold until their band has fought again": captive.can_be_sold
        final: true
        say: "{player} sold {captive}"
        earn: {player.gold: rules.captive_price}
        grant: {player.stash: captive.gear}
        set: {captive.gear: none}
        lose: {captive: sold}

  injuries:
    title: Heroes' injuries
    text: A hero who went down rolls a D66 after the battle.
    counters:
      unit.injuries: list of words
    tables:
      hero_injury:
        dice: d66
        description: A D66 for a hero who went down.
        roll_name: injury
        rows:
          11-14: {result: Dead, text: The hero and their gear are lost., lose: dead}
          15-16:
            result: Trampled
            text: Roll a d6, and then roll that many times more on this table.
            roll: {trampled: d6, description: "A d6, for how many more injuries a Trampled hero rolls."}
            do: {times: rolled.trampled, roll: hero_injury}
          21-22: {result: Lamed, text: Move falls by 1., add: {unit.move: -1}, grant: {unit.injuries: Lamed}}
          23: {result: Stiff arm, text: Fight falls by 1., add: {unit.fight: -1}, grant: {unit.injuries: Stiff arm}}
          24: {result: Clouded eye, text: Shoot falls by 1., add: {unit.shoot: -1}, grant: {unit.injuries: Clouded eye}}
          25: {result: Cracked ribs, text: Might falls by 1., add: {unit.might: -1}, grant: {unit.injuries: Cracked ribs}}
          26: {result: Night terrors, text: Nerve falls by 1., add: {unit.nerve: -1}, grant: {unit.injuries: Night terrors}}
          31-34:
            result: Fever
            text: The hero misses d3 battles.
            roll: {fever: d3, description: "A d3, for the battles that a hero with Fever misses."}
            add: {unit.battles_to_miss: rolled.fever}
          35-36:
            result: Captured
            text: The opponent holds the hero captive. A captive rolls again.
            again_if: unit.captor or not opponent
            set: {unit.captor: opponent}
            grant: {opponent.captives: unit}
          41: {result: Stripped, text: The hero's gear is lost., set: {unit.gear: none}}
          42-63: Back on their feet
          64: {result: Past fear, text: Nerve rises by 1., add: {unit.nerve: 1}}
          65-66: {result: A hard lesson, text: The hero earns 2 XP., earn: {unit.xp: 2}}
    after_battle:
      - {each: unit, if: unit.hero and report.fate == "down", roll: hero_injury}

  casualties:
    title: Henchmen's injuries
    text: >-
      Each henchman or hireling who went down rolls a d6 after the battle. A group that is reported as
      down, with no number, lost one model.
    report:
      unit.models_down:
        if: unit.count > 1
        description: How many of the group went down, if it was more than one.
        max: unit.count
        seldom: true
    tables:
      henchman_injury:
        dice: d6
        description: A d6 for each henchman who went down.
        roll_name: injury
        rows:
          1-2: {result: One is dead, text: The model and its gear are lost., lose_one: dead}
          3-6: Back on their feet
    after_battle:
      - each: unit
        if: not unit.hero
        times: max(report.models_down, 1 if report.fate == "down" else 0)
        roll: henchman_injury

  advances:
    title: Advances
    text: >-
      A hero earns an advance on reaching each of these amounts of XP: {hero_advances_at}. Henchmen and
      hirelings earn one at {henchman_advances_at}. An advance is a roll of 2d6, and one that would pass
      a maximum is rolled again.
    settings:
      hero_advances_at: {default: [3, 6, 10, 14, 19, 24, 30, 37, 45, 54, 64, 75], description: The XP at which a hero earns an advance.}
      henchman_advances_at: {default: [3, 7, 12, 18], description: The XP at which henchmen earn an advance.}
      skills:
        description: The skills that a hero may learn. What each does at the table is up to your game.
        default: [Brawler, Climber, Dead shot, Duellist, Fast hands, Hard to kill, Light step, Quick draw, Rallying cry, Sprinter]
    counters:
      unit.skills: list of words
    tracks:
      advances:
        counter: unit.xp
        at: rules.hero_advances_at if unit.hero else rules.henchman_advances_at
        if: unit.hero
        roll: hero_advance
        else: {roll: henchman_advance}
    tables:
      hero_advance:
        dice: 2d6
        description: 2d6 for each advance that is earned.
        roll_name: advance
        rows:
          2-3: {result: +1 Wounds, again_if: unit.wounds >= rules.max_wounds, add: {unit.wounds: 1}}
          4: {result: +1 Might, again_if: unit.might >= rules.max_might, add: {unit.might: 1}}
          5-6:
            result: +1 Fight or Shoot
            again_if: unit.fight >= rules.max_fight and unit.shoot >= rules.max_shoot
            choose:
              ask: An advance for {unit}
              before_next_battle: true
              options:
                Fight: {if: unit.fight < rules.max_fight, add: {unit.fight: 1}}
                Shoot: {if: unit.shoot < rules.max_shoot, add: {unit.shoot: 1}}
          7-9:
            result: A skill
            again_if: all(skill in unit.skills for skill in rules.skills)
            choose:
              ask: A skill for {unit}
              before_next_battle: true
              from: rules.skills
              where: chosen not in unit.skills
              do: {grant: {unit.skills: chosen}}
          10: {result: +1 Nerve, again_if: unit.nerve >= rules.max_nerve, add: {unit.nerve: 1}}
          11-12: {result: +1 Move, again_if: unit.move >= rules.max_move, add: {unit.move: 1}}
      henchman_advance:
        dice: 2d6
        description: 2d6 for each advance that is earned.
        roll_name: advance
        rows:
          2-3: {result: +1 Move, again_if: unit.move >= rules.max_move, add: {unit.move: 1}}
          4-5: {result: +1 Might, again_if: unit.might >= rules.max_might, add: {unit.might: 1}}
          6-7:
            result: +1 Fight or Shoot
            again_if: unit.fight >= rules.max_fight and unit.shoot >= rules.max_shoot
            choose:
              ask: An advance for {unit}
              before_next_battle: true
              options:
                Fight: {if: unit.fight < rules.max_fight, add: {unit.fight: 1}}
                Shoot: {if: unit.shoot < rules.max_shoot, add: {unit.shoot: 1}}
          8-9: {result: +1 Nerve, again_if: unit.nerve >= rules.max_nerve, add: {unit.nerve: 1}}
          10-12:
            result: Promotion
            text: >-
              One model leaves the group as a hero, with its stats, gear and XP. A hireling, or a band
              with no room for a hero, rolls again.
            again_if: unit.upkeep or count(other.hero for other in player.units) >= rules.most_heroes
            choose:
              ask: A name for the hero who is promoted from {unit}
              typed: true
              where: count(other.hero for other in player.units) < rules.most_heroes
              do:
                recruit:
                  name: chosen
                  from_group: unit
                  do:
                    say: "{recruit} became a hero"
                    set:
                      recruit.leader: not any(other.hero for other in player.units)
                      recruit.hero: true

  exploration:
    title: Exploration
    text: >-
      After a battle a band rolls a d6 for each of its heroes who stayed up, and the winner
      {winners_dice} more. It keeps the highest {dice_kept}, and their sum gives shards. The largest set
      of equal dice that are kept gives a find. Write every die, since a sum does not show that.
    settings:
      winners_dice: {default: 1, minimum: 0, maximum: 10, description: Further dice for the winner.}
      dice_kept: {default: 6, minimum: 1, description: The most dice that count.}
    counters:
      player.shards: {show: main}
      player.shards_found: {show: main}
    tables:
      shards_dug_up:
        by: [Sum of the dice]
        rows: {0: 0, 1-4: 1, 5-10: 2, 11-16: 3, 17-23: 4, 24-29: 5, 30+: 6}
      doubles:
        by: [Two of]
        rows:
          1-2:
            result: A dropped purse
            text: d6 gold.
            roll: {find: d6, description: The dice of a find of gold.}
            earn: {player.gold: rolled.find}
          3-4:
            result: A shop's till
            text: 2d6 gold.
            roll: {find: 2d6, description: The dice of a find of gold.}
            earn: {player.gold: rolled.find}
          5: {result: Church plate, text: 15 gold., earn: {player.gold: 15}}
          6: {result: A glint in a drain, text: One more shard., earn: {player.shards: 1, player.shards_found: 1}}
      triples:
        by: [Three or more of]
        rows:
          1-2:
            result: A toll chest
            text: 5 × d6 gold.
            roll: {find: d6, description: The dice of a find of gold.}
            earn: {player.gold: rolled.find * 5}
          3-4:
            result: A fencing master's notes
            text: One hero, of the player's choice, earns 2 XP.
            choose:
              ask: Who studies the fencing master's notes
              from: player.units
              where: chosen.hero and not chosen.captor
              do: {earn: {chosen.xp: 2}}
          5-6:
            result: A sealed vault
            text: d3 more shards.
            roll: {vault: d3, description: "A d3, for the shards in a sealed vault."}
            earn: {player.shards: rolled.vault, player.shards_found: rolled.vault}
    after_battle:
      - each: side
        roll:
          explore: d6
          count: count(unit.hero and report.fate == "ok" for unit in side.units) + (rules.winners_dice if side.won else 0)
          keep: rules.dice_kept
          description: A d6 for each hero who stayed up, and more for the winner. Write every die.
        say: "{player} searched the ruins"
        earn: {player.shards: shards_dug_up(rolled.explore), player.shards_found: shards_dug_up(rolled.explore)}
        do:
          - {if: rolled.explore.alike == 2, look_up: {doubles: rolled.explore.face}}
          - {if: rolled.explore.triple, look_up: {triples: rolled.explore.face}}

  trade:
    title: Selling shards
    text: >-
      Once after each of its battles, a band may sell up to {largest_sale} shards. A large band has more
      mouths to feed, and keeps less of the price.
    settings:
      largest_sale: {default: 6, minimum: 1, description: The most shards in one sale.}
    counters:
      player.has_sold: {type: flag, show: hidden}
    tables:
      gold_for_shards:
        by: [shards sold, models in the band]
        rows:
          1: {4 or less: 30, 5-8: 26, 9-11: 22, 12+: 18}
          2: {4 or less: 52, 5-8: 46, 9-11: 40, 12+: 34}
          3: {4 or less: 72, 5-8: 64, 9-11: 56, 12+: 48}
          4: {4 or less: 90, 5-8: 80, 9-11: 70, 12+: 60}
          5: {4 or less: 106, 5-8: 94, 9-11: 82, 12+: 70}
          6+: {4 or less: 120, 5-8: 106, 9-11: 92, 12+: 78}
    after_battle:
      - {each: side, say: Shards can be sold again, set: {player.has_sold: false}}
    actions:
      sell_shards:
        description: Sells shards for gold.
        target: shards
        inputs:
          shards: {type: number, description: How many to sell., min: 1, max: rules.largest_sale}
        require:
          "{player} has sold shards since their last battle": not player.has_sold
          "{player} has no shards": player.shards
        cost: {player.shards: shards}
        say: Sold {shards} of the band's shards
        earn: {player.gold: "gold_for_shards(shards, player.models)"}
        set: {player.has_sold: true}

  hirelings:
    title: Hirelings
    text: >-
      After each of the band's battles a hireling is paid their upkeep. If there is too little gold, they
      wait, and do not fight until they are paid. One who is still unpaid at the band's next battle
      leaves.
    counters:
      unit.unpaid: flag
    can_fight:
      "{unit} will not fight until they are paid": not unit.unpaid
    after_battle:
      - each: side
        do:
          each: unit in player.units
          if: unit.upkeep
          do:
            - {if: unit.unpaid, say: "{unit} was not paid, and left", retire: left}
            - if: not unit.gone and player.gold >= unit.upkeep
              say: Upkeep for {unit}
              spend: {player.gold: unit.upkeep}
              else: {if: not unit.gone, say: "{unit} is waiting to be paid", set: {unit.unpaid: true}}
    actions:
      pay:
        description: Pays a hireling who is waiting for their upkeep.
        target: {type: unit, where: unit.unpaid}
        cost: {player.gold: unit.upkeep}
        say: Upkeep for {unit}
        set: {unit.unpaid: false}

  victory:
    title: Winning the campaign
    text: >-
      The band that has found the most shards leads, whether or not it has sold them, and rating settles
      a tie. The campaign ends when a band has found the number that the club has set, or on the last day
      that it has set. With neither, it goes on.
    settings:
      shards_to_win: {default: 0, minimum: 0, description: "The shards that end the campaign, or 0 for no such number."}
      search_ends: {default: null, type: [string, "null"], format: moment, description: "The last day of the campaign, if it has one."}
    victory:
      by: {Shards found: player.shards_found, Rating: player.rating}
      wins_when: rules.shards_to_win and player.shards_found >= rules.shards_to_win
      ends_on: rules.search_ends

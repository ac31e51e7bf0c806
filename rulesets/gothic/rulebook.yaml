id: gothic
title: Battlefleet Gothic League
summary: >-
  This is a league of Battlefleet Gothic for two or more players. Fleets take damage and gain experience
  from game to game, and the players at the top of the table go on to semi-finals and a final.
credit: >-
  Battlefleet Gothic belongs to Games Workshop, who have no part in this site.
  Ship figures are from BSData's battlefleetgothic and from battlefleet-game.org.
seasons:
  always: [player.flagship, player.reserves]
  damage: [unit.heavy_damage]
  honours: [unit.leadership, unit.skills, unit.rerolls]
  records: [unit.games, unit.kills]
  funds: [player.resources]
rules:
  list:
    title: The starting list
    text: >-
      The starting list costs at most {list_points}. It has at most {most_battleships} battleships, at
      most {most_bays} launch bays (some fleets have a limit of their own; a d6 counts as {d6_bays} and
      a d3 as {d3_bays}), at most {most_nova_cannon} ships with a nova cannon, and at least
      {fewest_squadrons} escort squadrons. Only these fleets may have a nova cannon: {nova_fleets}.
      A ship's value includes its extras. A squadron's is the sum of its escorts.
    settings:
      list_points: {description: The most that a list may cost., $ref: "#/$defs/count", default: 1500}
      most_battleships: {description: The most battleships in a list., $ref: "#/$defs/count", default: 2}
      most_bays: {description: The most launch bays in a list., $ref: "#/$defs/count", default: 12}
      fleet_bays:
        description: Fleets with a limit on launch bays of their own.
        additionalProperties: {$ref: "#/$defs/count"}
        default: {Tau: 24, Tyranids: 24}
      d6_bays: {description: What d6 launch bays count as., $ref: "#/$defs/count", default: 4}
      d3_bays: {description: What d3 launch bays count as., $ref: "#/$defs/count", default: 2}
      most_nova_cannon: {description: The most ships with a nova cannon in a list., $ref: "#/$defs/count", default: 3}
      nova_fleets:
        description: The fleets that may have a nova cannon.
        $ref: "#/$defs/names"
        default: [Imperial Navy, Adeptus Mechanicus, Space Marines, Inquisition]
      fewest_squadrons: {description: The fewest escort squadrons in a list., $ref: "#/$defs/count", default: 2}
  reserves:
    title: Reserves
    text: >-
      Reserves cost at most {reserve_points} and hold only these types: {reserve_types}. The limits
      of the list do not apply to them while they wait.
    settings:
      reserve_points: {description: The most that reserves may cost., $ref: "#/$defs/count", default: 500}
      reserve_types:
        description: The types of vessel that reserves may hold.
        items:
          type: string
          enum: [battleship, grand cruiser, battlecruiser, heavy cruiser, cruiser, light cruiser, escort, defence]
        default: [cruiser, light cruiser, escort]
  leadership:
    title: Leadership
    text: >-
      A new ship or squadron rolls a d6 for its Leadership. A fleet with no column of its own in the
      table uses the column `leadership`. A class whose Leadership is fixed needs no roll. Nor does a
      stated `leadership`, which is at most {top_leadership}. Escorts that join a squadron take its Leadership.
    reading: >-
      A ship hired from another fleet rolls as that fleet does. A squadron goes by its first escort.
    settings:
      starting_leadership:
        description: The Leadership of a new unit, by a d6.
        minItems: 1
        items:
          required: [leadership]
          properties:
            up_to: {$ref: "#/$defs/up_to"}
            leadership: {type: integer, minimum: 1, description: Its Leadership.}
          additionalProperties: {type: integer, minimum: 1}
        default:
          - {up_to: 1, leadership: 6, Space Marines: 8, Adeptus Mechanicus: 7, Eldar: 7, Craftworld Eldar: 7, Dark Eldar: 7, Orks: 5, Pirates and Wolf Packs: 5}
          - {up_to: 2, leadership: 7, Space Marines: 8, Adeptus Mechanicus: 8, Eldar: 8, Craftworld Eldar: 8, Dark Eldar: 8, Orks: 6, Pirates and Wolf Packs: 6}
          - {up_to: 3, leadership: 7, Space Marines: 9, Adeptus Mechanicus: 8, Eldar: 8, Craftworld Eldar: 8, Dark Eldar: 8, Orks: 6, Pirates and Wolf Packs: 6}
          - {up_to: 4, leadership: 8, Space Marines: 9, Adeptus Mechanicus: 9, Eldar: 9, Craftworld Eldar: 9, Dark Eldar: 9, Orks: 7, Pirates and Wolf Packs: 7}
          - {up_to: 5, leadership: 8, Space Marines: 10, Adeptus Mechanicus: 9, Eldar: 9, Craftworld Eldar: 9, Dark Eldar: 9, Orks: 7, Pirates and Wolf Packs: 7}
          - {up_to: 6, leadership: 9, Space Marines: 10, Adeptus Mechanicus: 9, Eldar: 10, Craftworld Eldar: 10, Dark Eldar: 10, Orks: 8, Pirates and Wolf Packs: 8}
      top_leadership: {description: The highest Leadership., type: integer, minimum: 1, default: 10}
  call-up:
    title: Calling up reserves
    text: >-
      A vessel in the reserves may join the fleet if the list would still be within every upper limit of
      the starting list, including the {list_points} points. It leaves the reserves, and has the figures
      that it was listed with. A unit named in `replacing` is removed from the roster with no refund,
      whether or not it is damaged. This is not allowed if it would reduce the player's squadrons to
      fewer than {fewest_squadrons}.
    reading: >-
      A player may call up a vessel whenever the list has room for it, even if they have lost nothing.
      The list means everything still on the roster, including damaged ships, except for vessels bought
      with Resources.
  force:
    title: The force for a game
    text: >-
      A game is played at {game_points} points unless its report or its scenario says otherwise. A force
      may cost no more than the game's points, and a squadron must be fielded whole. In a game of
      {limits_from} points or more, a force must keep to the limits on battleships, launch bays and nova
      cannon. It must also have {fewest_squadrons} escort squadrons, unless the player owns fewer than
      that, in which case it needs none. In a smaller game, only the points limit applies.
    settings:
      game_points: {description: The size of a game if its report does not give one., type: integer, minimum: 1, default: 1500}
      limits_from: {description: The smallest game in which the list's limits apply., $ref: "#/$defs/count", default: 1500}
  result:
    title: Winning a game
    text: >-
      To win, a player needs a lead in victory points of more than {winning_lead_percent}% of the game's
      points. Anything less is a draw. A win is worth {win_points} league points, a draw {draw_points}
      and a loss {loss_points}. A forfeit is a loss for the player named and a win for the other, with
      no rolls, no income and no victory points. If both are named, both lose. It counts in the table and
      in the schedule. It does not count as a game when working out income, or for recovering from heavy damage.
    reading: >-
      A lead of exactly {winning_lead_percent}% is a draw. A forfeit that names both players and says
      `draw` counts as a draw, and in a play-off the one higher in the table goes through.
    settings:
      winning_lead_percent:
        {description: A win needs a lead of more than this share of the game's points., $ref: "#/$defs/count", default: 10}
      win_points: {description: League points for a win., type: integer, default: 2}
      draw_points: {description: League points for a draw., type: integer, default: 1}
      loss_points: {description: League points for a loss., type: integer, default: 0}
  teams:
    title: Games between teams
    text: >-
      A league game may be played by two teams, such as two against two. Each player fields a force of up
      to the game's points, and uses up their round. A team's victory points are those of its players added
      together, and each player has the team's result and score in the table. The lead that a win needs is
      worked out from the points of the larger team. Each player rolls for their own ships and income.
    reading: >-
      Players are a team if the report gives them the same `team`. A forfeit by one player is a forfeit by
      their team. Only the player named as holding
      the field earns for hulks. The income for an old enemy and for the costliest vessel is paid once to
      each player, going by all the enemy's fleets. A play-off is always between two players.
  damage:
    title: Damage
    text: >-
      Each capital ship that took part rolls a d6, with all the modifiers that apply. A ship that is
      destroyed or beyond repair is struck off. The owner of one beyond repair gains
      {salvage_percent}% of its value in Resources, rounded down.
    reading: >-
      A ship destroyed in the game gets neither the crippled nor the not-crippled modifier, and
      cannot have disengaged. No roll is owed where every face gives the same result.
    settings:
      damage_modifiers:
        description: What is added to the damage roll.
        properties:
          hulk: {type: integer, description: It was a hulk.}
          plasma_overload: {type: integer, description: Its plasma drive overloaded.}
          warp_implosion: {type: integer, description: Its warp drive imploded.}
          disengaged: {type: integer, description: It disengaged.}
          crippled: {type: integer, description: It was crippled.}
          not_crippled: {type: integer, description: It was not crippled.}
        default: {hulk: -1, plasma_overload: -2, warp_implosion: -3, disengaged: -1, crippled: 1, not_crippled: 3}
      damage_table:
        description: What becomes of a capital ship, by a d6 and its modifiers.
        minItems: 1
        items:
          required: [result]
          properties:
            up_to: {$ref: "#/$defs/up_to"}
            result: {type: string, enum: [destroyed, beyond-repair, heavy-damage, fit], description: What becomes of it.}
        default:
          - {up_to: 0, result: destroyed}
          - {up_to: 1, result: beyond-repair}
          - {up_to: 3, result: heavy-damage}
          - {result: fit}
      salvage_percent: {description: The percentage of a ship's value that its owner gains if it is beyond repair., $ref: "#/$defs/count", default: 50}
  heavy-damage:
    title: Heavy damage
    text: >-
      A ship with heavy damage is fit again once it has missed its owner's next game. If it is fielded
      instead, it starts the game crippled. A fate of `ok` then counts as `crippled`, and the enemy's
      victory points should include those for crippling it. Its new damage roll replaces the old result.
  escorts:
    title: Escorts
    text: >-
      Escorts do not roll for damage. Instead, a squadron rolls one d6 for each of its escorts that was
      destroyed. A report cannot list more losses than the squadron has escorts. If any die shows
      {escort_lost_on} or less, the squadron loses one escort for good, however many dice do so. The
      other escorts return. A squadron with no escorts left is destroyed.
    reading: >-
      The escort that is lost is the first whose die was that low. If the squadron has several of that
      class, one that is on the list is lost before one that was bought with Resources.
    settings:
      escort_lost_on: {description: A roll of this or less loses an escort for good., $ref: "#/$defs/count", default: 1}
  experience:
    title: Experience
    text: >-
      Each capital ship that took part and is still on the roster after its damage roll rolls 2d6. It
      adds a modifier for each enemy cruiser of any sort that it crippled or destroyed, counting each
      cruiser once. It also adds a modifier for each battleship that it crippled, one for each
      battleship that it destroyed, and the scenario's bonus. Depending on the total, it may gain a
      skill, 1 Leadership (to at most {top_leadership}) or one more re-roll. Escorts never improve.
    reading: A ship that both crippled and destroyed a battleship adds only the modifier for destroying it.
    settings:
      experience_modifiers:
        description: What is added to the experience roll.
        properties:
          cruiser: {type: integer, description: For each cruiser crippled or destroyed.}
          battleship_crippled: {type: integer, description: For each battleship crippled.}
          battleship_destroyed: {type: integer, description: For each battleship destroyed.}
        default: {cruiser: 1, battleship_crippled: 1, battleship_destroyed: 2}
      experience_table:
        description: What a capital ship gains, by 2d6 and its modifiers.
        minItems: 1
        items:
          required: [result]
          properties:
            up_to: {$ref: "#/$defs/up_to"}
            result: {type: string, enum: [nothing, skill, leadership, reroll], description: What it gains.}
        default:
          - {up_to: 10, result: nothing}
          - {up_to: 11, result: skill}
          - {up_to: 12, result: leadership}
          - {result: reroll}
  credit:
    title: Claiming an enemy
    text: >-
      A claim to have crippled or destroyed a ship must agree with the enemy's side of the report. A
      ship claimed as crippled must have been crippled or destroyed, and a ship claimed as destroyed
      must have been destroyed. Only one ship may claim to have crippled it, and only one to have
      destroyed it. Only capital ships can make claims or be claimed.
    reading: A ship that started the game crippled cannot be claimed as crippled.
  skills:
    title: Skills
    text: >-
      A ship that gains a skill rolls a d6 to see which. It cannot have the same skill twice.
    reading: >-
      If the ship already has the skill rolled, roll again. A ship that has every skill gains nothing.
    settings:
      skill_table:
        description: The skill gained, by a d6.
        minItems: 1
        items:
          required: [skill]
          properties:
            up_to: {$ref: "#/$defs/up_to"}
            skill: {$ref: "#/$defs/name", description: Its name.}
            effect: {$ref: "#/$defs/line", description: What it does at the table.}
        default:
          - {up_to: 1, skill: Brilliant Strategy, effect: Re-roll the die for first turn.}
          - {up_to: 2, skill: Damage Control, effect: "Two more repair dice, even when crippled."}
          - {up_to: 3, skill: Improved Thrusters, effect: "+5 speed (Eldar: top speed only)."}
          - {up_to: 4, skill: Nerves of Steel, effect: Re-roll the test to pass over the nearest target.}
          - {up_to: 5, skill: Fighting Crews, effect: +1 when defending against boarders.}
          - {up_to: 6, skill: Close Range Targeters, effect: "One more turret die (Eldar: re-roll one 1 a turn against ordnance)."}
  income:
    title: Income
    text: >-
      After a player's first, third and every other odd-numbered game, they gain d6 × {odd_income}
      Resources. After each even-numbered game, they gain d6 × {even_income}. They add {win_income} for
      a win, {hulk_income} for each hulk on the table if they held the field, and {old_enemy_income} if
      they have played that race before. They add {costliest_income} if the costliest vessel in the
      enemy's force (any of them, if tied) was destroyed in the game, and {flagship_income} if their own
      flagship was destroyed in the game. Games are numbered in the order of the log, whatever their
      round, and play-offs are included. Resources start at {starting_resources}.
    reading: >-
      Only what happened in the game counts, and not the result of the damage roll afterwards. Each
      escort counts as a separate vessel. A player whose flagship is removed from the roster has no
      flagship until they name another.
    settings:
      starting_resources: {description: Resources that come with the roster., $ref: "#/$defs/count", default: 0}
      odd_income: {description: Resources for each point on the die after an odd-numbered game., $ref: "#/$defs/count", default: 10}
      even_income: {description: Resources for each point on the die after an even-numbered game., $ref: "#/$defs/count", default: 100}
      win_income: {description: Added for a win., type: integer, default: 10}
      hulk_income: {description: "Added for each hulk, on holding the field.", type: integer, default: 15}
      old_enemy_income: {description: Added for a race played before., type: integer, default: 10}
      costliest_income: {description: Added if the enemy's costliest vessel was destroyed., type: integer, default: 10}
      flagship_income: {description: Added if one's own flagship was destroyed., type: integer, default: -10}
  purchase:
    title: Buying vessels
    text: >-
      Resources buy new vessels of the player's fleet at their points value, at any time between
      games. The limits of the list do not apply to them until they are fielded.
  schedule:
    title: The schedule
    text: >-
      Rounds run from 1 to {rounds}, and a player has at most one game in a round. The pairings are
      `{pairings}`. With `round-robin`, rounds need not be played in order, and there cannot be more of
      them than the players can fill. With `swiss`, a round is drawn when the one before is over, and
      pairs players on like points who have not met. Both only propose fixtures, and players may pair
      otherwise. With `organiser`, only the games in `fixtures` may be played. Except with `swiss`, a
      player meets an opponent at most {meetings} times in the league. A bye is no game, and earns
      {bye_points} league points.
    reading: >-
      A player is in no fixture before the day that they join or after the day that they leave. A
      game that they report outside those days still counts, and their results stay in the table.
    settings:
      pairings: {description: How players are paired., type: string, enum: [round-robin, swiss, organiser], default: round-robin}
      fixtures:
        description: The games of each round, if the organiser chooses them.
        items:
          required: [round, players]
          properties:
            round: {type: integer, minimum: 1, description: Its round.}
            players: {$ref: "#/$defs/names", minItems: 2, maxItems: 2, description: The two players.}
            date: {type: string, format: moment, description: "The last day for it, if not that of its round."}
        default: []
      bye_points: {description: League points for a bye., type: integer, default: 0}
      rounds: {description: The number of rounds in the league., type: integer, default: 6}
      meetings: {description: How often two players may meet in the league., type: integer, minimum: 1, maximum: 100, default: 2}
  scenario:
    title: Fixed scenarios
    text: >-
      The first line of `scenarios` whose conditions are all met fixes a game's scenario, its points or
      both. A report may leave these out, but may not contradict them. The condition `fleet` is met if
      either player has that fleet. The condition `last` is met if it matches the two players' latest
      league results in the log, in either order and including forfeits. It is not met if either player
      has no result yet. A forfeit is not checked against `scenarios`.
    settings:
      scenarios:
        description: Lines that fix the scenario or the points of some games.
        items:
          properties:
            round: {$ref: "#/$defs/round", description: Only in this round.}
            fleet: {$ref: "#/$defs/name", description: Only if either player has this fleet.}
            last:
              description: Only if these are the players' latest league results.
              minItems: 2
              maxItems: 2
              items: {type: string, enum: [won, drawn, lost]}
            scenario: {$ref: "#/$defs/name", description: The scenario to play.}
            points: {type: integer, minimum: 1, description: The size of the game.}
        default: []
  playoffs:
    title: The table and the play-offs
    text: >-
      The league ends once no round has a game left to play, or when the organiser
      files an `advance`. The top {playoff_places} players go on to the play-offs. If four go on, they
      play semi-finals, first against fourth and second against third, and the winners play a final. The
      winner of the final wins the campaign. A game for any other stage or pairing is refused, and so is
      an `advance` after the league has ended.
    reading: >-
      With fewer than 4 players, the top 2 go straight to the final. Ties in the table are broken by
      each of these in turn, and then by the order in campaign.yaml: {tie_breaks}. Head to head is the
      league points from the games among all who are still tied, worked out only once. The score is
      victory points over the whole league. A drawn play-off goes to the player with
      more victory points, or else to the one higher in the table, and does not count as a win for
      income. Play-offs do not change the table. The league does not wait for players who have left or
      have yet to join, and they cannot qualify for the play-offs.
    settings:
      tie_breaks:
        description: >-
          The tie-breaks, in order. Each is head-to-head, score-difference, score, wins,
          strength-of-schedule, or a player's number such as fleet_value. Write `fewest` before it if
          less is better.
        $ref: "#/$defs/names"
        default: [head-to-head, score-difference, score]
      playoff_places: {description: How many players go on to the play-offs., type: integer, enum: [2, 4], default: 4}

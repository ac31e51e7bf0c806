# The rules that hold in every campaign, in the form of a ruleset's rulebook.yaml.
id: core
title: Rules of every campaign
rules:
  syntax:
    title: Readable files
    text: >-
      A file must be valid YAML, must not repeat a key, and must stay within the limits on size and
      nesting.
  schema:
    title: The right shape
    text: >-
      A file must have the keys that its kind requires, and no unknown keys. Each action must start with
      a known verb.
  unknown-name:
    title: Known names
    text: >-
      Every player, unit, card and place that an entry names exists, and a unit is its player's own.
      Letter case, repeated spaces, quotation marks and the kind of apostrophe do not matter.
      A name that could mean two things is refused.
  name-taken:
    title: One name, one unit
    text: >-
      Once a player has given a name to a unit, they cannot give it to another unit.
  roster:
    title: The roster
    text: >-
      Each player, or each side, files one starting force. A player who joins late files theirs on
      joining.
  unit-gone:
    title: The lost stay lost
    text: A unit that is lost or retired takes no further part.
  funds:
    title: No credit
    text: No one spends more than they have.
  duplicate:
    title: An entry counts once
    text: >-
      A battle with the same date, players and units as an earlier one is refused, unless it says
      `rematch: true` or names another round, mission, turn, zone or place. A new entry of any kind is
      refused if its `draft_id` is already in the log, or if it has no `draft_id` and repeats an earlier
      entry.
  roll-missing:
    title: Every roll is written down
    text: >-
      An entry must include every roll that the rules call for. A roll that is not needed is ignored.
  roll-range:
    title: Possible dice
    text: >-
      Each result must be one that the die can show.
  result:
    title: The result
    text: >-
      Unless the ruleset says how a battle is won, a report names its winner, or says that it was drawn or
      forfeited, or gives each side's score. With only scores, the highest wins.
  decision:
    title: Decisions
    text: >-
      Where a rule leaves a choice to a player, they owe a decision, and make it with the action `decide`,
      or under `decide` in a battle's report.
      If only one option is possible, it is taken at once.
  turn:
    title: The right turn
    text: >-
      Orders, battles and advances must be for the current turn and phase. Orders take effect at the
      advance, and later orders in a turn replace earlier ones.
  sealed:
    title: Sealed orders
    text: >-
      If the campaign uses sealed orders, unsealed orders are refused. If revealed orders are illegal,
      or do not match the hash of what was sealed, they are dropped, and the rules for missing orders
      apply.
  finished:
    title: The end
    text: >-
      An organiser may end the campaign by a ruling. The winners are those whom it names, or else those who
      lead the standings. Once the campaign has ended, only rulings, amendments, friendlies, evenings and news may
      follow.
  friendly:
    title: Friendlies
    text: A friendly shows in the history, and changes nothing.
  evening:
    title: Arranging a game
    text: >-
      A player may challenge others, or propose an evening to them. It is agreed when they have all named the
      same time. Any of them may decline it or call it off.
  calendar:
    title: The calendar
    text: |-
      The calendar may give each game that is owed a last day, and the campaign an end. It also says what becomes of a
      game that is not played in time.

      - With `wait`, it stays open.
      - With `both-lose`, both sides forfeit it, and with `draw` it counts as drawn.
      - With `forfeit`, a side wins it if it alone proposed or accepted an evening in time. Otherwise both forfeit it.
    reading: >-
      An evening is in time if it is for the last day or earlier, and was proposed before that day. A game can be
      reported on the day after its last day. A game that cannot be drawn is forfeited by both.
  history-changed:
    title: The past stays as it was
    text: >-
      The outcome of a recorded entry cannot change, unless that entry or an earlier one is corrected.
      Only the latest entry can be removed from the log. To change a price or a house rule, file an
      amendment, which applies from then on.
  figures:
    title: Prices, cards and tables
    text: >-
      A campaign keeps the ruleset's prices, cards and tables that it began on, whatever later versions
      of warledger bring. An amendment can move it to newer ones from its date on. What the club has
      changed for itself then stays as it is.
  amendment:
    title: Amendments
    text: >-
      An organiser may file an amendment, with a reason, to change settings, cards, house rules, the calendar,
      who rolls the dice and whether orders are sealed, for all later entries.
  ruling:
    title: Rulings
    text: >-
      An organiser may correct any stored value, add, move or rename a unit, or void an earlier entry, with a
      reason. A void entry stays in the history and counts as never filed.
  veterans:
    title: Veterans
    text: >-
      On an organiser's word, a roster may bring in veterans with what they have earned. They are not paid for, and the
      limits on a first roster leave them out.
  ruling-undone:
    title: A ruling does what it says
    text: A new ruling is refused if the game's rules would at once change a name or a list that it sets.
  stands:
    title: A game that was played stands
    text: >-
      An organiser may rule that an entry stands although it breaks a rule. It then has all its usual
      effects, and its page names the rule.
  hand-over:
    title: A force changes hands
    text: >-
      An organiser may hand a force to another person by a ruling. The force keeps all that it has, and earlier
      entries keep the name of whoever ran it then.
  sides:
    title: Changing side
    text: >-
      Where there are sides or teams, an organiser may move a player to another by a ruling, but not while a
      turn's battles are being fought. Earlier results stay with the side that won them.
  photo:
    title: Photos
    text: A photo is a picture in `images/`, such as a JPEG, HEIC or PNG file, with no location data in it.
  link:
    title: Links
    text: >-
      A link in a page or a story leads to a page, a section, an entry or a picture that is there. One that does
      not is a warning, and holds up no entry.
  permission:
    title: Who may file what
    text: >-
      A player may file entries for themselves, for their side, or for a battle that they fought. They
      may not file for a date in the future, or for a date after they left. Everything else needs an
      organiser.
  bug:
    title: Faults of the ruleset
    text: If a ruleset's own code fails on an entry, the entry is held back and the fault is shown.

# The rules that hold in every campaign, in the form of a ruleset's rulebook.yaml.
id: core
title: Rules of every campaign
rules:
  syntax:
    title: Readable files
    text: A file is YAML, repeats no key, and keeps within the limits on size and nesting.
  schema:
    title: The right shape
    text: A file has the keys that its kind needs and no others, and each action has a known verb.
  unknown-name:
    title: Known names
    text: >-
      Every player, unit, card and place that an entry names exists, and a unit is its player's own.
      Letter case, repeated spaces, quotation marks and the kind of apostrophe do not matter.
      A name that could mean two things is refused.
  name-taken:
    title: One name, one unit
    text: A unit's name is never used again in its player's force.
  roster:
    title: The roster
    text: Each player, or each side, files one starting force. One who joins late files it then.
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
      `rematch: true` or names another round, mission, turn, zone or place. A new entry of any kind
      is refused if its `draft_id` is in the log already, or if it has none and repeats an earlier one.
  roll-missing:
    title: Every roll is written down
    text: An entry holds every roll that its rules call for. One that is not needed is ignored.
  roll-range:
    title: Possible dice
    text: A die shows one of its faces.
  turn:
    title: The right turn
    text: >-
      Orders, battles and advances belong to the current turn and phase. Orders take effect at the
      advance, and later ones replace earlier ones.
  sealed:
    title: Sealed orders
    text: >-
      Where orders are sealed, plain ones are refused. Revealed orders that are illegal, or do not
      match their hash, lapse, and the default applies.
  finished:
    title: The end
    text: Once the campaign has ended, only rulings, amendments and news may follow.
  history-changed:
    title: The past stays as it was
    text: >-
      A recorded entry keeps its outcome unless its facts, or those of an earlier entry, are
      corrected. It stays in the log unless it is the latest. New prices and house rules come in by an amendment, from that day on.
  amendment:
    title: Amendments
    text: An organiser may change settings and cards from here on, with a reason.
  ruling:
    title: Rulings
    text: >-
      An organiser may correct any stored value, rename a unit or void an earlier entry, with a
      reason. A void entry stays in the history and counts as never filed.
  photo:
    title: Photos
    text: A photo is a JPEG, PNG or WebP file in `images/`, with no location data in it.
  permission:
    title: Who may file what
    text: >-
      A player files for themselves, their side, or a battle that they fought, and not for a day
      that is still to come or after they have left. Everything else needs an organiser.
  bug:
    title: Faults of the ruleset
    text: If a ruleset's own code fails on an entry, the entry is held back and the fault is shown.

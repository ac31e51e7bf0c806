kind: battle
date: 2026-03-12
title: The mines of Low Harbour
at: Low Harbour
objective: Minefields
sides:
  ilsa:
    flagship: Hearth
    units: {Hearth: damaged, Patience: ok, Wren: ok, Ember Three: ok, Ember Four: ok, Anvil Two: ok}
  tobin:
    admiral: Admiral Screed
    flagship: Writ
    units: {Assessor: ok, Writ: damaged, Summons: destroyed, Sable One: destroyed, Sable Six: ok, Shroud: ok}
story: |
  The fishermen laid the mines, and laid them the way they lay pots: in the places where something
  hungry will go. Summons found three.

  Ember Three paid no attention to any of that. It crossed the whole table in a straight line,
  through the flak of two warships, to where Sable One was waiting, and the club stopped its other
  games to watch the dice.

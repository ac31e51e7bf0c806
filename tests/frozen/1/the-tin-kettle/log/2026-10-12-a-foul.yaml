kind: ruling
date: 2026-10-12 10:00
title: The affair of the hatpin
reason: The referee has watched a spectator's film, and adds a foul to the Nuns' second game.
do:
  - {adjust: nettle, fouls: 1}

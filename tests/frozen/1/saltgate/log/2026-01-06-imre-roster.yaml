kind: roster
date: 2026-01-06
player: imre
title: The Order of the Mended Lamp
units:
  Abbot Crake: {type: Abbot, gear: [Flail]}
  Brother Toll: {type: Bell-ringer, gear: [Flail, Leather coat]}
  Sister Knell: {type: Bell-ringer, gear: [Axe, Shield]}
  Small Mercy: {type: Novice, gear: [Sling]}
  The Barefoot: {type: Pilgrim, count: 5, gear: [Club]}
  The Hermit: {type: Anchorite, gear: [Club]}
story: |
  The Order believes that the sea will stay out if the Lamp is made whole. It has a drawing of the
  lens, in eleven thousand numbered pieces, and so far it has none of them.

format: 2
title: Lantern Squadron
description: |
  Eight green pilots, one borrowed hangar, and an Imperial shipyard at the far end of the Cinder Reach.
  Four players fly together on alternate Thursdays. The players and their stories are invented.
ruleset: xwing
organisers: [odile]
timezone: Europe/London
players:
  odile: {name: Odile}
  bram: {name: Bram}
  suki: {name: Suki}
  teo: {name: Teo}
squadron: {name: Lantern Squadron, faction: rebel, leader: odile}
missions:
  - name: Cold Start
    points: 80
    briefing: A patrol has strayed within a day of the hangar. None of it may get home to say so.
  - name: The Ice Convoy
    points: 100
    briefing: Three haulers are bringing the base its water. See two of them across the table.
  - name: Tallow Drift
    points: 100
    briefing: A distress call from inside the debris field. It is probably genuine.
  - name: Bring Him Home
    points: 80
    briefing: Find the beacon, stop beside it for one round, and leave by your own edge.
  - name: The Listening Post
    points: 110
    briefing: Destroy both dishes before the end of round eight.
  - name: Tanker Run
    points: 100
    briefing: The yard's fuel comes through Sable Gap once a month. This month it does not.
  - name: The Baron's Hour
    points: 120
    briefing: The Empire has sent its best to deal with us. Choose the ground, and be there first.
  - name: Cutting the Chain
    points: 120
    briefing: Clear a lane through the minefield while the bombers are still laying it.

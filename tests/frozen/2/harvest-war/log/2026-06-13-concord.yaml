kind: battle
date: 2026-06-13
turn: 8
title: Four of the six roads
at: Concord
sides:
  harrow:
    units:
      4th Rifles: {lost: 500}
      Iron Hounds 2: {lost: 50}
    story: We hold four of the six roads and the tram depot. The men have been issued with wax for their ears.
  vesper:
    units: {Pale Choir: {lost: 400}}
    story: They have come such a long way to hear us. It would be rude to stop.

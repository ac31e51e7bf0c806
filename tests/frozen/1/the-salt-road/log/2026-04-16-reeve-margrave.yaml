kind: battle
date: 2026-04-16 19:00
title: Second Tollbridge
at: Tollbridge
sides:
  reeve: 10
  margrave: 8
story: |
  The Reeve's boatmen carried the bridge, the toll-house and the yard. They did not carry the new
  fort, and at dusk the Margrave came out of it and charged them for the crossing.

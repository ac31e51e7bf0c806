kind: orders
date: 2026-04-17 10:00
title: A notice on the door
player: abbess
do:
  - {challenge_for: White Pans}
story: |
  It was nailed up at Sallow Quay, where the Reeve would have seen it had he not been at sea.

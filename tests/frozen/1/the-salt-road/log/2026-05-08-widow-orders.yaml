kind: orders
date: 2026-05-08 10:00
player: widow
do:
  - {challenge_for: White Pans}

kind: amendment
date: 2026-04-16
title: One more
reason: We have come too far to stop at the minefield. All four players voted to go for the yard itself.
missions:
  - name: Lights Out
    points: 150
    briefing: |
      The lane through the Chain will stay open for a day. Go down it, and put torpedoes into the **reactor of
      Karrow Yard** before the Star Destroyer on the slipway can raise its shields. Expect everything that they have left.

kind: amendment
date: 2026-03-01
title: Losing should hurt less
reason: >-
  Fifty points does not cover the repairs after a bad night, so the loser of one battle tends to
  lose the next. We both agreed to raise it, from the fifth battle on.
rules: {loser_award: 75}

kind: deadline
date: 2026-04-26 00:17

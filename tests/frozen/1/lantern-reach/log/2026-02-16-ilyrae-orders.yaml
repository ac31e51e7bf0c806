kind: orders
date: 2026-02-16
title: A wren for a wren
player: ilyrae
do:
  - {call_up: Solaris, as: Wren’s Answer}
rolls:
  Wren’s Answer: {leadership: 5}

kind: amendment
date: 2026-02-09
title: The price of a prisoner
reason: >-
  Thirty gold is less than it costs to replace any hero worth catching, so no one has had to think
  about it. We all agreed on forty-five.
rules:
  ransom: 45

format: 1
title: The Deep Seam
ruleset: ./rules
organisers: [ana]
players:
  ana: {name: Ana}
  ben: {name: Ben}

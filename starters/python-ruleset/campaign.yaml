format: 2
title: The Deep Seam
ruleset: ./rules
organisers: [ana]
players:
  ana: {name: Ana}
  ben: {name: Ben}

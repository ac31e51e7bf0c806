kind: orders
date: 2026-03-02T19:00:02+00:00
turn: 1
player: ana
sealed:
  sha256: 967166043e5c544d71073e639d6348d72d1f0fe1ecafd90c5f9624b01dddf2b0

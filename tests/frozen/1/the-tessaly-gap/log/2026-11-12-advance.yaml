kind: advance
date: 2026-11-12
turn: 5
phase: orders

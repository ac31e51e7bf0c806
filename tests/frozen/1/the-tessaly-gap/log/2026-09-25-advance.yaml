kind: advance
date: 2026-09-25
turn: 2
phase: orders

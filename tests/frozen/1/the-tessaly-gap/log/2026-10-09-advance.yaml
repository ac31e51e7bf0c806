kind: advance
date: 2026-10-09
turn: 3
phase: orders

kind: advance
date: 2026-09-10
turn: 1
phase: orders

kind: advance
date: 2026-10-29
turn: 4
phase: orders

kind: advance
date: 2026-05-10
turn: 5
phase: battles
title: Fog on Widow Fen
story: Neither side could find the other, or a free evening. The battle stands over to the next turn.

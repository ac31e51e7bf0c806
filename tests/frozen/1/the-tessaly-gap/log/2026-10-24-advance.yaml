kind: advance
date: 2026-10-24
turn: 3
phase: battles
title: Lost in the dust
story: |
  The hall was booked for a wedding two weekends running. The Grey Egrets are held to have searched
  zone V for the tender without finding it.

kind: roster
date: 2026-09-05 10:00
side: coalition
player: odile
name: Coalition Conference
title: Two navies, one mess hall
base:
  name: Romulan BATS+y-sab (cloak)
  race: Romulan
  fighters: 12
  commander: odile
  bpv: 408
  with: [2x HBM-sab, PFM, 6x G-FSF, 6x G-III]
types:
  G1: {leader: G1-L, scout: G1-S+, standard: G1+}
  STH: {leader: STH-L-sab, scout: STH-S-sab, standard: STH-sab}
flotillas:
  Black Anvil: {commander: bram, bpv: 321, pfs: [G1-L, G1-S+, 4x G1+]}
  Night Herons: {commander: odile, bpv: 298, pfs: [STH-L-sab, STH-S-sab, 4x STH-sab]}
  Iron Debt: {commander: suki, bpv: 321, pfs: [G1-L, G1-S+, 4x G1+]}
story: |
  The station is Romulan and two of its three flotillas are Klingon, so the first month went on
  arguing about the thermostat. Black Anvil and Iron Debt now have the warm ring. The Night Herons
  keep to the cold one, and have not said a word to anybody.

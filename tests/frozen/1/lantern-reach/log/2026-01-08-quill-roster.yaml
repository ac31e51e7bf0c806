kind: roster
date: 2026-01-08 19:50
title: Maintenance Detachment Four
player: quill
flagship: Proof
units:
  Proof: {class: Retribution, leadership: 9, extras: {Archmagos: 100}}
  Axiom: Dictator
  Lemma: Lunar
  Corollary: Gothic
  Decimals: {escorts: [4x Sword]}
  Remainders: {escorts: [3x Firestorm, 2x Cobra]}
reserves: [Tyrant, Lunar, 2x Cobra]
rolls:
  Axiom: {leadership: 4}
  Lemma: {leadership: 4}
  Corollary: {leadership: 2}
  Decimals: {leadership: 5}
  Remainders: {leadership: 6}
story: |
  The beacons are overdue for inspection by eleven hundred years. Magos Quill has calculated the
  outcome of the league in advance and sealed it in a drawer aboard the Proof.

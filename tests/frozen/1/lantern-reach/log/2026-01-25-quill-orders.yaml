kind: orders
date: 2026-01-25
title: Erratum
player: quill
do:
  - {call_up: Lunar, as: Erratum}
rolls:
  Erratum: {leadership: 2}
story: |
  The Lemma has been withdrawn as unsound, and its brass sold.

kind: news
date: 2026-05-15
title: The drawer is opened
player: quill
story: |
  The sealed prediction was taken from its drawer aboard the Proof and read out after the final. It
  said “Magos Quill”. The Magos has asked for the league to be run again until it comes out right.

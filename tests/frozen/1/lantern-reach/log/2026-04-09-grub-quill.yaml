kind: battle
date: 2026-04-09 21:00
title: The Magos sends apologies
round: 5
forfeit: quill
sides: {grub: {}, quill: {}}
story: |
  Quill, who could no longer qualify, recalculated the game overnight and sent Grub the result by
  post to save them both the journey. Grub turned up anyway and shot at the place where it would
  have been.

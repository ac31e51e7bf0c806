kind: ruling
date: 2026-03-10
title: The painting prize
reason: Kaptin Grub won the painting contest, for rust that turned out to be real.
do:
  - {adjust: grub, resources: 50}

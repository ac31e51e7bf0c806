kind: orders
date: 2026-02-01
player: ilsa
do:
  - repair: Wren
  - {buy: Hearth, class: Assault Frigate Mark II B}
  - {transfer: XX-9 Turbolasers, from: Patience, to: Hearth}

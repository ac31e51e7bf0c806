kind: orders
date: 2026-04-02
player: wim
do:
  - {mend: The Excise Dragoons, scar: Shaken}
  - {recruit: The Bailiffs, type: Grenadiers, points: 160}

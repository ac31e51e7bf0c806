kind: orders
date: 2026-05-07
player: yusra
title: Re-elected
do:
  - {mend: Landamman Greta, scar: Distrusted}
  - {raise_supply: true}
  - {recruit: The Late Voters, type: Militia, points: 90}

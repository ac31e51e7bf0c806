kind: roster
date: 2026-01-09
player: suki
story: Nyx Orlo walked out of an Imperial academy with the top marks of her year. Tuppence is named for what the ship cost.
units:
  Nyx Orlo: X-wing
  Tuppence: Z-95 Headhunter

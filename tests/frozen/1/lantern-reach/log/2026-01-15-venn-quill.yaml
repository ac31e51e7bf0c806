kind: battle
date: 2026-01-15 19:30
title: A question of precedence
round: 1
at: Candle Gate
held_field: venn
sides:
  venn:
    vp: 412
    units:
      Saint Orrin: {crippled_enemies: [Lemma], destroyed_enemies: [Lemma]}
      Tallyman: crippled
      Widow’s Lamp: {crippled_enemies: [Corollary]}
      Errand: ok
    story: |
      I asked him twice to move. The log shows that I said please on one of those occasions.
  quill:
    vp: 45
    units:
      Axiom: disengaged
      Lemma: hulk
      Corollary: {fate: crippled, disengaged: true, crippled_enemies: [Tallyman]}
    story: |
      The nova shell had a four per cent chance of landing where it did. The result is therefore
      noted but not accepted.
rolls:
  Saint Orrin: {experience: [6, 4], skill: 1}
  Tallyman: {damage: 2, experience: [4, 6]}
  Widow’s Lamp: {experience: [5, 2]}
  Errand: {experience: [2, 1]}
  Axiom: {damage: 4, experience: [6, 2]}
  Lemma: {damage: 2}
  Corollary: {damage: 5, experience: [4, 5]}
  venn: {income: 4}
  quill: {income: 3}
story: |
  Two Imperial fleets reached the first beacon on the same morning, each with a warrant to take
  charge of it. The argument lasted nine hours. It ended when the Saint Orrin fired a warning shot
  that the Lemma, turning to avoid it, met squarely.

  The Corollary mauled the Tallyman on the way out. The beacon, caught between them, has not been
  lit since.

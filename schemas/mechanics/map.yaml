# The blocks that set up a map that changes hands.
rule:
  properties:
    map:
      description: >-
        Lets players hold the `places` of map.yaml, and stake them in battles. Its keys may be spread
        over several rules, which statements and errors then cite.
      properties:
        taken_if: {$ref: "#/$defs/expression", description: "Whether the `side` that won a battle takes the `place`. By default it does."}
        challenge_first: {$ref: "#/$defs/expression", description: "Whether a place can be staked only after a challenge. By default, a report with `at` is enough."}
        answer_days: {$ref: "#/$defs/expression", description: "The days in which a challenge must be answered. With 0, there is no limit."}
        signs: {$ref: "#/$defs/expression", description: "A list of words for a `place`, each of which is drawn on it, such as its buildings."}
    can_stake: {$ref: "#/$defs/conditions", description: "What must be true for a `player` to challenge or fight for a `place`."}
    can_challenge: {$ref: "#/$defs/conditions", description: "What must also be true for a challenge, which has an `opponent`."}
    after_capture: {$ref: "#/$defs/steps", description: "Steps for a `place` that has changed hands in any way. `player` holds it now and `loser` held it, if anyone."}

# The orders of a side with three players. Cho commands nothing.
campaign:
  format: 1
  title: Teammates
  ruleset: sfb
  sides: [red, blue]
  players: {ana: {side: red}, ben: {side: red}, cho: {side: red}, dev: {side: blue}}

log:
  01-red:
    kind: roster
    side: red
    base: &base {name: Klingon BS, race: Klingon, fighters: 12, commander: ana}
    types: &types
      G1: {leader: G1-L, scout: G1-S, standard: G1}
      STH: {leader: STH-L, scout: STH-S, standard: STH}
    flotillas:
      First: {commander: ana, pfs: &full [G1-L, G1-S, 4x G1]}
      Second: {commander: ben, pfs: *full}
      Third: *full
  02-blue: {kind: roster, side: blue, base: {<<: *base, commander: dev}, types: *types, flotillas: {Claws: *full}}
  03-ana: &ana {kind: orders, turn: 1, side: red, player: ana, do: [{deploy: First, to: 3}]}
  04-ben: &ben {<<: *ana, player: ben, do: [{deploy: Second, to: 4}]}

cases:
  - name: "teammates: each one's flotilla goes where they sent it"
    add: {09-go: &go {kind: advance, turn: 1}}
    state: {zones: {"1": {"3": {winners: [red]}, "4": {winners: [red]}}}}

  - name: "teammates: a player's later orders replace only their own"
    add: {05-ana: {<<: *ana, do: [{deploy: Third, to: 2}]}, 09-go: *go}
    state: {zones: {"1": {"2": {winners: [red]}, "3": {outcome: empty}, "4": {winners: [red]}}}}

  - name: "teammates: the commander's order counts, and the other is told"
    add: {05-cho: {<<: *ana, player: cho, do: [{deploy: red/first, to: 2}]}, 09-go: *go}
    warned: core.turn
    says: 03-ana counts
    state: {zones: {"1": {"2": {outcome: empty}, "3": {winners: [red]}}}}

  - name: "teammates: with no commander the later order counts"
    add:
      05-cho: {<<: *ana, player: cho, do: [{deploy: Third, to: 2}]}
      06-ana: {<<: *ana, do: [{deploy: Third, to: III}]}
      09-go: *go
    warned: core.turn
    state: {zones: {"1": {"2": {outcome: empty}, "3": {winners: [red]}}}}

  - name: "teammates: the whole side's orders discard no player's"
    add: {05-red: {kind: orders, turn: 1, side: red, do: [{deploy: Third, to: 2}]}, 09-go: *go}
    state: {zones: {"1": {"2": {winners: [red]}, "3": {winners: [red]}, "4": {winners: [red]}}}}

  - name: "teammates: the one player of a side replaces its orders"
    add:
      05-blue: &blue {kind: orders, turn: 1, side: blue, do: [{deploy: Claws, to: 2}]}
      06-dev: {<<: *blue, player: dev, do: []}
      09-go: *go
    state: {zones: {"1": {"2": {outcome: empty}}}}

  - name: "teammates: one entry cannot send a flotilla twice"
    add: {05-cho: {<<: *ana, player: cho, do: [{deploy: Third, to: 2}, {deploy: Third, to: 3}]}}
    refused: sfb.deploy

  - name: "teammates: nor name a zone that is not there"
    add: {05-cho: {<<: *ana, player: cho, do: [{deploy: Third, to: 9}]}}
    refused: core.unknown-name

  - name: "teammates: a limit on the side counts all their orders"
    add:
      05-ana: {<<: *ana, do: [{deploy: First, to: 5}, {deploy: Third, to: 5}]}
      06-ben: {<<: *ben, do: [{deploy: Second, to: 5}]}
    refused: sfb.base-assault
    says: clash with 05-ana

  - name: "teammates: a flotilla that another has sent cannot be disbanded"
    add: {05-cho: {<<: *ana, player: cho, do: [{organise: {Second: disband}}]}}
    refused: core.unknown-name
    says: clash with

  - name: "teammates: one may send a flotilla that another forms"
    add:
      05-cho: &forms {<<: *ana, player: cho, do: [{organise: {Third: [G1-L, 2x G1], Fourth: [G1-S, 2x G1]}}]}
      06-ben: &sends {<<: *ben, do: [{deploy: Second, to: 4}, {deploy: Fourth, to: 2}]}
      09-go: *go
    state: {zones: {"1": {"2": {winners: [red]}}}}

  - name: "teammates: if it is not formed after all, only that order lapses"
    add: {05-cho: *forms, 06-ben: *sends, 07-cho: {<<: *forms, do: []}, 09-go: *go}
    warned: core.turn
    says: As the side's orders now stand, `deploy` in 06-ben lapses
    state: {zones: {"1": {"2": {outcome: empty}, "3": {winners: [red]}, "4": {winners: [red]}}}}

  - name: "teammates: both organise, from the latest type of reinforcements"
    add:
      09-go: *go
      10-ana: {<<: *ana, turn: 2, do: [{reinforce: G1}, {organise: {First: [G1-L, G1-S, 3x G1]}}]}
      11-ben: {<<: *ben, turn: 2, do: [{reinforce: STH}, {organise: {Fourth: [STH-L, STH-S, 4x STH]}}]}
      12-go: {<<: *go, turn: 2}
    warned: core.turn
    says: the type of the new PFs
    state: {sides: {red: {flotillas: {First: {pfs: {G1: 3}}, Fourth: {pfs: {STH: 4}}}}}}

  - name: "teammates: two cannot use the same new PFs"
    add:
      09-go: *go
      10-ana: {<<: *ana, turn: 2, do: [{organise: {Fourth: [6x G1]}}]}
      11-ben: {<<: *ben, turn: 2, do: [{organise: {Fifth: [6x G1]}}]}
    refused: sfb.flotilla

  - name: "teammates: a surrender stands, whatever another files later"
    add: {05-cho: {<<: *ana, player: cho, do: [{surrender: true}]}, 06-ben: {<<: *ben, do: []}, 09-go: *go}
    state: {finished: true, winner: blue}

  - name: "teammates: a void brings back the player's earlier orders"
    add:
      05-ana: {<<: *ana, do: []}
      06-void: {kind: ruling, reason: Sent by mistake., do: [{void: 05-ana}]}
      09-go: *go
    state: {zones: {"1": {"3": {winners: [red]}, "4": {winners: [red]}}}}

  - name: "teammates: orders in the name of an enemy"
    add: {05-x: {<<: *ana, player: dev}}
    refused: core.unknown-name

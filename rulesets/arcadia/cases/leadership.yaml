# Each fleet rolls for Leadership on its own table.
campaign:
  format: 2
  title: Arcadia's crews
  ruleset: arcadia
  organisers: [ana]
  players:
    ana: {faction: Eldar, fleet: Craftworld Eldar}
    ben: {faction: Orks, fleet: Orks}
files:
  map.yaml:
    sectors:
      High Orbit: {at: [0, 0]}
      The Deep: {at: [1, 0]}
log:
  01-ana:
    kind: roster
    player: ana
    fleets:
      Dawn Fleet: {at: High Orbit, ships: {Wisp: Flame of Asuryan}}
    rolls: {Wisp: {leadership: 6}}
  02-ben:
    kind: roster
    player: ben
    fleets:
      Da Fleet: {at: The Deep, ships: {Choppa: Kill Kroozer, Loot: Rogue Trader Cruiser}}
    rolls: {Choppa: {leadership: 1}, Loot: {leadership: 1}}
cases:
  - name: Eldar add one, Orks take one off, and a hired ship does neither
    state:
      players:
        ana: {units: {Wisp: {leadership: 10}}}
        ben: {units: {Choppa: {leadership: 5}, Loot: {leadership: 6}}}
  - name: on the first figures every fleet rolls on one table
    campaign: {figures: first}
    state:
      players:
        ana: {units: {Wisp: {leadership: 9}}}
        ben: {units: {Choppa: {leadership: 6}, Loot: {leadership: 6}}}
  - name: a column for a fleet that does not exist
    after: null
    campaign: {rules: {starting_leadership: [{leadership: 7, Orcs: 6}]}}
    refused: core.unknown-name
    in: campaign
    says: Orks

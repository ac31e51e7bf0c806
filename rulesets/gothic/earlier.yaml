2027-01-05:
  about: >-
    New ships roll for Leadership as their own fleet does, and ships that have rolled keep theirs. The
    launch bays of three classes are corrected. Craftworld Eldar are a fleet of their own, and an Eldar
    player who has such ships keeps them. The Imperial Navy may take Space Marine vessels, and the Eldar
    may take those of the Dark Eldar.
  rules:
    starting_leadership:
      - {up_to: 1, leadership: 6}
      - {up_to: 3, leadership: 7}
      - {up_to: 5, leadership: 8}
      - {up_to: 6, leadership: 9}
  catalog:
    Dragonship (Eldar): {moved_to: null}
    Flame Of Asuryan (Eldar): {moved_to: null}
    Shadowhunter (Eldar): {moved_to: null}
    Wraithship (Eldar): {moved_to: null}
    Exorcist Grand Cruiser (Imperial Navy): {launch_bays: [8], aliases: null}
    Emperor Class Battleship (Space Marines): {launch_bays: [8]}
    Demiurg 'Bastion' Commerce Vessel (Tau): {launch_bays: [2]}
    Ork Hulk (Orks): {leadership: null}
    Fortress Monastery (Space Marines): {leadership: null}
    Battlebarge (Space Marines): {hired_by: null}
    Strike Cruiser (Space Marines): {hired_by: null}
    Gladius Frigate (Space Marines): {hired_by: null}
    Hunter Destroyer (Space Marines): {hired_by: null}
    Nova Frigate (Space Marines): {hired_by: null}
    Cobra Rapid Strike Vessel (Space Marines): {hired_by: null}
    Falchion Rapid Strike Vessel (Space Marines): {hired_by: null}
    Firestorm Rapid Strike Vessel (Space Marines): {hired_by: null}
    Sword Rapid Strike Vessel (Space Marines): {hired_by: null}
    Dark Eldar Corsair Class Escort (Dark Eldar): {hired_by: null}
    Dark Eldar Torture Class Cruiser (Dark Eldar): {hired_by: null}
  missing:
    - Defiant Class Light Cruiser (Adeptus Mechanicus)
    - Endeavour Class Light Cruiser (Adeptus Mechanicus)
    - Endurance Class Light Cruiser (Adeptus Mechanicus)
    - Vengeance Class Grand Cruiser (Chaos)
    - Dragonship (Craftworld Eldar)
    - Flame Of Asuryan (Craftworld Eldar)
    - Shadowhunter (Craftworld Eldar)
    - Wraithship (Craftworld Eldar)
    - Armed Freighter (Pirates and Wolf Packs)
    - Escort Carrier (Pirates and Wolf Packs)
    - Fra'al Battleship (Pirates and Wolf Packs)
    - Infidel Class Raider (Pirates and Wolf Packs)
    - Lunar Class Cruiser (Pirates and Wolf Packs)
    - Q-Ship (Pirates and Wolf Packs)
    - Armed Freighter (Rogue Traders)
    - Cargo Transport (Rogue Traders)
    - Carnage Class Cruiser (Rogue Traders)
    - Demiurg 'Bastion' Commerce Vessel (Rogue Traders)
    - Demiurg 'Citadel' Commerce Vessel (Rogue Traders)
    - Demiurg 'Stronghold' Commerce Vessel (Rogue Traders)
    - Escort Carrier (Rogue Traders)
    - Heavy Transport (Rogue Traders)
    - Kroot Warsphere (Rogue Traders)
    - Lunar Class Cruiser (Rogue Traders)
    - Murder Class Cruiser (Rogue Traders)
    - Q-Ship (Rogue Traders)
    - Recommissioned Escort (Rogue Traders)
    - Rogue Trader Cargo Vessel (Rogue Traders)
    - Rogue Trader Cruiser (Rogue Traders)
    - Rogue Trader Dauntless (Rogue Traders)
    - Rogue Trader Endeavour (Rogue Traders)
    - Rogue Trader Iconoclast (Rogue Traders)
    - Tyrant Class Cruiser (Rogue Traders)
    - Xenos Vessel (Rogue Traders)
    - Courier (Il'emaar) Class Transport (Tau)
    - Demiurg 'Citadel' Commerce Vessel (Tau)
    - Nicassar Caravan (Tau)
    - Nicassar Rig (Tau)

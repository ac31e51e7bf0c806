# How the settings and cards stood before each revision.
2027-01-05:
  about: >-
    Cards have their costs and restrictions of January 2025, in place of those of March 2020. The Republic, the
    Separatists and the later Rebel and Imperial cards are added. Strategic Adviser and the officer Bail Organa
    are no longer for sale. The objective deck has all 36 cards, in place of the 12 of the core set.
  rules:
    sides: [rebel, imperial]
    objectives: [Advanced Gunnery, Most Wanted, Opening Salvo, Precision Strike, Contested Outpost,
                 Fire Lanes, Fleet Ambush, Hyperspace Assault, Dangerous Territory, Intel Sweep,
                 Minefields, Superior Positions]
  catalog:
    Arquitens-class Command Cruiser: {cost: 59}
    Arquitens-class Light Cruiser: {cost: 54}
    Gozanti-class Assault Carriers: {cost: 28}
    Onager-class Star Destroyer: {cost: 110}
    Onager-class Testbed: {cost: 96}
    Victory II-class Star Destroyer: {cost: 85}
    Assault Frigate Mark II A: {cost: 81}
    MC75 Armored Cruiser: {cost: 104}
    MC75 Ordnance Cruiser: {cost: 100}
    MC80 Assault Cruiser: {cost: 114}
    MC80 Command Cruiser: {cost: 106}
    Aggressor Assault Fighter: {cost: 16}
    Boba Fett: {cost: 26}
    Colonel Jendon: {cost: 20}
    Gar Saxon: {cost: 23}
    IG-88: {cost: 21}
    IG-88B: {cost: 21}
    Mandalorian Gauntlet Fighter: {cost: 20}
    Whisper: {cost: 20}
    E-wing Squadron: {cost: 15}
    Keyan Farlander: {cost: 20}
    Lancer-class Pursuit Craft: {cost: 15}
    Lando Calrissian (Squadron): {cost: 23}
    Malee Hurra: {cost: 26}
    All Fighters, Follow Me!: {unique: null}
    Entrapment Formation!: {unique: null}
    Intensify Firepower!: {unique: null}
    Shields to Maximum!: {unique: null}
    Take Evasive Action!: {unique: null}
    Repair Crews: {cost: 4}
    High-Capacity Ion Turbines: {cost: 8}
    Leading Shots: {cost: 4}
    NK-7 Ion Cannons: {cost: 10}
    Overload Pulse: {cost: 8}
    Flag Bridge: {sizes: [small, medium]}
    Rapid Launch Bays: {discard: null}
    Reserve Hangar Deck: {cost: 3}
    Bail Organa: {withdrawn: null}
    Captain Brunson: {cost: 5}
    Damage Control Officer: {cost: 5}
    Darth Vader (Officer): {cost: 1}
    Governor Pryce: {cost: 7, sizes: [medium, large]}
    Strategic Adviser: {withdrawn: null}
    Support Officer: {cost: 4}
    Veteran Captain: {cost: 3}
    Assault Concussion Missiles: {cost: 7}
    Assault Proton Torpedoes: {cost: 5}
    Expanded Launchers: {cost: 13}
    External Racks: {cost: 3}
    Rapid Reload: {cost: 8}
    Engineering Team: {cost: 5}
    Dual Turbolaser Turrets: {cost: 5}
    H9 Turbolasers: {modification: null}
    Heavy Fire Zone: {cost: 4}
    Heavy Turbolaser Turrets: {cost: 6}
    Quad Turbolaser Cannons: {modification: null}
    XX-9 Turbolasers: {cost: 5}
    Shriv Suurgav: {cost: 6}
    Weapons Battery Techs: {cost: 5}
    Admonition: {cost: 8}
    Corrupter: {cost: 5}
    Dodonna's Pride: {cost: 6}
    Dominator: {cost: 12}
    Foresight: {cost: 8}
    Hand of Justice: {cost: 4}
    Home One: {cost: 7}
    Jaina's Light: {cost: 2}
    Mon Karren: {cost: 8}
    Redemption: {cost: 8}
    Squall: {cost: 3}
    Stronghold: {cost: 5}
    Admiral Screed: {cost: 26}
    Commander Sato: {cost: 32}
    Darth Vader (Commander): {cost: 36}
    General Rieekan: {cost: 30}
    General Romodi: {cost: 20}
    Grand Moff Tarkin: {cost: 38}
    Kyrsta Agate (Commander): {cost: 20}
    Leia Organa (Commander): {cost: 38}
    Mon Mothma: {cost: 30}
  added:
    - Venator II-class Star Destroyer (Imperial)
    - Providence-class Carrier (Rebel)
    - Acclamator I-class Assault Ship
    - Acclamator II-class Assault Ship
    - Consular-class Armed Cruiser
    - Consular-class Charger c70
    - Pelta-class Medical Frigate
    - Pelta-class Transport Frigate
    - Venator I-class Star Destroyer
    - Venator II-class Star Destroyer (Republic)
    - Victory I-class Star Destroyer (Republic)
    - Gozanti-class Cruisers (Separatist)
    - Hardcell-class Battle Refit
    - Hardcell-class Transport
    - Munificent-class Comms Frigate
    - Munificent-class Star Frigate
    - Providence-class Carrier (Separatist)
    - Providence-class Dreadnought
    - Recusant-class Light Destroyer
    - Recusant-class Support Destroyer
    - Darth Vader (TIE Defender)
    - Vult Skerris
    - Fenn Rau
    - Hera Syndulla (X-wing)
    - Ahsoka Tano (Squadron)
    - Anakin Skywalker (BTL-B)
    - Anakin Skywalker (Delta-7)
    - ARC-170 Starfighter Squadron
    - Axe
    - BTL-B Y-wing Squadron
    - Delta-7 Aethersprite Squadron
    - Kickback
    - Kit Fisto
    - Luminara Unduli (Squadron)
    - Matchstick
    - Odd Ball
    - Plo Koon (Squadron)
    - V-19 Torrent Squadron
    - Baktoid Prototypes
    - Belbullab-22 Starfighter Squadron
    - DBS-404
    - DFS-311
    - DIS-T81
    - Droid Tri-Fighter Squadron
    - General Grievous (Squadron)
    - Haor Chall Prototypes
    - Hyena-class Droid Bomber Squadron
    - Jango Fett
    - Phlac-Arphocc Prototypes
    - Vulture-class Droid Fighter Squadron
    - Wat Tambor (Squadron)
    - Reactive Gunnery
    - Thermal Shields
    - Hot Landing
    - Jedi Hostage
    - Mercy Mission
    - Munitions Resupply
    - Parts Resupply
    - Point Defense Ion Cannons
    - B2 Rocket Troopers
    - Flak Guns
    - Hyperspace Rings
    - Hyperwave Signal Boost
    - SPHA-T
    - Adi Gallia
    - Ahsoka Tano (Republic)
    - Asajj Ventress
    - Barriss Offee
    - Clone Captain Silver
    - Clone Captain Zak
    - Clone Commander Wolffe
    - Clone Navigation Officer
    - Passel Argente
    - Rune Haako
    - San Hill
    - Shu Mai
    - T-series Tactical Droid
    - TI-99
    - Tikkes
    - Wat Tambor (Officer)
    - Battle Droid Reserves
    - DBY-827 Heavy Turbolasers
    - Swivel-Mount Batteries
    - Clone Gunners
    - Beast of Burden
    - FB-88
    - Foreman's Labor
    - Gilded Aegis
    - Implacable
    - Invincible
    - Invisible Hand
    - Lucid Voice
    - Nevoota Bee
    - Nova Defiant
    - Patriot Fist
    - Radiant VII
    - Resolute
    - Sa Nalaor
    - Swift Return
    - TB-73
    - Tide of Progress XII
    - Tranquility
    - Triumphant
    - Admiral Tarkin
    - Admiral Trench
    - Admiral Yularen
    - Anakin Skywalker (Commander)
    - Bail Organa (Commander)
    - Count Dooku
    - General Draven (Commander)
    - General Grievous (Commander)
    - Kraken
    - Luminara Unduli (Commander)
    - Mar Tuuk
    - Obi-Wan Kenobi
    - Plo Koon (Commander)
    - TF-1726

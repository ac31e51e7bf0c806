# Names, numbers and flags as of the errata of January 2025. docs/credits.md names their sources, and
# earlier.yaml has the figures of March 2020.

# Ships
Arquitens-class Command Cruiser: {kind: ship, faction: imperial, family: Arquitens-class Cruiser, size: small, cost: 55, hull: 5, squadron: 2, slots: [Officer, Support Team, Defensive Retrofit, Turbolasers]}
Arquitens-class Light Cruiser: {kind: ship, faction: imperial, family: Arquitens-class Cruiser, size: small, cost: 52, hull: 5, squadron: 1, slots: [Officer, Defensive Retrofit, Turbolasers]}
Executor I-class Star Dreadnought: {kind: ship, faction: imperial, family: Star Dreadnought, size: huge, cost: 381, hull: 33, squadron: 6, slots: [Officer, Officer, Officer, Officer, Weapons Team, Fleet Command, Fleet Command, Fleet Command, Fleet Command, Offensive Retrofit, Ion Cannons, Turbolasers], aliases: [SSD Executor I]}
Executor II-class Star Dreadnought: {kind: ship, faction: imperial, family: Star Dreadnought, size: huge, cost: 411, hull: 33, squadron: 6, slots: [Officer, Officer, Officer, Officer, Weapons Team, Fleet Command, Offensive Retrofit, Offensive Retrofit, Ion Cannons, Ion Cannons, Turbolasers, Turbolasers], aliases: [SSD Executor II]}
Gladiator I-class Star Destroyer: {kind: ship, faction: imperial, family: Gladiator-class Star Destroyer, size: small, cost: 56, hull: 5, squadron: 2, slots: [Officer, Weapons Team, Support Team, Ordnance], aliases: [Gladiator I]}
Gladiator II-class Star Destroyer: {kind: ship, faction: imperial, family: Gladiator-class Star Destroyer, size: small, cost: 62, hull: 5, squadron: 2, slots: [Officer, Weapons Team, Support Team, Ordnance], aliases: [Gladiator II]}
Gozanti-class Assault Carriers: {kind: ship, faction: imperial, family: Gozanti-class Cruiser, size: small, cost: 26, hull: 3, squadron: 2, slots: [Officer, Fleet Support, Offensive Retrofit]}
Gozanti-class Cruisers: {kind: ship, faction: imperial, family: Gozanti-class Cruiser, size: small, cost: 23, hull: 3, squadron: 2, slots: [Officer, Fleet Support, Offensive Retrofit]}
Imperial I-class Star Destroyer: {kind: ship, faction: imperial, family: Imperial-class Star Destroyer, size: large, cost: 110, hull: 11, squadron: 4, slots: [Officer, Weapons Team, Offensive Retrofit, Offensive Retrofit, Ion Cannons, Turbolasers], aliases: [Imperial I]}
Imperial II-class Star Destroyer: {kind: ship, faction: imperial, family: Imperial-class Star Destroyer, size: large, cost: 120, hull: 11, squadron: 4, slots: [Officer, Weapons Team, Offensive Retrofit, Defensive Retrofit, Ion Cannons, Turbolasers], aliases: [Imperial II]}
Imperial Star Destroyer Cymoon 1 Refit: {kind: ship, faction: imperial, family: Imperial-class Star Destroyer, size: large, cost: 112, hull: 11, squadron: 3, slots: [Officer, Weapons Team, Fleet Command, Offensive Retrofit, Turbolasers, Turbolasers], aliases: [ISD Cymoon 1 Refit]}
Imperial Star Destroyer Kuat Refit: {kind: ship, faction: imperial, family: Imperial-class Star Destroyer, size: large, cost: 112, hull: 11, squadron: 2, slots: [Officer, Weapons Team, Offensive Retrofit, Defensive Retrofit, Ion Cannons, Ordnance], aliases: [ISD Kuat Refit]}
Interdictor Combat Refit: {kind: ship, faction: imperial, family: Interdictor, size: medium, cost: 93, hull: 9, squadron: 2, slots: [Officer, Support Team, Offensive Retrofit, Experimental Retrofit, Ion Cannons]}
Interdictor Suppression Refit: {kind: ship, faction: imperial, family: Interdictor, size: medium, cost: 90, hull: 9, squadron: 2, slots: [Officer, Support Team, Offensive Retrofit, Experimental Retrofit, Experimental Retrofit, Ion Cannons]}
Onager-class Star Destroyer: {kind: ship, faction: imperial, family: Onager-class Star Destroyer, size: large, cost: 120, hull: 10, squadron: 2, slots: [Officer, Weapons Team, Weapons Team, Turbolasers, Superweapon]}
Onager-class Testbed: {kind: ship, faction: imperial, family: Onager-class Star Destroyer, size: large, cost: 116, hull: 10, squadron: 1, slots: [Officer, Weapons Team, Weapons Team, Support Team, Superweapon]}
Quasar Fire I-class Cruiser-Carrier: {kind: ship, faction: imperial, family: Quasar Fire-class Cruiser-Carrier, size: medium, cost: 54, hull: 6, squadron: 4, slots: [Officer, Weapons Team, Offensive Retrofit, Offensive Retrofit], aliases: [Quasar Fire I]}
Quasar Fire II-class Cruiser-Carrier: {kind: ship, faction: imperial, family: Quasar Fire-class Cruiser-Carrier, size: medium, cost: 61, hull: 6, squadron: 4, slots: [Officer, Weapons Team, Weapons Team, Offensive Retrofit], aliases: [Quasar Fire II]}
Raider I-class Corvette: {kind: ship, faction: imperial, family: Raider-class Corvette, size: small, cost: 44, hull: 4, squadron: 1, slots: [Officer, Weapons Team, Offensive Retrofit, Ordnance], aliases: [Raider I]}
Raider II-class Corvette: {kind: ship, faction: imperial, family: Raider-class Corvette, size: small, cost: 48, hull: 4, squadron: 1, slots: [Officer, Weapons Team, Offensive Retrofit, Ion Cannons], aliases: [Raider II]}
Star Dreadnought Assault Prototype: {kind: ship, faction: imperial, family: Star Dreadnought, size: huge, cost: 250, hull: 22, squadron: 5, slots: [Officer, Officer, Officer, Weapons Team, Offensive Retrofit, Offensive Retrofit, Ion Cannons, Ion Cannons, Turbolasers, Turbolasers], aliases: [SSD Assault Prototype]}
Star Dreadnought Command Prototype: {kind: ship, faction: imperial, family: Star Dreadnought, size: huge, cost: 220, hull: 22, squadron: 5, slots: [Officer, Officer, Officer, Weapons Team, Fleet Command, Fleet Command, Offensive Retrofit, Ion Cannons, Turbolasers], aliases: [SSD Command Prototype]}
Venator II-class Star Destroyer (Imperial): {kind: ship, name: Venator II-class Star Destroyer, faction: imperial, family: Venator-class Star Destroyer, size: large, cost: 100, hull: 9, squadron: 3, slots: [Officer, Weapons Team, Defensive Retrofit, Turbolasers, Ordnance, Ordnance], unique: true, aliases: [Venator II]}
Victory I-class Star Destroyer: {kind: ship, faction: imperial, family: Victory-class Star Destroyer, size: medium, cost: 73, hull: 8, squadron: 3, slots: [Officer, Weapons Team, Offensive Retrofit, Ordnance, Turbolasers], aliases: [Victory I]}
Victory II-class Star Destroyer: {kind: ship, faction: imperial, family: Victory-class Star Destroyer, size: medium, cost: 80, hull: 8, squadron: 3, slots: [Officer, Weapons Team, Offensive Retrofit, Ion Cannons, Turbolasers], aliases: [Victory II]}
Assault Frigate Mark II A: {kind: ship, faction: rebel, family: Assault Frigate Mark II, size: medium, cost: 77, hull: 6, squadron: 2, slots: [Officer, Weapons Team, Offensive Retrofit, Defensive Retrofit, Turbolasers], aliases: [Assault Frigate Mk2 A, Assault Frigate Mk.II A]}
Assault Frigate Mark II B: {kind: ship, faction: rebel, family: Assault Frigate Mark II, size: medium, cost: 72, hull: 6, squadron: 3, slots: [Officer, Weapons Team, Offensive Retrofit, Defensive Retrofit, Turbolasers], aliases: [Assault Frigate Mk2 B, Assault Frigate Mk.II B]}
CR90 Corvette A: {kind: ship, faction: rebel, family: CR90 Corvette, size: small, cost: 44, hull: 4, squadron: 1, slots: [Officer, Support Team, Defensive Retrofit, Turbolasers], aliases: [CR90 Corellian Corvette A]}
CR90 Corvette B: {kind: ship, faction: rebel, family: CR90 Corvette, size: small, cost: 39, hull: 4, squadron: 1, slots: [Officer, Support Team, Defensive Retrofit, Ion Cannons], aliases: [CR90 Corellian Corvette B]}
GR-75 Combat Retrofits: {kind: ship, faction: rebel, family: GR-75 Transports, size: small, cost: 24, hull: 3, squadron: 2, slots: [Officer, Fleet Support, Offensive Retrofit]}
GR-75 Medium Transports: {kind: ship, faction: rebel, family: GR-75 Transports, size: small, cost: 18, hull: 3, squadron: 2, slots: [Officer, Fleet Support, Offensive Retrofit]}
Hammerhead Scout Corvette: {kind: ship, faction: rebel, family: Hammerhead Corvette, size: small, cost: 41, hull: 5, squadron: 1, slots: [Officer, Offensive Retrofit, Weapons Team, Turbolasers]}
Hammerhead Torpedo Corvette: {kind: ship, faction: rebel, family: Hammerhead Corvette, size: small, cost: 36, hull: 5, squadron: 1, slots: [Officer, Offensive Retrofit, Weapons Team, Ordnance]}
MC30c Scout Frigate: {kind: ship, faction: rebel, family: MC30c Frigate, size: small, cost: 69, hull: 4, squadron: 1, slots: [Officer, Weapons Team, Defensive Retrofit, Ordnance, Turbolasers]}
MC30c Torpedo Frigate: {kind: ship, faction: rebel, family: MC30c Frigate, size: small, cost: 63, hull: 4, squadron: 1, slots: [Officer, Weapons Team, Defensive Retrofit, Ordnance, Turbolasers]}
MC75 Armored Cruiser: {kind: ship, faction: rebel, family: MC75 Cruiser, size: large, cost: 99, hull: 9, squadron: 3, slots: [Officer, Weapons Team, Offensive Retrofit, Defensive Retrofit, Ordnance, Ion Cannons, Turbolasers]}
MC75 Ordnance Cruiser: {kind: ship, faction: rebel, family: MC75 Cruiser, size: large, cost: 95, hull: 9, squadron: 2, slots: [Officer, Weapons Team, Offensive Retrofit, Defensive Retrofit, Ordnance, Ordnance]}
MC80 Assault Cruiser: {kind: ship, faction: rebel, family: MC80 Home One type, size: large, cost: 110, hull: 8, squadron: 3, slots: [Officer, Support Team, Defensive Retrofit, Defensive Retrofit, Ion Cannons, Turbolasers]}
MC80 Battle Cruiser: {kind: ship, faction: rebel, family: MC80 Liberty type, size: large, cost: 103, hull: 8, squadron: 2, slots: [Officer, Weapons Team, Support Team, Ion Cannons, Turbolasers, Turbolasers]}
MC80 Command Cruiser: {kind: ship, faction: rebel, family: MC80 Home One type, size: large, cost: 102, hull: 8, squadron: 4, slots: [Officer, Support Team, Offensive Retrofit, Defensive Retrofit, Ion Cannons, Turbolasers]}
MC80 Star Cruiser: {kind: ship, faction: rebel, family: MC80 Liberty type, size: large, cost: 96, hull: 8, squadron: 2, slots: [Officer, Weapons Team, Support Team, Ion Cannons, Turbolasers, Turbolasers]}
Modified Pelta-class Assault Ship: {kind: ship, faction: rebel, family: Pelta-class Ship, size: small, cost: 56, hull: 5, squadron: 1, slots: [Officer, Support Team, Fleet Command, Ordnance], aliases: [Pelta Assault Ship]}
Modified Pelta-class Command Ship: {kind: ship, faction: rebel, family: Pelta-class Ship, size: small, cost: 60, hull: 5, squadron: 3, slots: [Officer, Support Team, Fleet Command, Offensive Retrofit], aliases: [Pelta Command Ship]}
Nebulon-B Escort Frigate: {kind: ship, faction: rebel, family: Nebulon-B Frigate, size: small, cost: 57, hull: 5, squadron: 2, slots: [Officer, Support Team, Turbolasers]}
Nebulon-B Support Refit: {kind: ship, faction: rebel, family: Nebulon-B Frigate, size: small, cost: 51, hull: 5, squadron: 1, slots: [Officer, Support Team, Turbolasers]}
Providence-class Carrier (Rebel): {kind: ship, name: Providence-class Carrier, faction: rebel, family: Providence-class, size: large, cost: 95, hull: 9, squadron: 2, slots: [Officer, Officer, Weapons Team, Weapons Team, Offensive Retrofit, Offensive Retrofit, Support Team, Support Team], unique: true, aliases: [Providence Carrier]}
Starhawk-class Battleship Mark I: {kind: ship, faction: rebel, family: Starhawk-class Battleship, size: large, cost: 140, hull: 14, squadron: 3, slots: [Officer, Officer, Weapons Team, Offensive Retrofit, Ion Cannons, Turbolasers, Superweapon], aliases: [Starhawk Mk.I]}
Starhawk-class Battleship Mark II: {kind: ship, faction: rebel, family: Starhawk-class Battleship, size: large, cost: 150, hull: 14, squadron: 3, slots: [Officer, Officer, Weapons Team, Offensive Retrofit, Ion Cannons, Turbolasers, Superweapon], aliases: [Starhawk Mk.II]}
Acclamator I-class Assault Ship: {kind: ship, faction: republic, family: Acclamator-class Assault Ship, size: medium, cost: 64, hull: 7, squadron: 3, slots: [Officer, Weapons Team, Offensive Retrofit, Offensive Retrofit, Turbolasers, Ordnance], traits: [Clone], aliases: [Acclamator I]}
Acclamator II-class Assault Ship: {kind: ship, faction: republic, family: Acclamator-class Assault Ship, size: medium, cost: 71, hull: 7, squadron: 3, slots: [Officer, Weapons Team, Defensive Retrofit, Turbolasers, Ordnance], traits: [Clone], aliases: [Acclamator II]}
Consular-class Armed Cruiser: {kind: ship, faction: republic, family: Consular-class Cruiser, size: small, cost: 37, hull: 4, squadron: 1, slots: [Officer, Support Team, Defensive Retrofit, Ordnance], aliases: [Consular Armed Cruiser]}
Consular-class Charger c70: {kind: ship, faction: republic, family: Consular-class Cruiser, size: small, cost: 42, hull: 4, squadron: 1, slots: [Officer, Support Team, Offensive Retrofit, Turbolasers], traits: [Clone], aliases: [Consular Charger c70]}
Pelta-class Medical Frigate: {kind: ship, faction: republic, family: Pelta-class Frigate, size: small, cost: 49, hull: 5, squadron: 2, slots: [Officer, Support Team, Fleet Support, Offensive Retrofit], traits: [Clone], aliases: [Pelta Medical Frigate]}
Pelta-class Transport Frigate: {kind: ship, faction: republic, family: Pelta-class Frigate, size: small, cost: 45, hull: 5, squadron: 1, slots: [Officer, Support Team, Fleet Support, Defensive Retrofit], traits: [Clone], aliases: [Pelta Transport Frigate]}
Venator I-class Star Destroyer: {kind: ship, faction: republic, family: Venator-class Star Destroyer, size: large, cost: 90, hull: 9, squadron: 3, slots: [Officer, Weapons Team, Fleet Command, Offensive Retrofit, Turbolasers, Ordnance], traits: [Clone], aliases: [Venator I]}
Venator II-class Star Destroyer (Republic): {kind: ship, name: Venator II-class Star Destroyer, faction: republic, family: Venator-class Star Destroyer, size: large, cost: 100, hull: 9, squadron: 5, slots: [Officer, Weapons Team, Offensive Retrofit, Defensive Retrofit, Turbolasers, Ordnance], traits: [Clone], aliases: [Venator II]}
Victory I-class Star Destroyer (Republic): {kind: ship, name: Victory I-class Star Destroyer, faction: republic, family: Victory-class Star Destroyer, size: medium, cost: 73, hull: 8, squadron: 3, slots: [Officer, Weapons Team, Support Team, Offensive Retrofit, Ordnance, Ordnance], traits: [Clone], aliases: [Victory I]}
Gozanti-class Cruisers (Separatist): {kind: ship, name: Gozanti-class Cruisers, faction: separatist, family: Gozanti-class Cruiser, size: small, cost: 24, hull: 3, squadron: 2, slots: [Officer, Weapons Team, Ion Cannons], traits: [Droid], aliases: [Gozanti Cruisers]}
Hardcell-class Battle Refit: {kind: ship, faction: separatist, family: Hardcell-class, size: small, cost: 50, hull: 5, squadron: 1, slots: [Officer, Offensive Retrofit, Defensive Retrofit, Turbolasers], traits: [Droid], aliases: [Hardcell Battle Refit]}
Hardcell-class Transport: {kind: ship, faction: separatist, family: Hardcell-class, size: small, cost: 47, hull: 5, squadron: 2, slots: [Officer, Officer, Support Team, Fleet Support], traits: [Droid], aliases: [Hardcell Transport]}
Munificent-class Comms Frigate: {kind: ship, faction: separatist, family: Munificent-class Frigate, size: medium, cost: 70, hull: 6, squadron: 3, slots: [Officer, Support Team, Offensive Retrofit, Turbolasers, Ion Cannons], traits: [Droid], aliases: [Munificent Comms Frigate]}
Munificent-class Star Frigate: {kind: ship, faction: separatist, family: Munificent-class Frigate, size: medium, cost: 73, hull: 6, squadron: 2, slots: [Officer, Support Team, Defensive Retrofit, Turbolasers, Ion Cannons], traits: [Droid], aliases: [Munificent Star Frigate]}
Providence-class Carrier (Separatist): {kind: ship, name: Providence-class Carrier, faction: separatist, family: Providence-class, size: large, cost: 102, hull: 9, squadron: 4, slots: [Officer, Defensive Retrofit, Fleet Command, Offensive Retrofit, Ordnance, Ion Cannons, Turbolasers], traits: [Droid], aliases: [Providence Carrier]}
Providence-class Dreadnought: {kind: ship, faction: separatist, family: Providence-class, size: large, cost: 97, hull: 9, squadron: 4, slots: [Officer, Weapons Team, Offensive Retrofit, Ordnance, Ion Cannons, Turbolasers, Turbolasers], traits: [Droid], aliases: [Providence Dreadnought]}
Recusant-class Light Destroyer: {kind: ship, faction: separatist, family: Recusant-class Destroyer, size: large, cost: 85, hull: 8, squadron: 2, slots: [Officer, Weapons Team, Offensive Retrofit, Ordnance, Turbolasers], traits: [Droid], aliases: [Recusant Light Destroyer]}
Recusant-class Support Destroyer: {kind: ship, faction: separatist, family: Recusant-class Destroyer, size: large, cost: 90, hull: 8, squadron: 3, slots: [Officer, Weapons Team, Offensive Retrofit, Offensive Retrofit, Turbolasers], traits: [Droid], aliases: [Recusant Support Destroyer]}

# Squadrons
Aggressor Assault Fighter: {kind: squadron, faction: imperial, cost: 15, hull: 5}
Black Squadron: {kind: squadron, hyperdrive: false, faction: imperial, cost: 9, hull: 3, unique: true, base: TIE Fighter Squadron}
Boba Fett: {kind: squadron, faction: imperial, cost: 24, hull: 6, unique: true, base: Firespray-31, flies: [Slave I]}
Bossk: {kind: squadron, faction: imperial, cost: 23, hull: 7, unique: true, base: YV-666, flies: [Hound's Tooth]}
Captain Jonus: {kind: squadron, hyperdrive: false, faction: imperial, cost: 16, hull: 5, unique: true, base: TIE Bomber Squadron}
Ciena Ree: {kind: squadron, hyperdrive: false, faction: imperial, cost: 17, hull: 3, unique: true, base: TIE Interceptor Squadron}
Colonel Jendon: {kind: squadron, faction: imperial, cost: 23, hull: 6, unique: true, base: Lambda-class Shuttle}
Darth Vader (Squadron): {kind: squadron, name: Darth Vader, faction: imperial, cost: 21, hull: 5, unique: true, base: TIE Advanced Squadron}
Darth Vader (TIE Defender): {kind: squadron, name: Darth Vader, faction: imperial, cost: 25, hull: 6, unique: true, base: TIE Defender Squadron}
Dengar: {kind: squadron, faction: imperial, cost: 20, hull: 4, unique: true, base: JumpMaster 5000, flies: [Punishing One]}
Firespray-31: {kind: squadron, faction: imperial, cost: 18, hull: 6}
Gamma Squadron: {kind: squadron, hyperdrive: false, faction: imperial, cost: 10, hull: 5, unique: true, base: TIE Bomber Squadron}
Gar Saxon: {kind: squadron, faction: imperial, cost: 20, hull: 7, unique: true, base: Mandalorian Gauntlet Fighter}
Hondo Ohnaka (Squadron): {kind: squadron, name: Hondo Ohnaka, faction: imperial, cost: 24, hull: 6, unique: true, base: Firespray-31, flies: [Slave I]}
Howlrunner: {kind: squadron, hyperdrive: false, faction: imperial, cost: 16, hull: 3, unique: true, base: TIE Fighter Squadron}
IG-88: {kind: squadron, faction: imperial, cost: 19, hull: 5, unique: true, base: Aggressor Assault Fighter, flies: [IG-2000]}
IG-88B: {kind: squadron, faction: imperial, cost: 19, hull: 5, unique: true, base: Aggressor Assault Fighter, flies: [IG-2000B]}
JumpMaster 5000: {kind: squadron, faction: imperial, cost: 12, hull: 4}
Lambda-class Shuttle: {kind: squadron, faction: imperial, cost: 15, hull: 6, aliases: [Lambda Shuttle]}
Maarek Stele: {kind: squadron, faction: imperial, cost: 21, hull: 6, unique: true, base: TIE Defender Squadron}
Major Rhymer: {kind: squadron, hyperdrive: false, faction: imperial, cost: 16, hull: 5, unique: true, base: TIE Bomber Squadron}
Mandalorian Gauntlet Fighter: {kind: squadron, faction: imperial, cost: 18, hull: 7}
Mauler Mithel: {kind: squadron, hyperdrive: false, faction: imperial, cost: 15, hull: 3, unique: true, base: TIE Fighter Squadron, aliases: [Mauler Mithal]}
Moralo Eval: {kind: squadron, faction: imperial, cost: 22, hull: 7, unique: true, base: YV-666}
Morna Kee: {kind: squadron, faction: imperial, cost: 27, hull: 8, unique: true, base: VT-49 Decimator}
Saber Squadron: {kind: squadron, hyperdrive: false, faction: imperial, cost: 12, hull: 3, unique: true, base: TIE Interceptor Squadron}
Soontir Fel: {kind: squadron, hyperdrive: false, faction: imperial, cost: 18, hull: 3, unique: true, base: TIE Interceptor Squadron}
Tel Trevura: {kind: squadron, faction: imperial, cost: 17, hull: 4, unique: true, base: JumpMaster 5000}
Tempest Squadron: {kind: squadron, faction: imperial, cost: 13, hull: 5, unique: true, base: TIE Advanced Squadron}
TIE Advanced Squadron: {kind: squadron, faction: imperial, cost: 12, hull: 5}
TIE Bomber Squadron: {kind: squadron, hyperdrive: false, faction: imperial, cost: 9, hull: 5}
TIE Defender Squadron: {kind: squadron, faction: imperial, cost: 16, hull: 6}
TIE Fighter Squadron: {kind: squadron, hyperdrive: false, faction: imperial, cost: 8, hull: 3}
TIE Interceptor Squadron: {kind: squadron, hyperdrive: false, faction: imperial, cost: 11, hull: 3}
TIE Phantom Squadron: {kind: squadron, faction: imperial, cost: 14, hull: 4}
Valen Rudor: {kind: squadron, hyperdrive: false, faction: imperial, cost: 13, hull: 3, unique: true, base: TIE Fighter Squadron}
VT-49 Decimator: {kind: squadron, faction: imperial, cost: 22, hull: 8}
Vult Skerris: {kind: squadron, hyperdrive: false, faction: imperial, cost: 18, hull: 3, unique: true, base: TIE Interceptor Squadron}
Whisper: {kind: squadron, faction: imperial, cost: 18, hull: 4, unique: true, base: TIE Phantom Squadron}
YV-666: {kind: squadron, faction: imperial, cost: 15, hull: 7}
Zertik Strom: {kind: squadron, faction: imperial, cost: 15, hull: 5, unique: true, base: TIE Advanced Squadron}
A-wing Squadron: {kind: squadron, faction: rebel, cost: 11, hull: 4}
B-wing Squadron: {kind: squadron, faction: rebel, cost: 14, hull: 5}
Biggs Darklighter: {kind: squadron, faction: rebel, cost: 19, hull: 5, unique: true, base: X-wing Squadron}
Corran Horn: {kind: squadron, faction: rebel, cost: 22, hull: 5, unique: true, base: E-wing Squadron}
Dagger Squadron: {kind: squadron, faction: rebel, cost: 15, hull: 5, unique: true, base: B-wing Squadron}
Dash Rendar: {kind: squadron, faction: rebel, cost: 24, hull: 6, unique: true, base: YT-2400, flies: [Outrider]}
Dutch Vander: {kind: squadron, faction: rebel, cost: 16, hull: 6, unique: true, base: Y-wing Squadron}
E-wing Squadron: {kind: squadron, faction: rebel, cost: 14, hull: 5}
Fenn Rau: {kind: squadron, faction: rebel, cost: 24, hull: 7, unique: true, flies: [Mandalorian Gauntlet Fighter]}
Gold Squadron: {kind: squadron, faction: rebel, cost: 12, hull: 6, unique: true, base: Y-wing Squadron}
Green Squadron: {kind: squadron, faction: rebel, cost: 12, hull: 4, unique: true, base: A-wing Squadron}
Han Solo: {kind: squadron, faction: rebel, cost: 26, hull: 7, unique: true, base: YT-1300, flies: [Millennium Falcon]}
Hera Syndulla: {kind: squadron, faction: rebel, cost: 28, hull: 8, unique: true, base: VCX-100 Freighter, flies: [Ghost]}
Hera Syndulla (X-wing): {kind: squadron, name: Hera Syndulla, faction: rebel, cost: 23, hull: 5, unique: true, base: X-wing Squadron}
HWK-290: {kind: squadron, faction: rebel, cost: 12, hull: 4}
Jan Ors: {kind: squadron, faction: rebel, cost: 19, hull: 4, unique: true, base: HWK-290, flies: [Moldy Crow]}
Kanan Jarrus: {kind: squadron, faction: rebel, cost: 19, hull: 4, unique: true, base: HWK-290}
Ketsu Onyo: {kind: squadron, faction: rebel, cost: 22, hull: 4, unique: true, base: Lancer-class Pursuit Craft, flies: [Shadow Caster]}
Keyan Farlander: {kind: squadron, faction: rebel, cost: 18, hull: 5, unique: true, base: B-wing Squadron}
Lancer-class Pursuit Craft: {kind: squadron, faction: rebel, cost: 14, hull: 4, aliases: [Lancer Pursuit Craft]}
Lando Calrissian (Squadron): {kind: squadron, name: Lando Calrissian, faction: rebel, cost: 24, hull: 7, unique: true, base: YT-1300, flies: [Millennium Falcon]}
Lieutenant Blount: {kind: squadron, faction: rebel, cost: 14, hull: 3, unique: true, base: Z-95 Headhunter Squadron}
Luke Skywalker: {kind: squadron, faction: rebel, cost: 20, hull: 5, unique: true, base: X-wing Squadron}
Malee Hurra: {kind: squadron, faction: rebel, cost: 21, hull: 6, unique: true, base: Scurrg H-6 Bomber}
Mart Mattin: {kind: squadron, faction: rebel, cost: 22, hull: 6, unique: true, base: YT-2400, flies: [Sato's Hammer]}
Norra Wexley: {kind: squadron, faction: rebel, cost: 17, hull: 6, unique: true, base: Y-wing Squadron}
Nym: {kind: squadron, faction: rebel, cost: 21, hull: 6, unique: true, base: Scurrg H-6 Bomber, flies: [Havoc]}
Rogue Squadron: {kind: squadron, faction: rebel, cost: 14, hull: 5, unique: true, base: X-wing Squadron}
Scurrg H-6 Bomber: {kind: squadron, faction: rebel, cost: 16, hull: 6}
Shara Bey: {kind: squadron, faction: rebel, cost: 17, hull: 4, unique: true, base: A-wing Squadron}
Ten Numb: {kind: squadron, faction: rebel, cost: 19, hull: 5, unique: true, base: B-wing Squadron}
Tycho Celchu: {kind: squadron, faction: rebel, cost: 16, hull: 4, unique: true, base: A-wing Squadron}
VCX-100 Freighter: {kind: squadron, faction: rebel, cost: 15, hull: 8}
Wedge Antilles (Squadron): {kind: squadron, name: Wedge Antilles, faction: rebel, cost: 19, hull: 5, unique: true, base: X-wing Squadron}
X-wing Squadron: {kind: squadron, faction: rebel, cost: 13, hull: 5}
Y-wing Squadron: {kind: squadron, faction: rebel, cost: 10, hull: 6}
YT-1300: {kind: squadron, faction: rebel, cost: 13, hull: 7}
YT-2400: {kind: squadron, faction: rebel, cost: 16, hull: 6}
Z-95 Headhunter Squadron: {kind: squadron, faction: rebel, cost: 7, hull: 3}
Ahsoka Tano (Squadron): {kind: squadron, name: Ahsoka Tano, faction: republic, cost: 23, hull: 4, unique: true, base: Delta-7 Aethersprite Squadron}
Anakin Skywalker (BTL-B): {kind: squadron, name: Anakin Skywalker, faction: republic, cost: 18, hull: 6, unique: true, base: BTL-B Y-wing Squadron}
Anakin Skywalker (Delta-7): {kind: squadron, name: Anakin Skywalker, faction: republic, cost: 24, hull: 4, unique: true, base: Delta-7 Aethersprite Squadron}
ARC-170 Starfighter Squadron: {kind: squadron, faction: republic, cost: 15, hull: 7, aliases: [ARC-170]}
Axe: {kind: squadron, faction: republic, cost: 17, hull: 5, unique: true, base: V-19 Torrent Squadron}
BTL-B Y-wing Squadron: {kind: squadron, faction: republic, cost: 10, hull: 6, aliases: [BTL-B]}
Delta-7 Aethersprite Squadron: {kind: squadron, faction: republic, cost: 17, hull: 4, aliases: [Delta-7]}
Kickback: {kind: squadron, faction: republic, cost: 16, hull: 5, unique: true, base: V-19 Torrent Squadron}
Kit Fisto: {kind: squadron, faction: republic, cost: 24, hull: 4, unique: true, base: Delta-7 Aethersprite Squadron}
Luminara Unduli (Squadron): {kind: squadron, name: Luminara Unduli, faction: republic, cost: 23, hull: 4, unique: true, base: Delta-7 Aethersprite Squadron}
Matchstick: {kind: squadron, faction: republic, cost: 16, hull: 6, unique: true, base: BTL-B Y-wing Squadron}
Odd Ball: {kind: squadron, faction: republic, cost: 20, hull: 7, unique: true, base: ARC-170 Starfighter Squadron}
Plo Koon (Squadron): {kind: squadron, name: Plo Koon, faction: republic, cost: 24, hull: 4, unique: true, base: Delta-7 Aethersprite Squadron}
V-19 Torrent Squadron: {kind: squadron, faction: republic, cost: 12, hull: 5, aliases: [V-19]}
Baktoid Prototypes: {kind: squadron, faction: separatist, cost: 16, hull: 4, unique: true, base: Hyena-class Droid Bomber Squadron}
Belbullab-22 Starfighter Squadron: {kind: squadron, faction: separatist, cost: 15, hull: 5, aliases: [Belbullab-22]}
DBS-404: {kind: squadron, faction: separatist, cost: 17, hull: 4, unique: true, base: Hyena-class Droid Bomber Squadron}
DFS-311: {kind: squadron, faction: separatist, cost: 16, hull: 3, unique: true, base: Vulture-class Droid Fighter Squadron}
DIS-T81: {kind: squadron, faction: separatist, cost: 17, hull: 3, unique: true, base: Droid Tri-Fighter Squadron}
Droid Tri-Fighter Squadron: {kind: squadron, faction: separatist, cost: 11, hull: 3, aliases: [Tri-Fighter]}
General Grievous (Squadron): {kind: squadron, name: General Grievous, faction: separatist, cost: 22, hull: 5, unique: true, base: Belbullab-22 Starfighter Squadron}
Haor Chall Prototypes: {kind: squadron, faction: separatist, cost: 16, hull: 3, unique: true, base: Vulture-class Droid Fighter Squadron}
Hyena-class Droid Bomber Squadron: {kind: squadron, faction: separatist, cost: 11, hull: 4, aliases: [Hyena Droid Bomber, Hyena]}
Jango Fett: {kind: squadron, faction: separatist, cost: 22, hull: 6, unique: true, flies: [Slave I, Firespray-31]}
Phlac-Arphocc Prototypes: {kind: squadron, faction: separatist, cost: 18, hull: 3, unique: true, base: Droid Tri-Fighter Squadron}
Vulture-class Droid Fighter Squadron: {kind: squadron, faction: separatist, cost: 8, hull: 3, aliases: [Vulture Droid Fighter, Vulture]}
Wat Tambor (Squadron): {kind: squadron, name: Wat Tambor, faction: separatist, cost: 18, hull: 5, unique: true, base: Belbullab-22 Starfighter Squadron}

# Upgrades
Advanced Projectors: {kind: upgrade, slots: [Defensive Retrofit], cost: 6}
Cluster Bombs: {kind: upgrade, slots: [Defensive Retrofit], cost: 5, discard: true}
Early Warning System: {kind: upgrade, slots: [Defensive Retrofit], cost: 7}
Electronic Countermeasures: {kind: upgrade, slots: [Defensive Retrofit], cost: 7}
Reactive Gunnery: {kind: upgrade, slots: [Defensive Retrofit], cost: 4}
Redundant Shields: {kind: upgrade, slots: [Defensive Retrofit], cost: 8, modification: true}
Reinforced Blast Doors: {kind: upgrade, slots: [Defensive Retrofit], cost: 5, discard: true}
Thermal Shields: {kind: upgrade, slots: [Defensive Retrofit], cost: 5, factions: [republic, separatist], sizes: [medium, large]}
G-8 Experimental Projector: {kind: upgrade, slots: [Experimental Retrofit], cost: 8, unique: true}
G7-X Grav Well Projector: {kind: upgrade, slots: [Experimental Retrofit], cost: 2}
Grav Shift Reroute: {kind: upgrade, slots: [Experimental Retrofit], cost: 2, unique: true}
Targeting Scrambler: {kind: upgrade, slots: [Experimental Retrofit], cost: 5}
All Fighters, Follow Me!: {kind: upgrade, slots: [Fleet Command], cost: 5, discard: true, unique: true}
Entrapment Formation!: {kind: upgrade, slots: [Fleet Command], cost: 5, discard: true, unique: true}
Hot Landing: {kind: upgrade, slots: [Fleet Command], cost: 3, factions: [republic, separatist], unique: true}
Intensify Firepower!: {kind: upgrade, slots: [Fleet Command], cost: 6, discard: true, unique: true}
Jedi Hostage: {kind: upgrade, slots: [Fleet Command], cost: 3, faction: separatist, unique: true}
Mercy Mission: {kind: upgrade, slots: [Fleet Command], cost: 5, faction: republic, unique: true}
Shields to Maximum!: {kind: upgrade, slots: [Fleet Command], cost: 6, discard: true, unique: true}
Take Evasive Action!: {kind: upgrade, slots: [Fleet Command], cost: 6, discard: true, unique: true}
Bomber Command Center: {kind: upgrade, slots: [Fleet Support], cost: 8}
Comms Net: {kind: upgrade, slots: [Fleet Support], cost: 2}
Jamming Field: {kind: upgrade, slots: [Fleet Support], cost: 2}
Munitions Resupply: {kind: upgrade, slots: [Fleet Support], cost: 3}
Parts Resupply: {kind: upgrade, slots: [Fleet Support], cost: 3}
Repair Crews: {kind: upgrade, slots: [Fleet Support], cost: 3}
Slicer Tools: {kind: upgrade, slots: [Fleet Support], cost: 7}
Heavy Ion Emplacements: {kind: upgrade, slots: [Ion Cannons], cost: 9}
Ion Cannon Batteries: {kind: upgrade, slots: [Ion Cannons], cost: 5}
High-Capacity Ion Turbines: {kind: upgrade, slots: [Ion Cannons], cost: 6, modification: true}
Leading Shots: {kind: upgrade, slots: [Ion Cannons], cost: 5}
MS-1 Ion Cannons: {kind: upgrade, slots: [Ion Cannons], cost: 2}
NK-7 Ion Cannons: {kind: upgrade, slots: [Ion Cannons], cost: 6}
Overload Pulse: {kind: upgrade, slots: [Ion Cannons], cost: 6}
Point Defense Ion Cannons: {kind: upgrade, slots: [Ion Cannons], cost: 6, sizes: [small, medium, large]}
SW-7 Ion Batteries: {kind: upgrade, slots: [Ion Cannons], cost: 5}
Advanced Transponder Net: {kind: upgrade, slots: [Offensive Retrofit], cost: 5, modification: true}
B2 Rocket Troopers: {kind: upgrade, slots: [Offensive Retrofit], cost: 7, faction: separatist}
Boosted Comms: {kind: upgrade, slots: [Offensive Retrofit], cost: 4}
Disposable Capacitors: {kind: upgrade, slots: [Offensive Retrofit], cost: 3, discard: true, sizes: [small, medium]}
Expanded Hangar Bay: {kind: upgrade, slots: [Offensive Retrofit], cost: 5, extra_squadrons: 1}
Flag Bridge: {kind: upgrade, slots: [Offensive Retrofit], cost: 0, modification: true, sizes: [medium, large], flagship_only: true, grants: [Fleet Command]}
Flak Guns: {kind: upgrade, slots: [Offensive Retrofit], cost: 3}
Hardened Bulkheads: {kind: upgrade, slots: [Offensive Retrofit], cost: 5, sizes: [large], aliases: [Hardend Bulkheads]}
Hyperspace Rings: {kind: upgrade, slots: [Offensive Retrofit], cost: 3, faction: republic}
Hyperwave Signal Boost: {kind: upgrade, slots: [Offensive Retrofit], cost: 3, faction: separatist}
Phylon Q7 Tractor Beams: {kind: upgrade, slots: [Offensive Retrofit], cost: 6, modification: true}
Point-Defense Reroute: {kind: upgrade, slots: [Offensive Retrofit], cost: 5}
Proximity Mines: {kind: upgrade, slots: [Offensive Retrofit], cost: 4, discard: true}
Quad Laser Turrets: {kind: upgrade, slots: [Offensive Retrofit], cost: 5}
Rapid Launch Bays: {kind: upgrade, slots: [Offensive Retrofit], cost: 6, discard: true}
Reserve Hangar Deck: {kind: upgrade, slots: [Offensive Retrofit], cost: 4, discard: true}
SPHA-T: {kind: upgrade, slots: [Offensive Retrofit], cost: 7, faction: republic, modification: true, ship_name_has: Star Destroyer, extra_squadrons: -2}
Adar Tallon: {kind: upgrade, slots: [Officer], cost: 10, faction: rebel, unique: true}
Adi Gallia: {kind: upgrade, slots: [Officer], cost: 3, faction: republic, unique: true}
Admiral Chiraneau: {kind: upgrade, slots: [Officer], cost: 10, faction: imperial, unique: true}
Admiral Montferrat: {kind: upgrade, slots: [Officer], cost: 5, faction: imperial, unique: true, discard: true}
Admiral Ozzel (Officer): {kind: upgrade, name: Admiral Ozzel, slots: [Officer], cost: 2, faction: imperial, unique: true}
Admiral Titus: {kind: upgrade, slots: [Officer], cost: 2, faction: imperial, unique: true}
Agent Kallus: {kind: upgrade, slots: [Officer], cost: 3, faction: imperial, unique: true}
Ahsoka Tano: {kind: upgrade, slots: [Officer], cost: 2, faction: rebel, unique: true}
Ahsoka Tano (Republic): {kind: upgrade, name: Ahsoka Tano, slots: [Officer], cost: 6, faction: republic, unique: true}
Asajj Ventress: {kind: upgrade, slots: [Officer], cost: 2, faction: separatist, unique: true}
Bail Organa: {kind: upgrade, slots: [Officer], cost: 7, faction: rebel, unique: true, sizes: [medium, large], withdrawn: true}
Barriss Offee: {kind: upgrade, slots: [Officer], cost: 6, faction: republic, unique: true}
Captain Brunson: {kind: upgrade, slots: [Officer], cost: 9, faction: imperial, unique: true}
Captain Needa: {kind: upgrade, slots: [Officer], cost: 2, faction: imperial, unique: true}
Captain Rex: {kind: upgrade, slots: [Officer], cost: 5, faction: rebel, unique: true}
Chart Officer: {kind: upgrade, slots: [Officer], cost: 2, discard: true}
Clone Captain Silver: {kind: upgrade, slots: [Officer], cost: 4, faction: republic, unique: true}
Clone Captain Zak: {kind: upgrade, slots: [Officer], cost: 5, faction: republic, unique: true}
Clone Commander Wolffe: {kind: upgrade, slots: [Officer], cost: 6, faction: republic, unique: true}
Clone Navigation Officer: {kind: upgrade, slots: [Officer], cost: 4, faction: republic}
Commandant Aresko: {kind: upgrade, slots: [Officer], cost: 7, faction: imperial, unique: true}
Commander Beck: {kind: upgrade, slots: [Officer], cost: 3, faction: imperial, unique: true}
Commander Gherant: {kind: upgrade, slots: [Officer], cost: 2, faction: imperial, unique: true, discard: true}
Commander Vanto: {kind: upgrade, slots: [Officer], cost: 7, faction: imperial, unique: true}
Commander Woldar: {kind: upgrade, slots: [Officer], cost: 4, faction: imperial, unique: true}
Damage Control Officer: {kind: upgrade, slots: [Officer], cost: 3}
Darth Vader (Officer): {kind: upgrade, name: Darth Vader, slots: [Officer], cost: 4, faction: imperial, unique: true, listed_at: [1, 4]}
Defense Liaison: {kind: upgrade, slots: [Officer], cost: 3}
Director Isard: {kind: upgrade, slots: [Officer], cost: 3, faction: imperial, unique: true}
Director Krennic: {kind: upgrade, slots: [Officer], cost: 8, faction: imperial, unique: true}
Emperor Palpatine (Officer): {kind: upgrade, name: Emperor Palpatine, slots: [Officer], cost: 3, faction: imperial, unique: true}
Engineering Captain: {kind: upgrade, slots: [Officer], cost: 6}
Expert Shield Tech: {kind: upgrade, slots: [Officer], cost: 5}
Ezra Bridger: {kind: upgrade, slots: [Officer], cost: 3, faction: rebel, unique: true, discard: true}
Flight Commander: {kind: upgrade, slots: [Officer], cost: 3}
General Draven: {kind: upgrade, slots: [Officer], cost: 3, faction: rebel, unique: true}
Governor Pryce: {kind: upgrade, slots: [Officer], cost: 6, faction: imperial, unique: true}
Hondo Ohnaka (Officer): {kind: upgrade, name: Hondo Ohnaka, slots: [Officer], cost: 2, unique: true, discard: true}
Iden Versio: {kind: upgrade, slots: [Officer], cost: 6, faction: imperial, unique: true, discard: true}
Instructor Goran: {kind: upgrade, slots: [Officer], cost: 7, faction: imperial, unique: true}
Intel Officer: {kind: upgrade, slots: [Officer], cost: 7}
Kyrsta Agate (Officer): {kind: upgrade, name: Kyrsta Agate, slots: [Officer], cost: 5, faction: rebel, unique: true}
Lando Calrissian (Officer): {kind: upgrade, name: Lando Calrissian, slots: [Officer], cost: 4, faction: rebel, unique: true, discard: true, aliases: [Lando Carissian]}
Leia Organa (Officer): {kind: upgrade, name: Leia Organa, slots: [Officer], cost: 3, faction: rebel, unique: true}
Lira Wessex: {kind: upgrade, slots: [Officer], cost: 2, faction: imperial, unique: true}
Major Derlin: {kind: upgrade, slots: [Officer], cost: 7, faction: rebel, unique: true}
Minister Tua: {kind: upgrade, slots: [Officer], cost: 2, faction: imperial, unique: true, grants: [Defensive Retrofit]}
Navigation Officer: {kind: upgrade, slots: [Officer], cost: 6}
Passel Argente: {kind: upgrade, slots: [Officer], cost: 6, faction: separatist, unique: true}
Raymus Antilles: {kind: upgrade, slots: [Officer], cost: 7, faction: rebel, unique: true, aliases: [Ray Antilles]}
Reeva Demesne: {kind: upgrade, slots: [Officer], cost: 4, faction: imperial, unique: true}
Rune Haako: {kind: upgrade, slots: [Officer], cost: 4, faction: separatist, unique: true}
Sabine Wren: {kind: upgrade, slots: [Officer], cost: 4, faction: rebel, unique: true, discard: true}
San Hill: {kind: upgrade, slots: [Officer], cost: 3, faction: separatist, unique: true}
Shu Mai: {kind: upgrade, slots: [Officer], cost: 4, faction: separatist, unique: true}
Skilled First Officer: {kind: upgrade, slots: [Officer], cost: 1, discard: true}
Strategic Adviser: {kind: upgrade, slots: [Officer], cost: 4, unique: true, sizes: [large], withdrawn: true}
Support Officer: {kind: upgrade, slots: [Officer], cost: 2, discard: true}
T-series Tactical Droid: {kind: upgrade, slots: [Officer], cost: 4, faction: separatist}
Tactical Expert: {kind: upgrade, slots: [Officer], cost: 6}
Taskmaster Grint: {kind: upgrade, slots: [Officer], cost: 5, faction: imperial, unique: true}
The Grand Inquisitor: {kind: upgrade, slots: [Officer], cost: 4, faction: imperial, unique: true}
TI-99: {kind: upgrade, slots: [Officer], cost: 4, faction: separatist, unique: true}
Tikkes: {kind: upgrade, slots: [Officer], cost: 2, faction: separatist, unique: true}
Toryn Farr: {kind: upgrade, slots: [Officer], cost: 7, faction: rebel, unique: true}
Veteran Captain: {kind: upgrade, slots: [Officer], cost: 2, discard: true}
Walex Blissex: {kind: upgrade, slots: [Officer], cost: 5, faction: rebel, unique: true, discard: true}
Wat Tambor (Officer): {kind: upgrade, name: Wat Tambor, slots: [Officer], cost: 9, faction: separatist, unique: true}
Weapons Liaison: {kind: upgrade, slots: [Officer], cost: 3}
Wedge Antilles (Officer): {kind: upgrade, name: Wedge Antilles, slots: [Officer], cost: 4, faction: rebel, unique: true}
Wing Commander: {kind: upgrade, slots: [Officer], cost: 6}
Wulff Yularen: {kind: upgrade, slots: [Officer], cost: 7, faction: imperial, unique: true}
Assault Concussion Missiles: {kind: upgrade, slots: [Ordnance], cost: 5}
Assault Proton Torpedoes: {kind: upgrade, slots: [Ordnance], cost: 4}
Expanded Launchers: {kind: upgrade, slots: [Ordnance], cost: 8, modification: true}
External Racks: {kind: upgrade, slots: [Ordnance], cost: 4, discard: true}
Flechette Torpedoes: {kind: upgrade, slots: [Ordnance], cost: 3}
Ordnance Pods: {kind: upgrade, slots: [Ordnance], cost: 3, sizes: [medium, large]}
Rapid Reload: {kind: upgrade, slots: [Ordnance], cost: 4, modification: true}
Wide-Area Barrage: {kind: upgrade, slots: [Ordnance], cost: 2}
Magnite Crystal Tractor Beam Array: {kind: upgrade, slots: [Superweapon], cost: 10, faction: rebel, family: Starhawk-class Battleship}
Orbital Bombardment Particle Cannons: {kind: upgrade, slots: [Superweapon], cost: 5, faction: imperial, modification: true, family: Onager-class Star Destroyer}
Superheavy Composite Beam Turbolasers: {kind: upgrade, slots: [Superweapon], cost: 7, faction: imperial, modification: true, family: Onager-class Star Destroyer}
Auxiliary Shields Team: {kind: upgrade, slots: [Support Team], cost: 3}
Battle Droid Reserves: {kind: upgrade, slots: [Support Team], cost: 4, faction: separatist, trait: Droid}
Engine Techs: {kind: upgrade, slots: [Support Team], cost: 8}
Engineering Team: {kind: upgrade, slots: [Support Team], cost: 3}
Fighter Coordination Team: {kind: upgrade, slots: [Support Team], cost: 3}
Medical Team: {kind: upgrade, slots: [Support Team], cost: 1, discard: true}
Nav Team: {kind: upgrade, slots: [Support Team], cost: 4}
Projection Experts: {kind: upgrade, slots: [Support Team], cost: 6}
DBY-827 Heavy Turbolasers: {kind: upgrade, slots: [Turbolasers], cost: 3}
Dual Turbolaser Turrets: {kind: upgrade, slots: [Turbolasers], cost: 4, modification: true}
Enhanced Armament: {kind: upgrade, slots: [Turbolasers], cost: 10, modification: true}
H9 Turbolasers: {kind: upgrade, slots: [Turbolasers], cost: 8, modification: true}
Heavy Fire Zone: {kind: upgrade, slots: [Turbolasers], cost: 2}
Heavy Turbolaser Turrets: {kind: upgrade, slots: [Turbolasers], cost: 4}
Linked Turbolaser Towers: {kind: upgrade, slots: [Turbolasers], cost: 7}
Quad Battery Turrets: {kind: upgrade, slots: [Turbolasers], cost: 5, modification: true}
Quad Turbolaser Cannons: {kind: upgrade, slots: [Turbolasers], cost: 10, modification: true}
Slaved Turrets: {kind: upgrade, slots: [Turbolasers], cost: 6, modification: true}
Spinal Armament: {kind: upgrade, slots: [Turbolasers], cost: 9, modification: true}
Swivel-Mount Batteries: {kind: upgrade, slots: [Turbolasers], cost: 8, factions: [republic, separatist], modification: true}
Turbolaser Reroute Circuits: {kind: upgrade, slots: [Turbolasers], cost: 7}
XI7 Turbolasers: {kind: upgrade, slots: [Turbolasers], cost: 6, aliases: [X17 Turbolasers]}
XX-9 Turbolasers: {kind: upgrade, slots: [Turbolasers], cost: 2}
Boarding Engineers: {kind: upgrade, slots: [Weapons Team, Offensive Retrofit], cost: 2, discard: true}
Boarding Troopers: {kind: upgrade, slots: [Weapons Team, Offensive Retrofit], cost: 3, discard: true}
Cham Syndulla: {kind: upgrade, slots: [Weapons Team, Offensive Retrofit], cost: 5, faction: rebel, unique: true, discard: true}
Darth Vader (Weapons Team): {kind: upgrade, name: Darth Vader, slots: [Weapons Team, Offensive Retrofit], cost: 3, faction: imperial, unique: true, discard: true}
Jyn Erso: {kind: upgrade, slots: [Weapons Team, Offensive Retrofit], cost: 4, faction: rebel, unique: true, discard: true}
Shriv Suurgav: {kind: upgrade, slots: [Weapons Team, Offensive Retrofit], cost: 4, faction: rebel, unique: true, discard: true}
Caitken and Shollan: {kind: upgrade, slots: [Weapons Team], cost: 6, faction: rebel, unique: true}
Clone Gunners: {kind: upgrade, slots: [Weapons Team], cost: 4, faction: republic, trait: Clone}
Fire-Control Team: {kind: upgrade, slots: [Weapons Team], cost: 2}
Flight Controllers: {kind: upgrade, slots: [Weapons Team], cost: 6}
Gunnery Chief Varnillian: {kind: upgrade, slots: [Weapons Team], cost: 6, faction: imperial, unique: true}
Gunnery Team: {kind: upgrade, slots: [Weapons Team], cost: 7}
Local Fire Control: {kind: upgrade, slots: [Weapons Team], cost: 4}
Ordnance Experts: {kind: upgrade, slots: [Weapons Team], cost: 4}
Ruthless Strategists: {kind: upgrade, slots: [Weapons Team], cost: 4}
Sensor Team: {kind: upgrade, slots: [Weapons Team], cost: 5}
Veteran Gunners: {kind: upgrade, slots: [Weapons Team], cost: 5}
Weapons Battery Techs: {kind: upgrade, slots: [Weapons Team], cost: 4}

# Titles
Admonition: {kind: title, cost: 10, faction: rebel, unique: true, family: MC30c Frigate}
Amity: {kind: title, cost: 6, faction: rebel, unique: true, family: Starhawk-class Battleship, ship_name_has: Mark I}
Annihilator: {kind: title, cost: 8, faction: imperial, unique: true, family: Star Dreadnought}
Aspiration: {kind: title, cost: 3, faction: rebel, unique: true, family: MC75 Cruiser}
Avenger: {kind: title, cost: 5, faction: imperial, unique: true, family: Imperial-class Star Destroyer}
Beast of Burden: {kind: title, cost: 6, faction: separatist, unique: true, family: Hardcell-class}
Bright Hope: {kind: title, cost: 2, faction: rebel, unique: true, family: GR-75 Transports}
Cataclysm: {kind: title, cost: 5, faction: imperial, unique: true, family: Onager-class Star Destroyer}
Centicore: {kind: title, cost: 3, faction: imperial, unique: true, family: Arquitens-class Cruiser}
Chimaera: {kind: title, cost: 4, faction: imperial, unique: true, family: Imperial-class Star Destroyer, grants: [Fleet Command]}
Concord: {kind: title, cost: 12, faction: rebel, unique: true, family: Starhawk-class Battleship, ship_name_has: Mark I}
Corrupter: {kind: title, cost: 3, faction: imperial, unique: true, family: Victory-class Star Destroyer}
Corvus: {kind: title, cost: 2, faction: imperial, unique: true, family: Raider-class Corvette}
Defiance: {kind: title, cost: 5, faction: rebel, unique: true, family: MC80 Home One type}
Demolisher: {kind: title, cost: 10, faction: imperial, unique: true, family: Gladiator-class Star Destroyer}
Devastator: {kind: title, cost: 10, faction: imperial, unique: true, family: Imperial-class Star Destroyer}
Dodonna's Pride: {kind: title, cost: 4, faction: rebel, unique: true, family: CR90 Corvette}
Dominator: {kind: title, cost: 7, faction: imperial, unique: true, family: Victory-class Star Destroyer}
Eclipse: {kind: title, cost: 3, faction: imperial, unique: true, family: Star Dreadnought}
Endeavor: {kind: title, cost: 4, faction: rebel, unique: true, family: MC80 Liberty type}
Executor: {kind: title, cost: 2, faction: imperial, unique: true, family: Star Dreadnought}
FB-88: {kind: title, cost: 4, faction: republic, unique: true, family: Pelta-class Frigate}
Foreman's Labor: {kind: title, cost: 5, faction: separatist, unique: true, family: Hardcell-class}
Foresight: {kind: title, cost: 10, faction: rebel, unique: true, family: MC30c Frigate}
Gallant Haven: {kind: title, cost: 8, faction: rebel, unique: true, family: Assault Frigate Mark II}
Garel's Honor: {kind: title, cost: 4, faction: rebel, unique: true, family: Hammerhead Corvette}
Gilded Aegis: {kind: title, cost: 5, faction: separatist, unique: true, family: Recusant-class Destroyer}
Hand of Justice: {kind: title, cost: 2, faction: imperial, unique: true, family: Arquitens-class Cruiser}
Harrow: {kind: title, cost: 3, faction: imperial, unique: true, family: Victory-class Star Destroyer, grants: [Support Team]}
Home One: {kind: title, cost: 5, faction: rebel, unique: true, family: MC80 Home One type}
Impetuous: {kind: title, cost: 4, faction: imperial, unique: true, family: Raider-class Corvette}
Implacable: {kind: title, cost: 4, faction: republic, unique: true, family: Acclamator-class Assault Ship}
Independence: {kind: title, cost: 8, faction: rebel, unique: true, family: MC80 Home One type}
Insidious: {kind: title, cost: 3, faction: imperial, unique: true, family: Gladiator-class Star Destroyer}
Instigator: {kind: title, cost: 4, faction: imperial, unique: true, family: Raider-class Corvette}
Interdictor: {kind: title, cost: 3, faction: imperial, unique: true, family: Interdictor}
Invincible: {kind: title, cost: 5, faction: separatist, unique: true, family: Providence-class, grants: [Defensive Retrofit]}
Invisible Hand: {kind: title, cost: 8, faction: separatist, unique: true, family: Providence-class}
Jaina's Light: {kind: title, cost: 5, faction: rebel, unique: true, family: CR90 Corvette}
Liberator: {kind: title, cost: 2, faction: rebel, unique: true, family: CR90 Corvette, grants: [Fleet Command]}
Liberty: {kind: title, cost: 3, faction: rebel, unique: true, family: MC80 Liberty type}
Lucid Voice: {kind: title, cost: 6, faction: separatist, unique: true, family: Providence-class}
Mon Calamari Exodus Fleet: {kind: title, cost: 5, faction: rebel, ship_name_has: MC}
Mon Karren: {kind: title, cost: 6, faction: rebel, unique: true, family: MC80 Liberty type}
Nevoota Bee: {kind: title, cost: 5, faction: republic, unique: true, family: Acclamator-class Assault Ship}
Nova Defiant: {kind: title, cost: 4, faction: separatist, unique: true, family: Recusant-class Destroyer}
Paragon: {kind: title, cost: 5, faction: rebel, unique: true, family: Assault Frigate Mark II}
Patriot Fist: {kind: title, cost: 6, faction: separatist, unique: true, family: Recusant-class Destroyer}
Phoenix Home: {kind: title, cost: 3, faction: rebel, unique: true, family: Pelta-class Ship, grants: [Officer]}
Profundity: {kind: title, cost: 7, faction: rebel, unique: true, family: MC75 Cruiser}
Pursuant: {kind: title, cost: 2, faction: imperial, unique: true, discard: true, family: Quasar Fire-class Cruiser-Carrier}
Quantum Storm: {kind: title, cost: 1, faction: rebel, unique: true, family: GR-75 Transports}
Radiant VII: {kind: title, cost: 1, faction: republic, unique: true, family: Consular-class Cruiser, grants: [Fleet Support], forbids: [Turbolasers, Ordnance]}
Rakehell: {kind: title, cost: 4, faction: imperial, unique: true, family: Onager-class Star Destroyer}
Ravager: {kind: title, cost: 4, faction: imperial, unique: true, family: Star Dreadnought}
Redemption: {kind: title, cost: 5, faction: rebel, unique: true, family: Nebulon-B Frigate}
Relentless: {kind: title, cost: 3, faction: imperial, unique: true, family: Imperial-class Star Destroyer}
Resolute: {kind: title, cost: 4, faction: republic, unique: true, family: Venator-class Star Destroyer}
Sa Nalaor: {kind: title, cost: 5, faction: separatist, unique: true, family: Munificent-class Frigate}
Salvation: {kind: title, cost: 7, faction: rebel, unique: true, family: Nebulon-B Frigate}
Seventh Fleet Star Destroyer: {kind: title, cost: 5, faction: imperial, ship_name_has: Star Destroyer}
Sovereign: {kind: title, cost: 4, faction: imperial, unique: true, family: Imperial-class Star Destroyer}
Squall: {kind: title, cost: 7, faction: imperial, unique: true, family: Quasar Fire-class Cruiser-Carrier}
Stronghold: {kind: title, cost: 3, faction: imperial, unique: true, family: Quasar Fire-class Cruiser-Carrier}
Sunder: {kind: title, cost: 10, faction: imperial, unique: true, discard: true, family: Onager-class Star Destroyer}
Suppressor: {kind: title, cost: 4, faction: imperial, unique: true, family: Gozanti-class Cruiser}
Swift Return: {kind: title, cost: 3, faction: republic, unique: true, family: Consular-class Cruiser}
Tantive IV: {kind: title, cost: 3, faction: rebel, unique: true, family: CR90 Corvette}
Task Force Antilles: {kind: title, cost: 3, faction: rebel, family: Hammerhead Corvette}
Task Force Organa: {kind: title, cost: 1, faction: rebel, family: Hammerhead Corvette}
TB-73: {kind: title, cost: 5, faction: republic, unique: true, family: Pelta-class Frigate}
Tide of Progress XII: {kind: title, cost: 2, faction: separatist, unique: true, family: Munificent-class Frigate}
Tranquility: {kind: title, cost: 7, faction: republic, unique: true, family: Venator-class Star Destroyer}
Triumphant: {kind: title, cost: 5, faction: republic, unique: true, family: Venator-class Star Destroyer}
Unity: {kind: title, cost: 10, faction: rebel, unique: true, family: Starhawk-class Battleship}
Vanguard: {kind: title, cost: 4, faction: rebel, unique: true, family: Nebulon-B Frigate, grants: [Weapons Team]}
Vector: {kind: title, cost: 2, faction: imperial, unique: true, family: Gozanti-class Cruiser}
Warlord: {kind: title, cost: 8, faction: imperial, unique: true, family: Victory-class Star Destroyer}
Yavaris: {kind: title, cost: 5, faction: rebel, unique: true, family: Nebulon-B Frigate}

# Admirals
Admiral Ackbar: {kind: admiral, cost: 38, faction: rebel}
Admiral Konstantine: {kind: admiral, cost: 23, faction: imperial}
Admiral Motti: {kind: admiral, cost: 24, faction: imperial}
Admiral Ozzel (Commander): {kind: admiral, name: Admiral Ozzel, cost: 20, faction: imperial}
Admiral Piett: {kind: admiral, cost: 22, faction: imperial}
Admiral Raddus: {kind: admiral, cost: 26, faction: rebel}
Admiral Screed: {kind: admiral, cost: 24, faction: imperial}
Admiral Sloane: {kind: admiral, cost: 24, faction: imperial}
Admiral Tarkin: {kind: admiral, cost: 30, faction: republic}
Admiral Trench: {kind: admiral, cost: 32, faction: separatist}
Admiral Yularen: {kind: admiral, cost: 24, faction: republic}
Anakin Skywalker (Commander): {kind: admiral, name: Anakin Skywalker, cost: 27, faction: republic}
Bail Organa (Commander): {kind: admiral, name: Bail Organa, cost: 28, faction: republic}
Commander Sato: {kind: admiral, cost: 27, faction: rebel}
Count Dooku: {kind: admiral, cost: 27, faction: separatist}
Darth Vader (Commander): {kind: admiral, name: Darth Vader, cost: 34, faction: imperial}
Emperor Palpatine (Commander): {kind: admiral, name: Emperor Palpatine, cost: 35, faction: imperial}
Garm Bel Iblis: {kind: admiral, cost: 25, faction: rebel, aliases: [Bel Iblis]}
General Cracken: {kind: admiral, cost: 26, faction: rebel}
General Dodonna: {kind: admiral, cost: 20, faction: rebel}
General Draven (Commander): {kind: admiral, name: General Draven, cost: 20, faction: rebel}
General Grievous (Commander): {kind: admiral, name: General Grievous, cost: 20, faction: separatist}
General Madine: {kind: admiral, cost: 30, faction: rebel}
General Rieekan: {kind: admiral, cost: 34, faction: rebel}
General Romodi: {kind: admiral, cost: 28, faction: imperial}
General Tagge: {kind: admiral, cost: 25, faction: imperial}
Grand Admiral Thrawn: {kind: admiral, cost: 32, faction: imperial}
Grand Moff Tarkin: {kind: admiral, cost: 28, faction: imperial}
Kraken: {kind: admiral, cost: 30, faction: separatist}
Kyrsta Agate (Commander): {kind: admiral, name: Kyrsta Agate, cost: 25, faction: rebel}
Leia Organa (Commander): {kind: admiral, name: Leia Organa, cost: 28, faction: rebel}
Luminara Unduli (Commander): {kind: admiral, name: Luminara Unduli, cost: 25, faction: republic}
Mar Tuuk: {kind: admiral, cost: 28, faction: separatist}
Moff Jerjerrod: {kind: admiral, cost: 23, faction: imperial}
Mon Mothma: {kind: admiral, cost: 27, faction: rebel}
Obi-Wan Kenobi: {kind: admiral, cost: 22, faction: republic}
Plo Koon (Commander): {kind: admiral, name: Plo Koon, cost: 26, faction: republic}
TF-1726: {kind: admiral, cost: 26, faction: separatist}

# Objectives
Abandoned Mining Facility: {kind: objective, category: defense, token_value: 10}
Advanced Gunnery: {kind: objective, category: assault}
Asteroid Tactics: {kind: objective, category: defense}
Blockade Run: {kind: objective, category: assault, token_value: 20}
Capture the VIP: {kind: objective, category: defense, token_value: 50}
Close-Range Intel Scan: {kind: objective, category: assault, token_value: 10}
Contested Outpost: {kind: objective, category: defense, token_value: 20}
Dangerous Territory: {kind: objective, category: navigation, token_value: 15}
Doomed Station: {kind: objective, category: navigation, token_value: 20}
Fighter Ambush: {kind: objective, category: defense, token_value: 15}
Fire Lanes: {kind: objective, category: defense, token_value: 15}
Fleet Ambush: {kind: objective, category: defense}
Fleet in Being: {kind: objective, category: defense, token_value: 15}
Hyperspace Assault: {kind: objective, category: defense}
Hyperspace Migration: {kind: objective, category: navigation, token_value: 20}
Infested Fields: {kind: objective, category: navigation, token_value: 15}
Intel Sweep: {kind: objective, category: navigation}
Ion Storm: {kind: objective, category: assault, token_value: 15}
Jamming Barrier: {kind: objective, category: defense}
Navigational Hazards: {kind: objective, category: navigation, token_value: 15}
Marked for Destruction: {kind: objective, category: assault, token_value: 15}
Minefields: {kind: objective, category: navigation}
Most Wanted: {kind: objective, category: assault}
Opening Salvo: {kind: objective, category: assault}
Planetary Ion Cannon: {kind: objective, category: defense}
Precision Strike: {kind: objective, category: assault, token_value: 15}
Rift Ambush: {kind: objective, category: defense}
Rift Assault: {kind: objective, category: assault, token_value: 10}
Salvage Run: {kind: objective, category: navigation, token_value: 20}
Sensor Net: {kind: objective, category: navigation, token_value: 15}
Solar Corona: {kind: objective, category: navigation}
Station Assault: {kind: objective, category: assault, token_value: 40}
Superior Positions: {kind: objective, category: navigation, token_value: 15}
Surprise Attack: {kind: objective, category: assault}
Targeting Beacons: {kind: objective, category: assault}
Volatile Deposits: {kind: objective, category: navigation, token_value: 15}

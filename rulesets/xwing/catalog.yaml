# Names, numbers and flags from guidokessels/xwing-data v1.0.1 (MIT, Guido Kessels).
# A card with two sides is listed once. See docs/credits.md.

# Ships
A-wing: {kind: ship, size: small, attack: 2, agility: 3, hull: 2, shields: 2}
Aggressor: {kind: ship, size: large, attack: 3, agility: 3, hull: 4, shields: 4}
Alpha-class Star Wing: {kind: ship, size: small, attack: 2, agility: 2, hull: 4, shields: 3, aliases: [Star Wing]}
ARC-170: {kind: ship, size: small, attack: 2, agility: 1, hull: 6, shields: 3}
Attack Shuttle: {kind: ship, size: small, attack: 3, agility: 2, hull: 2, shields: 2}
Auzituck Gunship: {kind: ship, size: small, attack: 3, agility: 1, hull: 6, shields: 3, aliases: [Auzituck]}
B-wing: {kind: ship, size: small, attack: 3, agility: 1, hull: 3, shields: 5}
B/SF-17 Bomber: {kind: ship, size: large, attack: 2, agility: 1, hull: 9, shields: 3, aliases: [B/SF-17]}
C-ROC Cruiser: {kind: ship, size: huge, hull: 10, shields: 4}
CR90 Corvette (Aft): {kind: ship, size: huge, hull: 8, shields: 3}
CR90 Corvette (Fore): {kind: ship, size: huge, attack: 4, hull: 8, shields: 5}
E-wing: {kind: ship, size: small, attack: 3, agility: 3, hull: 2, shields: 3}
Firespray-31: {kind: ship, size: large, attack: 3, agility: 2, hull: 6, shields: 4, aliases: [Firespray]}
G-1A Starfighter: {kind: ship, size: small, attack: 3, agility: 1, hull: 4, shields: 4, aliases: [G-1A]}
Gozanti-class Cruiser: {kind: ship, size: huge, hull: 9, shields: 5}
GR-75 Medium Transport: {kind: ship, size: huge, hull: 8, shields: 4, aliases: [GR-75]}
HWK-290: {kind: ship, size: small, attack: 1, agility: 2, hull: 4, shields: 1, aliases: [HWK]}
JumpMaster 5000: {kind: ship, size: large, attack: 2, agility: 2, hull: 5, shields: 4, aliases: [JumpMaster]}
K-wing: {kind: ship, size: small, attack: 2, agility: 1, hull: 5, shields: 4}
Kihraxz Fighter: {kind: ship, size: small, attack: 3, agility: 2, hull: 4, shields: 1, aliases: [Kihraxz]}
Lambda-class Shuttle: {kind: ship, size: large, attack: 3, agility: 1, hull: 5, shields: 5, aliases: [Lambda Shuttle, Lambda]}
Lancer-class Pursuit Craft: {kind: ship, size: large, attack: 3, agility: 2, hull: 7, shields: 3, aliases: [Lancer]}
M12-L Kimogila Fighter: {kind: ship, size: small, attack: 3, agility: 1, hull: 6, shields: 2, aliases: [Kimogila]}
M3-A Interceptor: {kind: ship, size: small, attack: 2, agility: 3, hull: 2, shields: 1, aliases: [M3-A]}
Protectorate Starfighter: {kind: ship, size: small, attack: 3, agility: 3, hull: 4}
Quadjumper: {kind: ship, size: small, attack: 2, agility: 2, hull: 5}
Raider-class Corvette (Aft): {kind: ship, size: huge, hull: 8, shields: 4}
Raider-class Corvette (Fore): {kind: ship, size: huge, attack: 4, hull: 8, shields: 6}
Scurrg H-6 Bomber: {kind: ship, size: small, attack: 3, agility: 1, hull: 5, shields: 5, aliases: [Scurrg]}
Sheathipede-class Shuttle: {kind: ship, size: small, attack: 2, agility: 2, hull: 4, shields: 1, aliases: [Sheathipede]}
StarViper: {kind: ship, size: small, attack: 3, agility: 3, hull: 4, shields: 1}
T-70 X-wing: {kind: ship, size: small, attack: 3, agility: 2, hull: 3, shields: 3, aliases: [T-70]}
TIE Adv. Prototype: {kind: ship, size: small, attack: 2, agility: 3, hull: 2, shields: 2, aliases: [TIE Advanced Prototype]}
TIE Advanced: {kind: ship, size: small, attack: 2, agility: 3, hull: 3, shields: 2}
TIE Aggressor: {kind: ship, size: small, attack: 2, agility: 2, hull: 4, shields: 1}
TIE Bomber: {kind: ship, size: small, attack: 2, agility: 2, hull: 6}
TIE Defender: {kind: ship, size: small, attack: 3, agility: 3, hull: 3, shields: 3}
TIE Fighter: {kind: ship, size: small, attack: 2, agility: 3, hull: 3}
TIE Interceptor: {kind: ship, size: small, attack: 3, agility: 3, hull: 3}
TIE Phantom: {kind: ship, size: small, attack: 4, agility: 2, hull: 2, shields: 2}
TIE Punisher: {kind: ship, size: small, attack: 2, agility: 1, hull: 6, shields: 3}
TIE Reaper: {kind: ship, size: small, attack: 3, agility: 1, hull: 6, shields: 2}
TIE Silencer: {kind: ship, size: small, attack: 3, agility: 3, hull: 4, shields: 2}
TIE Striker: {kind: ship, size: small, attack: 3, agility: 2, hull: 4}
TIE/fo Fighter: {kind: ship, size: small, attack: 2, agility: 3, hull: 3, shields: 1, aliases: [TIE/fo]}
TIE/sf Fighter: {kind: ship, size: small, attack: 2, agility: 2, hull: 3, shields: 3, aliases: [TIE/sf]}
U-wing: {kind: ship, size: large, attack: 3, agility: 1, hull: 4, shields: 4}
Upsilon-class Shuttle: {kind: ship, size: large, attack: 4, agility: 1, hull: 6, shields: 6, aliases: [Upsilon Shuttle]}
VCX-100: {kind: ship, size: large, attack: 4, hull: 10, shields: 6}
VT-49 Decimator: {kind: ship, size: large, attack: 3, hull: 12, shields: 4, aliases: [VT-49, Decimator]}
X-wing: {kind: ship, size: small, attack: 3, agility: 2, hull: 3, shields: 2}
Y-wing: {kind: ship, size: small, attack: 2, agility: 1, hull: 5, shields: 3}
YT-1300: {kind: ship, size: large, attack: 3, agility: 1, hull: 8, shields: 5}
YT-2400: {kind: ship, size: large, attack: 2, agility: 2, hull: 5, shields: 5}
YV-666: {kind: ship, size: large, attack: 3, agility: 1, hull: 6, shields: 6}
Z-95 Headhunter: {kind: ship, size: small, attack: 2, agility: 2, hull: 2, shields: 2, aliases: [Z-95]}

# Pilots: rebel
Prototype Pilot: {kind: pilot, ship: A-wing, faction: rebel, skill: 1, points: 17, slots: [Missile]}
Green Squadron Pilot: {kind: pilot, ship: A-wing, faction: rebel, skill: 3, points: 19, slots: [Elite, Missile]}
Gemmer Sojan: {kind: pilot, ship: A-wing, faction: rebel, skill: 5, points: 22, unique: true, slots: [Missile]}
Arvel Crynyd: {kind: pilot, ship: A-wing, faction: rebel, skill: 6, points: 23, unique: true, slots: [Missile]}
Jake Farrell: {kind: pilot, ship: A-wing, faction: rebel, skill: 7, points: 24, unique: true, slots: [Elite, Missile]}
Tycho Celchu: {kind: pilot, ship: A-wing, faction: rebel, skill: 8, points: 26, unique: true, slots: [Elite, Missile]}
Braylen Stramm: {kind: pilot, ship: ARC-170, faction: rebel, skill: 3, points: 25, unique: true, slots: [Astromech, Crew, Torpedo]}
Thane Kyrell: {kind: pilot, ship: ARC-170, faction: rebel, skill: 4, points: 26, unique: true, slots: [Astromech, Crew, Torpedo]}
Shara Bey: {kind: pilot, ship: ARC-170, faction: rebel, skill: 6, points: 28, unique: true, slots: [Crew, Elite, Torpedo, Astromech]}
Norra Wexley: {kind: pilot, ship: ARC-170, faction: rebel, skill: 7, points: 29, unique: true, slots: [Astromech, Crew, Elite, Torpedo]}
'"Zeb" Orrelios (Attack Shuttle)': {kind: pilot, name: '"Zeb" Orrelios', ship: Attack Shuttle, faction: rebel, skill: 3, points: 18, unique: true, slots: [Crew, Turret]}
Ezra Bridger (Attack Shuttle): {kind: pilot, name: Ezra Bridger, ship: Attack Shuttle, faction: rebel, skill: 4, points: 20, unique: true, slots: [Turret, Crew, Elite]}
Sabine Wren (Attack Shuttle): {kind: pilot, name: Sabine Wren, ship: Attack Shuttle, faction: rebel, skill: 5, points: 21, unique: true, slots: [Turret, Crew, Elite]}
Hera Syndulla (Attack Shuttle): {kind: pilot, name: Hera Syndulla, ship: Attack Shuttle, faction: rebel, skill: 7, points: 22, unique: true, slots: [Elite, Turret, Crew]}
Kashyyyk Defender: {kind: pilot, ship: Auzituck Gunship, faction: rebel, skill: 1, points: 24, slots: [Crew, Crew]}
Wookiee Liberator: {kind: pilot, ship: Auzituck Gunship, faction: rebel, skill: 3, points: 26, slots: [Crew, Crew, Elite]}
Lowhhrick: {kind: pilot, ship: Auzituck Gunship, faction: rebel, skill: 5, points: 28, unique: true, slots: [Crew, Crew, Elite]}
Wullffwarro: {kind: pilot, ship: Auzituck Gunship, faction: rebel, skill: 7, points: 30, unique: true, slots: [Crew, Crew, Elite]}
Blue Squadron Pilot: {kind: pilot, ship: B-wing, faction: rebel, skill: 2, points: 22, slots: [System, Cannon, Torpedo, Torpedo]}
Dagger Squadron Pilot: {kind: pilot, ship: B-wing, faction: rebel, skill: 4, points: 24, slots: [System, Cannon, Torpedo, Torpedo]}
Nera Dantels: {kind: pilot, ship: B-wing, faction: rebel, skill: 5, points: 26, unique: true, slots: [Elite, System, Cannon, Torpedo, Torpedo]}
Ibtisam: {kind: pilot, ship: B-wing, faction: rebel, skill: 6, points: 28, unique: true, slots: [Elite, System, Cannon, Torpedo, Torpedo]}
Keyan Farlander: {kind: pilot, ship: B-wing, faction: rebel, skill: 7, points: 29, unique: true, slots: [Elite, System, Cannon, Torpedo, Torpedo]}
Ten Numb: {kind: pilot, ship: B-wing, faction: rebel, skill: 8, points: 31, unique: true, slots: [Elite, System, Cannon, Torpedo, Torpedo]}
Crimson Squadron Pilot: {kind: pilot, ship: B/SF-17 Bomber, faction: rebel, skill: 1, points: 25, slots: [Bomb, Bomb, System, Tech]}
'"Crimson Specialist"': {kind: pilot, ship: B/SF-17 Bomber, faction: rebel, skill: 4, points: 27, unique: true, slots: [Bomb, Bomb, System, Tech]}
'"Cobalt Leader"': {kind: pilot, ship: B/SF-17 Bomber, faction: rebel, skill: 6, points: 28, unique: true, slots: [Bomb, Bomb, System, Tech]}
'"Crimson Leader"': {kind: pilot, ship: B/SF-17 Bomber, faction: rebel, skill: 7, points: 29, unique: true, slots: [Bomb, Bomb, System, Tech]}
CR90 Corvette (Aft) (Pilot): {kind: pilot, name: CR90 Corvette (Aft), ship: CR90 Corvette (Aft), faction: rebel, skill: 4, points: 40, slots: [Crew, Hardpoint, Team, Cargo]}
CR90 Corvette (Fore) (Pilot): {kind: pilot, name: CR90 Corvette (Fore), ship: CR90 Corvette (Fore), faction: rebel, skill: 4, points: 50, slots: [Crew, Hardpoint, Hardpoint, Team, Team, Cargo]}
Knave Squadron Pilot: {kind: pilot, ship: E-wing, faction: rebel, skill: 1, points: 27, slots: [System, Torpedo, Astromech]}
Blackmoon Squadron Pilot: {kind: pilot, ship: E-wing, faction: rebel, skill: 3, points: 29, slots: [System, Torpedo, Astromech]}
Etahn A'baht: {kind: pilot, ship: E-wing, faction: rebel, skill: 5, points: 32, unique: true, slots: [Elite, System, Torpedo, Astromech]}
Corran Horn: {kind: pilot, ship: E-wing, faction: rebel, skill: 8, points: 35, unique: true, slots: [Elite, System, Torpedo, Astromech]}
GR-75 Medium Transport (Pilot): {kind: pilot, name: GR-75 Medium Transport, ship: GR-75 Medium Transport, faction: rebel, skill: 3, points: 30, slots: [Crew, Crew, Cargo, Cargo, Cargo], aliases: [GR-75]}
Rebel Operative: {kind: pilot, ship: HWK-290, faction: rebel, skill: 2, points: 16, slots: [Turret, Crew]}
Roark Garnet: {kind: pilot, ship: HWK-290, faction: rebel, skill: 4, points: 19, unique: true, slots: [Turret, Crew]}
Kyle Katarn (HWK-290): {kind: pilot, name: Kyle Katarn, ship: HWK-290, faction: rebel, skill: 6, points: 21, unique: true, slots: [Elite, Turret, Crew]}
Jan Ors (HWK-290): {kind: pilot, name: Jan Ors, ship: HWK-290, faction: rebel, skill: 8, points: 25, unique: true, slots: [Elite, Turret, Crew]}
Warden Squadron Pilot: {kind: pilot, ship: K-wing, faction: rebel, skill: 2, points: 23, slots: [Turret, Torpedo, Torpedo, Missile, Crew, Bomb, Bomb]}
Guardian Squadron Pilot: {kind: pilot, ship: K-wing, faction: rebel, skill: 4, points: 25, slots: [Turret, Torpedo, Torpedo, Missile, Crew, Bomb, Bomb]}
Esege Tuketu: {kind: pilot, ship: K-wing, faction: rebel, skill: 6, points: 28, unique: true, slots: [Turret, Torpedo, Torpedo, Missile, Crew, Bomb, Bomb]}
Miranda Doni: {kind: pilot, ship: K-wing, faction: rebel, skill: 8, points: 29, unique: true, slots: [Turret, Torpedo, Torpedo, Missile, Crew, Bomb, Bomb]}
Captain Nym (Rebel): {kind: pilot, name: Captain Nym, ship: Scurrg H-6 Bomber, faction: rebel, skill: 8, points: 30, unique: true, slots: [Bomb, Bomb, Crew, Elite, Missile, Torpedo, Turret]}
AP-5: {kind: pilot, ship: Sheathipede-class Shuttle, faction: rebel, skill: 1, points: 15, unique: true, slots: [Astromech, Crew]}
'"Zeb" Orrelios (Sheathipede-class Shuttle)': {kind: pilot, name: '"Zeb" Orrelios', ship: Sheathipede-class Shuttle, faction: rebel, skill: 3, points: 16, unique: true, slots: [Astromech, Crew]}
Ezra Bridger (Sheathipede-class Shuttle): {kind: pilot, name: Ezra Bridger, ship: Sheathipede-class Shuttle, faction: rebel, skill: 5, points: 17, unique: true, slots: [Astromech, Crew, Elite]}
Fenn Rau (Sheathipede-class Shuttle): {kind: pilot, name: Fenn Rau, ship: Sheathipede-class Shuttle, faction: rebel, skill: 9, points: 20, unique: true, slots: [Astromech, Crew, Elite]}
Blue Squadron Novice: {kind: pilot, ship: T-70 X-wing, faction: rebel, skill: 2, points: 24, slots: [Torpedo, Astromech, Tech]}
Jess Pava: {kind: pilot, ship: T-70 X-wing, faction: rebel, skill: 3, points: 25, unique: true, slots: [Astromech, Tech, Torpedo]}
Red Squadron Veteran: {kind: pilot, ship: T-70 X-wing, faction: rebel, skill: 4, points: 26, slots: [Elite, Torpedo, Astromech, Tech]}
'"Blue Ace"': {kind: pilot, ship: T-70 X-wing, faction: rebel, skill: 5, points: 27, unique: true, slots: [Torpedo, Astromech, Tech]}
'"Snap" Wexley': {kind: pilot, ship: T-70 X-wing, faction: rebel, skill: 6, points: 28, unique: true, slots: [Astromech, Elite, Tech, Torpedo]}
'"Red Ace"': {kind: pilot, ship: T-70 X-wing, faction: rebel, skill: 6, points: 29, unique: true, slots: [Torpedo, Astromech, Tech]}
Nien Nunb (T-70 X-wing): {kind: pilot, name: Nien Nunb, ship: T-70 X-wing, faction: rebel, skill: 7, points: 29, unique: true, slots: [Astromech, Elite, Tech, Torpedo]}
Ello Asty: {kind: pilot, ship: T-70 X-wing, faction: rebel, skill: 7, points: 30, unique: true, slots: [Astromech, Elite, Tech, Torpedo]}
Poe Dameron (T-70 X-wing): {kind: pilot, name: Poe Dameron, ship: T-70 X-wing, faction: rebel, skill: 8, points: 31, unique: true, slots: [Elite, Torpedo, Astromech, Tech]}
Poe Dameron (Heroes of the Resistance): {kind: pilot, name: Poe Dameron, ship: T-70 X-wing, faction: rebel, skill: 9, points: 33, unique: true, slots: [Elite, Astromech, Tech, Torpedo], xws: poedameron-swx57}
'"Zeb" Orrelios (TIE Fighter)': {kind: pilot, name: '"Zeb" Orrelios', ship: TIE Fighter, faction: rebel, skill: 3, points: 13, unique: true}
Captain Rex (TIE Fighter): {kind: pilot, name: Captain Rex, ship: TIE Fighter, faction: rebel, skill: 4, points: 14, unique: true}
Sabine Wren (TIE Fighter): {kind: pilot, name: Sabine Wren, ship: TIE Fighter, faction: rebel, skill: 5, points: 15, unique: true, slots: [Elite]}
Ahsoka Tano: {kind: pilot, ship: TIE Fighter, faction: rebel, skill: 7, points: 17, unique: true, slots: [Elite]}
Partisan Renegade: {kind: pilot, ship: U-wing, faction: rebel, skill: 1, points: 22, slots: [Crew, Crew, System, Torpedo]}
Blue Squadron Pathfinder: {kind: pilot, ship: U-wing, faction: rebel, skill: 2, points: 23, slots: [Crew, Crew, System, Torpedo]}
Benthic Two Tubes: {kind: pilot, ship: U-wing, faction: rebel, skill: 4, points: 24, unique: true, slots: [Crew, Crew, System, Torpedo]}
Heff Tobber: {kind: pilot, ship: U-wing, faction: rebel, skill: 3, points: 24, unique: true, slots: [System, Crew, Crew, Torpedo]}
Bodhi Rook (U-wing): {kind: pilot, name: Bodhi Rook, ship: U-wing, faction: rebel, skill: 4, points: 25, unique: true, slots: [System, Torpedo, Crew, Crew]}
Magva Yarro (U-wing): {kind: pilot, name: Magva Yarro, ship: U-wing, faction: rebel, skill: 5, points: 25, unique: true, slots: [Crew, Crew, Torpedo, System]}
Saw Gerrera (U-wing): {kind: pilot, name: Saw Gerrera, ship: U-wing, faction: rebel, skill: 6, points: 26, unique: true, slots: [Crew, Crew, Elite, System, Torpedo]}
Cassian Andor (U-wing): {kind: pilot, name: Cassian Andor, ship: U-wing, faction: rebel, skill: 6, points: 27, unique: true, slots: [Crew, Crew, Elite, System, Torpedo]}
Lothal Rebel: {kind: pilot, ship: VCX-100, faction: rebel, skill: 3, points: 35, slots: [Crew, Crew, System, Torpedo, Torpedo, Turret]}
'"Chopper" (VCX-100)': {kind: pilot, name: '"Chopper"', ship: VCX-100, faction: rebel, skill: 4, points: 37, unique: true, slots: [System, Turret, Torpedo, Torpedo, Crew, Crew]}
Kanan Jarrus (VCX-100): {kind: pilot, name: Kanan Jarrus, ship: VCX-100, faction: rebel, skill: 5, points: 38, unique: true, slots: [Turret, Torpedo, Torpedo, System, Crew, Crew]}
Hera Syndulla (VCX-100): {kind: pilot, name: Hera Syndulla, ship: VCX-100, faction: rebel, skill: 7, points: 40, unique: true, slots: [Crew, Crew, System, Torpedo, Torpedo, Turret]}
Rookie Pilot: {kind: pilot, ship: X-wing, faction: rebel, skill: 2, points: 21, slots: [Torpedo, Astromech]}
Cavern Angels Zealot: {kind: pilot, ship: X-wing, faction: rebel, skill: 1, points: 22, slots: [Torpedo, Astromech, Elite]}
Red Squadron Pilot: {kind: pilot, ship: X-wing, faction: rebel, skill: 4, points: 23, slots: [Torpedo, Astromech]}
Tarn Mison: {kind: pilot, ship: X-wing, faction: rebel, skill: 3, points: 23, unique: true, slots: [Torpedo, Astromech]}
Edrio Two Tubes: {kind: pilot, ship: X-wing, faction: rebel, skill: 4, points: 24, unique: true, slots: [Astromech, Elite, Torpedo]}
'"Hobbie" Klivian': {kind: pilot, ship: X-wing, faction: rebel, skill: 5, points: 25, unique: true, slots: [Torpedo, Astromech]}
Biggs Darklighter: {kind: pilot, ship: X-wing, faction: rebel, skill: 5, points: 25, unique: true, slots: [Torpedo, Astromech]}
Leevan Tenza: {kind: pilot, ship: X-wing, faction: rebel, skill: 5, points: 25, unique: true, slots: [Astromech, Elite, Torpedo]}
Garven Dreis: {kind: pilot, ship: X-wing, faction: rebel, skill: 6, points: 26, unique: true, slots: [Torpedo, Astromech]}
Jek Porkins: {kind: pilot, ship: X-wing, faction: rebel, skill: 7, points: 26, unique: true, slots: [Elite, Torpedo, Astromech]}
Kullbee Sperado: {kind: pilot, ship: X-wing, faction: rebel, skill: 7, points: 26, unique: true, slots: [Astromech, Elite, Torpedo]}
Luke Skywalker (X-wing): {kind: pilot, name: Luke Skywalker, ship: X-wing, faction: rebel, skill: 8, points: 28, unique: true, slots: [Elite, Torpedo, Astromech]}
Wedge Antilles: {kind: pilot, ship: X-wing, faction: rebel, skill: 9, points: 29, unique: true, slots: [Elite, Torpedo, Astromech]}
Wes Janson: {kind: pilot, ship: X-wing, faction: rebel, skill: 8, points: 29, unique: true, slots: [Elite, Torpedo, Astromech]}
Gold Squadron Pilot: {kind: pilot, ship: Y-wing, faction: rebel, skill: 2, points: 18, slots: [Turret, Torpedo, Torpedo, Astromech]}
Gray Squadron Pilot: {kind: pilot, ship: Y-wing, faction: rebel, skill: 4, points: 20, slots: [Turret, Torpedo, Torpedo, Astromech]}
'"Dutch" Vander': {kind: pilot, ship: Y-wing, faction: rebel, skill: 6, points: 23, unique: true, slots: [Turret, Torpedo, Torpedo, Astromech]}
Horton Salm: {kind: pilot, ship: Y-wing, faction: rebel, skill: 8, points: 25, unique: true, slots: [Turret, Torpedo, Torpedo, Astromech]}
Outer Rim Smuggler: {kind: pilot, ship: YT-1300, faction: rebel, skill: 1, points: 27, slots: [Crew, Crew], attack: -1, hull: -2, shields: -1}
Resistance Sympathizer: {kind: pilot, ship: YT-1300, faction: rebel, skill: 3, points: 38, slots: [Crew, Crew, Missile]}
Chewbacca (YT-1300): {kind: pilot, name: Chewbacca, ship: YT-1300, faction: rebel, skill: 5, points: 42, unique: true, slots: [Elite, Missile, Crew, Crew]}
Chewbacca (Heroes of the Resistance): {kind: pilot, name: Chewbacca, ship: YT-1300, faction: rebel, skill: 5, points: 42, unique: true, slots: [Crew, Crew, Elite, Missile], xws: chewbacca-swx57}
Lando Calrissian (YT-1300): {kind: pilot, name: Lando Calrissian, ship: YT-1300, faction: rebel, skill: 7, points: 44, unique: true, slots: [Elite, Missile, Crew, Crew]}
Rey (YT-1300): {kind: pilot, name: Rey, ship: YT-1300, faction: rebel, skill: 8, points: 45, unique: true, slots: [Crew, Crew, Elite, Missile]}
Han Solo (YT-1300): {kind: pilot, name: Han Solo, ship: YT-1300, faction: rebel, skill: 9, points: 46, unique: true, slots: [Elite, Missile, Crew, Crew]}
Han Solo (Heroes of the Resistance): {kind: pilot, name: Han Solo, ship: YT-1300, faction: rebel, skill: 9, points: 46, unique: true, slots: [Elite, Crew, Crew, Missile], xws: hansolo-swx57}
Wild Space Fringer: {kind: pilot, ship: YT-2400, faction: rebel, skill: 2, points: 30, slots: [Cannon, Missile, Crew]}
Eaden Vrill: {kind: pilot, ship: YT-2400, faction: rebel, skill: 3, points: 32, unique: true, slots: [Cannon, Missile, Crew]}
'"Leebo" (YT-2400)': {kind: pilot, name: '"Leebo"', ship: YT-2400, faction: rebel, skill: 5, points: 34, unique: true, slots: [Elite, Cannon, Missile, Crew]}
Dash Rendar (YT-2400): {kind: pilot, name: Dash Rendar, ship: YT-2400, faction: rebel, skill: 7, points: 36, unique: true, slots: [Elite, Cannon, Missile, Crew]}
Bandit Squadron Pilot: {kind: pilot, ship: Z-95 Headhunter, faction: rebel, skill: 2, points: 12, slots: [Missile]}
Tala Squadron Pilot: {kind: pilot, ship: Z-95 Headhunter, faction: rebel, skill: 4, points: 13, slots: [Missile]}
Lieutenant Blount: {kind: pilot, ship: Z-95 Headhunter, faction: rebel, skill: 6, points: 17, unique: true, slots: [Elite, Missile]}
Airen Cracken: {kind: pilot, ship: Z-95 Headhunter, faction: rebel, skill: 8, points: 19, unique: true, slots: [Elite, Missile]}

# Pilots: imperial
Nu Squadron Pilot: {kind: pilot, ship: Alpha-class Star Wing, faction: imperial, skill: 2, points: 18, slots: [Missile, Torpedo]}
Rho Squadron Veteran: {kind: pilot, ship: Alpha-class Star Wing, faction: imperial, skill: 4, points: 21, slots: [Elite, Missile, Torpedo]}
Lieutenant Karsabi: {kind: pilot, ship: Alpha-class Star Wing, faction: imperial, skill: 5, points: 24, unique: true, slots: [Elite, Missile, Torpedo]}
Major Vynder: {kind: pilot, ship: Alpha-class Star Wing, faction: imperial, skill: 7, points: 26, unique: true, slots: [Elite, Missile, Torpedo]}
Bounty Hunter: {kind: pilot, ship: Firespray-31, faction: imperial, skill: 3, points: 33, slots: [Cannon, Bomb, Crew, Missile]}
Krassis Trelix: {kind: pilot, ship: Firespray-31, faction: imperial, skill: 5, points: 36, unique: true, slots: [Cannon, Bomb, Crew, Missile]}
Kath Scarlet (Imperial): {kind: pilot, name: Kath Scarlet, ship: Firespray-31, faction: imperial, skill: 7, points: 38, unique: true, slots: [Elite, Cannon, Bomb, Crew, Missile]}
Boba Fett (Imperial): {kind: pilot, name: Boba Fett, ship: Firespray-31, faction: imperial, skill: 8, points: 39, unique: true, slots: [Elite, Cannon, Bomb, Crew, Missile]}
Gozanti-class Cruiser (Pilot): {kind: pilot, name: Gozanti-class Cruiser, ship: Gozanti-class Cruiser, faction: imperial, skill: 2, points: 40, slots: [Crew, Crew, Hardpoint, Team, Cargo, Cargo]}
Omicron Group Pilot: {kind: pilot, ship: Lambda-class Shuttle, faction: imperial, skill: 2, points: 21, slots: [System, Cannon, Crew, Crew]}
Captain Yorr: {kind: pilot, ship: Lambda-class Shuttle, faction: imperial, skill: 4, points: 24, unique: true, slots: [System, Cannon, Crew, Crew]}
Colonel Jendon: {kind: pilot, ship: Lambda-class Shuttle, faction: imperial, skill: 6, points: 26, unique: true, slots: [System, Cannon, Crew, Crew]}
Captain Kagi: {kind: pilot, ship: Lambda-class Shuttle, faction: imperial, skill: 8, points: 27, unique: true, slots: [System, Cannon, Crew, Crew]}
Raider-class Corvette (Aft) (Pilot): {kind: pilot, name: Raider-class Corvette (Aft), ship: Raider-class Corvette (Aft), faction: imperial, skill: 4, points: 50, slots: [Crew, Crew, Hardpoint, Hardpoint, Team, Team, Cargo]}
Raider-class Corvette (Fore) (Pilot): {kind: pilot, name: Raider-class Corvette (Fore), ship: Raider-class Corvette (Fore), faction: imperial, skill: 4, points: 50, slots: [Hardpoint, Team, Cargo]}
Sienar Test Pilot: {kind: pilot, ship: TIE Adv. Prototype, faction: imperial, skill: 2, points: 16, slots: [Missile]}
Baron of the Empire: {kind: pilot, ship: TIE Adv. Prototype, faction: imperial, skill: 4, points: 19, slots: [Missile, Elite]}
Valen Rudor: {kind: pilot, ship: TIE Adv. Prototype, faction: imperial, skill: 6, points: 22, unique: true, slots: [Elite, Missile]}
The Inquisitor: {kind: pilot, ship: TIE Adv. Prototype, faction: imperial, skill: 8, points: 25, unique: true, slots: [Elite, Missile]}
Tempest Squadron Pilot: {kind: pilot, ship: TIE Advanced, faction: imperial, skill: 2, points: 21, slots: [Missile]}
Lieutenant Colzet: {kind: pilot, ship: TIE Advanced, faction: imperial, skill: 3, points: 23, unique: true, slots: [Missile]}
Storm Squadron Pilot: {kind: pilot, ship: TIE Advanced, faction: imperial, skill: 4, points: 23, slots: [Missile]}
Commander Alozen: {kind: pilot, ship: TIE Advanced, faction: imperial, skill: 5, points: 25, unique: true, slots: [Elite, Missile]}
Zertik Strom: {kind: pilot, ship: TIE Advanced, faction: imperial, skill: 6, points: 26, unique: true, slots: [Elite, Missile]}
Maarek Stele (TIE Advanced): {kind: pilot, name: Maarek Stele, ship: TIE Advanced, faction: imperial, skill: 7, points: 27, unique: true, slots: [Elite, Missile]}
Juno Eclipse: {kind: pilot, ship: TIE Advanced, faction: imperial, skill: 8, points: 28, unique: true, slots: [Elite, Missile]}
Darth Vader (TIE Advanced): {kind: pilot, name: Darth Vader, ship: TIE Advanced, faction: imperial, skill: 9, points: 29, unique: true, slots: [Elite, Missile]}
Sienar Specialist: {kind: pilot, ship: TIE Aggressor, faction: imperial, skill: 2, points: 17, slots: [Missile, Missile, Turret]}
'"Double Edge"': {kind: pilot, ship: TIE Aggressor, faction: imperial, skill: 4, points: 19, unique: true, slots: [Elite, Missile, Missile, Turret]}
Onyx Squadron Escort: {kind: pilot, ship: TIE Aggressor, faction: imperial, skill: 5, points: 19, slots: [Missile, Missile, Turret]}
Lieutenant Kestal: {kind: pilot, ship: TIE Aggressor, faction: imperial, skill: 7, points: 22, unique: true, slots: [Elite, Missile, Missile, Turret]}
Scimitar Squadron Pilot: {kind: pilot, ship: TIE Bomber, faction: imperial, skill: 2, points: 16, slots: [Torpedo, Torpedo, Missile, Missile, Bomb]}
'"Deathfire"': {kind: pilot, ship: TIE Bomber, faction: imperial, skill: 3, points: 17, unique: true, slots: [Bomb, Missile, Missile, Torpedo, Torpedo]}
Gamma Squadron Pilot: {kind: pilot, ship: TIE Bomber, faction: imperial, skill: 4, points: 18, slots: [Torpedo, Torpedo, Missile, Missile, Bomb]}
Gamma Squadron Veteran: {kind: pilot, ship: TIE Bomber, faction: imperial, skill: 5, points: 19, slots: [Bomb, Elite, Missile, Missile, Torpedo, Torpedo]}
Captain Jonus: {kind: pilot, ship: TIE Bomber, faction: imperial, skill: 6, points: 22, unique: true, slots: [Elite, Torpedo, Torpedo, Missile, Missile, Bomb]}
Tomax Bren: {kind: pilot, ship: TIE Bomber, faction: imperial, skill: 8, points: 24, unique: true, slots: [Bomb, Elite, Torpedo, Torpedo, Missile, Missile]}
Major Rhymer: {kind: pilot, ship: TIE Bomber, faction: imperial, skill: 7, points: 26, unique: true, slots: [Elite, Torpedo, Torpedo, Missile, Missile, Bomb]}
Delta Squadron Pilot: {kind: pilot, ship: TIE Defender, faction: imperial, skill: 1, points: 30, slots: [Cannon, Missile]}
Onyx Squadron Pilot: {kind: pilot, ship: TIE Defender, faction: imperial, skill: 3, points: 32, slots: [Cannon, Missile]}
Countess Ryad: {kind: pilot, ship: TIE Defender, faction: imperial, skill: 5, points: 34, unique: true, slots: [Cannon, Elite, Missile]}
Glaive Squadron Pilot: {kind: pilot, ship: TIE Defender, faction: imperial, skill: 6, points: 34, slots: [Elite, Missile, Cannon]}
Colonel Vessery: {kind: pilot, ship: TIE Defender, faction: imperial, skill: 6, points: 35, unique: true, slots: [Elite, Cannon, Missile]}
Maarek Stele (TIE Defender): {kind: pilot, name: Maarek Stele, ship: TIE Defender, faction: imperial, skill: 7, points: 35, unique: true, slots: [Elite, Cannon, Missile]}
Rexler Brath: {kind: pilot, ship: TIE Defender, faction: imperial, skill: 8, points: 37, unique: true, slots: [Elite, Cannon, Missile]}
Academy Pilot: {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 1, points: 12}
Obsidian Squadron Pilot: {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 3, points: 13}
'"Chaser"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 3, points: 14, unique: true}
'"Wampa"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 4, points: 14, unique: true}
Black Squadron Pilot: {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 4, points: 14, slots: [Elite]}
'"Night Beast"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 5, points: 15, unique: true}
'"Winged Gundark"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 5, points: 15, unique: true}
'"Youngster"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 6, points: 15, unique: true, slots: [Elite]}
'"Backstabber"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 6, points: 16, unique: true}
'"Dark Curse"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 6, points: 16, unique: true}
'"Mauler Mithel"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 7, points: 17, unique: true, slots: [Elite]}
'"Scourge"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 7, points: 17, unique: true, slots: [Elite]}
'"Howlrunner"': {kind: pilot, ship: TIE Fighter, faction: imperial, skill: 8, points: 18, unique: true, slots: [Elite]}
Alpha Squadron Pilot: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 1, points: 18}
Avenger Squadron Pilot: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 3, points: 20}
Saber Squadron Pilot: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 4, points: 21, slots: [Elite]}
Royal Guard Pilot: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 6, points: 22, slots: [Elite]}
'"Fel''s Wrath"': {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 5, points: 23, unique: true}
Lieutenant Lorrir: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 5, points: 23, unique: true}
Kir Kanos: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 6, points: 24, unique: true}
Tetran Cowall: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 7, points: 24, unique: true, slots: [Elite]}
Turr Phennir: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 7, points: 25, unique: true, slots: [Elite]}
Carnor Jax: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 8, points: 26, unique: true, slots: [Elite]}
Soontir Fel: {kind: pilot, ship: TIE Interceptor, faction: imperial, skill: 9, points: 27, unique: true, slots: [Elite]}
Sigma Squadron Pilot: {kind: pilot, ship: TIE Phantom, faction: imperial, skill: 3, points: 25, slots: [System, Crew]}
Shadow Squadron Pilot: {kind: pilot, ship: TIE Phantom, faction: imperial, skill: 5, points: 27, slots: [System, Crew]}
'"Echo"': {kind: pilot, ship: TIE Phantom, faction: imperial, skill: 6, points: 30, unique: true, slots: [Elite, System, Crew]}
'"Whisper"': {kind: pilot, ship: TIE Phantom, faction: imperial, skill: 7, points: 32, unique: true, slots: [Elite, System, Crew]}
Cutlass Squadron Pilot: {kind: pilot, ship: TIE Punisher, faction: imperial, skill: 2, points: 21, slots: [System, Torpedo, Torpedo, Missile, Missile, Bomb, Bomb]}
Black Eight Squadron Pilot: {kind: pilot, ship: TIE Punisher, faction: imperial, skill: 4, points: 23, slots: [System, Torpedo, Torpedo, Missile, Missile, Bomb, Bomb], aliases: [Black Eight Sq. Pilot]}
'"Deathrain"': {kind: pilot, ship: TIE Punisher, faction: imperial, skill: 6, points: 26, unique: true, slots: [System, Torpedo, Torpedo, Missile, Missile, Bomb, Bomb]}
'"Redline"': {kind: pilot, ship: TIE Punisher, faction: imperial, skill: 7, points: 27, unique: true, slots: [System, Torpedo, Torpedo, Missile, Missile, Bomb, Bomb]}
Scarif Base Pilot: {kind: pilot, ship: TIE Reaper, faction: imperial, skill: 1, points: 22, slots: [Crew, Crew]}
'"Vizier"': {kind: pilot, ship: TIE Reaper, faction: imperial, skill: 3, points: 23, unique: true, slots: [Crew, Crew]}
Captain Feroph: {kind: pilot, ship: TIE Reaper, faction: imperial, skill: 4, points: 24, unique: true, slots: [Crew, Crew, Elite]}
Major Vermeil: {kind: pilot, ship: TIE Reaper, faction: imperial, skill: 6, points: 26, unique: true, slots: [Crew, Crew, Elite]}
Sienar-Jaemus Analyst: {kind: pilot, ship: TIE Silencer, faction: imperial, skill: 4, points: 26, slots: [System, Tech]}
First Order Test Pilot: {kind: pilot, ship: TIE Silencer, faction: imperial, skill: 6, points: 29, slots: [Elite, System, Tech]}
Test Pilot "Blackout": {kind: pilot, ship: TIE Silencer, faction: imperial, skill: 7, points: 31, unique: true, slots: [Elite, System, Tech], aliases: [Blackout]}
Kylo Ren (TIE Silencer): {kind: pilot, name: Kylo Ren, ship: TIE Silencer, faction: imperial, skill: 9, points: 35, unique: true, slots: [Elite, System, Tech]}
Imperial Trainee: {kind: pilot, ship: TIE Striker, faction: imperial, skill: 1, points: 17}
Scarif Defender: {kind: pilot, ship: TIE Striker, faction: imperial, skill: 3, points: 18}
'"Countdown"': {kind: pilot, ship: TIE Striker, faction: imperial, skill: 5, points: 20, unique: true}
Black Squadron Scout: {kind: pilot, ship: TIE Striker, faction: imperial, skill: 4, points: 20, slots: [Elite]}
'"Pure Sabacc"': {kind: pilot, ship: TIE Striker, faction: imperial, skill: 6, points: 22, unique: true, slots: [Elite]}
'"Duchess"': {kind: pilot, ship: TIE Striker, faction: imperial, skill: 8, points: 23, unique: true, slots: [Elite]}
Epsilon Squadron Pilot: {kind: pilot, ship: TIE/fo Fighter, faction: imperial, skill: 1, points: 15, slots: [Tech]}
Zeta Squadron Pilot: {kind: pilot, ship: TIE/fo Fighter, faction: imperial, skill: 3, points: 16, slots: [Tech]}
'"Epsilon Ace"': {kind: pilot, ship: TIE/fo Fighter, faction: imperial, skill: 4, points: 17, unique: true, slots: [Tech]}
Omega Squadron Pilot: {kind: pilot, ship: TIE/fo Fighter, faction: imperial, skill: 4, points: 17, slots: [Elite, Tech]}
'"Zeta Ace"': {kind: pilot, ship: TIE/fo Fighter, faction: imperial, skill: 5, points: 18, unique: true, slots: [Elite, Tech]}
'"Epsilon Leader"': {kind: pilot, ship: TIE/fo Fighter, faction: imperial, skill: 6, points: 19, unique: true, slots: [Tech]}
'"Omega Ace"': {kind: pilot, ship: TIE/fo Fighter, faction: imperial, skill: 7, points: 20, unique: true, slots: [Elite, Tech]}
'"Zeta Leader"': {kind: pilot, ship: TIE/fo Fighter, faction: imperial, skill: 7, points: 20, unique: true, slots: [Elite, Tech]}
'"Omega Leader"': {kind: pilot, ship: TIE/fo Fighter, faction: imperial, skill: 8, points: 21, unique: true, slots: [Elite, Tech]}
Zeta Specialist: {kind: pilot, ship: TIE/sf Fighter, faction: imperial, skill: 3, points: 23, slots: [Missile, System, Tech]}
Omega Specialist: {kind: pilot, ship: TIE/sf Fighter, faction: imperial, skill: 5, points: 25, slots: [Elite, Missile, System, Tech]}
'"Backdraft"': {kind: pilot, ship: TIE/sf Fighter, faction: imperial, skill: 7, points: 27, unique: true, slots: [Elite, Missile, System, Tech]}
'"Quickdraw"': {kind: pilot, ship: TIE/sf Fighter, faction: imperial, skill: 9, points: 29, unique: true, slots: [Elite, Tech, System, Missile]}
Starkiller Base Pilot: {kind: pilot, ship: Upsilon-class Shuttle, faction: imperial, skill: 2, points: 30, slots: [Crew, Crew, System, Tech, Tech]}
Lieutenant Dormitz: {kind: pilot, ship: Upsilon-class Shuttle, faction: imperial, skill: 3, points: 31, unique: true, slots: [Crew, Crew, System, Tech, Tech]}
Major Stridan: {kind: pilot, ship: Upsilon-class Shuttle, faction: imperial, skill: 4, points: 32, unique: true, slots: [Crew, Crew, System, Tech, Tech]}
Kylo Ren (Upsilon-class Shuttle): {kind: pilot, name: Kylo Ren, ship: Upsilon-class Shuttle, faction: imperial, skill: 6, points: 34, unique: true, slots: [Elite, System, Crew, Crew, Tech, Tech]}
Patrol Leader: {kind: pilot, ship: VT-49 Decimator, faction: imperial, skill: 3, points: 40, slots: [Torpedo, Crew, Crew, Crew, Bomb]}
Captain Oicunn: {kind: pilot, ship: VT-49 Decimator, faction: imperial, skill: 4, points: 42, unique: true, slots: [Elite, Torpedo, Crew, Crew, Crew, Bomb]}
Commander Kenkirk: {kind: pilot, ship: VT-49 Decimator, faction: imperial, skill: 6, points: 44, unique: true, slots: [Elite, Torpedo, Crew, Crew, Crew, Bomb]}
Rear Admiral Chiraneau (VT-49 Decimator): {kind: pilot, name: Rear Admiral Chiraneau, ship: VT-49 Decimator, faction: imperial, skill: 8, points: 46, unique: true, slots: [Elite, Torpedo, Crew, Crew, Crew, Bomb]}

# Pilots: scum
IG-88A: {kind: pilot, ship: Aggressor, faction: scum, skill: 6, points: 36, unique: true, slots: [Elite, System, Cannon, Cannon, Bomb, Illicit]}
IG-88B: {kind: pilot, ship: Aggressor, faction: scum, skill: 6, points: 36, unique: true, slots: [Elite, System, Cannon, Cannon, Bomb, Illicit]}
IG-88C: {kind: pilot, ship: Aggressor, faction: scum, skill: 6, points: 36, unique: true, slots: [Elite, System, Cannon, Cannon, Bomb, Illicit]}
IG-88D (Aggressor): {kind: pilot, name: IG-88D, ship: Aggressor, faction: scum, skill: 6, points: 36, unique: true, slots: [Elite, System, Cannon, Cannon, Bomb, Illicit]}
C-ROC Cruiser (Pilot): {kind: pilot, name: C-ROC Cruiser, ship: C-ROC Cruiser, faction: scum, skill: 1, points: 35, slots: [Crew, Crew, Hardpoint, Team, Cargo, Cargo, Cargo]}
Mandalorian Mercenary: {kind: pilot, ship: Firespray-31, faction: scum, skill: 5, points: 35, slots: [Elite, Cannon, Bomb, Crew, Missile, Illicit]}
Emon Azzameen: {kind: pilot, ship: Firespray-31, faction: scum, skill: 6, points: 36, unique: true, slots: [Cannon, Bomb, Crew, Missile, Illicit]}
Kath Scarlet (Scum): {kind: pilot, name: Kath Scarlet, ship: Firespray-31, faction: scum, skill: 7, points: 38, unique: true, slots: [Elite, Cannon, Bomb, Crew, Missile, Illicit]}
Boba Fett (Scum): {kind: pilot, name: Boba Fett, ship: Firespray-31, faction: scum, skill: 8, points: 39, unique: true, slots: [Elite, Cannon, Bomb, Crew, Missile, Illicit]}
Ruthless Freelancer: {kind: pilot, ship: G-1A Starfighter, faction: scum, skill: 3, points: 23, slots: [Illicit, Crew, System]}
Gand Findsman: {kind: pilot, ship: G-1A Starfighter, faction: scum, skill: 5, points: 25, slots: [Crew, Elite, Illicit, System]}
4-LOM (G-1A Starfighter): {kind: pilot, name: 4-LOM, ship: G-1A Starfighter, faction: scum, skill: 6, points: 27, unique: true, slots: [Crew, Elite, Illicit, System]}
Zuckuss (G-1A Starfighter): {kind: pilot, name: Zuckuss, ship: G-1A Starfighter, faction: scum, skill: 7, points: 28, unique: true, slots: [Crew, Elite, Illicit, System]}
Spice Runner: {kind: pilot, ship: HWK-290, faction: scum, skill: 1, points: 16, slots: [Turret, Crew, Illicit]}
Torkil Mux: {kind: pilot, ship: HWK-290, faction: scum, skill: 3, points: 19, unique: true, slots: [Turret, Crew, Illicit]}
Palob Godalhi: {kind: pilot, ship: HWK-290, faction: scum, skill: 5, points: 20, unique: true, slots: [Elite, Turret, Crew, Illicit]}
Dace Bonearm: {kind: pilot, ship: HWK-290, faction: scum, skill: 7, points: 23, unique: true, slots: [Elite, Turret, Crew, Illicit]}
Contracted Scout: {kind: pilot, ship: JumpMaster 5000, faction: scum, skill: 3, points: 25, slots: [Crew, Elite, Illicit]}
Manaroo: {kind: pilot, ship: JumpMaster 5000, faction: scum, skill: 4, points: 27, unique: true, slots: [Elite, Illicit, Crew]}
Tel Trevura: {kind: pilot, ship: JumpMaster 5000, faction: scum, skill: 7, points: 30, unique: true, slots: [Crew, Elite, Illicit]}
Dengar (JumpMaster 5000): {kind: pilot, name: Dengar, ship: JumpMaster 5000, faction: scum, skill: 9, points: 33, unique: true, slots: [Elite, Crew, Illicit]}
Cartel Marauder: {kind: pilot, ship: Kihraxz Fighter, faction: scum, skill: 2, points: 20, slots: [Missile, Illicit]}
Black Sun Ace: {kind: pilot, ship: Kihraxz Fighter, faction: scum, skill: 5, points: 23, slots: [Elite, Missile, Illicit]}
Captain Jostero: {kind: pilot, ship: Kihraxz Fighter, faction: scum, skill: 4, points: 24, unique: true, slots: [Elite, Illicit, Missile]}
Graz the Hunter: {kind: pilot, ship: Kihraxz Fighter, faction: scum, skill: 6, points: 25, unique: true, slots: [Missile, Illicit]}
Viktor Hel: {kind: pilot, ship: Kihraxz Fighter, faction: scum, skill: 7, points: 25, unique: true, slots: [Elite, Missile, Illicit]}
Talonbane Cobra: {kind: pilot, ship: Kihraxz Fighter, faction: scum, skill: 9, points: 28, unique: true, slots: [Elite, Missile, Illicit]}
Shadowport Hunter: {kind: pilot, ship: Lancer-class Pursuit Craft, faction: scum, skill: 2, points: 33, slots: [Crew, Illicit, Illicit]}
Sabine Wren (Lancer-class Pursuit Craft): {kind: pilot, name: Sabine Wren, ship: Lancer-class Pursuit Craft, faction: scum, skill: 5, points: 35, unique: true, slots: [Crew, Illicit, Illicit]}
Asajj Ventress: {kind: pilot, ship: Lancer-class Pursuit Craft, faction: scum, skill: 6, points: 37, unique: true, slots: [Crew, Elite, Illicit, Illicit]}
Ketsu Onyo (Lancer-class Pursuit Craft): {kind: pilot, name: Ketsu Onyo, ship: Lancer-class Pursuit Craft, faction: scum, skill: 7, points: 38, unique: true, slots: [Crew, Elite, Illicit, Illicit]}
Cartel Brute: {kind: pilot, ship: M12-L Kimogila Fighter, faction: scum, skill: 3, points: 22, slots: [Illicit, Missile, Salvaged Astromech, Torpedo]}
Cartel Executioner: {kind: pilot, ship: M12-L Kimogila Fighter, faction: scum, skill: 5, points: 24, slots: [Elite, Missile, Torpedo, Illicit, Salvaged Astromech]}
Dalan Oberos (M12-L Kimogila Fighter): {kind: pilot, name: Dalan Oberos, ship: M12-L Kimogila Fighter, faction: scum, skill: 7, points: 25, unique: true, slots: [Illicit, Elite, Missile, Salvaged Astromech, Torpedo]}
Torani Kulda: {kind: pilot, ship: M12-L Kimogila Fighter, faction: scum, skill: 8, points: 27, unique: true, slots: [Elite, Illicit, Missile, Salvaged Astromech, Torpedo]}
Cartel Spacer: {kind: pilot, ship: M3-A Interceptor, faction: scum, skill: 2, points: 14}
Sunny Bounder: {kind: pilot, ship: M3-A Interceptor, faction: scum, skill: 1, points: 14, unique: true}
Inaldra: {kind: pilot, ship: M3-A Interceptor, faction: scum, skill: 3, points: 15, unique: true, slots: [Elite]}
Tansarii Point Veteran: {kind: pilot, ship: M3-A Interceptor, faction: scum, skill: 5, points: 17, slots: [Elite]}
Laetin A'shera: {kind: pilot, ship: M3-A Interceptor, faction: scum, skill: 6, points: 18, unique: true}
Quinn Jast: {kind: pilot, ship: M3-A Interceptor, faction: scum, skill: 6, points: 18, unique: true, slots: [Elite]}
Genesis Red: {kind: pilot, ship: M3-A Interceptor, faction: scum, skill: 7, points: 19, unique: true, slots: [Elite]}
Serissu: {kind: pilot, ship: M3-A Interceptor, faction: scum, skill: 8, points: 20, unique: true, slots: [Elite]}
Zealous Recruit: {kind: pilot, ship: Protectorate Starfighter, faction: scum, skill: 1, points: 20, slots: [Torpedo]}
Concord Dawn Veteran: {kind: pilot, ship: Protectorate Starfighter, faction: scum, skill: 3, points: 22, slots: [Elite, Torpedo]}
Concord Dawn Ace: {kind: pilot, ship: Protectorate Starfighter, faction: scum, skill: 5, points: 23, slots: [Elite, Torpedo]}
Kad Solus: {kind: pilot, ship: Protectorate Starfighter, faction: scum, skill: 6, points: 25, unique: true, slots: [Torpedo, Elite]}
Old Teroch: {kind: pilot, ship: Protectorate Starfighter, faction: scum, skill: 7, points: 26, unique: true, slots: [Elite, Torpedo]}
Fenn Rau (Protectorate Starfighter): {kind: pilot, name: Fenn Rau, ship: Protectorate Starfighter, faction: scum, skill: 9, points: 28, unique: true, slots: [Elite, Torpedo]}
Jakku Gunrunner: {kind: pilot, ship: Quadjumper, faction: scum, skill: 1, points: 15, slots: [Bomb, Crew, Illicit, Tech]}
Unkar Plutt (Quadjumper): {kind: pilot, name: Unkar Plutt, ship: Quadjumper, faction: scum, skill: 3, points: 17, unique: true, slots: [Bomb, Crew, Illicit, Tech]}
Sarco Plank: {kind: pilot, ship: Quadjumper, faction: scum, skill: 5, points: 18, unique: true, slots: [Crew, Elite, Bomb, Illicit, Tech]}
Constable Zuvio: {kind: pilot, ship: Quadjumper, faction: scum, skill: 7, points: 19, unique: true, slots: [Bomb, Crew, Elite, Illicit, Tech]}
Karthakk Pirate: {kind: pilot, ship: Scurrg H-6 Bomber, faction: scum, skill: 1, points: 24, slots: [Bomb, Bomb, Crew, Missile, Torpedo, Turret]}
Lok Revenant: {kind: pilot, ship: Scurrg H-6 Bomber, faction: scum, skill: 3, points: 26, slots: [Bomb, Bomb, Crew, Elite, Missile, Torpedo, Turret]}
Sol Sixxa: {kind: pilot, ship: Scurrg H-6 Bomber, faction: scum, skill: 6, points: 28, unique: true, slots: [Bomb, Bomb, Crew, Elite, Missile, Torpedo, Turret]}
Captain Nym (Scum): {kind: pilot, name: Captain Nym, ship: Scurrg H-6 Bomber, faction: scum, skill: 8, points: 30, unique: true, slots: [Bomb, Bomb, Crew, Elite, Missile, Torpedo, Turret]}
Black Sun Enforcer: {kind: pilot, ship: StarViper, faction: scum, skill: 1, points: 25, slots: [Torpedo]}
Black Sun Vigo: {kind: pilot, ship: StarViper, faction: scum, skill: 3, points: 27, slots: [Torpedo]}
Black Sun Assassin: {kind: pilot, ship: StarViper, faction: scum, skill: 5, points: 28, slots: [Elite, Torpedo]}
Thweek: {kind: pilot, ship: StarViper, faction: scum, skill: 4, points: 28, unique: true, slots: [Torpedo]}
Dalan Oberos (StarViper): {kind: pilot, name: Dalan Oberos, ship: StarViper, faction: scum, skill: 6, points: 30, unique: true, slots: [Elite, Torpedo]}
Guri: {kind: pilot, ship: StarViper, faction: scum, skill: 5, points: 30, unique: true, slots: [Elite, Torpedo]}
Prince Xizor: {kind: pilot, ship: StarViper, faction: scum, skill: 7, points: 31, unique: true, slots: [Elite, Torpedo]}
Syndicate Thug: {kind: pilot, ship: Y-wing, faction: scum, skill: 2, points: 18, slots: [Turret, Torpedo, Torpedo, Salvaged Astromech]}
Hired Gun: {kind: pilot, ship: Y-wing, faction: scum, skill: 4, points: 20, slots: [Turret, Torpedo, Torpedo, Salvaged Astromech]}
Drea Renthal: {kind: pilot, ship: Y-wing, faction: scum, skill: 5, points: 22, unique: true, slots: [Turret, Torpedo, Torpedo, Salvaged Astromech]}
Kavil: {kind: pilot, ship: Y-wing, faction: scum, skill: 7, points: 24, unique: true, slots: [Elite, Turret, Torpedo, Torpedo, Salvaged Astromech]}
Trandoshan Slaver: {kind: pilot, ship: YV-666, faction: scum, skill: 2, points: 29, slots: [Cannon, Missile, Crew, Crew, Crew, Illicit]}
Latts Razzi (YV-666): {kind: pilot, name: Latts Razzi, ship: YV-666, faction: scum, skill: 5, points: 33, unique: true, slots: [Cannon, Missile, Crew, Crew, Crew, Illicit]}
Moralo Eval: {kind: pilot, ship: YV-666, faction: scum, skill: 6, points: 34, unique: true, slots: [Cannon, Missile, Crew, Crew, Crew, Illicit]}
Bossk (YV-666): {kind: pilot, name: Bossk, ship: YV-666, faction: scum, skill: 7, points: 35, unique: true, slots: [Elite, Cannon, Missile, Crew, Crew, Crew, Illicit]}
Binayre Pirate: {kind: pilot, ship: Z-95 Headhunter, faction: scum, skill: 1, points: 12, slots: [Missile, Illicit]}
Black Sun Soldier: {kind: pilot, ship: Z-95 Headhunter, faction: scum, skill: 3, points: 13, slots: [Missile, Illicit]}
Kaa'to Leeachos: {kind: pilot, ship: Z-95 Headhunter, faction: scum, skill: 5, points: 15, unique: true, slots: [Elite, Missile, Illicit]}
N'dru Suhlak: {kind: pilot, ship: Z-95 Headhunter, faction: scum, skill: 7, points: 17, unique: true, slots: [Elite, Missile, Illicit]}

# Upgrades: Astromech
BB-8: {kind: upgrade, slots: [Astromech], points: 2, unique: true}
'"Chopper" (Astromech)': {kind: upgrade, name: '"Chopper"', slots: [Astromech], points: 1, unique: true, xws: chopper-swx72}
Flight-Assist Astromech: {kind: upgrade, slots: [Astromech], points: 1}
M9-G8: {kind: upgrade, slots: [Astromech], points: 3, unique: true}
R2 Astromech: {kind: upgrade, slots: [Astromech], points: 1}
R2-D2 (Astromech): {kind: upgrade, name: R2-D2, slots: [Astromech], points: 4, unique: true}
R2-D6: {kind: upgrade, slots: [Astromech], points: 1, unique: true, grants: [Elite]}
R2-F2: {kind: upgrade, slots: [Astromech], points: 3, unique: true}
R3 Astromech: {kind: upgrade, slots: [Astromech], points: 2}
R3-A2: {kind: upgrade, slots: [Astromech], points: 2, unique: true}
R4-D6: {kind: upgrade, slots: [Astromech], points: 1, unique: true}
R5 Astromech: {kind: upgrade, slots: [Astromech], points: 1}
R5-D8: {kind: upgrade, slots: [Astromech], points: 3, unique: true}
R5-K6: {kind: upgrade, slots: [Astromech], points: 2, unique: true}
R5-P9: {kind: upgrade, slots: [Astromech], points: 3, unique: true}
R5-X3: {kind: upgrade, slots: [Astromech], points: 1, unique: true}
R7 Astromech: {kind: upgrade, slots: [Astromech], points: 2}
R7-T1: {kind: upgrade, slots: [Astromech], points: 3, unique: true}
Targeting Astromech: {kind: upgrade, slots: [Astromech], points: 2}

# Upgrades: Bomb
Bomblet Generator: {kind: upgrade, slots: [Bomb], points: 3, unique: true}
Cluster Mines: {kind: upgrade, slots: [Bomb], points: 4, ordnance: true}
Conner Net: {kind: upgrade, slots: [Bomb], points: 4, ordnance: true}
Ion Bombs: {kind: upgrade, slots: [Bomb], points: 2, ordnance: true}
Ordnance Silos: {kind: upgrade, slots: [Bomb], points: 2, ships: [B/SF-17 Bomber]}
Proton Bombs: {kind: upgrade, slots: [Bomb], points: 5, ordnance: true}
Proximity Mines: {kind: upgrade, slots: [Bomb], points: 3, ordnance: true}
Seismic Charges: {kind: upgrade, slots: [Bomb], points: 2, ordnance: true}
Thermal Detonators: {kind: upgrade, slots: [Bomb], points: 3, ordnance: true}

# Upgrades: Cannon
ARC Caster: {kind: upgrade, slots: [Cannon], points: 2, faction: scum, aliases: [ARC Caster (Recharging)]}
Autoblaster: {kind: upgrade, slots: [Cannon], points: 5}
Flechette Cannon: {kind: upgrade, slots: [Cannon], points: 2}
Heavy Laser Cannon: {kind: upgrade, slots: [Cannon], points: 7}
Ion Cannon: {kind: upgrade, slots: [Cannon], points: 3}
Jamming Beam: {kind: upgrade, slots: [Cannon], points: 1}
Linked Battery: {kind: upgrade, slots: [Cannon], points: 2, limited: true, sizes: [small]}
'"Mangler" Cannon': {kind: upgrade, slots: [Cannon], points: 4}
Tractor Beam: {kind: upgrade, slots: [Cannon], points: 1}

# Upgrades: Cargo
Backup Shield Generator: {kind: upgrade, slots: [Cargo], points: 3, limited: true}
Broadcast Array: {kind: upgrade, slots: [Cargo], points: 2, ships: [Gozanti-class Cruiser]}
Cluster Bombs: {kind: upgrade, slots: [Cargo], points: 4}
Comms Booster: {kind: upgrade, slots: [Cargo], points: 4}
Docking Clamps: {kind: upgrade, slots: [Cargo], points: 0, limited: true, ships: [Gozanti-class Cruiser]}
EM Emitter: {kind: upgrade, slots: [Cargo], points: 3, limited: true}
Engine Booster: {kind: upgrade, slots: [Cargo], points: 3, limited: true}
Expanded Cargo Hold: {kind: upgrade, slots: [Cargo], points: 1, ships: [GR-75 Medium Transport]}
Frequency Jammer: {kind: upgrade, slots: [Cargo], points: 4, limited: true}
Ionization Reactor: {kind: upgrade, slots: [Cargo], points: 4, limited: true}
Quick-release Cargo Locks: {kind: upgrade, slots: [Cargo], points: 2, limited: true, ships: [C-ROC Cruiser, GR-75 Medium Transport]}
Shield Projector: {kind: upgrade, slots: [Cargo], points: 4}
Slicer Tools: {kind: upgrade, slots: [Cargo], points: 7}
Supercharged Power Cells: {kind: upgrade, slots: [Cargo], points: 3, limited: true}
Tibanna Gas Supplies: {kind: upgrade, slots: [Cargo], points: 4, limited: true}

# Upgrades: Crew
4-LOM (Crew): {kind: upgrade, name: 4-LOM, slots: [Crew], points: 1, faction: scum, unique: true}
Admiral Ozzel: {kind: upgrade, slots: [Crew], points: 2, faction: imperial, unique: true, sizes: [huge]}
Agent Kallus: {kind: upgrade, slots: [Crew], points: 2, faction: imperial, unique: true}
Azmorigan: {kind: upgrade, slots: [Crew], points: 2, faction: scum, unique: true, sizes: [huge], ships: [CR90 Corvette (Fore)]}
Baze Malbus: {kind: upgrade, slots: [Crew], points: 3, faction: rebel, unique: true}
Bistan: {kind: upgrade, slots: [Crew], points: 2, faction: rebel, unique: true}
Boba Fett (Crew): {kind: upgrade, name: Boba Fett, slots: [Crew], points: 1, faction: scum, unique: true}
Bodhi Rook (Crew): {kind: upgrade, name: Bodhi Rook, slots: [Crew], points: 1, faction: rebel, unique: true}
Bombardier: {kind: upgrade, slots: [Crew], points: 1}
BoShek: {kind: upgrade, slots: [Crew], points: 2, unique: true}
Bossk (Crew): {kind: upgrade, name: Bossk, slots: [Crew], points: 2, faction: scum, unique: true}
Breach Specialist: {kind: upgrade, slots: [Crew], points: 1}
C-3PO: {kind: upgrade, slots: [Crew], points: 3, faction: rebel, unique: true}
Cad Bane: {kind: upgrade, slots: [Crew], points: 2, faction: scum, unique: true, grants: [Bomb]}
Captain Needa: {kind: upgrade, slots: [Crew], points: 2, faction: imperial, unique: true, sizes: [huge]}
Captain Rex (Crew): {kind: upgrade, name: Captain Rex, slots: [Crew], points: 2, faction: rebel, unique: true}
Carlist Rieekan: {kind: upgrade, slots: [Crew], points: 3, faction: rebel, unique: true, sizes: [huge]}
Cassian Andor (Crew): {kind: upgrade, name: Cassian Andor, slots: [Crew], points: 2, faction: rebel, unique: true}
Chewbacca (Crew): {kind: upgrade, name: Chewbacca, slots: [Crew], points: 4, faction: rebel, unique: true}
'"Chopper" (Crew)': {kind: upgrade, name: '"Chopper"', slots: [Crew], points: 0, faction: rebel, unique: true}
Cikatro Vizago: {kind: upgrade, slots: [Crew], points: 0, faction: scum, unique: true}
Construction Droid: {kind: upgrade, slots: [Crew], points: 3, limited: true, sizes: [huge]}
Courier Droid: {kind: upgrade, slots: [Crew], points: 0, limited: true}
Darth Vader (Crew): {kind: upgrade, name: Darth Vader, slots: [Crew], points: 3, faction: imperial, unique: true}
Dash Rendar (Crew): {kind: upgrade, name: Dash Rendar, slots: [Crew], points: 2, faction: rebel, unique: true}
Death Troopers: {kind: upgrade, slots: [Crew], points: 2, faction: imperial, unique: true}
Dengar (Crew): {kind: upgrade, name: Dengar, slots: [Crew], points: 3, faction: scum, unique: true}
Director Krennic: {kind: upgrade, slots: [Crew], points: 5, faction: imperial, unique: true}
Emperor Palpatine: {kind: upgrade, slots: [Crew], points: 8, faction: imperial, unique: true}
Ezra Bridger (Crew): {kind: upgrade, name: Ezra Bridger, slots: [Crew], points: 3, faction: rebel, unique: true}
Finn: {kind: upgrade, slots: [Crew], points: 5, faction: rebel, unique: true}
Fleet Officer: {kind: upgrade, slots: [Crew], points: 3, faction: imperial}
Flight Instructor: {kind: upgrade, slots: [Crew], points: 4}
General Hux: {kind: upgrade, slots: [Crew], points: 5, faction: imperial, unique: true}
'"Gonk"': {kind: upgrade, slots: [Crew], points: 2, faction: scum, unique: true}
Grand Moff Tarkin: {kind: upgrade, slots: [Crew], points: 6, faction: imperial, unique: true, sizes: [huge]}
Greedo: {kind: upgrade, slots: [Crew], points: 1, faction: scum, unique: true}
Gunner: {kind: upgrade, slots: [Crew], points: 5}
Han Solo (Crew): {kind: upgrade, name: Han Solo, slots: [Crew], points: 2, faction: rebel, unique: true}
Hera Syndulla (Crew): {kind: upgrade, name: Hera Syndulla, slots: [Crew], points: 1, faction: rebel, unique: true}
Hotshot Co-pilot: {kind: upgrade, slots: [Crew], points: 4}
IG-88D (Crew): {kind: upgrade, name: IG-88D, slots: [Crew], points: 1, faction: scum, unique: true}
Inspiring Recruit: {kind: upgrade, slots: [Crew], points: 1}
Intelligence Agent: {kind: upgrade, slots: [Crew], points: 1}
ISB Slicer: {kind: upgrade, slots: [Crew], points: 2, faction: imperial}
Jabba the Hutt: {kind: upgrade, slots: [Crew], points: 5, faction: scum, unique: true}
Jan Dodonna: {kind: upgrade, slots: [Crew], points: 6, faction: rebel, unique: true, sizes: [huge]}
Jan Ors (Crew): {kind: upgrade, name: Jan Ors, slots: [Crew], points: 2, faction: rebel, unique: true}
Jyn Erso: {kind: upgrade, slots: [Crew], points: 2, faction: rebel, unique: true}
K4 Security Droid: {kind: upgrade, slots: [Crew], points: 3, faction: scum}
Kanan Jarrus (Crew): {kind: upgrade, name: Kanan Jarrus, slots: [Crew], points: 3, faction: rebel, unique: true}
Ketsu Onyo (Crew): {kind: upgrade, name: Ketsu Onyo, slots: [Crew], points: 1, faction: scum, unique: true}
Kyle Katarn (Crew): {kind: upgrade, name: Kyle Katarn, slots: [Crew], points: 3, faction: rebel, unique: true}
Kylo Ren (Crew): {kind: upgrade, name: Kylo Ren, slots: [Crew], points: 3, faction: imperial, unique: true}
Lando Calrissian (Crew): {kind: upgrade, name: Lando Calrissian, slots: [Crew], points: 3, faction: rebel, unique: true}
Latts Razzi (Crew): {kind: upgrade, name: Latts Razzi, slots: [Crew], points: 2, faction: scum, unique: true}
'"Leebo" (Crew)': {kind: upgrade, name: '"Leebo"', slots: [Crew], points: 2, faction: rebel, unique: true}
Leia Organa: {kind: upgrade, slots: [Crew], points: 4, faction: rebel, unique: true}
Luke Skywalker (Crew): {kind: upgrade, name: Luke Skywalker, slots: [Crew], points: 7, faction: rebel, unique: true}
Magva Yarro (Crew): {kind: upgrade, name: Magva Yarro, slots: [Crew], points: 2, faction: rebel, unique: true}
Mara Jade: {kind: upgrade, slots: [Crew], points: 3, faction: imperial, unique: true}
Maul: {kind: upgrade, slots: [Crew], points: 3, faction: scum, unique: true}
Mercenary Copilot: {kind: upgrade, slots: [Crew], points: 2}
Moff Jerjerrod: {kind: upgrade, slots: [Crew], points: 2, faction: imperial, unique: true}
Navigator: {kind: upgrade, slots: [Crew], points: 3, sizes: [small, large]}
Nien Nunb (Crew): {kind: upgrade, name: Nien Nunb, slots: [Crew], points: 1, faction: rebel, unique: true}
Operations Specialist: {kind: upgrade, slots: [Crew], points: 3, limited: true}
Outlaw Tech: {kind: upgrade, slots: [Crew], points: 2, faction: scum, limited: true}
R2-D2 (Crew): {kind: upgrade, name: R2-D2, slots: [Crew], points: 4, faction: rebel, unique: true, xws: r2d2-swx22}
Raymus Antilles: {kind: upgrade, slots: [Crew], points: 6, faction: rebel, unique: true, sizes: [huge]}
Rear Admiral Chiraneau (Crew): {kind: upgrade, name: Rear Admiral Chiraneau, slots: [Crew], points: 3, faction: imperial, unique: true}
Rebel Captive: {kind: upgrade, slots: [Crew], points: 3, faction: imperial, unique: true}
Recon Specialist: {kind: upgrade, slots: [Crew], points: 3}
Rey (Crew): {kind: upgrade, name: Rey, slots: [Crew], points: 2, faction: rebel, unique: true}
Sabine Wren (Crew): {kind: upgrade, name: Sabine Wren, slots: [Crew], points: 2, faction: rebel, unique: true, grants: [Bomb]}
Saboteur: {kind: upgrade, slots: [Crew], points: 2}
Saw Gerrera (Crew): {kind: upgrade, name: Saw Gerrera, slots: [Crew], points: 1, faction: rebel, unique: true}
Shield Technician: {kind: upgrade, slots: [Crew], points: 1, sizes: [huge]}
Systems Officer: {kind: upgrade, slots: [Crew], points: 2, faction: imperial, limited: true}
Tactical Officer: {kind: upgrade, slots: [Crew], points: 2, faction: imperial}
Tactician: {kind: upgrade, slots: [Crew], points: 2, limited: true}
Tail Gunner: {kind: upgrade, slots: [Crew], points: 2, limited: true}
Targeting Coordinator: {kind: upgrade, slots: [Crew], points: 4, limited: true}
Toryn Farr: {kind: upgrade, slots: [Crew], points: 6, faction: rebel, unique: true, sizes: [huge]}
Unkar Plutt (Crew): {kind: upgrade, name: Unkar Plutt, slots: [Crew], points: 1, faction: scum, unique: true}
Weapons Engineer: {kind: upgrade, slots: [Crew], points: 3}
WED-15 Repair Droid: {kind: upgrade, slots: [Crew], points: 2, sizes: [huge]}
Wookiee Commandos: {kind: upgrade, slots: [Crew], points: 1, faction: rebel}
Ysanne Isard: {kind: upgrade, slots: [Crew], points: 4, faction: imperial, unique: true}
'"Zeb" Orrelios (Crew)': {kind: upgrade, name: '"Zeb" Orrelios', slots: [Crew], points: 1, faction: rebel, unique: true}
Zuckuss (Crew): {kind: upgrade, name: Zuckuss, slots: [Crew], points: 1, faction: scum, unique: true}

# Upgrades: Elite
A Score to Settle: {kind: upgrade, slots: [Elite], points: 0, unique: true}
Adaptability: {kind: upgrade, slots: [Elite], points: 0, aliases: [Adaptability (-1), Adaptability (+1)]}
Adrenaline Rush: {kind: upgrade, slots: [Elite], points: 1}
Attanni Mindlink: {kind: upgrade, slots: [Elite], points: 1, faction: scum}
Bodyguard: {kind: upgrade, slots: [Elite], points: 2, faction: scum, unique: true}
Calculation: {kind: upgrade, slots: [Elite], points: 1}
Cool Hand: {kind: upgrade, slots: [Elite], points: 1}
Crack Shot: {kind: upgrade, slots: [Elite], points: 1}
Daredevil: {kind: upgrade, slots: [Elite], points: 3}
Deadeye: {kind: upgrade, slots: [Elite], points: 1, sizes: [small]}
Debris Gambit: {kind: upgrade, slots: [Elite], points: 2, sizes: [small]}
Decoy: {kind: upgrade, slots: [Elite], points: 2}
Determination: {kind: upgrade, slots: [Elite], points: 1}
Draw Their Fire: {kind: upgrade, slots: [Elite], points: 1}
Elusiveness: {kind: upgrade, slots: [Elite], points: 2}
Expert Handling: {kind: upgrade, slots: [Elite], points: 2}
Expertise: {kind: upgrade, slots: [Elite], points: 4}
Expose: {kind: upgrade, slots: [Elite], points: 4}
Fearlessness: {kind: upgrade, slots: [Elite], points: 1, faction: scum}
Intensity: {kind: upgrade, slots: [Elite], points: 2, sizes: [small], aliases: [Intensity (Exhausted)]}
Intimidation: {kind: upgrade, slots: [Elite], points: 2}
Juke: {kind: upgrade, slots: [Elite], points: 2, sizes: [small]}
Lightning Reflexes: {kind: upgrade, slots: [Elite], points: 1, sizes: [small]}
Lone Wolf: {kind: upgrade, slots: [Elite], points: 2, unique: true}
Marksmanship: {kind: upgrade, slots: [Elite], points: 3}
Opportunist: {kind: upgrade, slots: [Elite], points: 4}
Outmaneuver: {kind: upgrade, slots: [Elite], points: 3}
Predator: {kind: upgrade, slots: [Elite], points: 3}
Push the Limit: {kind: upgrade, slots: [Elite], points: 3}
Rage: {kind: upgrade, slots: [Elite], points: 1}
Ruthlessness: {kind: upgrade, slots: [Elite], points: 3, faction: imperial}
Saturation Salvo: {kind: upgrade, slots: [Elite], points: 1}
Selflessness: {kind: upgrade, slots: [Elite], points: 1, faction: rebel, unique: true, sizes: [small]}
Snap Shot: {kind: upgrade, slots: [Elite], points: 2}
Squad Leader: {kind: upgrade, slots: [Elite], points: 2, unique: true}
Stay on Target: {kind: upgrade, slots: [Elite], points: 2}
Swarm Leader: {kind: upgrade, slots: [Elite], points: 3, unique: true}
Swarm Tactics: {kind: upgrade, slots: [Elite], points: 2}
Trick Shot: {kind: upgrade, slots: [Elite], points: 0}
Veteran Instincts: {kind: upgrade, slots: [Elite], points: 1, skill: 2}
Wingman: {kind: upgrade, slots: [Elite], points: 2}
Wired: {kind: upgrade, slots: [Elite], points: 1}

# Upgrades: Hardpoint
Dual Laser Turret: {kind: upgrade, slots: [Hardpoint], points: 5, ships: [Gozanti-class Cruiser]}
Heavy Laser Turret: {kind: upgrade, slots: [Hardpoint], points: 5, ships: [C-ROC Cruiser]}
Ion Cannon Battery: {kind: upgrade, slots: [Hardpoint], points: 6}
Quad Laser Cannons: {kind: upgrade, slots: [Hardpoint], points: 6}
Single Turbolasers: {kind: upgrade, slots: [Hardpoint], points: 8}

# Upgrades: Illicit
Black Market Slicer Tools: {kind: upgrade, slots: [Illicit], points: 1}
Burnout SLAM: {kind: upgrade, slots: [Illicit], points: 1, sizes: [large]}
Cloaking Device: {kind: upgrade, slots: [Illicit], points: 2, unique: true, sizes: [small]}
Contraband Cybernetics: {kind: upgrade, slots: [Illicit], points: 1}
Dead Man's Switch: {kind: upgrade, slots: [Illicit], points: 2}
EMP Device: {kind: upgrade, slots: [Illicit], points: 2, unique: true}
Feedback Array: {kind: upgrade, slots: [Illicit], points: 2}
Glitterstim: {kind: upgrade, slots: [Illicit], points: 2}
'"Hot Shot" Blaster': {kind: upgrade, slots: [Illicit], points: 3}
Inertial Dampeners: {kind: upgrade, slots: [Illicit], points: 1}
Ion Dischargers: {kind: upgrade, slots: [Illicit], points: 2}
Rigged Cargo Chute: {kind: upgrade, slots: [Illicit], points: 1, sizes: [large]}
Scavenger Crane: {kind: upgrade, slots: [Illicit], points: 2}

# Upgrades: Missile
Advanced Homing Missiles: {kind: upgrade, slots: [Missile], points: 3, ordnance: true, aliases: [Adv. Homing Missiles]}
Assault Missiles: {kind: upgrade, slots: [Missile], points: 5, ordnance: true}
Chardaan Refit: {kind: upgrade, slots: [Missile], points: -2, ships: [A-wing]}
Cluster Missiles: {kind: upgrade, slots: [Missile], points: 4, ordnance: true}
Concussion Missiles: {kind: upgrade, slots: [Missile], points: 4, ordnance: true}
Cruise Missiles: {kind: upgrade, slots: [Missile], points: 3, ordnance: true}
Harpoon Missiles: {kind: upgrade, slots: [Missile], points: 4, ordnance: true}
Homing Missiles: {kind: upgrade, slots: [Missile], points: 5, ordnance: true}
Ion Pulse Missiles: {kind: upgrade, slots: [Missile], points: 3, ordnance: true}
Proton Rockets: {kind: upgrade, slots: [Missile], points: 3, ordnance: true}
Scrambler Missiles: {kind: upgrade, slots: [Missile], points: 2, ordnance: true}
Unguided Rockets: {kind: upgrade, slots: [Missile], points: 2}
XX-23 S-Thread Tracers: {kind: upgrade, slots: [Missile], points: 1, ordnance: true}

# Upgrades: Modification
Advanced Cloaking Device: {kind: upgrade, slots: [Modification], points: 4, ships: [TIE Phantom]}
Advanced SLAM: {kind: upgrade, slots: [Modification], points: 2}
Anti-Pursuit Lasers: {kind: upgrade, slots: [Modification], points: 2, sizes: [large]}
Automated Protocols: {kind: upgrade, slots: [Modification], points: 5, sizes: [huge]}
Autothrusters: {kind: upgrade, slots: [Modification], points: 2}
B-wing/E2: {kind: upgrade, slots: [Modification], points: 1, ships: [B-wing], grants: [Crew]}
Captured TIE: {kind: upgrade, slots: [Modification], points: 1, faction: rebel, unique: true, ships: [TIE Fighter]}
Combat Retrofit: {kind: upgrade, slots: [Modification], points: 10, sizes: [huge], ships: [GR-75 Medium Transport], hull: 2, shields: 1}
Countermeasures: {kind: upgrade, slots: [Modification], points: 3, sizes: [large]}
Deflective Plating: {kind: upgrade, slots: [Modification], points: 1, ships: [B/SF-17 Bomber]}
Engine Upgrade: {kind: upgrade, slots: [Modification], points: 4}
Experimental Interface: {kind: upgrade, slots: [Modification], points: 3, unique: true}
Guidance Chips: {kind: upgrade, slots: [Modification], points: 0}
Gyroscopic Targeting: {kind: upgrade, slots: [Modification], points: 2, ships: [Lancer-class Pursuit Craft]}
Hull Upgrade: {kind: upgrade, slots: [Modification], points: 3, hull: 1}
Integrated Astromech: {kind: upgrade, slots: [Modification], points: 0, ships: [X-wing, T-70 X-wing]}
Ion Projector: {kind: upgrade, slots: [Modification], points: 2, sizes: [large]}
Lightweight Frame: {kind: upgrade, slots: [Modification], points: 2, ships: [TIE Aggressor, TIE Bomber, TIE Phantom, TIE Punisher, TIE Reaper, TIE Striker, TIE/sf Fighter]}
Long-Range Scanners: {kind: upgrade, slots: [Modification], points: 0}
Maneuvering Fins: {kind: upgrade, slots: [Modification], points: 1, ships: [YV-666]}
Multi-spectral Camouflage: {kind: upgrade, slots: [Modification], points: 1, unique: true, sizes: [small]}
Munitions Failsafe: {kind: upgrade, slots: [Modification], points: 1}
Optimized Generators: {kind: upgrade, slots: [Modification], points: 5, sizes: [huge]}
Ordnance Tubes: {kind: upgrade, slots: [Modification], points: 5, sizes: [huge]}
Pulsed Ray Shield: {kind: upgrade, slots: [Modification], points: 2, faction: scum}
Servomotor S-foils: {kind: upgrade, slots: [Modification], points: 0, ships: [X-wing], aliases: [Servomotor S-foils (Attack), Servomotor S-foils (Closed)]}
Shield Upgrade: {kind: upgrade, slots: [Modification], points: 4, shields: 1}
Smuggling Compartment: {kind: upgrade, slots: [Modification], points: 0, limited: true, ships: [YT-1300, YT-2400], grants: [Illicit]}
Spacetug Tractor Array: {kind: upgrade, slots: [Modification], points: 2, ships: [Quadjumper]}
Stealth Device: {kind: upgrade, slots: [Modification], points: 3, agility: 1}
Stygium Particle Accelerator: {kind: upgrade, slots: [Modification], points: 2}
Tactical Jammer: {kind: upgrade, slots: [Modification], points: 1, sizes: [large]}
Targeting Computer: {kind: upgrade, slots: [Modification], points: 2}
Twin Ion Engine Mk. II: {kind: upgrade, slots: [Modification], points: 1, ships: [TIE Adv. Prototype, TIE Advanced, TIE Aggressor, TIE Bomber, TIE Defender, TIE Fighter, TIE Interceptor, TIE Phantom, TIE Punisher, TIE Reaper, TIE Silencer, TIE Striker, TIE/fo Fighter, TIE/sf Fighter]}
Vectored Thrusters: {kind: upgrade, slots: [Modification], points: 2, sizes: [small]}

# Upgrades: Salvaged Astromech
'"Genius"': {kind: upgrade, slots: [Salvaged Astromech], points: 0, unique: true}
Overclocked R4: {kind: upgrade, slots: [Salvaged Astromech], points: 1}
R4 Agromech: {kind: upgrade, slots: [Salvaged Astromech], points: 2}
R4-B11: {kind: upgrade, slots: [Salvaged Astromech], points: 3, unique: true}
R4-E1: {kind: upgrade, slots: [Salvaged Astromech], points: 1}
R5-P8: {kind: upgrade, slots: [Salvaged Astromech], points: 3, unique: true}
R5-TK: {kind: upgrade, slots: [Salvaged Astromech], points: 0, unique: true}
Salvaged Astromech: {kind: upgrade, slots: [Salvaged Astromech], points: 2}
Unhinged Astromech: {kind: upgrade, slots: [Salvaged Astromech], points: 1}

# Upgrades: System
Accuracy Corrector: {kind: upgrade, slots: [System], points: 3}
Advanced Sensors: {kind: upgrade, slots: [System], points: 3}
Advanced Targeting Computer: {kind: upgrade, slots: [System], points: 5, ships: [TIE Advanced], aliases: [Adv. Targeting Computer]}
Collision Detector: {kind: upgrade, slots: [System], points: 0}
Electronic Baffle: {kind: upgrade, slots: [System], points: 1}
Enhanced Scopes: {kind: upgrade, slots: [System], points: 1}
Fire-Control System: {kind: upgrade, slots: [System], points: 2}
Minefield Mapper: {kind: upgrade, slots: [System], points: 0}
Reinforced Deflectors: {kind: upgrade, slots: [System], points: 3, sizes: [large]}
Sensor Jammer: {kind: upgrade, slots: [System], points: 4}
Targeting Scrambler: {kind: upgrade, slots: [System], points: 0, unique: true}
Thrust Corrector: {kind: upgrade, slots: [System], points: 1}
Trajectory Simulator: {kind: upgrade, slots: [System], points: 1}

# Upgrades: Team
Engineering Team: {kind: upgrade, slots: [Team], points: 4, limited: true}
Gunnery Team: {kind: upgrade, slots: [Team], points: 4, limited: true}
IG-RM Thug Droids: {kind: upgrade, slots: [Team], points: 1}
Ordnance Experts: {kind: upgrade, slots: [Team], points: 5, limited: true}
Sensor Team: {kind: upgrade, slots: [Team], points: 4}

# Upgrades: Tech
Advanced Optics: {kind: upgrade, slots: [Tech], points: 2}
Comm Relay: {kind: upgrade, slots: [Tech], points: 3}
Hyperwave Comm Scanner: {kind: upgrade, slots: [Tech], points: 1}
Pattern Analyzer: {kind: upgrade, slots: [Tech], points: 2}
Primed Thrusters: {kind: upgrade, slots: [Tech], points: 1, sizes: [small]}
Sensor Cluster: {kind: upgrade, slots: [Tech], points: 2}
Targeting Synchronizer: {kind: upgrade, slots: [Tech], points: 3}
Threat Tracker: {kind: upgrade, slots: [Tech], points: 3, sizes: [small]}
Weapons Guidance: {kind: upgrade, slots: [Tech], points: 2}

# Upgrades: Title
A-wing Test Pilot: {kind: upgrade, slots: [Title], points: 0, ships: [A-wing], grants: [Elite]}
Adaptive Ailerons: {kind: upgrade, slots: [Title], points: 0, ships: [TIE Striker]}
Advanced Ailerons: {kind: upgrade, slots: [Title], points: 0, ships: [TIE Reaper]}
Alliance Overhaul: {kind: upgrade, slots: [Title], points: 0, ships: [ARC-170]}
Andrasta: {kind: upgrade, slots: [Title], points: 0, unique: true, ships: [Firespray-31], grants: [Bomb, Bomb]}
Assailer: {kind: upgrade, slots: [Title], points: 2, unique: true, ships: [Raider-class Corvette (Aft)]}
Black One: {kind: upgrade, slots: [Title], points: 1, unique: true, ships: [T-70 X-wing]}
Bright Hope: {kind: upgrade, slots: [Title], points: 5, unique: true, ships: [GR-75 Medium Transport]}
Broken Horn: {kind: upgrade, slots: [Title], points: 5, unique: true, ships: [C-ROC Cruiser]}
BTL-A4 Y-wing: {kind: upgrade, slots: [Title], points: 0, ships: [Y-wing]}
Concord Dawn Protector: {kind: upgrade, slots: [Title], points: 1, ships: [Protectorate Starfighter]}
Crossfire Formation: {kind: upgrade, slots: [Title], points: 2, ships: [B/SF-17 Bomber]}
Dauntless: {kind: upgrade, slots: [Title], points: 2, unique: true, ships: [VT-49 Decimator]}
Dodonna's Pride: {kind: upgrade, slots: [Title], points: 4, unique: true, ships: [CR90 Corvette (Fore)]}
Dutyfree: {kind: upgrade, slots: [Title], points: 2, unique: true, ships: [GR-75 Medium Transport]}
Enforcer: {kind: upgrade, slots: [Title], points: 1, unique: true, ships: [M12-L Kimogila Fighter]}
First Order Vanguard: {kind: upgrade, slots: [Title], points: 2, unique: true, ships: [TIE Silencer]}
Ghost (Title): {kind: upgrade, name: Ghost, slots: [Title], points: 0, unique: true, ships: [VCX-100]}
Ghost (Phantom II): {kind: upgrade, name: Ghost, slots: [Title], points: 0, unique: true, ships: [VCX-100], xws: ghost-swx72}
Havoc: {kind: upgrade, slots: [Title], points: 0, unique: true, ships: [Scurrg H-6 Bomber], grants: [System, Salvaged Astromech]}
'"Heavy Scyk" Interceptor': {kind: upgrade, slots: [Title], points: 2, ships: [M3-A Interceptor], hull: 1}
Hound's Tooth: {kind: upgrade, slots: [Title], points: 6, unique: true, ships: [YV-666]}
IG-2000: {kind: upgrade, slots: [Title], points: 0, faction: scum, ships: [Aggressor]}
Impetuous: {kind: upgrade, slots: [Title], points: 3, unique: true, ships: [Raider-class Corvette (Aft)]}
Insatiable Worrt: {kind: upgrade, slots: [Title], points: 1, unique: true, ships: [C-ROC Cruiser]}
Instigator: {kind: upgrade, slots: [Title], points: 4, unique: true, ships: [Raider-class Corvette (Aft)]}
Jaina's Light: {kind: upgrade, slots: [Title], points: 2, unique: true, ships: [CR90 Corvette (Fore)]}
Kylo Ren's Shuttle: {kind: upgrade, slots: [Title], points: 2, unique: true, ships: [Upsilon-class Shuttle]}
'"Light Scyk" Interceptor': {kind: upgrade, slots: [Title], points: -2, ships: [M3-A Interceptor]}
Merchant One: {kind: upgrade, slots: [Title], points: 2, unique: true, ships: [C-ROC Cruiser], grants: [Crew, Team]}
Millennium Falcon (Title): {kind: upgrade, name: Millennium Falcon, slots: [Title], points: 1, unique: true, ships: [YT-1300]}
Millennium Falcon (Heroes of the Resistance): {kind: upgrade, name: Millennium Falcon, slots: [Title], points: 1, unique: true, ships: [YT-1300], xws: millenniumfalcon-swx57}
Mist Hunter: {kind: upgrade, slots: [Title], points: 0, unique: true, ships: [G-1A Starfighter]}
Moldy Crow: {kind: upgrade, slots: [Title], points: 3, unique: true, ships: [HWK-290]}
Os-1 Arsenal Loadout: {kind: upgrade, slots: [Title], points: 2, ships: [Alpha-class Star Wing]}
Outrider: {kind: upgrade, slots: [Title], points: 5, unique: true, ships: [YT-2400]}
Phantom: {kind: upgrade, slots: [Title], points: 0, unique: true, ships: [Attack Shuttle]}
Phantom II: {kind: upgrade, slots: [Title], points: 0, unique: true, ships: [Sheathipede-class Shuttle]}
Pivot Wing: {kind: upgrade, slots: [Title], points: 0, ships: [U-wing], aliases: [Pivot Wing (Attack), Pivot Wing (Landing)]}
Punishing One: {kind: upgrade, slots: [Title], points: 12, unique: true, ships: [JumpMaster 5000], attack: 1}
Quantum Storm: {kind: upgrade, slots: [Title], points: 4, unique: true, ships: [GR-75 Medium Transport]}
Requiem: {kind: upgrade, slots: [Title], points: 4, unique: true, ships: [Gozanti-class Cruiser]}
Royal Guard TIE: {kind: upgrade, slots: [Title], points: 0, ships: [TIE Interceptor], grants: [Modification]}
Sabine's Masterpiece: {kind: upgrade, slots: [Title], points: 1, faction: rebel, unique: true, ships: [TIE Fighter], grants: [Crew, Illicit]}
Shadow Caster: {kind: upgrade, slots: [Title], points: 3, unique: true, ships: [Lancer-class Pursuit Craft]}
Slave I: {kind: upgrade, slots: [Title], points: 0, unique: true, ships: [Firespray-31], grants: [Torpedo]}
Special Ops Training: {kind: upgrade, slots: [Title], points: 0, ships: [TIE/sf Fighter]}
ST-321: {kind: upgrade, slots: [Title], points: 3, unique: true, ships: [Lambda-class Shuttle]}
StarViper Mk.II: {kind: upgrade, slots: [Title], points: -3, ships: [StarViper]}
Suppressor: {kind: upgrade, slots: [Title], points: 6, unique: true, ships: [Gozanti-class Cruiser]}
Tantive IV: {kind: upgrade, slots: [Title], points: 4, unique: true, ships: [CR90 Corvette (Fore)], grants: [Crew, Team]}
TIE Shuttle: {kind: upgrade, slots: [Title], points: 0, ships: [TIE Bomber], grants: [Crew, Crew]}
TIE/D: {kind: upgrade, slots: [Title], points: 0, ships: [TIE Defender]}
TIE/v1: {kind: upgrade, slots: [Title], points: 1, ships: [TIE Adv. Prototype]}
TIE/x1: {kind: upgrade, slots: [Title], points: 0, ships: [TIE Advanced], grants: [System]}
TIE/x7: {kind: upgrade, slots: [Title], points: -2, ships: [TIE Defender]}
Vaksai: {kind: upgrade, slots: [Title], points: 0, ships: [Kihraxz Fighter]}
Vector: {kind: upgrade, slots: [Title], points: 2, unique: true, ships: [Gozanti-class Cruiser]}
Virago: {kind: upgrade, slots: [Title], points: 1, unique: true, ships: [StarViper], grants: [System, Illicit]}
Xg-1 Assault Configuration: {kind: upgrade, slots: [Title], points: 1, ships: [Alpha-class Star Wing], grants: [Cannon, Cannon]}

# Upgrades: Torpedo
Advanced Proton Torpedoes: {kind: upgrade, slots: [Torpedo], points: 6, ordnance: true, aliases: [Adv. Proton Torpedoes]}
Bomb Loadout: {kind: upgrade, slots: [Torpedo], points: 0, limited: true, ships: [Y-wing], grants: [Bomb]}
Extra Munitions: {kind: upgrade, slots: [Torpedo], points: 2, limited: true}
Flechette Torpedoes: {kind: upgrade, slots: [Torpedo], points: 2, ordnance: true}
Ion Torpedoes: {kind: upgrade, slots: [Torpedo], points: 5, ordnance: true}
Plasma Torpedoes: {kind: upgrade, slots: [Torpedo], points: 3, ordnance: true}
Proton Torpedoes: {kind: upgrade, slots: [Torpedo], points: 4, ordnance: true}
Renegade Refit: {kind: upgrade, slots: [Torpedo], points: -2, ships: [U-wing, X-wing]}
Seismic Torpedo: {kind: upgrade, slots: [Torpedo], points: 2, ordnance: true}

# Upgrades: Turret
Autoblaster Turret: {kind: upgrade, slots: [Turret], points: 2}
Blaster Turret: {kind: upgrade, slots: [Turret], points: 4}
Dorsal Turret: {kind: upgrade, slots: [Turret], points: 3}
Ion Cannon Turret: {kind: upgrade, slots: [Turret], points: 5}
Synced Turret: {kind: upgrade, slots: [Turret], points: 4}
Twin Laser Turret: {kind: upgrade, slots: [Turret], points: 6}

# The original damage deck
Blinded Pilot: {kind: damage, trait: pilot, copies: 2}
Console Fire: {kind: damage, trait: ship, copies: 2}
Damaged Cockpit: {kind: damage, trait: pilot, copies: 2}
Damaged Engine: {kind: damage, trait: ship, copies: 2}
Damaged Sensor Array: {kind: damage, trait: ship, copies: 2}
Direct Hit!: {kind: damage, trait: ship, copies: 7, direct_hit: true}
Injured Pilot: {kind: damage, trait: pilot, copies: 2}
Minor Explosion: {kind: damage, trait: ship, copies: 2}
Minor Hull Breach: {kind: damage, trait: ship, copies: 2}
Munitions Failure: {kind: damage, trait: ship, copies: 2}
Structural Damage: {kind: damage, trait: ship, copies: 2}
Stunned Pilot: {kind: damage, trait: pilot, copies: 2}
Thrust Control Fire: {kind: damage, trait: ship, copies: 2}
Weapon Malfunction: {kind: damage, trait: ship, copies: 2}

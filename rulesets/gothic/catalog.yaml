# Names, numbers and flags from BSData/battlefleetgothic, which follows the 2010 FAQ and the
# Remastered books. Points are for the bare hull. See docs/credits.md.

# Adeptus Mechanicus
Ark Mechanicus Omnissiah's Victory (Adeptus Mechanicus): {name: Ark Mechanicus Omnissiah's Victory, fleet: Adeptus Mechanicus, type: battleship, points: 415, hits: 12, bays_by_option: true, nova_cannon: true}
Cobra Destroyer (Adeptus Mechanicus): {name: Cobra Destroyer, fleet: Adeptus Mechanicus, type: escort, points: 30, hits: 1}
Dictator Class Cruiser (Adeptus Mechanicus): {name: Dictator Class Cruiser, fleet: Adeptus Mechanicus, type: cruiser, points: 255, hits: 8, launch_bays: 4, nova_option: true}
Emperor Class Battleship (Adeptus Mechanicus): {name: Emperor Class Battleship, fleet: Adeptus Mechanicus, type: battleship, points: 400, hits: 12, launch_bays: 8}
Falchion Frigate (Adeptus Mechanicus): {name: Falchion Frigate, fleet: Adeptus Mechanicus, type: escort, points: 35, hits: 1}
Firestorm Frigate (Adeptus Mechanicus): {name: Firestorm Frigate, fleet: Adeptus Mechanicus, type: escort, points: 40, hits: 1}
Gladius Frigate (Adeptus Mechanicus): {name: Gladius Frigate, fleet: Adeptus Mechanicus, type: escort, points: 40, hits: 1}
Gothic Class Cruiser (Adeptus Mechanicus): {name: Gothic Class Cruiser, fleet: Adeptus Mechanicus, type: cruiser, points: 215, hits: 8, nova_option: true}
Grey Knights Battlebarge (Adeptus Mechanicus): {name: Grey Knights Battlebarge, fleet: Adeptus Mechanicus, type: battleship, points: 440, hits: 12, launch_bays: 3}
Grey Knights Strike Cruiser (Adeptus Mechanicus): {name: Grey Knights Strike Cruiser, fleet: Adeptus Mechanicus, type: cruiser, points: 165, hits: 6, bays_by_option: true}
Hunter Destroyer (Adeptus Mechanicus): {name: Hunter Destroyer, fleet: Adeptus Mechanicus, type: escort, points: 35, hits: 1}
Inquisition Blackship (Adeptus Mechanicus): {name: Inquisition Blackship, fleet: Adeptus Mechanicus, type: battleship, points: 300, hits: 12}
Inquisitorial Cruiser (Adeptus Mechanicus): {name: Inquisitorial Cruiser, fleet: Adeptus Mechanicus, type: cruiser, points: 270, hits: 8, bays_by_option: true}
Lunar Class Cruiser (Adeptus Mechanicus): {name: Lunar Class Cruiser, fleet: Adeptus Mechanicus, type: cruiser, points: 215, hits: 8, nova_option: true}
Nova Frigate (Adeptus Mechanicus): {name: Nova Frigate, fleet: Adeptus Mechanicus, type: escort, points: 45, hits: 1}
Oberon Class Battleship (Adeptus Mechanicus): {name: Oberon Class Battleship, fleet: Adeptus Mechanicus, type: battleship, points: 370, hits: 12, launch_bays: 4}
Retribution Class Battleship (Adeptus Mechanicus): {name: Retribution Class Battleship, fleet: Adeptus Mechanicus, type: battleship, points: 380, hits: 12, nova_option: true}
Sword Frigate (Adeptus Mechanicus): {name: Sword Frigate, fleet: Adeptus Mechanicus, type: escort, points: 35, hits: 1}
Tyrant Class Cruiser (Adeptus Mechanicus): {name: Tyrant Class Cruiser, fleet: Adeptus Mechanicus, type: cruiser, points: 220, hits: 8, nova_option: true}

# Chaos
Acheron Class Heavy Cruiser (Chaos): {name: Acheron Class Heavy Cruiser, fleet: Chaos, type: heavy cruiser, points: 190, hits: 8}
Activated Blackstone Fortress (Chaos): {name: Activated Blackstone Fortress, fleet: Chaos, type: defence, points: 750, hits: 16}
Carnage Class Cruiser (Chaos): {name: Carnage Class Cruiser, fleet: Chaos, type: cruiser, points: 180, hits: 8}
Chaos Battle Barge (Chaos): {name: Chaos Battle Barge, fleet: Chaos, type: battleship, points: 410, hits: 12, launch_bays: 8}
Chaos Space Hulk (Chaos): {name: Chaos Space Hulk, fleet: Chaos, type: defence, points: 650, hits: 40, launch_bays: 8}
Desolator Class Battleship (Chaos): {name: Desolator Class Battleship, fleet: Chaos, type: battleship, points: 300, hits: 12}
Despoiler Class Battleship (Chaos): {name: Despoiler Class Battleship, fleet: Chaos, type: battleship, points: 400, hits: 12, launch_bays: 8}
Devastation Class Cruiser (Chaos): {name: Devastation Class Cruiser, fleet: Chaos, type: cruiser, points: 190, hits: 8, launch_bays: 4}
Executor Class Grand Cruiser (Chaos): {name: Executor Class Grand Cruiser, fleet: Chaos, type: grand cruiser, points: 210, hits: 10}
Hades Class Heavy Cruiser (Chaos): {name: Hades Class Heavy Cruiser, fleet: Chaos, type: heavy cruiser, points: 200, hits: 8}
Hecate Class Heavy Cruiser (Chaos): {name: Hecate Class Heavy Cruiser, fleet: Chaos, type: heavy cruiser, points: 230, hits: 8, launch_bays: 4}
Iconoclast Class Destroyer (Chaos): {name: Iconoclast Class Destroyer, fleet: Chaos, type: escort, points: 30, hits: 1}
Idolator Class Raider (Chaos): {name: Idolator Class Raider, fleet: Chaos, type: escort, points: 45, hits: 1}
Inferno Class Cruiser (Chaos): {name: Inferno Class Cruiser, fleet: Chaos, type: cruiser, points: 180, hits: 8}
Infidel Class Raider (Chaos): {name: Infidel Class Raider, fleet: Chaos, type: escort, points: 40, hits: 1}
Murder Class Cruiser (Chaos): {name: Murder Class Cruiser, fleet: Chaos, type: cruiser, points: 170, hits: 8}
Planet Killer (Chaos): {name: Planet Killer, fleet: Chaos, type: battleship, points: 505, hits: 14}
Repulsive Class Grand Cruiser (Chaos): {name: Repulsive Class Grand Cruiser, fleet: Chaos, type: grand cruiser, points: 230, hits: 10}
Retaliator Class Grand Cruiser (Chaos): {name: Retaliator Class Grand Cruiser, fleet: Chaos, type: grand cruiser, points: 260, hits: 10, launch_bays: 4}
Scion Of Prospero (Chaos): {name: Scion Of Prospero, fleet: Chaos, type: battleship, points: 450, hits: 12, launch_bays: 9}
Slaughter Class Cruiser (Chaos): {name: Slaughter Class Cruiser, fleet: Chaos, type: cruiser, points: 165, hits: 8}
Slaverer (Chaos): {name: Slaverer, fleet: Chaos, type: battleship, points: 380, hits: 12}
Styx Class Heavy Cruiser (Chaos): {name: Styx Class Heavy Cruiser, fleet: Chaos, type: heavy cruiser, points: 260, hits: 8, launch_bays: 6}
Terminus Est (Chaos): {name: Terminus Est, fleet: Chaos, type: battleship, points: 430, hits: 13, launch_bays: 9}
Wage Of Sin (Chaos): {name: Wage Of Sin, fleet: Chaos, type: battleship, points: 430, hits: 12, launch_bays: 6}

# Dark Eldar
Dark Eldar Corsair Class Escort (Dark Eldar): {name: Dark Eldar Corsair Class Escort, fleet: Dark Eldar, type: escort, points: 50, hits: 1}
Dark Eldar Torture Class Cruiser (Dark Eldar): {name: Dark Eldar Torture Class Cruiser, fleet: Dark Eldar, type: cruiser, points: 210, hits: 6, bays_by_option: true}
Haven Space Station (Dark Eldar): {name: Haven Space Station, fleet: Dark Eldar, type: defence, points: 200, hits: 8, launch_bays: 5}

# Eldar
Aconite Class Frigate (Eldar): {name: Aconite Class Frigate, fleet: Eldar, type: escort, points: 55, hits: 1}
Aurora Class Light Cruiser (Eldar): {name: Aurora Class Light Cruiser, fleet: Eldar, type: light cruiser, points: 140, hits: 4}
Dragonship (Eldar): {name: Dragonship, fleet: Eldar, type: cruiser, points: 260, hits: 6, bays_by_option: true}
Eclipse Class Cruiser (Eldar): {name: Eclipse Class Cruiser, fleet: Eldar, type: cruiser, points: 250, hits: 6, launch_bays: 4}
Flame Of Asuryan (Eldar): {name: Flame Of Asuryan, fleet: Eldar, type: cruiser, points: 320, hits: 8, launch_bays: 4}
Haven Space Station (Eldar): {name: Haven Space Station, fleet: Eldar, type: defence, points: 200, hits: 8, launch_bays: 5}
Hellebore Class Frigate (Eldar): {name: Hellebore Class Frigate, fleet: Eldar, type: escort, points: 65, hits: 1}
Hemlock Class Destroyer (Eldar): {name: Hemlock Class Destroyer, fleet: Eldar, type: escort, points: 40, hits: 1}
Nightshade Class Destroyer (Eldar): {name: Nightshade Class Destroyer, fleet: Eldar, type: escort, points: 40, hits: 1}
Shadow Class Cruiser (Eldar): {name: Shadow Class Cruiser, fleet: Eldar, type: cruiser, points: 210, hits: 6}
Shadowhunter (Eldar): {name: Shadowhunter, fleet: Eldar, type: escort, points: 40, hits: 1}
Solaris Class Light Cruiser (Eldar): {name: Solaris Class Light Cruiser, fleet: Eldar, type: light cruiser, points: 130, hits: 4}
Void Stalker Class Battleship (Eldar): {name: Void Stalker Class Battleship, fleet: Eldar, type: battleship, points: 380, hits: 10, launch_bays: 4}
Wraithship (Eldar): {name: Wraithship, fleet: Eldar, type: cruiser, points: 160, hits: 6, bays_by_option: true}

# Imperial Navy
Apocalypse class battleship (Imperial Navy): {name: Apocalypse class battleship, fleet: Imperial Navy, type: battleship, points: 365, hits: 12, nova_cannon: true}
Armageddon Class Battlecruiser (Imperial Navy): {name: Armageddon Class Battlecruiser, fleet: Imperial Navy, type: battlecruiser, points: 235, hits: 8, nova_option: true}
Avenger Class Grand Cruiser (Imperial Navy): {name: Avenger Class Grand Cruiser, fleet: Imperial Navy, type: grand cruiser, points: 200, hits: 10}
Cobra Destroyer (Imperial Navy): {name: Cobra Destroyer, fleet: Imperial Navy, type: escort, points: 30, hits: 1}
Dauntless Class Light Cruiser (Imperial Navy): {name: Dauntless Class Light Cruiser, fleet: Imperial Navy, type: light cruiser, points: 110, hits: 6}
Defiant Class Light Cruiser (Imperial Navy): {name: Defiant Class Light Cruiser, fleet: Imperial Navy, type: light cruiser, points: 120, hits: 6, launch_bays: 2}
Dictator Class Cruiser (Imperial Navy): {name: Dictator Class Cruiser, fleet: Imperial Navy, type: cruiser, points: 220, hits: 8, launch_bays: 4}
Dominator Class Cruiser (Imperial Navy): {name: Dominator Class Cruiser, fleet: Imperial Navy, type: cruiser, points: 190, hits: 8, nova_cannon: true}
Dominion Class Battlecruiser (Imperial Navy): {name: Dominion Class Battlecruiser, fleet: Imperial Navy, type: battlecruiser, points: 260, hits: 8, launch_bays: 4}
Emperor Class Battleship (Imperial Navy): {name: Emperor Class Battleship, fleet: Imperial Navy, type: battleship, points: 365, hits: 12, launch_bays: 8}
Endeavour Class Light Cruiser (Imperial Navy): {name: Endeavour Class Light Cruiser, fleet: Imperial Navy, type: light cruiser, points: 110, hits: 6}
Endeavour Class Light Cruiser (Bakka) (Imperial Navy): {name: Endeavour Class Light Cruiser (Bakka), fleet: Imperial Navy, type: light cruiser, points: 115, hits: 6}
Endurance Class Light Cruiser (Imperial Navy): {name: Endurance Class Light Cruiser, fleet: Imperial Navy, type: light cruiser, points: 110, hits: 6}
Endurance Class Light Cruiser (Bakka) (Imperial Navy): {name: Endurance Class Light Cruiser (Bakka), fleet: Imperial Navy, type: light cruiser, points: 115, hits: 6}
Exorcist Grand Cruiser (Imperial Navy): {name: Exorcist Grand Cruiser, fleet: Imperial Navy, type: grand cruiser, points: 230, hits: 10, launch_bays: 8}
Falchion Frigate (Imperial Navy): {name: Falchion Frigate, fleet: Imperial Navy, type: escort, points: 35, hits: 1}
Firestorm Frigate (Imperial Navy): {name: Firestorm Frigate, fleet: Imperial Navy, type: escort, points: 40, hits: 1}
Gothic Class Cruiser (Imperial Navy): {name: Gothic Class Cruiser, fleet: Imperial Navy, type: cruiser, points: 180, hits: 8}
Havoc Class Frigate (Imperial Navy): {name: Havoc Class Frigate, fleet: Imperial Navy, type: escort, points: 35, hits: 1}
Invincible Class Fast Battleship (Imperial Navy): {name: Invincible Class Fast Battleship, fleet: Imperial Navy, type: battleship, points: 290, hits: 8}
Jovian Class Battlecruiser (Imperial Navy): {name: Jovian Class Battlecruiser, fleet: Imperial Navy, type: battlecruiser, points: 260, hits: 8, launch_bays: 6}
Lunar Class Cruiser (Imperial Navy): {name: Lunar Class Cruiser, fleet: Imperial Navy, type: cruiser, points: 180, hits: 8, nova_option: true}
Mars Class Battlecruiser (Imperial Navy): {name: Mars Class Battlecruiser, fleet: Imperial Navy, type: battlecruiser, points: 270, hits: 8, launch_bays: 4, nova_cannon: true}
Mercury Class Battlecruiser (Imperial Navy): {name: Mercury Class Battlecruiser, fleet: Imperial Navy, type: battlecruiser, points: 255, hits: 8, nova_cannon: true}
Oberon Class Battleship (Imperial Navy): {name: Oberon Class Battleship, fleet: Imperial Navy, type: battleship, points: 335, hits: 12, launch_bays: 4}
Overlord Class Battlecruiser (Imperial Navy): {name: Overlord Class Battlecruiser, fleet: Imperial Navy, type: battlecruiser, points: 220, hits: 8}
Retribution Class Battleship (Imperial Navy): {name: Retribution Class Battleship, fleet: Imperial Navy, type: battleship, points: 345, hits: 12}
Siluria Class Light Cruiser (Imperial Navy): {name: Siluria Class Light Cruiser, fleet: Imperial Navy, type: light cruiser, points: 100, hits: 6}
Sword Frigate (Imperial Navy): {name: Sword Frigate, fleet: Imperial Navy, type: escort, points: 35, hits: 1}
Tyrant Class Cruiser (Imperial Navy): {name: Tyrant Class Cruiser, fleet: Imperial Navy, type: cruiser, points: 185, hits: 8, nova_option: true}
Vanquisher Class Battleship (Imperial Navy): {name: Vanquisher Class Battleship, fleet: Imperial Navy, type: battleship, points: 300, hits: 12}
Vengeance Class Grand Cruiser (Imperial Navy): {name: Vengeance Class Grand Cruiser, fleet: Imperial Navy, type: grand cruiser, points: 230, hits: 10}
Victory Class Battleship (Imperial Navy): {name: Victory Class Battleship, fleet: Imperial Navy, type: battleship, points: 345, hits: 12, nova_option: true}
Viper Class Destroyer (Imperial Navy): {name: Viper Class Destroyer, fleet: Imperial Navy, type: escort, points: 35, hits: 1}

# Inquisition
Cobra Destroyer (Inquisition): {name: Cobra Destroyer, fleet: Inquisition, type: escort, points: 30, hits: 1}
Falchion Frigate (Inquisition): {name: Falchion Frigate, fleet: Inquisition, type: escort, points: 35, hits: 1}
Firestorm Frigate (Inquisition): {name: Firestorm Frigate, fleet: Inquisition, type: escort, points: 40, hits: 1}
Gladius Frigate (Inquisition): {name: Gladius Frigate, fleet: Inquisition, type: escort, points: 40, hits: 1}
Grey Knights Battlebarge (Inquisition): {name: Grey Knights Battlebarge, fleet: Inquisition, type: battleship, points: 440, hits: 12, launch_bays: 3}
Grey Knights Strike Cruiser (Inquisition): {name: Grey Knights Strike Cruiser, fleet: Inquisition, type: cruiser, points: 165, hits: 6, bays_by_option: true}
Hunter Destroyer (Inquisition): {name: Hunter Destroyer, fleet: Inquisition, type: escort, points: 35, hits: 1}
Inquisition Blackship (Inquisition): {name: Inquisition Blackship, fleet: Inquisition, type: battleship, points: 300, hits: 12}
Inquisitorial Cruiser (Inquisition): {name: Inquisitorial Cruiser, fleet: Inquisition, type: cruiser, points: 270, hits: 8, bays_by_option: true}
Nova Frigate (Inquisition): {name: Nova Frigate, fleet: Inquisition, type: escort, points: 45, hits: 1}
Sword Frigate (Inquisition): {name: Sword Frigate, fleet: Inquisition, type: escort, points: 35, hits: 1}

# Necrons
Cairn Class Tombship (Necrons): {name: Cairn Class Tombship, fleet: Necrons, type: battleship, points: 500, hits: 12}
Cartouche Class Light Cruiser (Necrons): {name: Cartouche Class Light Cruiser, fleet: Necrons, type: light cruiser, points: 130, hits: 4}
Dirge Class Raider (Necrons): {name: Dirge Class Raider, fleet: Necrons, type: escort, points: 40, hits: 1}
Jackal Class Raider (Necrons): {name: Jackal Class Raider, fleet: Necrons, type: escort, points: 50, hits: 1}
Kopesh Class Light Cruiser (Necrons): {name: Kopesh Class Light Cruiser, fleet: Necrons, type: light cruiser, points: 180, hits: 6}
Scythe Class Harvest Ship (Necrons): {name: Scythe Class Harvest Ship, fleet: Necrons, type: cruiser, points: 275, hits: 8}
Shroud Class Light Cruiser (Necrons): {name: Shroud Class Light Cruiser, fleet: Necrons, type: light cruiser, points: 155, hits: 4}

# Orks
Brute Ram Ship (Orks): {name: Brute Ram Ship, fleet: Orks, type: escort, points: 25, hits: 1}
Dethdeala Ork Battleship (Orks): {name: Dethdeala Ork Battleship, fleet: Orks, type: battleship, points: 275, hits: 12, launch_bays: [d3, 1]}
Gorbag's Revenge Ork Battleship (Orks): {name: Gorbag's Revenge Ork Battleship, fleet: Orks, type: battleship, points: 310, hits: 12, launch_bays: [d3, 5]}
Grunt Assault Ship (Orks): {name: Grunt Assault Ship, fleet: Orks, type: escort, points: 30, hits: 1}
Kroolboy Ork Battleship (Orks): {name: Kroolboy Ork Battleship, fleet: Orks, type: battleship, points: 270, hits: 12, launch_bays: [d3, 1]}
Onslaught Attack Ship (Orks): {name: Onslaught Attack Ship, fleet: Orks, type: escort, points: 35, hits: 1}
Ork Hammer Class Battle Kroozer (Orks): {name: Ork Hammer Class Battle Kroozer, fleet: Orks, type: battlecruiser, points: 245, hits: 10, launch_bays: [d3, 1]}
Ork Hulk (Orks): {name: Ork Hulk, fleet: Orks, type: defence, points: 600, hits: 40, launch_bays: [d6, d6, 4]}
Ork Kill Kroozer (Orks): {name: Ork Kill Kroozer, fleet: Orks, type: cruiser, points: 155, hits: 10}
Ork Lite Kroozer (Orks): {name: Ork Lite Kroozer, fleet: Orks, type: light cruiser, points: 90, hits: 6}
Ork Rok (Orks): {name: Ork Rok, fleet: Orks, type: defence, points: 80, hits: 8}
Ork Terror Ship (Orks): {name: Ork Terror Ship, fleet: Orks, type: cruiser, points: 185, hits: 10, launch_bays: 4}
Ravager Attack Ship (Orks): {name: Ravager Attack Ship, fleet: Orks, type: escort, points: 40, hits: 1}
Savage Gunship (Orks): {name: Savage Gunship, fleet: Orks, type: escort, points: 30, hits: 1}
Slamblasta Ork Battleship (Orks): {name: Slamblasta Ork Battleship, fleet: Orks, type: battleship, points: 295, hits: 12, launch_bays: [d3, 1]}
Zukov's Klaw Ork Assault Kroozer (Orks): {name: Zukov's Klaw Ork Assault Kroozer, fleet: Orks, type: cruiser, points: 210, hits: 10, launch_bays: 4}

# Pirates and Wolf Packs
Cargo Transport (Pirates and Wolf Packs): {name: Cargo Transport, fleet: Pirates and Wolf Packs, type: escort, points: 10, hits: 1}
Carnage Class Cruiser (Pirates and Wolf Packs): {name: Carnage Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 180, hits: 8}
Cobra Destroyer (Pirates and Wolf Packs): {name: Cobra Destroyer, fleet: Pirates and Wolf Packs, type: escort, points: 30, hits: 1}
Dauntless Class Light Cruiser (Pirates and Wolf Packs): {name: Dauntless Class Light Cruiser, fleet: Pirates and Wolf Packs, type: light cruiser, points: 110, hits: 6}
Defiant Class Light Cruiser (Pirates and Wolf Packs): {name: Defiant Class Light Cruiser, fleet: Pirates and Wolf Packs, type: light cruiser, points: 130, hits: 6, launch_bays: 2}
Devastation Class Cruiser (Pirates and Wolf Packs): {name: Devastation Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 190, hits: 8, launch_bays: 4}
Dictator Class Cruiser (Pirates and Wolf Packs): {name: Dictator Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 220, hits: 8, launch_bays: 4}
Dominator Class Cruiser (Pirates and Wolf Packs): {name: Dominator Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 190, hits: 8, nova_cannon: true}
Endeavour Class Light Cruiser (Pirates and Wolf Packs): {name: Endeavour Class Light Cruiser, fleet: Pirates and Wolf Packs, type: light cruiser, points: 120, hits: 6}
Endurance Class Light Cruiser (Pirates and Wolf Packs): {name: Endurance Class Light Cruiser, fleet: Pirates and Wolf Packs, type: light cruiser, points: 120, hits: 6}
Falchion Frigate (Pirates and Wolf Packs): {name: Falchion Frigate, fleet: Pirates and Wolf Packs, type: escort, points: 35, hits: 1}
Firestorm Frigate (Pirates and Wolf Packs): {name: Firestorm Frigate, fleet: Pirates and Wolf Packs, type: escort, points: 40, hits: 1}
Gothic Class Cruiser (Pirates and Wolf Packs): {name: Gothic Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 180, hits: 8}
Hecate Class Heavy Cruiser (Pirates and Wolf Packs): {name: Hecate Class Heavy Cruiser, fleet: Pirates and Wolf Packs, type: heavy cruiser, points: 230, hits: 8, launch_bays: 4}
Iconoclast Class Destroyer (Pirates and Wolf Packs): {name: Iconoclast Class Destroyer, fleet: Pirates and Wolf Packs, type: escort, points: 30, hits: 1}
Idolator Class Raider (Pirates and Wolf Packs): {name: Idolator Class Raider, fleet: Pirates and Wolf Packs, type: escort, points: 45, hits: 1}
Inferno Class Cruiser (Pirates and Wolf Packs): {name: Inferno Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 180, hits: 8}
Murder Class Cruiser (Pirates and Wolf Packs): {name: Murder Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 170, hits: 8}
Recommissioned Escort (Pirates and Wolf Packs): {name: Recommissioned Escort, fleet: Pirates and Wolf Packs, type: escort, points: 30, hits: 1}
Rogue Trader Cargo Vessel (Pirates and Wolf Packs): {name: Rogue Trader Cargo Vessel, fleet: Pirates and Wolf Packs, type: escort, points: 30, hits: 1}
Slaughter Class Cruiser (Pirates and Wolf Packs): {name: Slaughter Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 165, hits: 8}
Space Marine Strike Cruiser (Pirates and Wolf Packs): {name: Space Marine Strike Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 145, hits: 6, bays_by_option: true}
Sword Frigate (Pirates and Wolf Packs): {name: Sword Frigate, fleet: Pirates and Wolf Packs, type: escort, points: 35, hits: 1}
Tyrant Class Cruiser (Pirates and Wolf Packs): {name: Tyrant Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 185, hits: 8, nova_option: true}
Xenos Vessel (Pirates and Wolf Packs): {name: Xenos Vessel, fleet: Pirates and Wolf Packs, type: escort, points: 50, hits: 1}

# Space Marines
Acheron Class Heavy Cruiser (Space Marines): {name: Acheron Class Heavy Cruiser, fleet: Space Marines, type: heavy cruiser, points: 190, hits: 8}
Apocalypse Class Battleship (Space Marines): {name: Apocalypse Class Battleship, fleet: Space Marines, type: battleship, points: 365, hits: 12, nova_option: true}
Armageddon Class Battlecruiser (Space Marines): {name: Armageddon Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 235, hits: 8}
Avenger Class Grand Cruiser (Space Marines): {name: Avenger Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 200, hits: 10}
Battlebarge (Space Marines): {name: Battlebarge, fleet: Space Marines, type: battleship, points: 425, hits: 12, launch_bays: 3}
Cobra Rapid Strike Vessel (Space Marines): {name: Cobra Rapid Strike Vessel, fleet: Space Marines, type: escort, points: 35, hits: 1}
Desolator Class Battleship (Space Marines): {name: Desolator Class Battleship, fleet: Space Marines, type: battleship, points: 300, hits: 12}
Despoiler Class Battleship (Space Marines): {name: Despoiler Class Battleship, fleet: Space Marines, type: battleship, points: 400, hits: 12, launch_bays: 4}
Dominion Class Battlecruiser (Space Marines): {name: Dominion Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 260, hits: 8, launch_bays: 2}
Emperor Class Battleship (Space Marines): {name: Emperor Class Battleship, fleet: Space Marines, type: battleship, points: 365, hits: 12, launch_bays: 8}
Executor Class Grand Cruiser (Space Marines): {name: Executor Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 210, hits: 10}
Exorcist Class Grand Cruiser (Space Marines): {name: Exorcist Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 230, hits: 10, launch_bays: 2}
Falchion Rapid Strike Vessel (Space Marines): {name: Falchion Rapid Strike Vessel, fleet: Space Marines, type: escort, points: 40, hits: 1}
Firestorm Rapid Strike Vessel (Space Marines): {name: Firestorm Rapid Strike Vessel, fleet: Space Marines, type: escort, points: 45, hits: 1}
Fortress Monastery (Space Marines): {name: Fortress Monastery, fleet: Space Marines, type: defence, points: 1000, hits: 12, bays_by_option: true}
Gladius Frigate (Space Marines): {name: Gladius Frigate, fleet: Space Marines, type: escort, points: 45, hits: 1}
Hades Class Heavy Cruiser (Space Marines): {name: Hades Class Heavy Cruiser, fleet: Space Marines, type: heavy cruiser, points: 200, hits: 8}
Hunter Destroyer (Space Marines): {name: Hunter Destroyer, fleet: Space Marines, type: escort, points: 40, hits: 1}
Mars Class Battlecruiser (Space Marines): {name: Mars Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 270, hits: 8, launch_bays: 2, nova_option: true}
Mercury Class Battlecruiser (Space Marines): {name: Mercury Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 255, hits: 8, nova_option: true}
Nova Frigate (Space Marines): {name: Nova Frigate, fleet: Space Marines, type: escort, points: 50, hits: 1}
Oberon Class Battleship (Space Marines): {name: Oberon Class Battleship, fleet: Space Marines, type: battleship, points: 335, hits: 12, launch_bays: 2}
Overlord Class Battlecruiser (Space Marines): {name: Overlord Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 220, hits: 8}
Repulsive Class Grand Cruiser (Space Marines): {name: Repulsive Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 230, hits: 10}
Retaliator Class Grand Cruiser (Space Marines): {name: Retaliator Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 260, hits: 10, launch_bays: 2}
Retribution Class Battleship (Space Marines): {name: Retribution Class Battleship, fleet: Space Marines, type: battleship, points: 345, hits: 12}
Strike Cruiser (Space Marines): {name: Strike Cruiser, fleet: Space Marines, type: cruiser, points: 145, hits: 6, bays_by_option: true}
Styx Class Heavy Cruiser (Space Marines): {name: Styx Class Heavy Cruiser, fleet: Space Marines, type: heavy cruiser, points: 260, hits: 8, launch_bays: 4}
Sword Rapid Strike Vessel (Space Marines): {name: Sword Rapid Strike Vessel, fleet: Space Marines, type: escort, points: 40, hits: 1}
Vanquisher Class Battleship (Space Marines): {name: Vanquisher Class Battleship, fleet: Space Marines, type: battleship, points: 300, hits: 12}
Venerable Battlebarge Seditio Opprimere (Space Marines): {name: Venerable Battlebarge Seditio Opprimere, fleet: Space Marines, type: battleship, points: 415, hits: 12, launch_bays: 2}
Vengeance Class Grand Cruiser (Space Marines): {name: Vengeance Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 230, hits: 10}
Victory Class Battleship (Space Marines): {name: Victory Class Battleship, fleet: Space Marines, type: battleship, points: 345, hits: 12, nova_option: true}

# Tau
Air (Kor) Caste Orbital City (Tau): {name: Air (Kor) Caste Orbital City, fleet: Tau, type: defence, points: 150, hits: 10, launch_bays: 4}
Castellan (Kir'shasvre) Escort (Tau): {name: Castellan (Kir'shasvre) Escort, fleet: Tau, type: escort, points: 50, hits: 1}
Core Module (Tau): {name: Core Module, fleet: Tau, type: defence, points: 20, hits: 4}
Custodian (Or'es El'leath) Class Battleship (Tau): {name: Custodian (Or'es El'leath) Class Battleship, fleet: Tau, type: battleship, points: 330, hits: 10, launch_bays: 6}
Defender (Kir'qath) Class Starship (Tau): {name: Defender (Kir'qath) Class Starship, fleet: Tau, type: escort, points: 45, hits: 1}
Demiurg 'Bastion' Commerce Vessel (Tau): {name: Demiurg 'Bastion' Commerce Vessel, fleet: Tau, type: cruiser, points: 255, hits: 8, launch_bays: 2}
Demiurg 'Stronghold' Commerce Vessel (Tau): {name: Demiurg 'Stronghold' Commerce Vessel, fleet: Tau, type: battleship, points: 350, hits: 10, launch_bays: 3}
Emissary (Il'porrui) Class Cruiser (Tau): {name: Emissary (Il'porrui) Class Cruiser, fleet: Tau, type: cruiser, points: 110, hits: 4, bays_by_option: true}
Explorer (Gal'leath) Class Battleship (Tau): {name: Explorer (Gal'leath) Class Battleship, fleet: Tau, type: battleship, points: 230, hits: 12, bays_by_option: true}
Hero (Lar'shi) Class Cruiser (Tau): {name: Hero (Lar'shi) Class Cruiser, fleet: Tau, type: cruiser, points: 180, hits: 8, launch_bays: 2}
Kroot Warsphere (Tau): {name: Kroot Warsphere, fleet: Tau, type: defence, points: 145, hits: 10}
Merchant (Il'fannor) Class Cruiser (Tau): {name: Merchant (Il'fannor) Class Cruiser, fleet: Tau, type: cruiser, points: 95, hits: 4}
Messenger (Skether'qan) Class Starship (Tau): {name: Messenger (Skether'qan) Class Starship, fleet: Tau, type: escort, points: 50, hits: 1}
Nicassar Dhow (Tau): {name: Nicassar Dhow, fleet: Tau, type: escort, points: 45, hits: 1}
Orca (Kass'l) Class Gunship (Tau): {name: Orca (Kass'l) Class Gunship, fleet: Tau, type: escort, points: 25, hits: 1}
Protector (Lar'shi'vre) Cruiser (Tau): {name: Protector (Lar'shi'vre) Cruiser, fleet: Tau, type: cruiser, points: 185, hits: 6, bays_by_option: true}
Security Orbital (Tau): {name: Security Orbital, fleet: Tau, type: defence, points: 50, hits: 4}
Warden (Kir'la) Class Gunship (Tau): {name: Warden (Kir'la) Class Gunship, fleet: Tau, type: escort, points: 30, hits: 1}

# Tyranids
Hive Ship (Tyranids): {name: Hive Ship, fleet: Tyranids, type: battleship, points: 200, hits: 10, bays_by_option: true}
Tyranid Cruiser (Tyranids): {name: Tyranid Cruiser, fleet: Tyranids, type: cruiser, points: 80, hits: 6}
Tyranid Escort Drone (Tyranids): {name: Tyranid Escort Drone, fleet: Tyranids, type: escort, points: 10, hits: 1}
Tyranid Kraken (Tyranids): {name: Tyranid Kraken, fleet: Tyranids, type: escort, points: 25, hits: 1}
Tyranid Vanguard Drone Ship (Tyranids): {name: Tyranid Vanguard Drone Ship, fleet: Tyranids, type: escort, points: 20, hits: 1}

# Names, numbers and flags from BSData/battlefleetgothic and battlefleet-game.org, which follow the
# 2010 FAQ and the Remastered books. Points are for the bare hull. See docs/credits.md.

# Adeptus Mechanicus
Ark Mechanicus Omnissiah's Victory (Adeptus Mechanicus): {name: Ark Mechanicus Omnissiah's Victory, fleet: Adeptus Mechanicus, type: battleship, points: 415, hits: 12, bays_by_option: true, nova_cannon: true, known_as: [Omnissiah's Victory Ark Mechanicus]}
Cobra Destroyer (Adeptus Mechanicus): {name: Cobra Destroyer, fleet: Adeptus Mechanicus, type: escort, points: 30, hits: 1}
Defiant Class Light Cruiser (Adeptus Mechanicus): {name: Defiant Class Light Cruiser, fleet: Adeptus Mechanicus, type: light cruiser, points: 130, hits: 6, launch_bays: 2}
Dictator Class Cruiser (Adeptus Mechanicus): {name: Dictator Class Cruiser, fleet: Adeptus Mechanicus, type: cruiser, points: 255, hits: 8, launch_bays: 4, nova_option: true}
Emperor Class Battleship (Adeptus Mechanicus): {name: Emperor Class Battleship, fleet: Adeptus Mechanicus, type: battleship, points: 400, hits: 12, launch_bays: 8}
Endeavour Class Light Cruiser (Adeptus Mechanicus): {name: Endeavour Class Light Cruiser, fleet: Adeptus Mechanicus, type: light cruiser, points: 125, hits: 6, known_as: [Endeavor]}
Endurance Class Light Cruiser (Adeptus Mechanicus): {name: Endurance Class Light Cruiser, fleet: Adeptus Mechanicus, type: light cruiser, points: 125, hits: 6}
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
Chaos Battle Barge (Chaos): {name: Chaos Battle Barge, fleet: Chaos, type: battleship, points: 410, hits: 12, launch_bays: 8, known_as: [Battle Barge]}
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
Vengeance Class Grand Cruiser (Chaos): {name: Vengeance Class Grand Cruiser, fleet: Chaos, type: grand cruiser, points: 230, hits: 10}
Wage Of Sin (Chaos): {name: Wage Of Sin, fleet: Chaos, type: battleship, points: 430, hits: 12, launch_bays: 6}

# Craftworld Eldar
Dragonship (Craftworld Eldar): {name: Dragonship, fleet: Craftworld Eldar, type: cruiser, points: 260, hits: 6, bays_by_option: true}
Flame Of Asuryan (Craftworld Eldar): {name: Flame Of Asuryan, fleet: Craftworld Eldar, type: cruiser, points: 320, hits: 8, launch_bays: 4}
Shadowhunter (Craftworld Eldar): {name: Shadowhunter, fleet: Craftworld Eldar, type: escort, points: 40, hits: 1}
Wraithship (Craftworld Eldar): {name: Wraithship, fleet: Craftworld Eldar, type: cruiser, points: 160, hits: 6, bays_by_option: true}

# Dark Eldar
Dark Eldar Corsair Class Escort (Dark Eldar): {name: Dark Eldar Corsair Class Escort, fleet: Dark Eldar, type: escort, points: 50, hits: 1, hired_by: [Eldar]}
Dark Eldar Torture Class Cruiser (Dark Eldar): {name: Dark Eldar Torture Class Cruiser, fleet: Dark Eldar, type: cruiser, points: 210, hits: 6, bays_by_option: true, hired_by: [Eldar]}
Haven Space Station (Dark Eldar): {name: Haven Space Station, fleet: Dark Eldar, type: defence, points: 200, hits: 8, launch_bays: 5}

# Eldar
Aconite Class Frigate (Eldar): {name: Aconite Class Frigate, fleet: Eldar, type: escort, points: 55, hits: 1}
Aurora Class Light Cruiser (Eldar): {name: Aurora Class Light Cruiser, fleet: Eldar, type: light cruiser, points: 140, hits: 4}
Dragonship (Eldar): {name: Dragonship, fleet: Eldar, type: cruiser, points: 260, hits: 6, bays_by_option: true, moved_to: Craftworld Eldar}
Eclipse Class Cruiser (Eldar): {name: Eclipse Class Cruiser, fleet: Eldar, type: cruiser, points: 250, hits: 6, launch_bays: 4}
Flame Of Asuryan (Eldar): {name: Flame Of Asuryan, fleet: Eldar, type: cruiser, points: 320, hits: 8, launch_bays: 4, moved_to: Craftworld Eldar}
Haven Space Station (Eldar): {name: Haven Space Station, fleet: Eldar, type: defence, points: 200, hits: 8, launch_bays: 5}
Hellebore Class Frigate (Eldar): {name: Hellebore Class Frigate, fleet: Eldar, type: escort, points: 65, hits: 1}
Hemlock Class Destroyer (Eldar): {name: Hemlock Class Destroyer, fleet: Eldar, type: escort, points: 40, hits: 1}
Nightshade Class Destroyer (Eldar): {name: Nightshade Class Destroyer, fleet: Eldar, type: escort, points: 40, hits: 1}
Shadow Class Cruiser (Eldar): {name: Shadow Class Cruiser, fleet: Eldar, type: cruiser, points: 210, hits: 6}
Shadowhunter (Eldar): {name: Shadowhunter, fleet: Eldar, type: escort, points: 40, hits: 1, moved_to: Craftworld Eldar}
Solaris Class Light Cruiser (Eldar): {name: Solaris Class Light Cruiser, fleet: Eldar, type: light cruiser, points: 130, hits: 4}
Void Stalker Class Battleship (Eldar): {name: Void Stalker Class Battleship, fleet: Eldar, type: battleship, points: 380, hits: 10, launch_bays: 4}
Wraithship (Eldar): {name: Wraithship, fleet: Eldar, type: cruiser, points: 160, hits: 6, bays_by_option: true, moved_to: Craftworld Eldar}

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
Endeavour Class Light Cruiser (Imperial Navy): {name: Endeavour Class Light Cruiser, fleet: Imperial Navy, type: light cruiser, points: 110, hits: 6, known_as: [Endeavour Cruiser, Endeavor, Endeavor Class Light Cruiser]}
Endeavour Class Light Cruiser (Bakka) (Imperial Navy): {name: Endeavour Class Light Cruiser (Bakka), fleet: Imperial Navy, type: light cruiser, points: 115, hits: 6}
Endurance Class Light Cruiser (Imperial Navy): {name: Endurance Class Light Cruiser, fleet: Imperial Navy, type: light cruiser, points: 110, hits: 6, known_as: [Endurance Cruiser]}
Endurance Class Light Cruiser (Bakka) (Imperial Navy): {name: Endurance Class Light Cruiser (Bakka), fleet: Imperial Navy, type: light cruiser, points: 115, hits: 6}
Exorcist Grand Cruiser (Imperial Navy): {name: Exorcist Grand Cruiser, fleet: Imperial Navy, type: grand cruiser, points: 230, hits: 10, launch_bays: 4, aliases: [Exorcist Class Grand Cruiser]}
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
Kopesh Class Light Cruiser (Necrons): {name: Kopesh Class Light Cruiser, fleet: Necrons, type: light cruiser, points: 180, hits: 6, known_as: [Khopesh Class Light Cruiser]}
Scythe Class Harvest Ship (Necrons): {name: Scythe Class Harvest Ship, fleet: Necrons, type: cruiser, points: 275, hits: 8}
Shroud Class Light Cruiser (Necrons): {name: Shroud Class Light Cruiser, fleet: Necrons, type: light cruiser, points: 155, hits: 4}

# Orks
Brute Ram Ship (Orks): {name: Brute Ram Ship, fleet: Orks, type: escort, points: 25, hits: 1}
Dethdeala Ork Battleship (Orks): {name: Dethdeala Ork Battleship, fleet: Orks, type: battleship, points: 275, hits: 12, launch_bays: [d3, 1], known_as: [Deathdeala]}
Gorbag's Revenge Ork Battleship (Orks): {name: Gorbag's Revenge Ork Battleship, fleet: Orks, type: battleship, points: 310, hits: 12, launch_bays: [d3, 5]}
Grunt Assault Ship (Orks): {name: Grunt Assault Ship, fleet: Orks, type: escort, points: 30, hits: 1}
Kroolboy Ork Battleship (Orks): {name: Kroolboy Ork Battleship, fleet: Orks, type: battleship, points: 270, hits: 12, launch_bays: [d3, 1]}
Onslaught Attack Ship (Orks): {name: Onslaught Attack Ship, fleet: Orks, type: escort, points: 35, hits: 1}
Ork Hammer Class Battle Kroozer (Orks): {name: Ork Hammer Class Battle Kroozer, fleet: Orks, type: battlecruiser, points: 245, hits: 10, launch_bays: [d3, 1]}
Ork Hulk (Orks): {name: Ork Hulk, fleet: Orks, type: defence, points: 600, hits: 40, launch_bays: [d6, d6, 4], known_as: [Ork Space Hulk], leadership: 6}
Ork Kill Kroozer (Orks): {name: Ork Kill Kroozer, fleet: Orks, type: cruiser, points: 155, hits: 10, known_as: [Kill Krooza, Kill Cruiser]}
Ork Lite Kroozer (Orks): {name: Ork Lite Kroozer, fleet: Orks, type: light cruiser, points: 90, hits: 6, known_as: [Light Kroozer]}
Ork Rok (Orks): {name: Ork Rok, fleet: Orks, type: defence, points: 80, hits: 8, known_as: [Rock]}
Ork Terror Ship (Orks): {name: Ork Terror Ship, fleet: Orks, type: cruiser, points: 185, hits: 10, launch_bays: 4}
Ravager Attack Ship (Orks): {name: Ravager Attack Ship, fleet: Orks, type: escort, points: 40, hits: 1}
Savage Gunship (Orks): {name: Savage Gunship, fleet: Orks, type: escort, points: 30, hits: 1}
Slamblasta Ork Battleship (Orks): {name: Slamblasta Ork Battleship, fleet: Orks, type: battleship, points: 295, hits: 12, launch_bays: [d3, 1]}
Zukov's Klaw Ork Assault Kroozer (Orks): {name: Zukov's Klaw Ork Assault Kroozer, fleet: Orks, type: cruiser, points: 210, hits: 10, launch_bays: 4}

# Pirates and Wolf Packs
Armed Freighter (Pirates and Wolf Packs): {name: Armed Freighter, fleet: Pirates and Wolf Packs, type: escort, points: 20, hits: 1}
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
Escort Carrier (Pirates and Wolf Packs): {name: Escort Carrier, fleet: Pirates and Wolf Packs, type: escort, points: 60, hits: 1, launch_bays: 2}
Falchion Frigate (Pirates and Wolf Packs): {name: Falchion Frigate, fleet: Pirates and Wolf Packs, type: escort, points: 35, hits: 1}
Firestorm Frigate (Pirates and Wolf Packs): {name: Firestorm Frigate, fleet: Pirates and Wolf Packs, type: escort, points: 40, hits: 1}
Fra'al Battleship (Pirates and Wolf Packs): {name: Fra'al Battleship, fleet: Pirates and Wolf Packs, type: battleship, points: 250, hits: 10}
Gothic Class Cruiser (Pirates and Wolf Packs): {name: Gothic Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 180, hits: 8}
Hecate Class Heavy Cruiser (Pirates and Wolf Packs): {name: Hecate Class Heavy Cruiser, fleet: Pirates and Wolf Packs, type: heavy cruiser, points: 230, hits: 8, launch_bays: 4}
Iconoclast Class Destroyer (Pirates and Wolf Packs): {name: Iconoclast Class Destroyer, fleet: Pirates and Wolf Packs, type: escort, points: 30, hits: 1}
Idolator Class Raider (Pirates and Wolf Packs): {name: Idolator Class Raider, fleet: Pirates and Wolf Packs, type: escort, points: 45, hits: 1}
Inferno Class Cruiser (Pirates and Wolf Packs): {name: Inferno Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 180, hits: 8}
Infidel Class Raider (Pirates and Wolf Packs): {name: Infidel Class Raider, fleet: Pirates and Wolf Packs, type: escort, points: 40, hits: 1}
Lunar Class Cruiser (Pirates and Wolf Packs): {name: Lunar Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 180, hits: 8}
Murder Class Cruiser (Pirates and Wolf Packs): {name: Murder Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 170, hits: 8}
Q-Ship (Pirates and Wolf Packs): {name: Q-Ship, fleet: Pirates and Wolf Packs, type: escort, points: 60, hits: 1}
Recommissioned Escort (Pirates and Wolf Packs): {name: Recommissioned Escort, fleet: Pirates and Wolf Packs, type: escort, points: 30, hits: 1}
Rogue Trader Cargo Vessel (Pirates and Wolf Packs): {name: Rogue Trader Cargo Vessel, fleet: Pirates and Wolf Packs, type: escort, points: 30, hits: 1}
Slaughter Class Cruiser (Pirates and Wolf Packs): {name: Slaughter Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 165, hits: 8}
Space Marine Strike Cruiser (Pirates and Wolf Packs): {name: Space Marine Strike Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 145, hits: 6, bays_by_option: true}
Sword Frigate (Pirates and Wolf Packs): {name: Sword Frigate, fleet: Pirates and Wolf Packs, type: escort, points: 35, hits: 1}
Tyrant Class Cruiser (Pirates and Wolf Packs): {name: Tyrant Class Cruiser, fleet: Pirates and Wolf Packs, type: cruiser, points: 185, hits: 8, nova_option: true}
Xenos Vessel (Pirates and Wolf Packs): {name: Xenos Vessel, fleet: Pirates and Wolf Packs, type: escort, points: 50, hits: 1}

# Rogue Traders
Armed Freighter (Rogue Traders): {name: Armed Freighter, fleet: Rogue Traders, type: escort, points: 20, hits: 1}
Cargo Transport (Rogue Traders): {name: Cargo Transport, fleet: Rogue Traders, type: escort, points: 10, hits: 1}
Carnage Class Cruiser (Rogue Traders): {name: Carnage Class Cruiser, fleet: Rogue Traders, type: cruiser, points: 195, hits: 8}
Demiurg 'Bastion' Commerce Vessel (Rogue Traders): {name: Demiurg 'Bastion' Commerce Vessel, fleet: Rogue Traders, type: cruiser, points: 255, hits: 8, launch_bays: 3}
Demiurg 'Citadel' Commerce Vessel (Rogue Traders): {name: Demiurg 'Citadel' Commerce Vessel, fleet: Rogue Traders, type: cruiser, points: 185, hits: 6}
Demiurg 'Stronghold' Commerce Vessel (Rogue Traders): {name: Demiurg 'Stronghold' Commerce Vessel, fleet: Rogue Traders, type: battleship, points: 350, hits: 10, launch_bays: 3, known_as: [Demiurg Stronghold Commerse Vessel]}
Escort Carrier (Rogue Traders): {name: Escort Carrier, fleet: Rogue Traders, type: escort, points: 60, hits: 1, launch_bays: 2}
Heavy Transport (Rogue Traders): {name: Heavy Transport, fleet: Rogue Traders, type: cruiser, points: 40, hits: 6, hired_by: [Adeptus Mechanicus, Chaos, Craftworld Eldar, Dark Eldar, Eldar, Imperial Navy, Inquisition, Orks, Pirates and Wolf Packs, Space Marines, Tau]}
Kroot Warsphere (Rogue Traders): {name: Kroot Warsphere, fleet: Rogue Traders, type: defence, points: 145, hits: 10}
Lunar Class Cruiser (Rogue Traders): {name: Lunar Class Cruiser, fleet: Rogue Traders, type: cruiser, points: 195, hits: 8}
Murder Class Cruiser (Rogue Traders): {name: Murder Class Cruiser, fleet: Rogue Traders, type: cruiser, points: 185, hits: 8}
Q-Ship (Rogue Traders): {name: Q-Ship, fleet: Rogue Traders, type: escort, points: 60, hits: 1}
Recommissioned Escort (Rogue Traders): {name: Recommissioned Escort, fleet: Rogue Traders, type: escort, points: 30, hits: 1, hired_by: [Adeptus Mechanicus, Chaos, Craftworld Eldar, Dark Eldar, Eldar, Imperial Navy, Inquisition, Orks, Pirates and Wolf Packs, Space Marines, Tau]}
Rogue Trader Cargo Vessel (Rogue Traders): {name: Rogue Trader Cargo Vessel, fleet: Rogue Traders, type: escort, points: 20, hits: 1, hired_by: [Adeptus Mechanicus, Chaos, Craftworld Eldar, Dark Eldar, Eldar, Imperial Navy, Inquisition, Orks, Pirates and Wolf Packs, Space Marines, Tau]}
Rogue Trader Cruiser (Rogue Traders): {name: Rogue Trader Cruiser, fleet: Rogue Traders, type: cruiser, points: 185, hits: 8, hired_by: [Adeptus Mechanicus, Chaos, Craftworld Eldar, Dark Eldar, Eldar, Imperial Navy, Inquisition, Orks, Pirates and Wolf Packs, Space Marines, Tau]}
Rogue Trader Dauntless (Rogue Traders): {name: Rogue Trader Dauntless, fleet: Rogue Traders, type: light cruiser, points: 125, hits: 6, known_as: [Dauntless Class Light Cruiser], hired_by: [Adeptus Mechanicus, Chaos, Craftworld Eldar, Dark Eldar, Eldar, Imperial Navy, Inquisition, Orks, Pirates and Wolf Packs, Space Marines, Tau]}
Rogue Trader Endeavour (Rogue Traders): {name: Rogue Trader Endeavour, fleet: Rogue Traders, type: light cruiser, points: 110, hits: 6, known_as: [Endeavour Class Light Cruiser, Endeavor], hired_by: [Adeptus Mechanicus, Chaos, Craftworld Eldar, Dark Eldar, Eldar, Imperial Navy, Inquisition, Orks, Pirates and Wolf Packs, Space Marines, Tau]}
Rogue Trader Iconoclast (Rogue Traders): {name: Rogue Trader Iconoclast, fleet: Rogue Traders, type: escort, points: 30, hits: 1, known_as: [Iconoclast Class Destroyer], hired_by: [Adeptus Mechanicus, Chaos, Craftworld Eldar, Dark Eldar, Eldar, Imperial Navy, Inquisition, Orks, Pirates and Wolf Packs, Space Marines, Tau]}
Tyrant Class Cruiser (Rogue Traders): {name: Tyrant Class Cruiser, fleet: Rogue Traders, type: cruiser, points: 185, hits: 8}
Xenos Vessel (Rogue Traders): {name: Xenos Vessel, fleet: Rogue Traders, type: escort, points: 50, hits: 1, hired_by: [Adeptus Mechanicus, Chaos, Craftworld Eldar, Dark Eldar, Eldar, Imperial Navy, Inquisition, Orks, Pirates and Wolf Packs, Tau]}

# Space Marines
Acheron Class Heavy Cruiser (Space Marines): {name: Acheron Class Heavy Cruiser, fleet: Space Marines, type: heavy cruiser, points: 190, hits: 8}
Apocalypse Class Battleship (Space Marines): {name: Apocalypse Class Battleship, fleet: Space Marines, type: battleship, points: 365, hits: 12, nova_option: true}
Armageddon Class Battlecruiser (Space Marines): {name: Armageddon Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 235, hits: 8}
Avenger Class Grand Cruiser (Space Marines): {name: Avenger Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 200, hits: 10}
Battlebarge (Space Marines): {name: Battlebarge, fleet: Space Marines, type: battleship, points: 425, hits: 12, launch_bays: 3, known_as: [Barge, Space Marine Battle Barge], hired_by: [Imperial Navy]}
Cobra Rapid Strike Vessel (Space Marines): {name: Cobra Rapid Strike Vessel, fleet: Space Marines, type: escort, points: 35, hits: 1, known_as: [Cobra Destroyer, Cobra RSV], hired_by: [Imperial Navy]}
Desolator Class Battleship (Space Marines): {name: Desolator Class Battleship, fleet: Space Marines, type: battleship, points: 300, hits: 12}
Despoiler Class Battleship (Space Marines): {name: Despoiler Class Battleship, fleet: Space Marines, type: battleship, points: 400, hits: 12, launch_bays: 4}
Dominion Class Battlecruiser (Space Marines): {name: Dominion Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 260, hits: 8, launch_bays: 2}
Emperor Class Battleship (Space Marines): {name: Emperor Class Battleship, fleet: Space Marines, type: battleship, points: 365, hits: 12, launch_bays: 4}
Executor Class Grand Cruiser (Space Marines): {name: Executor Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 210, hits: 10}
Exorcist Class Grand Cruiser (Space Marines): {name: Exorcist Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 230, hits: 10, launch_bays: 2}
Falchion Rapid Strike Vessel (Space Marines): {name: Falchion Rapid Strike Vessel, fleet: Space Marines, type: escort, points: 40, hits: 1, known_as: [Falchion Frigate, Falchion RSV], hired_by: [Imperial Navy]}
Firestorm Rapid Strike Vessel (Space Marines): {name: Firestorm Rapid Strike Vessel, fleet: Space Marines, type: escort, points: 45, hits: 1, known_as: [Firestorm Frigate, Firestorm RSV], hired_by: [Imperial Navy]}
Fortress Monastery (Space Marines): {name: Fortress Monastery, fleet: Space Marines, type: defence, points: 1000, hits: 12, bays_by_option: true, leadership: 10}
Gladius Frigate (Space Marines): {name: Gladius Frigate, fleet: Space Marines, type: escort, points: 45, hits: 1, hired_by: [Imperial Navy]}
Hades Class Heavy Cruiser (Space Marines): {name: Hades Class Heavy Cruiser, fleet: Space Marines, type: heavy cruiser, points: 200, hits: 8}
Hunter Destroyer (Space Marines): {name: Hunter Destroyer, fleet: Space Marines, type: escort, points: 40, hits: 1, hired_by: [Imperial Navy]}
Mars Class Battlecruiser (Space Marines): {name: Mars Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 270, hits: 8, launch_bays: 2, nova_option: true}
Mercury Class Battlecruiser (Space Marines): {name: Mercury Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 255, hits: 8, nova_option: true}
Nova Frigate (Space Marines): {name: Nova Frigate, fleet: Space Marines, type: escort, points: 50, hits: 1, hired_by: [Imperial Navy]}
Oberon Class Battleship (Space Marines): {name: Oberon Class Battleship, fleet: Space Marines, type: battleship, points: 335, hits: 12, launch_bays: 2}
Overlord Class Battlecruiser (Space Marines): {name: Overlord Class Battlecruiser, fleet: Space Marines, type: battlecruiser, points: 220, hits: 8}
Repulsive Class Grand Cruiser (Space Marines): {name: Repulsive Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 230, hits: 10}
Retaliator Class Grand Cruiser (Space Marines): {name: Retaliator Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 260, hits: 10, launch_bays: 2}
Retribution Class Battleship (Space Marines): {name: Retribution Class Battleship, fleet: Space Marines, type: battleship, points: 345, hits: 12}
Strike Cruiser (Space Marines): {name: Strike Cruiser, fleet: Space Marines, type: cruiser, points: 145, hits: 6, bays_by_option: true, known_as: [Space Marine Strike Cruiser], hired_by: [Imperial Navy]}
Styx Class Heavy Cruiser (Space Marines): {name: Styx Class Heavy Cruiser, fleet: Space Marines, type: heavy cruiser, points: 260, hits: 8, launch_bays: 4}
Sword Rapid Strike Vessel (Space Marines): {name: Sword Rapid Strike Vessel, fleet: Space Marines, type: escort, points: 40, hits: 1, known_as: [Sword Frigate, Sword RSV], hired_by: [Imperial Navy]}
Vanquisher Class Battleship (Space Marines): {name: Vanquisher Class Battleship, fleet: Space Marines, type: battleship, points: 300, hits: 12}
Venerable Battlebarge Seditio Opprimere (Space Marines): {name: Venerable Battlebarge Seditio Opprimere, fleet: Space Marines, type: battleship, points: 415, hits: 12, launch_bays: 2}
Vengeance Class Grand Cruiser (Space Marines): {name: Vengeance Class Grand Cruiser, fleet: Space Marines, type: grand cruiser, points: 230, hits: 10}
Victory Class Battleship (Space Marines): {name: Victory Class Battleship, fleet: Space Marines, type: battleship, points: 345, hits: 12, nova_option: true}

# Tau
Air (Kor) Caste Orbital City (Tau): {name: Air (Kor) Caste Orbital City, fleet: Tau, type: defence, points: 150, hits: 10, launch_bays: 4}
Castellan (Kir'shasvre) Escort (Tau): {name: Castellan (Kir'shasvre) Escort, fleet: Tau, type: escort, points: 50, hits: 1}
Core Module (Tau): {name: Core Module, fleet: Tau, type: defence, points: 20, hits: 4}
Courier (Il'emaar) Class Transport (Tau): {name: Courier (Il'emaar) Class Transport, fleet: Tau, type: escort, points: 0, hits: 1}
Custodian (Or'es El'leath) Class Battleship (Tau): {name: Custodian (Or'es El'leath) Class Battleship, fleet: Tau, type: battleship, points: 330, hits: 10, launch_bays: 6}
Defender (Kir'qath) Class Starship (Tau): {name: Defender (Kir'qath) Class Starship, fleet: Tau, type: escort, points: 45, hits: 1}
Demiurg 'Bastion' Commerce Vessel (Tau): {name: Demiurg 'Bastion' Commerce Vessel, fleet: Tau, type: cruiser, points: 255, hits: 8, launch_bays: 3}
Demiurg 'Citadel' Commerce Vessel (Tau): {name: Demiurg 'Citadel' Commerce Vessel, fleet: Tau, type: cruiser, points: 185, hits: 6}
Demiurg 'Stronghold' Commerce Vessel (Tau): {name: Demiurg 'Stronghold' Commerce Vessel, fleet: Tau, type: battleship, points: 350, hits: 10, launch_bays: 3, known_as: [Demiurg Stronghold Commerse Vessel]}
Emissary (Il'porrui) Class Cruiser (Tau): {name: Emissary (Il'porrui) Class Cruiser, fleet: Tau, type: cruiser, points: 110, hits: 4, bays_by_option: true}
Explorer (Gal'leath) Class Battleship (Tau): {name: Explorer (Gal'leath) Class Battleship, fleet: Tau, type: battleship, points: 230, hits: 12, bays_by_option: true}
Hero (Lar'shi) Class Cruiser (Tau): {name: Hero (Lar'shi) Class Cruiser, fleet: Tau, type: cruiser, points: 180, hits: 8, launch_bays: 2}
Kroot Warsphere (Tau): {name: Kroot Warsphere, fleet: Tau, type: defence, points: 145, hits: 10}
Merchant (Il'fannor) Class Cruiser (Tau): {name: Merchant (Il'fannor) Class Cruiser, fleet: Tau, type: cruiser, points: 95, hits: 4}
Messenger (Skether'qan) Class Starship (Tau): {name: Messenger (Skether'qan) Class Starship, fleet: Tau, type: escort, points: 50, hits: 1}
Nicassar Caravan (Tau): {name: Nicassar Caravan, fleet: Tau, type: defence, points: 200, hits: 8}
Nicassar Dhow (Tau): {name: Nicassar Dhow, fleet: Tau, type: escort, points: 45, hits: 1}
Nicassar Rig (Tau): {name: Nicassar Rig, fleet: Tau, type: defence, points: 40, hits: 4}
Orca (Kass'l) Class Gunship (Tau): {name: Orca (Kass'l) Class Gunship, fleet: Tau, type: escort, points: 25, hits: 1}
Protector (Lar'shi'vre) Cruiser (Tau): {name: Protector (Lar'shi'vre) Cruiser, fleet: Tau, type: cruiser, points: 185, hits: 6, bays_by_option: true}
Security Orbital (Tau): {name: Security Orbital, fleet: Tau, type: defence, points: 50, hits: 4}
Warden (Kir'la) Class Gunship (Tau): {name: Warden (Kir'la) Class Gunship, fleet: Tau, type: escort, points: 30, hits: 1}

# Tyranids
Hive Ship (Tyranids): {name: Hive Ship, fleet: Tyranids, type: battleship, points: 200, hits: 10, bays_by_option: true}
Tyranid Cruiser (Tyranids): {name: Tyranid Cruiser, fleet: Tyranids, type: cruiser, points: 80, hits: 6, known_as: [Cruiser]}
Tyranid Escort Drone (Tyranids): {name: Tyranid Escort Drone, fleet: Tyranids, type: escort, points: 10, hits: 1}
Tyranid Kraken (Tyranids): {name: Tyranid Kraken, fleet: Tyranids, type: escort, points: 25, hits: 1}
Tyranid Vanguard Drone Ship (Tyranids): {name: Tyranid Vanguard Drone Ship, fleet: Tyranids, type: escort, points: 20, hits: 1}

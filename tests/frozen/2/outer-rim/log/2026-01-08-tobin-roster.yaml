kind: roster
date: 2026-01-08
player: tobin
title: Task Force Tithe
admiral: Admiral Motti
units:
  Assessor: {class: Victory I, upgrades: [Gunnery Team, External Racks]}
  Bailiff: {class: Raider I, upgrades: [Agent Kallus, Ordnance Experts]}
  Sable One: TIE Fighter
  Sable Two: TIE Fighter
  Sable Three: TIE Fighter
  Sable Four: TIE Fighter
  Gavel One: TIE Bomber
story: |
  The orders ran to one line: *collect what is owed.* Motti had them framed and hung on the bridge
  of Assessor, where they covered a crack in the viewport that Kessary had promised to mend.

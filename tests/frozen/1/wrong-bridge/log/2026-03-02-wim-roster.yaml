kind: roster
date: 2026-03-02
player: wim
title: The Customs Service
units:
  Inspector Voll: {type: Colonel, points: 100, character: true}
  The Tollmen: {type: Line infantry, points: 180}
  The Excise Dragoons: {type: Dragoons, points: 220}
  The Smugglers: {type: Skirmishers, points: 150}
  Nothing to Declare: {type: Howitzer, points: 190}
story: |
  Voll has offered every smuggler in the valley a pardon. It has doubled his army, and they all know
  the paths.

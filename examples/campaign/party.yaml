# yaml-language-server: $schema=../../schema/bestiary.json
title: The eel-catchers
rules: mimics
combatants:
  - Brin
  - {from: Tamsin, name: Sedge, hp: 9}
  - name: Osk
    hp: 12
    str: 15
    armor: 2
    weapons:
      - {name: eel spear, damage: d8, type: piercing, two_handed: true}
    rations: 3

title: Toll bridge
notes: Four goblins and their boss want a silver piece a leg. A plain fight, and a good first one.
rules: mimics
party:
  - name: Brin
    hp: 10
    str: 13
    con: 12
    armor: 3
    metal_armor: true
    shield: {parry: true}
    weapons:
      - {name: sword, damage: d8, type: slashing}
    items: [{name: rope, flammable: true}, whetstone]
    hit_dice: d8
    rations: 3
  - name: Osk
    hp: 12
    str: 15
    dex: 9
    con: 13
    armor: 2
    weapons:
      - {name: maul, damage: d10, type: bludgeoning, two_handed: true}
    items: [{name: bedroll, flammable: true}, crowbar]
    hit_dice: d8
    rations: 3
  - name: Wren
    hp: 8
    dex: 14
    wis: 12
    armor: 1
    weapons:
      - {name: bow, damage: d6, type: piercing, range: far, ammo: 12, two_handed: true}
      - {name: knife, damage: d4, type: slashing}
    items: [{name: map, flammable: true}, lockpicks]
    rations: 3
foes:
  - name: Goblin
    count: 4
    hp: d6+2
    armor: 1
    morale: 7
    defeat: zero_hp
    weapons:
      - {name: spear, damage: d6, type: piercing}
  - name: Toll boss
    hp: 14
    armor: 2
    morale: 8
    defeat: first_major
    weapons:
      - {name: cleaver, damage: d8, type: slashing}

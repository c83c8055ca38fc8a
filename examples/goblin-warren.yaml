title: Goblin warren
notes: |
  Six goblins and their chief sit round a cook-pot, a short run from the door. Oswin has one fireball.
  The goblins test morale when the first falls and when half are out; the chief is made of sterner stuff.
  The hexer's charm is only words: if it lands, move its victim to the foes' side until someone hurts the hexer.
rules: mimics
distance: 1
party:
  - name: Oswin
    hp: 6
    str: 8
    dex: 11
    int: 15
    weapons:
      - {name: frost dart, damage: d6, type: cold, kind: spell}
      - {name: staff, damage: d4, type: bludgeoning}
    powers:
      - {name: fireball, uses: 1, targets: 6, damage: 3d6, type: fire, save: dex, half: true}
    items: [{name: spellbook, flammable: true}, chalk]
    tactics: {defend: dodge}
    hit_dice: d4
    rations: 3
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
  - name: Maud
    hp: 8
    str: 11
    wis: 14
    armor: 2
    weapons:
      - {name: mace, damage: d6, type: bludgeoning}
    powers:
      - {name: mend, uses: 2, heal: d8}
    items: [{name: psalter, flammable: true}, bell]
    rations: 3
foes:
  - name: Goblin
    count: 6
    hp: d6+3
    armor: 1
    morale: 7
    defeat: zero_hp
    weapons:
      - {name: spear, damage: d6, type: piercing}
  - name: Hexer
    hp: 12
    int: 13
    morale: 8
    defeat: zero_hp
    weapons:
      - {name: wither, damage: d6, type: necrotic, kind: spell}
    powers:
      - {name: charm, uses: 1, save: wis, text: The victim takes the hexer for a dear friend.}
  - name: Chief
    hp: 20
    armor: 2
    morale: 10
    defeat: first_major
    weapons:
      - {name: flail, damage: d10, type: bludgeoning}

title: Three fighters against an ogre
rules: mimics
party:
  - name: Fighter
    count: 3
    hp: 12
    str: 13
    dex: 11
    con: 12
    armor: 2
    weapons:
      - {name: sword, damage: d8, type: slashing}
foes:
  - name: Ogre
    hp: 60
    armor: 4
    shield: true
    attacks: 2
    weapons:
      - {name: club, damage: 2d8, type: bludgeoning}

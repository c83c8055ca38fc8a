title: Three fighters against eight goblins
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
  - name: Goblin
    count: 8
    hp: 3
    defeat: zero_hp
    weapons:
      - {name: spear, damage: d6, type: piercing}

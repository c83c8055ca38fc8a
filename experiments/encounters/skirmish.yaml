title: Three fighters against four bandits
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
  - name: Bandit
    count: 4
    hp: 6
    armor: 2
    shield: true
    weapons:
      - {name: axe, damage: d6, type: slashing}

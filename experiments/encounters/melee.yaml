title: One fighter against bandits
rules: mimics
party:
  - name: Fighter
    hp: 12
    str: 13
    dex: 11
    con: 12
    armor: 2
    weapons:
      - {name: sword, damage: d8, type: slashing}
foes:
  - name: Bandit
    count: 2
    hp: 6
    armor: 1
    weapons:
      - {name: axe, damage: d6, type: slashing}

title: Three archers against four bandits, a bowshot away
rules: mimics
distance: 2
party:
  - name: Archer
    count: 3
    hp: 12
    dex: 13
    con: 12
    armor: 1
    weapons:
      - {name: bow, damage: d6, type: piercing, range: far, ammo: 6, two_handed: true}
      - {name: sword, damage: d6, type: slashing}
foes:
  - name: Bandit
    count: 4
    hp: 6
    armor: 2
    shield: true
    weapons:
      - {name: axe, damage: d6, type: slashing}

title: A duel with bows
rules: mimics
distance: 2
party:
  - name: Archer
    hp: 10
    dex: 13
    armor: 1
    weapons:
      - {name: bow, damage: d6, type: piercing, range: far, two_handed: true}
foes:
  - name: Poacher
    hp: 10
    armor: 1
    weapons:
      - {name: bow, damage: d6, type: piercing, range: far, two_handed: true}

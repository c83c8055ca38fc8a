title: Four peasants and a bear
rules: mimics
party:
  - name: Peasant
    count: 4
    hp: 6
    weapons: [{name: club, damage: d6, type: bludgeoning}]
foes:
  - name: Bear
    hp: 200
    weapons: [{name: claw, damage: d6, type: slashing, natural: true}]

title: A champion, whose squires hold back until the champion falls
rules: limiter
party:
  - name: Champion
    hp: 24
    str: 2
    dex: 1
    shield: true
    weapons: [{name: sword, damage: d8}]
    triggers:
      - {name: the squires step in, when: falls, effects: [{do: summon, creatures: [{name: Squire, count: 3, hp: 14, weapons: [{name: knife, damage: d4}]}]}]}
foes:
  - {name: Raider, count: 4, hp: 12, str: 1, weapons: [{name: axe, damage: d6}]}

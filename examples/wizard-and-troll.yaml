title: Wizard and troll
notes: |
  A troll and its two whelps, in a cave. It heals 5 HP a round and gets up again, until it is burnt.
  A spell that hurts someone lets Oswin's turn go on, so he can spend all he has at once, and then has only a stick.
rules: limiter
options: {idle_foes: act}
party:
  - name: Oswin
    hp: 18
    int: 2
    cha: 1
    weapons:
      - {name: staff, damage: d4}
    powers:
      - {name: flame, uses: 1, targets: 3, damage: 2d6, type: fire, save: dex, half: true}
      - {name: daze, uses: 1, condition: dazed, save: wis}
    free_slots: 4
  - name: Hild
    hp: 34
    str: 2
    weapons:
      - {name: great axe, damage: d12, type: slashing, two_handed: true}
    free_slots: 3
  - name: Brin
    hp: 30
    str: 1
    shield: true
    weapons:
      - {name: sword, damage: d8, type: slashing}
      - {name: torch, damage: d4, type: fire}
    free_slots: 1
foes:
  - name: Troll
    hp: 34
    str: 2
    dex: -2
    weapons:
      - {name: claws, damage: d10, type: slashing, natural: true}
    regenerate: {hp: 5, stopped_by: [fire, acid], rises: true}
  - name: Whelp
    count: 2
    hp: 7
    morale: 7
    weapons:
      - {name: teeth, damage: d4, type: piercing, natural: true}

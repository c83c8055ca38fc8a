title: Tavern brawl
notes: |
  A drover swings a stool at Hild, and that blow starts the combat. A plain fight, and a good first one under these rules.
  Each player goes on until they are hurt or hurt nobody, so ask every time: press on, or stop while you are ahead?
  Nobody here wants a killing. Treat 0 HP as out cold.
rules: limiter
opening: {by: Drover, at: Hild}
party:
  - name: Hild
    hp: 34
    str: 2
    weapons:
      - {name: bench, damage: d8, two_handed: true}
    free_slots: 3
  - name: Pike
    hp: 26
    dex: 2
    cha: 1
    weapons:
      - {name: bottle, damage: d6, ability: dex}
    free_slots: 5
  - name: Corvin
    hp: 28
    dex: 1
    cha: 2
    weapons:
      - {name: cane, damage: d6}
    shield: {die: d4} # a tray
    free_slots: 3
foes:
  - name: Drover
    count: 3
    hp: 2d6+2
    str: -1
    dex: -2 # drunk
    morale: 6
    weapons:
      - {name: stool, damage: d4}
  - name: Big Annis
    hp: 16
    str: 1
    dex: -1
    morale: 8
    weapons:
      - {name: poker, damage: d6}

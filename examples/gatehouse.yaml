title: Gatehouse
notes: |
  The simple ranged variant, with no distances. Anyone may shoot in round 1, and after that only when every foe is tied up
  in melee. The lookout on the wall may always shoot, and nobody can reach him but Tamsin with her bow.
  He gives up readily once the guards start to fall.
rules: limiter
options: {ranged: simple, idle_foes: act}
party:
  - name: Brin
    hp: 30
    str: 1
    cha: 1
    shield: true
    weapons:
      - {name: sword, damage: d8}
    free_slots: 1
  - name: Dagna
    hp: 34
    str: 2
    dex: -1
    shield: {die: d8}
    weapons:
      - {name: hammer, damage: d8}
  - name: Tamsin
    hp: 24
    dex: 2
    weapons:
      - {name: long bow, damage: d8, range: far, ammo: 12, two_handed: true}
      - {name: hunting knife, damage: d6}
    free_slots: 4
foes:
  - name: Guard
    count: 3
    hp: 14
    morale: 7
    shield: true
    weapons:
      - {name: halberd, damage: d8}
  - name: Lookout
    hp: 8
    dex: 1
    morale: 5
    unreachable: true
    weapons:
      - {name: crossbow, damage: d8, range: far, ammo: 4}

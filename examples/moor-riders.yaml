title: Moor riders
notes: |
  Two riders and two slingers come over the heather, a bowshot off. This is the zones variant: bows reach two actions away,
  slings one, and a horse covers two in one move. As written, foes never act against a party that only shoots,
  so the file sets idle_foes: act. Tamsin has six arrows, and can't shoot once a rider reaches her.
rules: limiter
options: {ranged: zones, idle_foes: act}
distance: 2
party:
  - name: Tamsin
    hp: 24
    dex: 2
    cha: 1
    weapons:
      - {name: long bow, damage: d8, range: far, ammo: 6, two_handed: true}
      - {name: hunting knife, damage: d6}
    free_slots: 4
  - name: Brin
    hp: 30
    str: 1
    shield: true
    weapons:
      - {name: sword, damage: d8}
      - {name: javelin, damage: d6, range: near, ammo: 2}
    free_slots: 1
  - name: Hild
    hp: 34
    str: 2
    weapons:
      - {name: great axe, damage: d12, two_handed: true}
    free_slots: 3
foes:
  - name: Rider
    count: 2
    hp: 16
    morale: 8
    str: 1
    dex: 1
    mounted: true
    shield: true
    weapons:
      - {name: lance, damage: d10}
  - name: Slinger
    count: 2
    hp: 8
    dex: 1
    morale: 7
    weapons:
      - {name: sling, damage: d4, range: near, ammo: 8}
      - {name: knife, damage: d4}

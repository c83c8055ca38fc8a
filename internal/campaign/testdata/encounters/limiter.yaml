rules: limiter
options: {idle_foes: act}
party:
  - {name: Ada, hp: 24, str: 2, cha: 1, free_slots: 1, shield: true, weapons: [{name: sword, damage: d8}]}
  - {name: Pike, hp: 4d8, dex: 2, cha: 3, free_slots: 4, mounted: true, weapons: [{name: bow, damage: d6, range: far, ammo: 4}, {name: knife, damage: d4}]}
  - name: Moss
    hp: 18
    powers:
      - {name: spark, uses: 2, targets: 2, damage: d6, save: dex, half: true}
      - {name: hex, tag: {name: hexed, attack: -1, ends: save, save: wis}}
foes:
  - {name: Rider, count: 2, hp: 12, dex: 1, free_slots: 2, morale: 6, weapons: [{name: lance, damage: d8}]}
  - {name: Hound, hp: 3d6, free_slots: 6, routine: [bite, claw], weapons: [{name: bite, damage: d6}, {name: claw, damage: d4}]}
  - {name: Lurker, hp: 4, hidden: true}

rules: mimics
surprise: party
distance: 1
options: {ranged_return: attack, dodges_per_round: 2}
party:
  - name: Brin
    hp: 9
    str: 14
    armor: 2
    rations: 3
    metal_armor: true
    shield: {parry: true}
    items: [{name: rope, flammable: true}, {name: torch, flammable: true}, flask]
    weapons: [{name: spear, damage: d8, type: piercing}, {name: sling, damage: d4, type: bludgeoning, range: near, ammo: 3}]
  - name: Osk
    hp: 2d4
    dex: 13
    rations: 1
    stress: 2
    dual_wield: true
    weapons: [{name: axe, damage: d8, type: slashing}, {name: mace, damage: d6, type: bludgeoning}]
  - name: Wren
    hp: 6
    rations: 2
    weapons: [{name: bow, damage: d6, type: piercing, range: far, ammo: 6}, {name: frost, damage: d6, type: cold, kind: spell}]
    powers:
      - {name: spark, uses: 2, targets: 2, damage: d6, type: lightning, save: dex, half: true}
      - {name: hex, tag: {name: hexed, attack: -1, ends: save, save: wis}}
foes:
  - {name: Archer, count: 2, hp: d6, morale: 6, weapons: [{name: bow, damage: d6, type: fire, range: far}, {name: rapier, damage: d6, type: slashing, parry: true}]}
  - {name: Troll, hp: 8, armor: 1, regenerate: {hp: 1, stopped_by: [fire]}, routine: [claw, bite], weapons: [{name: claw, damage: d6, type: cold, natural: true}, {name: bite, damage: d6, type: acid, natural: true}]}
  - {name: Lurker, hp: 4, hidden: true}

title: Troll ford
notes: |
  A troll stands in the shallows. It heals 3 HP a round and gets up again after it falls, until fire or acid touches it.
  Wren has two flasks of oil, and Osk a torch in his pack. Let the players find that out for themselves:
  when the troll drops and you are asked whether the fight is over, play on.
rules: mimics
party:
  - name: Brin
    hp: 10
    str: 13
    con: 12
    armor: 3
    metal_armor: true
    shield: {parry: true}
    weapons:
      - {name: sword, damage: d8, type: slashing}
    items: [{name: rope, flammable: true}, whetstone]
    hit_dice: d8
    rations: 3
  - name: Osk
    hp: 12
    str: 15
    dex: 9
    con: 13
    armor: 2
    weapons:
      - {name: maul, damage: d10, type: bludgeoning, two_handed: true}
      - {name: torch, damage: d4, type: fire}
    items: [{name: bedroll, flammable: true}, crowbar]
    hit_dice: d8
    rations: 3
  - name: Wren
    hp: 8
    dex: 14
    wis: 12
    armor: 1
    weapons:
      - {name: bow, damage: d6, type: piercing, range: far, ammo: 12, two_handed: true}
      - {name: knife, damage: d4, type: slashing}
    powers:
      - {name: burning oil, uses: 2, damage: d6, type: fire, save: dex}
    items: [{name: map, flammable: true}, lockpicks]
    rations: 3
foes:
  - name: Troll
    hp: 36
    str: 17
    con: 16
    int: 6
    armor: 2
    no_wounds: true
    defense_penalty: 2
    weapons:
      - {name: claw, damage: d6, type: slashing, natural: true}
      - {name: bite, damage: d10, type: piercing, natural: true}
    routine: [claw, claw, bite]
    regenerate: {hp: 3, stopped_by: [fire, acid], rises: true}
    abilities:
      - Hates deep water, and won't follow anyone past the middle of the river.

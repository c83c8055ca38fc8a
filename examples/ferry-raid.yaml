title: Ferry raid
notes: |
  River pirates come over the rail in midstream. This is fray's own mix, for a quick fight: mimics with side initiative
  and plain HP. Each side rolls a d6 every round, and the players go in any order that they like. Dodge, Take It and Parry
  are as ever, but there are no wounds and 0 HP is death, so keep Maud's mending for whoever needs it.
rules: mimics
options: {turns: sides, harm: hp}
party:
  - name: Brin
    hp: 15
    str: 13
    con: 12
    armor: 3
    shield: {parry: true}
    weapons:
      - {name: sword, damage: d8, type: slashing}
    hit_dice: d8
    rations: 3
  - name: Osk
    hp: 18
    str: 15
    dex: 9
    con: 13
    armor: 2
    weapons:
      - {name: maul, damage: d10, type: bludgeoning, two_handed: true}
    hit_dice: d8
    rations: 3
  - name: Maud
    hp: 13
    str: 11
    wis: 14
    armor: 2
    weapons:
      - {name: mace, damage: d6, type: bludgeoning}
    powers:
      - {name: mend, uses: 2, heal: 2d6}
    rations: 3
foes:
  - name: Pirate
    count: 4
    hp: d6+2
    armor: 1
    morale: 8
    weapons:
      - {name: boathook, damage: d6, type: piercing}
  - name: Skipper
    hp: 16
    morale: 9
    armor: 2
    weapons:
      - {name: cutlass, damage: d10, type: slashing, parry: true}
    abilities:
      - Once hurt, he makes for the ferry rope to cut it.

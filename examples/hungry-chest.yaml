title: The strongroom
notes: |
  Three skeletons guard a strongroom with a fine big chest in it. The chest is a mimic, and is hidden: the players
  see nothing of it, and it has no chit. Reveal it when someone touches the lid, or when the second skeleton falls.
  Arrows and daggers do little to the skeletons, and a hammer does a lot.
rules: mimics
party:
  - name: Dagna
    hp: 11
    str: 14
    dex: 8
    con: 14
    armor: 4
    metal_armor: true
    weapons:
      - {name: hammer, damage: d8, type: bludgeoning}
    items: [{name: candles, flammable: true}, iron spikes]
    hit_dice: d8
    rations: 3
  - name: Pike
    hp: 7
    dex: 15
    armor: 1
    dual_wield: true
    weapons:
      - {name: long knife, damage: d6, type: piercing, ability: dex, parry: true}
      - {name: dirk, damage: d6, type: piercing, ability: dex}
    items: [lockpicks, {name: lamp oil, flammable: true}]
    rations: 3
  - name: Maud
    hp: 8
    str: 11
    wis: 14
    armor: 2
    weapons:
      - {name: mace, damage: d6, type: bludgeoning}
    powers:
      - {name: mend, uses: 2, heal: d8}
      - {name: bless, uses: 1, targets: 3, tag: {name: blessed, attack: +1, saves: +1, ends: rounds, for: 3}}
    items: [{name: psalter, flammable: true}, bell]
    rations: 3
foes:
  - name: Skeleton
    count: 3
    hp: 2d6
    armor: 1
    no_wounds: true
    resist: [piercing]
    weak: [bludgeoning]
    weapons:
      - {name: rusty sword, damage: d6, type: slashing}
  - name: Mimic
    hidden: true
    hp: 18
    str: 15
    armor: 2
    speed: 0
    defeat: first_major
    immune: [acid]
    weapons:
      - {name: lid, damage: d12, type: bludgeoning, natural: true}
    triggers:
      - {name: glue, when: struck, if: [melee], to: other, effects: [{do: save, ability: str, then: [{do: give, condition: stuck}]}]}

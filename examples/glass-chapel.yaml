title: Glass chapel
notes: |
  The light in this chapel turns flesh to glass. The file brings house rules of its own: a wound table for
  that light in the three-band esoteric form, two conditions and a stunt. `fray rules glass-chapel` prints them.
  The saint is brittle, so blunt weapons do double. Its acolytes lose heart easily.
rules: mimics
distance: 1
house_rules:
  conditions:
    - key: dazzled
      text: Spots swim before the eyes.
      attack: -2
      end_save: wis
    - key: glazing
      text: Glass creeps over the skin until it is chipped off.
      each_turn: [{do: lose, abilities: [dex], amount: 1}]
      ends: chore
      chore: chip
  stunts:
    - {key: glare, text: Turn the light on them with a blade or shield., effects: [{do: give, condition: dazzled}]}
  tables:
    - type: radiant
      esoteric:
        0-4:
          name: Dazzled
          effects: [{do: lose, abilities: [wis], amount: 1}, {do: give, condition: dazzled}]
        5-9:
          name: Glazed
          effects: [{do: lose, abilities: [dex], amount: 2}, {do: give, condition: glazing}]
        10+:
          name: Window
          effects: [{do: note, text: the body is stained glass and worth a fortune unbroken}]
party:
  - name: Osk
    hp: 12
    str: 15
    dex: 9
    con: 13
    armor: 2
    weapons:
      - {name: maul, damage: d10, type: bludgeoning, two_handed: true}
    items: [{name: bedroll, flammable: true}, crowbar]
    hit_dice: d8
    rations: 3
  - name: Corvin
    hp: 9
    dex: 14
    cha: 13
    armor: 1
    weapons:
      - {name: rapier, damage: d6, type: piercing, ability: dex, parry: true}
      - {name: pistol, damage: d8, type: firearm, range: near, ammo: 2}
    items: [{name: powder horn, flammable: true}, dice]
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
    items: [{name: psalter, flammable: true}, bell]
    rations: 3
foes:
  - name: Glass saint
    hp: 36
    wis: 15
    armor: 3
    attacks: 2
    no_wounds: true
    immune: [radiant]
    weak: [bludgeoning]
    weapons:
      - {name: sunbeam, damage: d10, type: radiant, kind: miracle}
      - {name: shard, damage: d6, type: slashing, natural: true}
  - name: Acolyte
    count: 3
    hp: d6+2
    morale: 7
    defeat: zero_hp
    weapons:
      - {name: burning lens, damage: d8, type: radiant}

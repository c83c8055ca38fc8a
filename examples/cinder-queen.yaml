title: Cinder Queen
notes: |
  Four heroes corner a drake on her heap of slag. She has two chits, her breath comes back on a 5 or 6,
  and once bloodied she calls her kobolds. The party has class abilities, a potion, a +1 sword and a wizard's magic dice.
  `fray rules cinder-queen --foes` puts every trigger into words.
rules: mimics
party:
  - name: Brin
    class: Fighter
    level: 3
    hp: 16
    str: 14
    con: 13
    armor: 3
    shield: {parry: true}
    weapons:
      - {name: sword, damage: d8, plus: 1, type: slashing}
    items:
      - {name: torch, count: 3, flammable: true}
      - {name: healing potion, powers: [{name: healing potion, heal: d8+2}]}
    capacity: 10
    triggers: [cleave, second wind]
    hit_dice: 3d8
    rations: 3
  - name: Pike
    class: Thief
    level: 3
    hp: 12
    dex: 16
    armor: 1
    weapons:
      - {name: long knife, damage: d6, type: piercing, ability: dex, parry: true, triggers: [poison]}
    items: [lockpicks]
    triggers: [{from: sneak attack, modify: +d6}, lucky]
    hit_dice: 3d6
    rations: 3
  - name: Oswin
    class: Wizard
    level: 3
    hp: 10
    str: 8
    dex: 12
    int: 16
    weapons:
      - {name: spark, damage: d6, type: lightning, kind: spell}
    magic_dice: 3
    powers:
      - {name: frost dart, magic: true, damage: "[sum]+[dice]", type: cold}
      - {name: hail, magic: true, targets: "[dice]+1", damage: "[sum]", type: cold, save: dex, half: true}
    mishaps:
      - {name: backlash, effects: [{do: damage, dice: d4, type: psychic}]}
      - {name: blown over, effects: [{do: give, condition: prone}]}
    dooms:
      - {name: the long winter, effects: [{do: give, condition: frostbitten}]}
    tactics: {defend: dodge, magic_dice: 2}
    hit_dice: 3d4
    rations: 3
  - name: Maud
    class: Priest
    level: 3
    hp: 14
    str: 12
    wis: 16
    armor: 3
    weapons:
      - {name: mace, damage: d6, type: bludgeoning}
    powers:
      - {name: mend, uses: 3, heal: d6+2}
    resources: {fervour: 2}
    triggers:
      - {name: smite, when: damaging, if: [melee, fervour], modify: +d8, effects: [{do: spend, resource: fervour}], ask: true}
    hit_dice: 3d6
    rations: 3
foes:
  - name: Cinder Queen
    hp: 70
    str: 18
    con: 17
    armor: 3
    turns: 2
    no_wounds: true
    immune: [fire]
    weapons:
      - {name: bite, damage: d10, type: piercing, natural: true}
    powers:
      - {name: cinder breath, uses: 1, recharge: 5, targets: 3, damage: 2d6, type: fire, save: dex, half: true}
    triggers:
      - name: call the brood
        when: turn_start
        if: [bloodied]
        uses: 1
        effects:
          - do: summon
            creatures:
              - {name: Kobold, count: d3, hp: d4, defeat: zero_hp, morale: 5, weapons: [{name: flint knife, damage: d4, type: slashing}], triggers: [pack tactics]}

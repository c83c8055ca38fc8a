# Starter creatures for Mimics & Miscreants.
# All of these are ours, written for fray: the game's author gives no stats.
rules: mimics
combatants:
  - name: Giant Rat
    hp: d4
    str: 5
    dex: 13
    con: 8
    int: 2
    cha: 4
    weapons:
      - {name: bite, damage: d4, type: piercing, natural: true}
    defeat: zero_hp
    morale: 5

  - name: Kobold
    hp: d4
    str: 6
    dex: 14
    con: 8
    int: 9
    wis: 8
    cha: 7
    weapons:
      - {name: sling, damage: d4, type: bludgeoning, range: near, ammo: 6}
      - {name: flint knife, damage: d4, type: slashing}
    defeat: zero_hp
    morale: 5
    triggers: [pack tactics]

  - name: Goblin
    hp: d6
    str: 8
    dex: 13
    con: 9
    int: 9
    wis: 8
    cha: 7
    armor: 1
    weapons:
      - {name: rusty knife, damage: d6, type: piercing}
      - {name: sling, damage: d4, type: bludgeoning, range: near, ammo: 4}
    defeat: zero_hp
    morale: 6

  - name: Goblin Archer
    hp: d6
    str: 7
    dex: 13
    con: 9
    int: 9
    wis: 9
    cha: 7
    weapons:
      - {name: short bow, damage: d6, type: piercing, range: far, ammo: 6, two_handed: true}
      - {name: knife, damage: d4, type: piercing}
    defeat: zero_hp
    morale: 6

  - name: Goblin Boss
    hp: 2d6+2
    str: 12
    dex: 13
    con: 11
    int: 11
    wis: 9
    cha: 13
    armor: 2
    weapons:
      - {name: stolen sabre, damage: d8, type: slashing, parry: true}
    shield: true
    defeat: first_major
    morale: 8
    triggers: [battle cry]

  - name: Orc
    hp: d8+2
    str: 14
    con: 13
    int: 8
    wis: 9
    cha: 8
    armor: 2
    weapons:
      - {name: axe, damage: d8, type: slashing}
      - {name: javelin, damage: d6, type: piercing, range: near, ammo: 1}
    defeat: first_major
    morale: 8
    triggers: [{from: rage, modify: +1}]

  - name: Hobgoblin
    hp: d8+3
    str: 13
    dex: 11
    con: 12
    int: 11
    armor: 3
    weapons:
      - {name: spear, damage: d6, type: piercing}
    shield: true
    defeat: first_major
    metal_armor: true
    morale: 9

  - name: Gnoll
    hp: 2d6+2
    str: 14
    dex: 12
    con: 12
    int: 7
    wis: 11
    cha: 6
    armor: 1
    weapons:
      - {name: flail, damage: d8, type: bludgeoning}
      - {name: bite, damage: d4, type: piercing, natural: true}
    defeat: first_major
    morale: 8
    triggers: [finisher]

  - name: Bugbear
    hp: 3d6+2
    str: 16
    dex: 13
    con: 13
    int: 8
    wis: 11
    cha: 8
    armor: 2
    weapons:
      - {name: spiked club, damage: d10, type: bludgeoning, two_handed: true}
    morale: 9
    triggers: [ambush, charge]

  - name: Bandit
    hp: d6+2
    str: 11
    dex: 12
    armor: 1
    weapons:
      - {name: short sword, damage: d6, type: slashing, parry: true}
      - {name: short bow, damage: d6, type: piercing, range: far, ammo: 4, two_handed: true}
    defeat: first_major
    morale: 7

  - name: Bandit Captain
    hp: 3d6+2
    str: 13
    dex: 14
    con: 12
    int: 12
    wis: 11
    cha: 14
    armor: 2
    weapons:
      - {name: rapier, damage: d8, type: piercing, parry: true}
      - {name: pistol, damage: d10, type: firearm, range: near, ammo: 1}
    defense_penalty: 1
    morale: 9
    triggers: [battle cry, lucky]

  - name: Town Guard
    hp: d8+1
    str: 12
    con: 12
    wis: 11
    armor: 3
    weapons:
      - {name: halberd, damage: d8, type: slashing, two_handed: true}
      - {name: crossbow, damage: d8, type: piercing, range: far, ammo: 3, two_handed: true}
    defeat: first_major
    metal_armor: true
    morale: 7

  - name: Cultist
    hp: d6+1
    con: 9
    wis: 7
    cha: 12
    weapons:
      - {name: curved dagger, damage: d4, type: slashing}
    defeat: first_major
    morale: 10

  - name: Dark Knight
    hp: 4d6+2
    str: 16
    con: 15
    wis: 11
    cha: 13
    armor: 5
    weapons:
      - {name: longsword, damage: d10, type: slashing, parry: true}
    shield: true
    metal_armor: true
    defense_penalty: 2
    morale: 10
    triggers: [dreadful]

  - name: Necromancer
    hp: 3d4+1
    str: 7
    dex: 11
    con: 9
    int: 16
    wis: 13
    cha: 12
    weapons:
      - {name: bone staff, damage: d6, type: bludgeoning}
    powers:
      - name: raise the dead
        uses: 1
        effects: [{do: summon, creatures: [{name: Skeleton, hp: d6+1, weapons: [{name: notched sword, damage: d6, type: slashing}], no_wounds: true, weak: [bludgeoning]}]}]
      - {name: wither, uses: 3, damage: 2d6, type: necrotic, save: con, half: true}
      - {name: dread, uses: 1, targets: 3, save: wis, tag: {name: afraid, attack: dis, ends: save, save: wis}}
    morale: 8

  - name: Wolf
    hp: 2d4+1
    str: 11
    dex: 14
    con: 11
    int: 3
    wis: 13
    cha: 6
    weapons:
      - {name: bite, damage: d6, type: piercing, natural: true}
    defeat: first_major
    speed: 2
    tactics: {stunt: trip}
    morale: 7
    triggers: [pack tactics]

  - name: Dire Wolf
    hp: 4d6
    str: 16
    dex: 13
    con: 14
    int: 3
    wis: 12
    cha: 7
    armor: 1
    weapons:
      - {name: bite, damage: d10, type: piercing, natural: true, triggers: [knockdown]}
    speed: 2
    morale: 8

  - name: Wild Boar
    hp: 3d4+1
    str: 14
    con: 15
    int: 2
    wis: 9
    cha: 5
    armor: 1
    weapons:
      - {name: tusks, damage: d8, type: slashing, natural: true}
    defeat: first_major
    morale: 10
    triggers: [charge]

  - name: Bear
    hp: 4d6+4
    str: 17
    con: 16
    int: 3
    wis: 12
    cha: 7
    armor: 1
    weapons:
      - {name: claw, damage: d6, type: slashing, natural: true}
      - {name: bite, damage: d8, type: piercing, natural: true}
    routine: [claw, bite]
    morale: 8

  - name: Giant Spider
    hp: 2d6+1
    str: 11
    dex: 15
    int: 2
    wis: 11
    cha: 3
    armor: 1
    weapons:
      - {name: fangs, damage: d6, type: piercing, natural: true, triggers: [poison]}
    abilities: [Walks on walls and ceilings.]
    defeat: first_major
    powers:
      - {name: web, uses: 1, condition: stuck, save: dex}
    morale: 7

  - name: Harpy
    hp: 2d6+2
    dex: 14
    int: 8
    cha: 15
    weapons:
      - {name: talons, damage: d6, type: slashing, natural: true}
    powers:
      - {name: song, uses: 1, targets: 4, save: wis, tag: {name: entranced, defense: dis, ends: save, save: wis}}
    abilities: [Flies.]
    speed: 2
    morale: 7

  - name: Skeleton
    hp: d6+1
    dex: 12
    int: 3
    wis: 6
    cha: 3
    armor: 1
    weapons:
      - {name: notched sword, damage: d6, type: slashing}
    immune: [necrotic, psychic]
    resist: [piercing]
    weak: [bludgeoning]
    no_wounds: true
    morale: 12

  - name: Zombie
    hp: 2d6+2
    str: 13
    dex: 5
    con: 15
    int: 2
    wis: 5
    cha: 3
    weapons:
      - {name: fists, damage: d6, type: bludgeoning, natural: true}
    immune: [necrotic, psychic]
    no_wounds: true
    tactics: {defend: take}
    morale: 12
    triggers: [{from: relentless, modify: -d6}]

  - name: Ghoul
    hp: 2d6+2
    str: 13
    dex: 13
    con: 11
    int: 7
    wis: 9
    cha: 5
    weapons:
      - {name: claw, damage: d4, type: slashing, natural: true, triggers: [paralysing claw]}
      - {name: bite, damage: d6, type: piercing, natural: true}
    routine: [claw, claw, bite]
    immune: [necrotic]
    morale: 9

  - name: Wraith
    hp: 4d6+6
    str: 8
    dex: 16
    int: 12
    wis: 13
    cha: 14
    weapons:
      - {name: withering touch, damage: d8, type: necrotic, natural: true}
    immune: [necrotic, cold]
    resist: [bludgeoning, piercing, slashing, firearm]
    abilities: [Passes through walls., Cannot cross running water or stand in sunlight.]
    no_wounds: true
    morale: 11
    triggers: [life drain]

  - name: Cellar Ooze
    hp: 4d6
    str: 12
    dex: 3
    con: 16
    int: 1
    wis: 3
    cha: 1
    weapons:
      - {name: pseudopod, damage: d6, type: acid, natural: true}
    immune: [acid, psychic]
    resist: [piercing, slashing]
    weak: [fire]
    no_wounds: true
    cornered: true
    morale: 12
    triggers: [{from: thorns, name: acid splash, effects: [{do: damage, dice: d4, type: acid}]}]

  - name: Mimic
    hp: 5d6+6
    str: 16
    dex: 9
    con: 14
    int: 7
    wis: 12
    cha: 8
    armor: 3
    weapons:
      - {name: lid full of teeth, damage: d10, type: piercing, natural: true}
    abilities: [Passes for furniture until it is touched.]
    tactics: {defend: take}
    morale: 9
    triggers:
      - ambush
      - {name: glue, when: struck, if: [melee], to: other, effects: [{do: save, ability: str, then: [{do: give, condition: stuck}]}]}

  - name: Ogre
    hp: 6d8+6
    str: 18
    dex: 7
    con: 16
    int: 5
    wis: 7
    cha: 6
    armor: 1
    weapons:
      - {name: tree limb, damage: d12, type: bludgeoning, two_handed: true}
      - {name: hurled rock, damage: d8, type: bludgeoning, range: near, ammo: 2}
    defense_penalty: 1
    morale: 9

  - name: Troll
    hp: 8d8+10
    str: 18
    dex: 12
    con: 18
    int: 6
    wis: 8
    cha: 5
    armor: 1
    weapons:
      - {name: claw, damage: d6, type: slashing, natural: true}
      - {name: bite, damage: d8, type: piercing, natural: true}
    routine: [claw, claw, bite]
    regenerate: {hp: 3, stopped_by: [fire, acid], rises: true}
    defeat: zero_hp
    defense_penalty: 1
    morale: 10

  - name: Stone Guardian
    hp: 8d8+6
    str: 19
    dex: 5
    con: 18
    int: 3
    cha: 1
    armor: 5
    weapons:
      - {name: granite fist, damage: 2d6, type: bludgeoning, natural: true}
    immune: [necrotic, psychic]
    resist: [piercing, slashing, fire]
    no_wounds: true
    tactics: {defend: take}
    morale: 12

  - name: Young Dragon
    hp: 10d8+10
    str: 19
    dex: 13
    con: 17
    int: 14
    wis: 13
    cha: 16
    armor: 4
    weapons:
      - {name: bite, damage: 2d6, type: piercing, natural: true}
      - {name: claw, damage: d6, type: slashing, natural: true}
    routine: [claw, claw, bite]
    powers:
      - {name: fire breath, uses: 1, recharge: 6, targets: 4, damage: 3d6, type: fire, save: dex, half: true}
    immune: [fire]
    abilities: [Flies.]
    defense_penalty: 2
    speed: 2
    morale: 9

  - name: Cinder Queen # A drake that kobolds serve.
    hp: 10d8+24
    str: 18
    dex: 11
    con: 17
    int: 13
    wis: 13
    cha: 16
    armor: 3
    turns: 2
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
            creatures: [{name: Kobold, count: d3, hp: d4, weapons: [{name: flint knife, damage: d4, type: slashing}], defeat: zero_hp, morale: 5}]
    immune: [fire]
    no_wounds: true

# Starter creatures for Damage as turn limiter.
# All of these are ours, written for fray: the game's author gives no stats.
# An even exchange costs its loser about 7 HP, and HP is scaled to match.
rules: limiter
combatants:
  - name: Giant Rat
    hp: d4+1
    str: -2
    dex: 1
    con: -1
    int: -3
    cha: -2
    weapons:
      - {name: bite, damage: d4, type: piercing, natural: true}
    free_slots: 4
    morale: 5

  - name: Kobold
    hp: d4+2
    str: -1
    dex: 1
    con: -1
    wis: -1
    cha: -1
    weapons:
      - {name: sling, damage: d4, type: bludgeoning, range: near, ammo: 6}
      - {name: flint knife, damage: d4, type: slashing}
    free_slots: 3
    morale: 5
    triggers: [pack tactics]

  - name: Goblin
    hp: d6+3
    str: -1
    dex: 1
    wis: -1
    cha: -1
    weapons:
      - {name: rusty knife, damage: d6, type: piercing}
      - {name: sling, damage: d4, type: bludgeoning, range: near, ammo: 4}
    free_slots: 3
    morale: 6

  - name: Goblin Archer
    hp: d6+2
    str: -1
    dex: 1
    cha: -1
    weapons:
      - {name: short bow, damage: d6, type: piercing, range: far, ammo: 6, two_handed: true}
      - {name: knife, damage: d4, type: piercing}
    free_slots: 2
    morale: 6

  - name: Goblin Boss
    hp: 2d6+8
    dex: 1
    cha: 1
    weapons:
      - {name: stolen sabre, damage: d8, type: slashing}
    shield: true
    free_slots: 1
    morale: 8
    triggers: [battle cry]

  - name: Orc
    hp: 2d6+4
    str: 1
    con: 1
    int: -1
    cha: -1
    weapons:
      - {name: axe, damage: d8, type: slashing}
      - {name: javelin, damage: d6, type: piercing, range: near, ammo: 1}
    free_slots: 2
    morale: 8
    triggers: [{from: rage, modify: +1}]

  - name: Hobgoblin
    hp: 2d6+5
    str: 1
    weapons:
      - {name: spear, damage: d6, type: piercing}
    shield: true
    morale: 9

  - name: Gnoll
    hp: 2d8+5
    str: 1
    int: -1
    cha: -1
    weapons:
      - {name: flail, damage: d8, type: bludgeoning}
      - {name: bite, damage: d4, type: piercing, natural: true}
    free_slots: 4
    tactics: {hunt: true}
    morale: 8
    triggers: [finisher]

  - name: Bugbear
    hp: 3d8+8
    str: 2
    dex: 1
    con: 1
    int: -1
    cha: -1
    weapons:
      - {name: spiked club, damage: d10, type: bludgeoning, two_handed: true}
    free_slots: 2
    morale: 9
    triggers: [ambush, charge]

  - name: Bandit
    hp: 2d6+2
    weapons:
      - {name: short sword, damage: d6, type: slashing}
      - {name: short bow, damage: d6, type: piercing, range: far, ammo: 4, two_handed: true}
    free_slots: 2
    morale: 7

  - name: Bandit Captain
    hp: 3d6+12
    str: 1
    dex: 1
    cha: 1
    weapons:
      - {name: rapier, damage: d8, type: piercing}
      - {name: pistol, damage: d10, type: firearm, range: near, ammo: 1}
    free_slots: 2
    morale: 9
    triggers: [battle cry, lucky]

  - name: Town Guard
    hp: 2d6+3
    weapons:
      - {name: halberd, damage: d8, type: slashing, two_handed: true}
      - {name: crossbow, damage: d8, type: piercing, range: far, ammo: 3, two_handed: true}
    morale: 7

  - name: Cultist
    hp: d6+4
    wis: -1
    weapons:
      - {name: curved dagger, damage: d4, type: slashing}
    free_slots: 3
    morale: 10

  - name: Dark Knight
    hp: 4d6+16
    str: 2
    con: 1
    cha: 1
    weapons:
      - {name: longsword, damage: d10, type: slashing}
    shield: true
    mounted: true
    morale: 10
    triggers: [dreadful]

  - name: Necromancer
    hp: 3d6+6
    str: -1
    int: 2
    wis: 1
    weapons:
      - {name: bone staff, damage: d6, type: bludgeoning}
    powers:
      - name: raise the dead
        uses: 1
        effects: [{do: summon, creatures: [{name: Skeleton, hp: d6+4, weapons: [{name: notched sword, damage: d6, type: slashing}], weak: [bludgeoning]}]}]
      - {name: wither, uses: 3, damage: 2d6, type: necrotic, save: con, half: true}
      - {name: dread, uses: 1, targets: 3, save: wis, tag: {name: afraid, attack: dis, ends: save, save: wis}}
    free_slots: 2
    morale: 8

  - name: Wolf
    hp: 2d6+2
    dex: 1
    int: -3
    wis: 1
    cha: -1
    weapons:
      - {name: bite, damage: d6, type: piercing, natural: true}
    free_slots: 6
    tactics: {hunt: true}
    morale: 7
    triggers: [pack tactics]

  - name: Dire Wolf
    hp: 4d6+8
    str: 2
    dex: 1
    con: 1
    int: -3
    cha: -1
    weapons:
      - {name: bite, damage: d10, type: piercing, natural: true, triggers: [knockdown]}
    free_slots: 6
    tactics: {hunt: true}
    morale: 8

  - name: Wild Boar
    hp: 3d6+3
    str: 1
    con: 1
    int: -3
    cha: -2
    weapons:
      - {name: tusks, damage: d8, type: slashing, natural: true}
    free_slots: 4
    morale: 10
    triggers: [charge]

  - name: Bear
    hp: 4d8+12
    str: 2
    con: 2
    int: -3
    cha: -1
    weapons:
      - {name: claw, damage: d6, type: slashing, natural: true}
      - {name: bite, damage: d8, type: piercing, natural: true}
    routine: [claw, bite]
    free_slots: 4
    morale: 8

  - name: Giant Spider
    hp: 2d8+4
    dex: 1
    int: -3
    cha: -3
    weapons:
      - {name: fangs, damage: d6, type: piercing, natural: true, triggers: [poison]}
    abilities: [Walks on walls and ceilings.]
    free_slots: 4
    powers:
      - {name: web, uses: 1, condition: burdened, save: dex}
    morale: 7

  - name: Harpy
    hp: 2d8+5
    dex: 1
    int: -1
    cha: 1
    weapons:
      - {name: talons, damage: d6, type: slashing, natural: true}
    powers:
      - {name: song, uses: 1, targets: 4, save: wis, tag: {name: entranced, defense: dis, ends: save, save: wis}}
    abilities: [Flies.]
    free_slots: 6
    morale: 7

  - name: Skeleton
    hp: d6+4
    int: -3
    wis: -1
    cha: -3
    weapons:
      - {name: notched sword, damage: d6, type: slashing}
    immune: [necrotic, psychic]
    resist: [piercing]
    weak: [bludgeoning]
    free_slots: 3
    morale: 12

  - name: Zombie
    hp: 2d6+8
    str: 1
    dex: -2
    con: 1
    int: -3
    wis: -2
    cha: -3
    weapons:
      - {name: fists, damage: d6, type: bludgeoning, natural: true}
    immune: [necrotic, psychic]
    morale: 12
    triggers: [{from: relentless, modify: -d6}]

  - name: Ghoul
    hp: 2d8+6
    str: 1
    dex: 1
    int: -1
    cha: -2
    weapons:
      - {name: claw, damage: d4, type: slashing, natural: true, triggers: [paralysing claw]}
      - {name: bite, damage: d6, type: piercing, natural: true}
    routine: [claw, claw, bite]
    immune: [necrotic]
    free_slots: 4
    morale: 9

  - name: Wraith
    hp: 3d8+8
    str: -1
    dex: 2
    wis: 1
    cha: 1
    weapons:
      - {name: withering touch, damage: d8, type: necrotic, natural: true}
    immune: [necrotic, cold]
    resist: [bludgeoning, piercing, slashing, firearm]
    abilities: [Passes through walls., Cannot cross running water or stand in sunlight.]
    free_slots: 6
    morale: 11
    triggers: [life drain]

  - name: Cellar Ooze
    hp: 4d8+6
    dex: -3
    con: 2
    int: -3
    wis: -3
    cha: -3
    weapons:
      - {name: pseudopod, damage: d6, type: acid, natural: true}
    immune: [acid, psychic]
    resist: [piercing, slashing]
    weak: [fire]
    morale: 12
    triggers: [{from: thorns, name: acid splash, effects: [{do: damage, dice: d4, type: acid}]}]

  - name: Mimic
    hp: 4d8+8
    str: 2
    con: 1
    int: -1
    cha: -1
    weapons:
      - {name: lid full of teeth, damage: d10, type: piercing, natural: true}
    abilities: [Passes for furniture until it is touched.]
    morale: 9
    triggers:
      - ambush
      - {name: glue, when: struck, if: [melee], to: other, effects: [{do: save, ability: str, then: [{do: give, condition: burdened}]}]}

  - name: Ogre
    hp: 4d8+16
    str: 3
    dex: -1
    con: 2
    int: -2
    wis: -1
    cha: -1
    weapons:
      - {name: tree limb, damage: d12, type: bludgeoning, two_handed: true}
      - {name: hurled rock, damage: d8, type: bludgeoning, range: near, ammo: 2}
    free_slots: 1
    morale: 9

  - name: Troll
    hp: 5d8+16
    str: 3
    con: 3
    int: -1
    wis: -1
    cha: -2
    weapons:
      - {name: claw, damage: d12, type: slashing, natural: true}
      - {name: bite, damage: 2d6, type: piercing, natural: true}
    routine: [claw, claw, bite]
    regenerate: {hp: 3, stopped_by: [fire, acid], rises: true}
    free_slots: 3
    morale: 10

  - name: Stone Guardian
    hp: 6d8+20
    str: 3
    dex: -2
    con: 3
    int: -3
    cha: -3
    weapons:
      - {name: granite fist, damage: 2d6, type: bludgeoning, natural: true}
    immune: [necrotic, psychic]
    resist: [piercing, slashing, fire]
    morale: 12

  - name: Young Dragon
    hp: 8d8+24
    str: 3
    dex: 1
    con: 2
    int: 1
    wis: 1
    cha: 2
    weapons:
      - {name: bite, damage: 2d8, type: piercing, natural: true}
      - {name: claw, damage: d12, type: slashing, natural: true}
    routine: [claw, claw, bite]
    powers:
      - {name: fire breath, uses: 1, recharge: 6, targets: 4, damage: 3d6, type: fire, save: dex, half: true}
    immune: [fire]
    abilities: [Flies.]
    free_slots: 8
    morale: 9

  - name: Cinder Queen # A drake that kobolds serve.
    hp: 6d8+24
    str: 2
    con: 2
    int: 1
    wis: 1
    cha: 2
    weapons:
      - {name: bite, damage: d10, type: piercing, natural: true}
    powers:
      - {name: cinder breath, uses: 1, recharge: 5, targets: 3, damage: 2d6, type: fire, save: dex, half: true}
    triggers:
      - {name: restless, when: round_start, effects: [{do: extra_turn}]} # She has a turn of her own, besides answering the hurt.
      - name: call the brood
        when: turn_start
        if: [bloodied]
        uses: 1
        effects:
          - do: summon
            creatures: [{name: Kobold, count: d3, hp: d4+2, weapons: [{name: flint knife, damage: d4, type: slashing}], morale: 5}]
    immune: [fire]
    free_slots: 6

# Ready characters for Mimics & Miscreants.
# All of these are ours, written for fray: the game's author gives no stats.
rules: mimics
combatants:
  - name: Brin # A soldier with sword and shield.
    class: Fighter
    level: 2
    gold: 12
    hp: 14
    str: 14
    dex: 11
    con: 13
    int: 9
    cha: 11
    armor: 3
    weapons:
      - {name: sword, damage: d8, type: slashing, parry: true}
      - {name: javelin, damage: d6, type: piercing, range: near, ammo: 2}
    items: [{name: rope, flammable: true}, {name: torch, count: 3, flammable: true}, whetstone, {name: healing potion, powers: [{name: healing potion, heal: d8+2}]}]
    metal_armor: true
    shield: {parry: true}
    capacity: 10
    hit_dice: 2d8
    rations: 3
    triggers: [cleave, second wind]

  - name: Hild # A raider who trades blow for blow.
    class: Berserker
    level: 2
    gold: 4
    hp: 16
    str: 16
    con: 15
    int: 8
    wis: 9
    armor: 1
    weapons:
      - {name: great axe, damage: d12, type: slashing, two_handed: true}
      - {name: hand axe, damage: d6, type: slashing, range: near, ammo: 2}
    items: [{name: bearskin, flammable: true}, drinking horn, crowbar]
    tactics: {defend: take}
    capacity: 10
    hit_dice: 2d10
    rations: 3
    triggers: [rage, relentless]

  - name: Oswin # A wizard.
    class: Wizard
    level: 2
    gold: 7
    hp: 8
    str: 8
    dex: 12
    con: 9
    int: 16
    wis: 13
    cha: 11
    weapons:
      - {name: spark, damage: d6, type: lightning, kind: spell}
      - {name: staff, damage: d6, type: bludgeoning}
    powers:
      - {name: fireball, magic: true, targets: "[dice]+2", damage: "[sum]", type: fire, save: dex, half: true}
      - {name: frost dart, magic: true, damage: "[sum]+[dice]", type: cold}
      - {name: charm, magic: true, targets: "[dice]", save: wis, text: The target takes the caster for a friend until harmed.}
    items: [{name: spellbook, flammable: true}, {name: candles, flammable: true}, chalk]
    capacity: 6
    hit_dice: 2d4
    rations: 3
    magic_dice: 3
    mishaps:
      - {name: backlash, effects: [{do: damage, dice: d4, type: psychic}]}
      - {name: spots before the eyes, effects: [{do: tag, tag: {name: dazzled, attack: -2, ends: rounds, for: 2}}]}
      - {name: blown over, effects: [{do: give, condition: prone}]}
    dooms:
      - {name: the first doom, text: His shadow leaves him for a day.}
      - {name: the second doom, text: His shadow leaves him for good and begins to talk about him., effects: [{do: damage, dice: d6, type: necrotic}]}
      - {name: the last doom, text: His shadow comes back for the body., effects: [{do: kill}]}
    tactics: {magic_dice: 2}

  - name: Pike # A thief with two knives.
    class: Thief
    level: 2
    gold: 31
    hp: 9
    dex: 16
    int: 13
    cha: 13
    armor: 1
    weapons:
      - {name: long knife, damage: d6, type: piercing, ability: dex, parry: true}
      - {name: dirk, damage: d6, type: piercing, ability: dex}
      - {name: sling, damage: d4, type: bludgeoning, range: near, ammo: 10}
    items: [lockpicks, {name: lamp oil, flammable: true}, grappling hook]
    dual_wield: true
    tactics: {defend: dodge}
    capacity: 8
    hit_dice: 2d6
    rations: 3
    triggers: [{from: sneak attack, modify: +d6}, lucky]

  - name: Maud # A priest.
    class: Priest
    level: 2
    gold: 5
    hp: 12
    str: 12
    dex: 9
    con: 13
    wis: 16
    cha: 13
    armor: 3
    weapons:
      - {name: mace, damage: d6, type: bludgeoning}
    shield: true
    powers:
      - {name: mend, uses: 3, heal: d6+2}
      - {name: bless, uses: 1, targets: 4, tag: {name: blessed, attack: "+1", saves: "+1", ends: rounds, for: 3}}
      - {name: rebuke, uses: 2, damage: 2d6, type: psychic, save: wis, half: true}
    items: [holy symbol, {name: bandages, flammable: true}, {name: prayer book, flammable: true}]
    metal_armor: true
    capacity: 8
    hit_dice: 2d6
    rations: 3
    resources: {fervour: 2}
    triggers:
      - {name: smite, when: damaging, if: [melee, fervour], modify: +d8, effects: [{do: spend, resource: fervour}], ask: true}

  - name: Tamsin # A hunter with a long bow.
    class: Hunter
    level: 2
    gold: 9
    hp: 11
    str: 11
    dex: 16
    con: 11
    wis: 13
    cha: 9
    armor: 1
    weapons:
      - {name: long bow, damage: d8, type: piercing, range: far, ammo: 12, two_handed: true}
      - {name: hunting knife, damage: d6, type: slashing}
    items: [{name: cloak, flammable: true}, snare wire, tinderbox]
    capacity: 8
    hit_dice: 2d6
    rations: 3
    triggers: [marksman, finisher]

  - name: Corvin # A duellist with a pistol.
    class: Duellist
    level: 2
    gold: 18
    hp: 10
    str: 11
    dex: 15
    int: 11
    wis: 9
    cha: 16
    armor: 1
    weapons:
      - {name: rapier, damage: d8, plus: 1, type: piercing, ability: dex, parry: true}
      - {name: pistol, damage: d10, type: firearm, range: near, ammo: 2}
    items: [{name: powder horn, flammable: true}, {name: feathered hat, flammable: true}, loaded dice]
    capacity: 8
    hit_dice: 2d6
    rations: 3
    triggers: [duellist, riposte]

  - name: Dagna # A miner in heavy mail.
    class: Delver
    level: 2
    gold: 22
    hp: 15
    str: 15
    dex: 8
    con: 16
    int: 11
    wis: 12
    cha: 8
    armor: 4
    weapons:
      - {name: war pick, damage: d8, type: piercing}
      - {name: crossbow, damage: d8, type: piercing, range: far, ammo: 6, two_handed: true}
    shield: true
    items: [lantern, iron spikes, {name: map case, flammable: true}]
    metal_armor: true
    capacity: 10
    hit_dice: 2d8
    rations: 3
    triggers: [{from: Armor is a die, name: thick mail, if: [melee], modify: -1}]

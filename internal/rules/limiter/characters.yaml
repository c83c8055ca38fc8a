# Ready characters for Damage as turn limiter.
# All of these are ours, written for fray: the game's author gives no stats.
# An even exchange costs its loser about 7 HP, and HP is scaled to match.
rules: limiter
combatants:
  - name: Brin # A soldier with sword and shield.
    class: Fighter
    level: 2
    gold: 12
    hp: 30
    str: 1
    con: 1
    weapons:
      - {name: sword, damage: d8, type: slashing}
      - {name: javelin, damage: d6, type: piercing, range: near, ammo: 2}
    items: [{name: rope, flammable: true}, {name: torch, count: 3, flammable: true}, whetstone, {name: healing potion, powers: [{name: healing potion, heal: 2d8+4}]}]
    shield: true
    capacity: 7
    triggers: [duellist, {from: second wind, effects: [{do: heal, dice: 2d8}]}]

  - name: Hild # A raider who trades blow for blow.
    class: Berserker
    level: 2
    gold: 4
    hp: 34
    str: 2
    con: 1
    int: -1
    weapons:
      - {name: great axe, damage: d12, type: slashing, two_handed: true}
      - {name: hand axe, damage: d6, type: slashing, range: near, ammo: 2}
    items: [{name: bearskin, flammable: true}, drinking horn, crowbar]
    capacity: 6
    triggers: [rage, relentless]

  - name: Oswin # A wizard.
    class: Wizard
    level: 2
    gold: 7
    hp: 18
    str: -1
    int: 2
    wis: 1
    weapons:
      - {name: spark, damage: d6, type: lightning, range: near, ammo: 6, ability: int}
      - {name: staff, damage: d6, type: bludgeoning}
    powers:
      - {name: fireball, magic: true, targets: "[dice]+2", damage: "[sum]", type: fire, save: dex, half: true}
      - {name: frost dart, magic: true, damage: "[sum]+[dice]", type: cold}
      - {name: charm, magic: true, targets: "[dice]", save: wis, text: The target takes the caster for a friend until harmed.}
    items: [{name: spellbook, flammable: true}, {name: candles, flammable: true}, chalk]
    capacity: 7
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
    hp: 21
    dex: 2
    int: 1
    cha: 1
    weapons:
      - {name: long knife, damage: d6, type: piercing, ability: dex}
      - {name: dirk, damage: d6, type: piercing, ability: dex}
      - {name: sling, damage: d4, type: bludgeoning, range: near, ammo: 10}
    items: [lockpicks, {name: lamp oil, flammable: true}, grappling hook]
    capacity: 8
    triggers: [{from: sneak attack, modify: +d6}, lucky]

  - name: Maud # A priest.
    class: Priest
    level: 2
    gold: 5
    hp: 26
    con: 1
    wis: 2
    cha: 1
    weapons:
      - {name: mace, damage: d6, type: bludgeoning}
    shield: true
    powers:
      - {name: mend, uses: 3, heal: 2d6+3}
      - {name: bless, uses: 1, targets: 4, tag: {name: blessed, attack: "+1", saves: "+1", ends: rounds, for: 3}}
      - {name: rebuke, uses: 2, damage: 2d6, type: psychic, save: wis, half: true}
    items: [holy symbol, {name: bandages, flammable: true}, {name: prayer book, flammable: true}]
    capacity: 4
    resources: {fervour: 2}
    triggers:
      - {name: smite, when: damaging, if: [melee, fervour], modify: +d8, effects: [{do: spend, resource: fervour}], ask: true}

  - name: Tamsin # A hunter with a long bow.
    class: Hunter
    level: 2
    gold: 9
    hp: 24
    dex: 2
    wis: 1
    weapons:
      - {name: long bow, damage: d8, type: piercing, range: far, ammo: 12, two_handed: true}
      - {name: hunting knife, damage: d6, type: slashing}
    items: [{name: cloak, flammable: true}, snare wire, tinderbox]
    capacity: 7
    triggers: [marksman, finisher]

  - name: Corvin # A duellist with a pistol.
    class: Duellist
    level: 2
    gold: 18
    hp: 23
    dex: 1
    cha: 2
    weapons:
      - {name: rapier, damage: d8, plus: 1, type: piercing, ability: dex}
      - {name: pistol, damage: d10, type: firearm, range: near, ammo: 2}
    items: [{name: powder horn, flammable: true}, {name: feathered hat, flammable: true}, loaded dice]
    capacity: 6
    triggers: [duellist, ambush]

  - name: Dagna # A miner in heavy mail.
    class: Delver
    level: 2
    gold: 22
    hp: 32
    str: 1
    dex: -1
    con: 2
    cha: -1
    weapons:
      - {name: war pick, damage: d8, type: piercing}
      - {name: crossbow, damage: d8, type: piercing, range: far, ammo: 6, two_handed: true}
    shield: true
    items: [lantern, iron spikes, {name: map case, flammable: true}]
    capacity: 3
    triggers: [{from: Armor is a die, name: thick mail, if: [melee], modify: -1}]

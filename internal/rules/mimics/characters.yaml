# Ready characters for Mimics & Miscreants.
# All of these are ours, written for fray: the game's author gives no stats.
rules: mimics
combatants:
  - name: Brin # A soldier with sword and shield.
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
    items: [{name: rope, flammable: true}, {name: torch, flammable: true}, whetstone]
    metal_armor: true
    shield: {parry: true}
    hit_dice: 2d8
    rations: 3

  - name: Hild # A raider who trades blow for blow.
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
    hit_dice: 2d10
    rations: 3

  - name: Tamsin # A hunter with a long bow.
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
    hit_dice: 2d6
    rations: 3

  - name: Pike # A thief with two knives.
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
    hit_dice: 2d6
    rations: 3

  - name: Oswin # A wizard.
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
      - {name: fireball, uses: 1, targets: 6, damage: 3d6, type: fire, save: dex, half: true}
      - {name: frost dart, uses: 2, damage: d6+1, type: cold}
      - {name: charm, uses: 1, save: wis, text: The target takes the caster for a friend until harmed.}
    items: [{name: spellbook, flammable: true}, {name: candles, flammable: true}, chalk]
    hit_dice: 2d4
    rations: 3

  - name: Maud # A priest.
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
    hit_dice: 2d6
    rations: 3

  - name: Corvin # A duellist with a pistol.
    hp: 10
    str: 11
    dex: 15
    int: 11
    wis: 9
    cha: 16
    armor: 1
    weapons:
      - {name: rapier, damage: d8, type: piercing, ability: dex, parry: true}
      - {name: pistol, damage: d10, type: firearm, range: near, ammo: 2}
    items: [{name: powder horn, flammable: true}, {name: feathered hat, flammable: true}, loaded dice]
    hit_dice: 2d6
    rations: 3

  - name: Dagna # A miner in heavy mail.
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
    hit_dice: 2d8
    rations: 3

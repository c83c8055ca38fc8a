# Ready characters for Damage as turn limiter.
# All of these are ours, written for fray: the game's author gives no stats.
# An even exchange costs its loser about 7 HP, and HP is scaled to match.
rules: limiter
combatants:
  - name: Brin # A soldier with sword and shield.
    hp: 30
    str: 1
    con: 1
    weapons:
      - {name: sword, damage: d8, type: slashing}
      - {name: javelin, damage: d6, type: piercing, range: near, ammo: 2}
    items: [{name: rope, flammable: true}, {name: torch, flammable: true}, whetstone]
    shield: true
    free_slots: 1

  - name: Hild # A raider who trades blow for blow.
    hp: 34
    str: 2
    con: 1
    int: -1
    weapons:
      - {name: great axe, damage: d12, type: slashing, two_handed: true}
      - {name: hand axe, damage: d6, type: slashing, range: near, ammo: 2}
    items: [{name: bearskin, flammable: true}, drinking horn, crowbar]
    free_slots: 3

  - name: Tamsin # A hunter with a long bow.
    hp: 24
    dex: 2
    wis: 1
    weapons:
      - {name: long bow, damage: d8, type: piercing, range: far, ammo: 12, two_handed: true}
      - {name: hunting knife, damage: d6, type: slashing}
    items: [{name: cloak, flammable: true}, snare wire, tinderbox]
    free_slots: 4

  - name: Pike # A thief with two knives.
    hp: 21
    dex: 2
    int: 1
    cha: 1
    weapons:
      - {name: long knife, damage: d6, type: piercing, ability: dex}
      - {name: dirk, damage: d6, type: piercing, ability: dex}
      - {name: sling, damage: d4, type: bludgeoning, range: near, ammo: 10}
    items: [lockpicks, {name: lamp oil, flammable: true}, grappling hook]
    free_slots: 5

  - name: Oswin # A wizard.
    hp: 18
    str: -1
    int: 2
    wis: 1
    weapons:
      - {name: spark, damage: d6, type: lightning, range: near, ammo: 6, ability: int}
      - {name: staff, damage: d6, type: bludgeoning}
    powers:
      - {name: fireball, uses: 1, targets: 6, damage: 3d6, type: fire, save: dex, half: true}
      - {name: frost dart, uses: 2, damage: d6+1, type: cold}
      - {name: charm, uses: 1, save: wis, text: The target takes the caster for a friend until harmed.}
    items: [{name: spellbook, flammable: true}, {name: candles, flammable: true}, chalk]
    free_slots: 4

  - name: Maud # A priest.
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
    free_slots: 1

  - name: Corvin # A duellist with a pistol.
    hp: 23
    dex: 1
    cha: 2
    weapons:
      - {name: rapier, damage: d8, type: piercing, ability: dex}
      - {name: pistol, damage: d10, type: firearm, range: near, ammo: 2}
    items: [{name: powder horn, flammable: true}, {name: feathered hat, flammable: true}, loaded dice]
    free_slots: 3

  - name: Dagna # A miner in heavy mail.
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
    free_slots: 0

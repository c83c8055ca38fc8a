title: blades
rules: mimics
options: {dodges_per_round: 1}
party:
  - {name: A, hp: 5, armor: 2, shield: true, weapons: [{name: sword, damage: d3, type: slashing, parry: true}], tactics: {defend: parry}}
  - {name: B, hp: 4, cha: 14, weapons: [{name: spear, damage: d3, type: piercing}, {name: dirk, damage: d2, type: piercing}], tactics: {defend: dodge}}
foes:
  - {name: X, count: 2, hp: 4, armor: 1, morale: 8, weapons: [{name: club, damage: d3, type: bludgeoning}]}
---
title: bows
rules: mimics
distance: 2
surprise: foes
options: {armor_window: turn, idle_foes: act}
party:
  - {name: A, hp: 4, armor: 2, weapons: [{name: bow, damage: d3, type: piercing, range: far, ammo: 2}, {name: torch, damage: d2, type: fire}]}
  - {name: B, hp: 4, weapons: [{name: mace, damage: d3, type: cold}], items: [{name: rope, flammable: true}], tactics: {flee_at: 1, stunt: trip}}
foes:
  - {name: X, hp: 4, armor: 3, weapons: [{name: spit, damage: d3, type: acid, range: near}, {name: claw, damage: d2, type: necrotic, natural: true}]}
  - {name: Y, hp: 3, weapons: [{name: rod, damage: d3, type: lightning}], tactics: {focus: A}}
---
title: spells
rules: limiter
opening: {by: A, at: X}
options: {foe_turn: may_stop}
party:
  - name: A
    hp: 5
    weapons: [{name: staff, damage: d2}]
    powers:
      - {name: hex, uses: 1, save: wis, tag: {name: hexed, attack: -2, ends: rounds, for: 2}}
      - {name: flame, uses: 1, damage: d3, type: fire, save: dex, half: true}
  - name: B
    hp: 5
    cha: 1
    weapons: [{name: whip, damage: d2, type: psychic}]
    powers: [{name: mend, uses: 1, heal: d2}]
    current: {tags: [{name: blessed, saves: 2, ends: rounds, for: 1}]}
foes:
  - {name: X, hp: 4, weapons: [{name: claw, damage: d2, type: slashing}], regenerate: {hp: 2, stopped_by: [fire], rises: true}}
  - {name: Y, hp: d2, morale: 7, weapons: [{name: bite, damage: d2, type: piercing}], tactics: {target: weakest}}
---
title: chase
rules: limiter
options: {idle_foes: act}
party:
  - {name: A, hp: 5, free_slots: 2, weapons: [{name: axe, damage: d2, type: slashing}], tactics: {press: 2, hunt: true}}
  - {name: B, hp: 4, shield: true, weapons: [{name: sling, damage: d2, range: far, ammo: 2}], tactics: {stunt: advantage}}
foes:
  - {name: X, hp: 5, weapons: [{name: claw, damage: d2, natural: true}, {name: bite, damage: d3, type: piercing, natural: true}], routine: [claw, bite], tactics: {flee_at: 2}}
  - {name: Y, hp: 4, weapons: [{name: net, damage: d2}], tactics: {stunt: prone}}
---
title: taps
rules: mimics
options: {dodges_per_round: 1}
party:
  - {name: A, hp: 3, armor: 4, weapons: [{name: stick, damage: 1, type: bludgeoning}], tactics: {defend: dodge}}
  - {name: B, hp: 2, armor: 4, weapons: [{name: stick, damage: 1, type: bludgeoning}], tactics: {defend: dodge, stunt: trip}}
foes:
  - {name: X, hp: 4, armor: 4, weapons: [{name: stick, damage: 1, type: bludgeoning}], tactics: {defend: dodge}}
---
title: last legs
rules: limiter
party:
  - {name: A, hp: 1, weapons: [{name: brand, damage: 1, type: psychic}], tactics: {press: 2}}
foes:
  - {name: X, hp: 1, weapons: [{name: icicle, damage: 1, type: cold}], tactics: {pass_at: 0}}
---
title: long odds
rules: limiter
party:
  - {name: A, hp: 12, weapons: [{name: stick, damage: 1}], tactics: {press: 3}}
  - {name: B, hp: 1, tactics: {pass_at: 1}}
foes:
  - {name: X, hp: 12, weapons: [{name: stick, damage: 1}], tactics: {pass_at: 6}}
---
title: knacks
rules: mimics
party:
  - name: A
    hp: 3
    resources: {ki: 1}
    weapons: [{name: stick, damage: 1, type: necrotic}]
    triggers:
      - {name: ward, when: damaged, if: [ki, 1 in 2], effects: [{do: spend, resource: ki}, {do: temp_hp, dice: d2}]}
      - {name: opener, when: damaging, if: [first round], modify: +1}
foes:
  - name: X
    hp: 3
    weapons: [{name: stick, damage: 1, type: necrotic}]
    triggers: [{name: spite, when: damaging, if: [1 in 2], modify: +1, uses: 1, per: fight}]

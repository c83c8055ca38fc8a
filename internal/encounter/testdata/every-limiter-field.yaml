rules: limiter
options: {ranged: simple, foe_turn: may_stop, idle_foes: act, shots: one, ties: none, stunt_dc: 0}
opening: {by: Wolf 2, at: Wren}
house_rules:
  conditions:
    - {key: netted, traits: [no_move, no_weapon_die], free_slots: -3, end_save: dex}
    - {key: bleeding, each_turn: [{do: damage, dice: 1}]}
  stunts:
    - {key: gash, effects: [{do: give, condition: bleeding}]}
party:
  - name: Wren
    hp: 20
    dex: 7
    cha: -3
    shield: {die: d8, parry: true}
    weapons: [{name: bow, damage: d6, type: silver, range: far}]
    free_slots: -1
    mounted: true
    unreachable: true
    tactics: {stunt: gash, press: 2, hunt: true}
foes:
  - {name: Wolf, count: 2, hp: 3d8, weak: [silver], regenerate: {hp: 2, stopped_by: [silver], rises: true}}

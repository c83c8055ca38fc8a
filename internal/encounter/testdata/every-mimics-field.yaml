title: "No: #1"
notes: "Two lines,\n  the second indented."
rules: mimics
options: {max_rounds: 30, armor_window: turn, armor_effect: soak, enemy_defeat: first_major, death_save: str,
  enemy_ability_damage: shifts_rolls, ranged_return: "off", surrounded_at: 2, dodges_per_round: 1, take_it_damage: plain,
  stunt_penalty: 0, critical: none, armor_roll: ignored, major_below: -3, minor_floor: 0}
surprise: party
distance: 0
house_rules:
  conditions:
    - {key: cursed, attack: -1 dis, defense: +1, saves: adv, traits: [no_dodge], move_save: str, act_save: wis, end_save: str,
       each_turn: [{do: damage, dice: 1, type: necrotic}], type: necrotic, ends: pass}
  stunts:
    - {key: lop, effects: [{do: maim, part: hand}, {do: called}]}
  tables:
    - type: acid
      on_death: {name: Puddle, effects: [{do: melt, dice: 99}]}
party:
  - name: "null"
    hp: 2d6+1
    str: 0
    armor: -1
    metal_armor: true
    shield: true
    dual_wield: true
    weapons:
      - {name: knife, damage: d4, type: slashing, parry: true, ability: str}
      - {name: knife, damage: 2, type: piercing, ammo: 0}
      - {name: "yes", damage: 2d4kh, type: fire, kind: miracle, ammo: 3}
    powers:
      - {name: hex, uses: 2, targets: 2, damage: d4, type: cold, condition: cursed, save: str, half: true, text: "Cold, and worse."}
      - {name: ward, heal: d4, tag: {name: warded, defense: +2, ends: save, save: str}}
      - name: luck
        uses: 1
        effects:
          - {do: save, ability: str, then: [{do: knock_out}], else: [{do: cure, condition: prone}]}
          - {do: choose, branches: [{name: nothing}, {name: mark, effects: [{do: tag, tag: marked}]}]}
    items: ["salt, coarse", {name: oil, flammable: true}]
    speed: 0
    hit_dice: 2d8
    rations: 1
    stress: 2
    tactics: {bot: smart, target: weakest, focus: Ooze 2, stunt: lop, stunt_above: 0, flee_at: -5, pass_at: -9, defend: take, dodge_at: 0}
    current:
      hp_lost: 1
      max_hp_lost: 1
      ability_lost: {dex: 1, cha: 2}
      etched: 1
      sundered: 1
      shield_broken: true
      lost: [ear]
      shattered: [leg]
      hit_dice_spent: 1
      ammo_spent: {"yes": 1}
      uses_spent: {hex: 1}
      conditions: [cursed]
      tags: [{name: blessed, attack: +1, ends: turns, for: 2}]
foes:
  - name: Ooze
    count: 2
    hp: 9
    weapons: [{name: touch, damage: d4, type: acid, natural: true}]
    routine: [touch, touch]
    attacks: 2
    accurate: true
    defense_penalty: 2
    cornered: true
    defeat: wounds
    no_wounds: true
    immune: [acid]
    resist: [cold]
    weak: [fire]
    regenerate: 1
    morale: 12
    abilities: ["Splits, when cut."]
    hidden: true
    source: "AC 6 [13]"
bystanders:
  - {name: Mule, count: 1, attacks: 1, hp: 4, current: {dead: true}}

title: One of everything
rules: mimics
house_rules:
  conditions:
    - {key: raging, end_save: con, triggers: [{name: fury, when: damaging, if: [melee], modify: +d4}]}
  triggers:
    - a parry costs DEX
    - {from: Armor is a die, side: party}
    - {name: reinforcements, side: foes, when: falls, if: [1 in 6], effects: [{do: summon, creatures: [{name: Guard, hp: 3, str: 14}]}]}
party:
  - name: Wren
    hp: 9
    dex: 3d6
    class: thief
    level: 2
    xp: 1250
    gold: 40
    notes: Owes money.
    resources: {ki: 3}
    triggers:
      - {from: sneak attack, modify: +3d6}
      - second wind
      - {name: temper, when: struck, if: [ki, not raging], effects: [{do: spend, resource: ki}, {do: give, condition: raging}]}
    weapons:
      - {name: knife, damage: d4, plus: 1, type: piercing, triggers: [poison]}
    capacity: 10
    items:
      - rope
      - {name: healing potion, count: 2, powers: [{heal: d8}]}
      - {name: charm, slots: 0, triggers: [lucky]}
    current:
      temp_hp: 2
      resources_spent: {ki: 1}
      triggers_spent: {second wind: 1}
  - name: Oswin
    hp: 6
    level: 1
    magic_dice: 3
    tactics: {magic_dice: 2}
    powers:
      - {name: missile, magic: true, damage: "[sum]+[dice]", type: psychic}
      - {name: slow, magic: true, targets: [dice], tag: {name: slowed, attack: dis, ends: rounds, for: [sum]}}
      - {name: swarm, magic: true, effects: [{do: summon, creatures: [{name: Wasp, hp: 1, count: [dice]}]}]}
    mishaps: [{name: backlash, effects: [{do: damage, dice: "[dice]d4", type: psychic}]}, mute for an hour]
    dooms: [your shadow leaves]
foes:
  - name: Bone dragon
    hp: 4d8
    turns: 2
    weapons:
      - {name: claw, damage: d6, type: slashing, natural: true, triggers: [paralysing claw]}
    powers:
      - {name: breath, recharge: 5, targets: d3, damage: 2d6, type: cold, save: dex, half: true}
      - name: raise dead
        uses: 1
        per: fight
        effects:
          - do: summon
            creatures:
              - d4 ghosts hp 2 touch d4 necrotic
              - {name: Imp, hp: 2, str: 16, triggers: [{from: death burst, type: acid}]}
  - d3 rats hp 1 bite d3

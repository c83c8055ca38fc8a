rules: limiter
options: {turns: sides, harm: wounds}
house_rules:
  triggers: [{from: Armor is a die, side: party}]
party:
  - name: Wren
    hp: 12
    class: Thief
    resources: {ki: 2}
    capacity: 4
    items: [{name: potion, count: 2, powers: [{heal: d8}]}]
    weapons: [{name: knife, damage: d6!, plus: 1, type: piercing, triggers: [venom]}]
    triggers: [ward, second wind, {name: flurry, when: damaging, if: [ki], modify: +d6, ask: true, effects: [{do: spend, resource: ki}]}]
  - name: Oswin
    hp: 9
    magic_dice: 3
    powers: [{name: dart, magic: true, damage: "[sum]", type: cold}]
    mishaps: [{name: backlash, effects: [{do: damage, dice: d4, type: psychic}]}, singed]
    dooms: [fades]
foes:
  - name: Drake
    hp: 20
    str: d3
    turns: 2
    powers: [{name: breath, recharge: 5, targets: 2, damage: d6, type: fire, save: dex, half: true}]
    triggers:
      - {name: brood, when: turn_start, if: [bloodied, 4 in 6], uses: 1, effects: [{do: summon, creatures: [{name: Kobold, count: d2, hp: d4, triggers: [death burst]}]}]}

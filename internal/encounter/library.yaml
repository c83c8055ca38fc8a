# fray's own ready triggers. None is either author's, and their numbers are only a start.
# Where a name is given twice, the first whose conditions are in the book is used.
triggers:
  # Characters
  - {name: sneak attack, when: damaging, if: [other distracted], modify: +2d6, uses: 1, per: round}
  - {name: ambush, when: attacking, if: [first round], modify: adv}
  - {name: rage, when: damaging, if: [bloodied, melee], modify: +d4}
  - {name: second wind, when: turn_start, if: [bloodied], effects: [{do: heal, dice: d8}], uses: 1, ask: true}
  - {name: relentless, when: damaged, if: [bloodied], modify: -2d6, uses: 1, ask: true}
  - {name: cleave, when: fells, if: [melee], effects: [{do: extra_turn}], uses: 1, per: round}
  - {name: smite, when: damaging, if: [melee], modify: +2d8, uses: 1, ask: true}
  - {name: finisher, when: damaging, if: [other bloodied], modify: +2}
  - {name: marksman, when: attacking, if: [ranged], modify: +2}
  - {name: duellist, when: defending, if: [melee, not distracted], modify: +2}
  - {name: lucky, when: defending, modify: adv, uses: 1, per: fight, ask: true}
  - {name: ward, when: fight_start, effects: [{do: temp_hp, dice: d6}], uses: 1}
  - name: battle cry
    when: fight_start
    to: allies
    effects: [{do: tag, tag: {name: heartened, attack: +1, ends: rounds, for: 2}}]
  - {name: riposte, when: parry, effects: [{do: tag, tag: {name: poised, attack: +2, ends: rounds, for: 1}}], uses: 1, per: round}

  # Monsters
  - {name: pack tactics, when: attacking, if: [melee, other distracted], modify: adv}
  - {name: charge, when: damaging, if: [first round, melee], modify: +d6, uses: 1, per: fight}
  - {name: thorns, when: struck, if: [melee], to: other, effects: [{do: damage, dice: d4, type: piercing}]}
  - {name: life drain, when: hit, if: [melee], effects: [{do: heal, dice: d4}]}
  - name: death burst
    when: falls
    to: opponents
    effects: [{do: save, ability: dex, then: [{do: damage, dice: d6, type: fire}]}]
  - name: dreadful
    when: fight_start
    to: opponents
    effects: [{do: save, ability: wis, text: fear, then: [{do: tag, tag: {name: frightened, attack: -2, ends: save, save: wis}}]}]
  - {name: burning aura, when: turn_end, to: opponents, effects: [{do: damage, dice: 1, type: fire}]}
  - {name: incorporeal, when: defending, if: [3 in 6], modify: adv}

  # Weapons, claws and fangs
  - name: paralysing claw
    when: hit
    to: other
    effects: [{do: save, ability: con, text: paralysis, then: [{do: give, condition: paralysed}]}]
  - name: paralysing claw
    when: hit
    to: other
    effects: [{do: save, ability: con, text: paralysis, then: [{do: tag, tag: {name: numbed, attack: -4, defense: -4, ends: save, save: con}}]}]
  - name: poison
    when: hit
    to: other
    effects: [{do: save, ability: con, text: poison, then: [{do: tag, tag: {name: poisoned, attack: -2, defense: -2, ends: save, save: con}}]}]
  - name: venom
    when: hit
    to: other
    effects: [{do: save, ability: con, text: venom, then: [{do: damage, dice: d6, type: necrotic}]}]
  - {name: knockdown, when: hit, if: [melee], to: other, effects: [{do: save, ability: str, then: [{do: give, condition: prone}]}]}
  - {name: flaming, when: hit, to: other, effects: [{do: damage, dice: d4, type: fire}]}
  - {name: brutal, when: damaging, if: [critical], modify: +d8}

  # House rules
  - {name: a parry costs DEX, when: parry, effects: [{do: lose, abilities: [dex], amount: 1}]}
  - {name: Armor is a die, when: damaged, modify: -d4}
  - {name: ganging up, when: attacking, if: [melee, other distracted], modify: +2}
  - {name: death spiral, when: attacking, if: [bloodied], modify: -2}
  - {name: fumbles, when: miss, if: [melee, 1 in 6], effects: [{do: give, condition: prone}]}
  - {name: wounds are stressful, when: wounded, effects: [{do: stress, dice: 1}]}

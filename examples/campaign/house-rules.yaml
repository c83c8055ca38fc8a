# yaml-language-server: $schema=../../schema/house-rules.json
title: Rules of the fen
rules: mimics

options:                  # defaults: an encounter's own options come first
  armor_window: hit
  enemy_defeat: first_major

conditions:
  - key: poisoned
    text: Sweats and cramps.
    attack: -1
    each_turn: [{do: lose, abilities: [con], amount: 1}]
    end_save: con
  - key: mired
    text: Sunk to the knees.
    traits: [no_move]
    ends: chore
    chore: haul

stunts:
  - key: dunk
    text: Shove them off the causeway.
    effects:
      - {do: save, ability: dex, text: sinking, then: [{do: give, condition: mired}]}

tables:
  - type: venom           # a new damage type
    minor:
      - name: Queasy
        weight: 3
        effects: [{do: lose, abilities: [str], amount: 1}]
      - name: Poisoned
        effects: [{do: give, condition: poisoned}]
    major:
      - name: Seizure
        effects:
          - {do: lose, abilities: [con], amount: 2}
          - {do: save, ability: con, text: paralysis, then: [{do: give, condition: paralysed}]}
      - {from: Aged, name: Wasted}     # a built-in wound, renamed
    on_death:
      name: Tainted
      effects: [{do: note, text: whatever eats the body is poisoned too}]

  - type: marshlight      # the three-band esoteric form
    esoteric:
      0-4:
        name: Lured
        effects: [{do: tag, tag: {name: lured, defense: dis, ends: turns, for: 1}}]
      5-9: Traumatized
      10+:
        name: One more light
        effects: [{do: note, text: a new wisp rises from the body at dusk}]

  - type: fire            # a built-in table: what is left out stays as it is
    major:
      - Blazing
      - name: Marsh gas
        effects: [{do: damage, dice: d6, type: bludgeoning}, {do: give, condition: prone}]

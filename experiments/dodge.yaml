title: Dodge beside Parry
notes: These are fray's own, as found by fray tune in the study.
rules: mimics
triggers:
  - {name: strain, when: parry, effects: [{do: lose, abilities: [dex], amount: 1}]}
  - {name: opening, when: dodge, effects: [{do: tag, tag: {name: opening, attack: +3, ends: turns, for: 1}}]}

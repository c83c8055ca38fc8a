title: Stolen seal
notes: |
  A chase. The cutpurse has the duke's seal, and runs once she is down to 14 HP; her two friends stay to block the alley.
  Only Pike is light enough to run her down, and he has to break away from the others to do it, into a scene of their own.
  Join the scenes again when one is settled. If the party drops its packs, raise their free slots.
  If she gets away, the fight is won and the seal is lost.
rules: limiter
party:
  - name: Pike
    hp: 21
    dex: 2
    cha: 1
    weapons:
      - {name: long knife, damage: d6, ability: dex}
    free_slots: 5
    tactics: {hunt: true, focus: Cutpurse}
  - name: Brin
    hp: 30
    str: 1
    shield: true
    weapons:
      - {name: sword, damage: d8}
    free_slots: 1
    tactics: {hunt: true}
  - name: Dagna
    hp: 34
    str: 2
    dex: -1
    weapons:
      - {name: hammer, damage: d8}
foes:
  - name: Cutpurse
    hp: 22
    dex: 2
    weapons:
      - {name: razor, damage: d6, ability: dex}
    items: [the duke's seal]
    free_slots: 3
    tactics: {flee_at: 14}
  - name: Tough
    count: 2
    hp: 12
    morale: 7
    weapons:
      - {name: cudgel, damage: d6}

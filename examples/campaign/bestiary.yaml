# yaml-language-server: $schema=../../schema/bestiary.json
title: Creatures of the fen
rules: mimics
house_rules: house-rules.yaml   # where venom and marshlight come from
combatants:
  - name: Fen adder
    hp: 2d6
    weapons:
      - {name: fangs, damage: d8, type: venom, natural: true}
  - name: Wisp
    hp: 8
    no_wounds: true
    immune: [venom]
    weapons:
      - {name: glimmer, damage: d10, type: marshlight, kind: spell}

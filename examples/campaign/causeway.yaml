# yaml-language-server: $schema=../../schema/encounter.json
title: The causeway
rules: mimics
house_rules: house-rules.yaml
use: bestiary.yaml
party: party.yaml
foes:
  - 7 fen adders
  - {from: Wisp, name: Old Lantern, hp: 30}

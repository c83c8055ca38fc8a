title: Barrow door
notes: |
  Grave robbers are backing out of a barrow, and their captain won't share. This is fray's own mix: the turn limiter
  with the wound tables. You act until you are hurt, but 0 HP stops nobody: below it every wound is a Major one, on the table
  for the weapon's type. The diggers fall to their first. The captain fights on as a PC does, and her lantern burns.
rules: limiter
options: {harm: wounds}
distance: 0
party:
  - name: Hild
    hp: 24
    str: 2
    con: 1
    armor: 2
    weapons:
      - {name: great axe, damage: d12, type: slashing, two_handed: true}
      - {name: hatchet, damage: d6, type: slashing}
    items: [{name: bearskin, flammable: true}, whetstone]
    free_slots: 3
    hit_dice: d10
    rations: 3
  - name: Brin
    hp: 22
    str: 1
    con: 1
    cha: 1
    armor: 3
    metal_armor: true
    shield: true
    weapons:
      - {name: mace, damage: d8, type: bludgeoning}
    items: [{name: rope, flammable: true}, crowbar]
    free_slots: 1
    hit_dice: d8
    rations: 3
  - name: Tamsin
    hp: 18
    dex: 2
    cha: 2
    armor: 1
    weapons:
      - {name: rapier, damage: d8, type: piercing, ability: dex}
    items: [{name: map, flammable: true}, lockpicks]
    free_slots: 4
    rations: 3
foes:
  - name: Digger
    count: 4
    hp: 10
    morale: 7
    defeat: first_major
    weapons:
      - {name: pick, damage: d8, type: piercing}
  - name: Captain
    hp: 22
    str: 2
    dex: 1
    armor: 2
    weapons:
      - {name: sabre, damage: d8, type: slashing}
      - {name: lantern, damage: d6, type: fire}
    routine: [sabre, lantern]
    abilities:
      - Wears the barrow's gold torc, and will trade it for her life.

title: Rooftop volley
notes: |
  Smugglers hold the roof across the street, two steps away, and their bruiser is already running along the ridge.
  A missed shot can be dodged, or taken for the chance to shoot back, and that can go on until someone blinks.
  Count the arrows. For shorter duels, try the option ranged_return: attack.
rules: mimics
distance: 2
party:
  - name: Wren
    hp: 8
    dex: 14
    wis: 12
    armor: 1
    weapons:
      - {name: bow, damage: d6, type: piercing, range: far, ammo: 12, two_handed: true}
      - {name: knife, damage: d4, type: slashing}
    items: [{name: map, flammable: true}, lockpicks]
    rations: 3
  - name: Corvin
    hp: 9
    dex: 14
    cha: 13
    armor: 1
    weapons:
      - {name: musket, damage: d10, type: firearm, range: far, ammo: 3, two_handed: true}
      - {name: rapier, damage: d6, type: piercing, ability: dex, parry: true}
    items: [{name: powder horn, flammable: true}, dice]
    rations: 3
  - name: Brin
    hp: 10
    str: 13
    con: 12
    armor: 3
    metal_armor: true
    shield: {parry: true}
    weapons:
      - {name: sword, damage: d8, type: slashing}
      - {name: javelin, damage: d6, type: piercing, range: near, ammo: 2}
    items: [{name: rope, flammable: true}, whetstone]
    hit_dice: d8
    rations: 3
foes:
  - name: Smuggler
    count: 3
    hp: 2d6
    armor: 1
    morale: 8
    defeat: first_major
    weapons:
      - {name: crossbow, damage: d6, type: piercing, range: far, ammo: 5, two_handed: true}
      - {name: cosh, damage: d4, type: bludgeoning}
  - name: Bruiser
    hp: 12
    armor: 2
    morale: 10
    weapons:
      - {name: boathook, damage: d12, type: bludgeoning, two_handed: true}

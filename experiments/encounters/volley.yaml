title: Three archers against raiders
rules: limiter
party:
  - name: Archer
    count: 3
    hp: 14
    dex: 1
    weapons:
      - {name: bow, damage: d6, range: far, ammo: 3}
      - {name: knife, damage: d4}
foes:
  - {name: Raider, count: 4, hp: 12, str: 1, weapons: [{name: axe, damage: d6}]}

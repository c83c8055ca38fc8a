monsters:
  goblin:
    hp: 4
    ac: 12
    attacks:
      spear: 1d6
  cave_bear:
    hd: 6
    ac: 5
    attacks: 2 claws (1d6), bite (2d6)
    morale: 9

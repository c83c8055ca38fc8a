# Each experiment plays an encounter once for every row and column. A row or column is its name, then its changes:
# first a file of encounters/, then any PATH=VALUE as for --set. With `reserves` among them, the rest of the party
# passes while its first member stands, which no tactic can say. `turns` also notes who takes turns, and is slower.

defence:
  base: [melee.yaml]
  rows:
    - [One bandit, Bandit.count=1]
    - [Two bandits]
    - [Three bandits, Bandit.count=3]
    - ["Two; the sword is a d4", Fighter.weapons.sword.damage=d4]
    - ["Two; the sword is a d12", Fighter.weapons.sword.damage=d12]
    - ["Two; the fighter has no Armor", Fighter.armor=0]
    - ["Two; the fighter has Armor 4", Fighter.armor=4]
    - [One bandit in Armor 6, Bandit.count=1, Bandit.armor=6]
    - ["Two, who dodge", Bandit.tactics.defend=dodge]
    - ["Two, who fall at 0 HP", enemy_defeat=zero_hp]
    - ["Two; Armor soaks damage", armor_effect=soak]
  columns:
    - [Take It, Fighter.tactics.defend=take]
    - [Dodge, Fighter.tactics.defend=dodge]
    - [Parry, "Fighter.shield={parry: true}"]

parry price:
  base: [melee.yaml, "Fighter.shield={parry: true}"]
  rows: [[Armor 1, Fighter.armor=1], [Armor 0, Fighter.armor=0]]

stunts:
  rows:
    - [Four bandits, skirmish.yaml]
    - [An ogre, ogre.yaml]
    - ["An ogre; the fighters have STR 17", ogre.yaml, Fighter.str=17]
    - ["Four bandits, `stunt_penalty: 2`", skirmish.yaml, stunt_penalty=2]
    - ["An ogre, `stunt_penalty: 2`", ogre.yaml, stunt_penalty=2]
  columns:
    - [No stunts]
    - [Trip, Fighter.tactics.stunt=trip]
    - [Disarm, Fighter.tactics.stunt=disarm]
    - [Sunder, Fighter.tactics.stunt=sunder]
    - [Push, Fighter.tactics.stunt=push]
    - [Called shot, Fighter.tactics.stunt=called]

duels:
  base: [archers.yaml]
  rows:
    - [Both shoot back]
    - [The archer dodges, Archer.tactics.defend=dodge]
    - ["Armor 6, `armor_window: hit`", Archer.armor=6, Poacher.armor=6, armor_window=hit]
  columns:
    - ["`automatic`"]
    - ["`attack`", ranged_return=attack]
    - ["`off`", ranged_return=off]

armor:
  base: [melee.yaml]
  rows: [["0", Fighter.armor=0], ["2", Fighter.armor=2], ["4", Fighter.armor=4], ["6", Fighter.armor=6]]
  columns:
    - ["Brute, round", Bandit.count=1, Bandit.hp=20, Bandit.weapons.axe.damage=d12]
    - ["Horde, round", Bandit.count=6, Bandit.hp=2, Bandit.armor=0, enemy_defeat=zero_hp]
    - ["Brute, turn", Bandit.count=1, Bandit.hp=20, Bandit.weapons.axe.damage=d12, armor_window=turn]
    - ["Horde, turn", Bandit.count=6, Bandit.hp=2, Bandit.armor=0, enemy_defeat=zero_hp, armor_window=turn]

armor by hit:
  base: [melee.yaml, Fighter.armor=4, armor_window=hit]
  rows:
    - [Brute, Bandit.count=1, Bandit.hp=20, Bandit.weapons.axe.damage=d12]
    - [Horde, Bandit.count=6, Bandit.hp=2, Bandit.armor=0, enemy_defeat=zero_hp]

armor without its bonus:
  base: [melee.yaml, armor_roll=ignored]
  columns: [["0", Fighter.armor=0], ["4", Fighter.armor=4]]
  rows:
    - [Brute, Bandit.count=1, Bandit.hp=20, Bandit.weapons.axe.damage=d12]
    - [Horde, Bandit.count=6, Bandit.hp=2, Bandit.armor=0, enemy_defeat=zero_hp]

surprise:
  turns: true
  rows:
    - [One against two, melee.yaml]
    - [Three against four, skirmish.yaml]
    - [Three against an ogre, ogre.yaml]
  columns: [[No surprise], [The party has it, surprise=party], [The foes have it, surprise=foes]]

falling:
  base: [melee.yaml, Bandit.count=1, Fighter.hp=1000, Fighter.armor=1000]
  rows: [["6", Bandit.hp=6], ["12", Bandit.hp=12], ["24", Bandit.hp=24]]
  columns: [[wounds], [first_major, enemy_defeat=first_major], [zero_hp, enemy_defeat=zero_hp]]

bear:
  base: [bear.yaml]
  rows: [["1"], ["0", minor_floor=0]]

quiet:
  turns: true
  rows:
    - [One raider, warband.yaml, Raider.count=1]
    - [Four raiders, warband.yaml]
    - [Archers, volley.yaml, Archer.weapons.bow.ammo=6]

passing:
  base: [warband.yaml]
  rows: [[Champion], [Hero, Champion.str=6, Champion.hp=30]]
  columns: [[All fight], [Squires pass, reserves]]

numbers:
  base: [warband.yaml]
  rows:
    - ["1", Raider.count=1, Raider.hp=48]
    - ["2", Raider.count=2, Raider.hp=24]
    - ["4"]
    - ["8", Raider.count=8, Raider.hp=6]
    - ["16", Raider.count=16, Raider.hp=3]
  columns: [[until_hurt], [one_action, foe_turn=one_action]]

arrows:
  base: [volley.yaml]
  rows:
    - ["0", Archer.weapons.bow.ammo=0]
    - ["1", Archer.weapons.bow.ammo=1]
    - ["2", Archer.weapons.bow.ammo=2]
    - ["3", Archer.weapons.bow.ammo=3]
    - ["4", Archer.weapons.bow.ammo=4]
    - ["5", Archer.weapons.bow.ammo=5]
    - ["6", Archer.weapons.bow.ammo=6]
    - ["8", Archer.weapons.bow.ammo=8]
  columns:
    - [As written]
    - [Idle foes act, idle_foes=act]
    - [And one shot a turn, idle_foes=act, shots=one]
    - [Simple ranged rules, ranged=simple]

tricks:
  base: [warband.yaml]
  rows:
    - ["Four raiders, DC 8", stunt_dc=8]
    - ["Four raiders, DC 12"]
    - ["Four raiders, DC 15", stunt_dc=15]
    - ["One giant, DC 12", Raider.count=1, Raider.hp=80, Raider.weapons.axe.damage=d10]
  columns:
    - [No stunts]
    - [Advantage, party.tactics.stunt=advantage]
    - [Prone, party.tactics.stunt=prone]
    - [Disarmed, party.tactics.stunt=disarmed]
    - [Dazed, party.tactics.stunt=dazed]

flight:
  base: [warband.yaml]
  rows: [[Four raiders], [Twelve raiders, Raider.count=12]]
  columns: [[Stand], [Flee when hurt, party.tactics.flee_at=7], [Flee at once, party.tactics.flee_at=1000]]

# Each column is named for its three parts, so that the template can compare those that differ in one.
mixes:
  turns: true
  rows: [[Bandits, skirmish.yaml], [Ogre, ogre.yaml], [Goblins, horde.yaml], [Bowshot, bowshot.yaml]]
  columns:
    - ["mimics, wounds, chits", rules=mimics, harm=wounds, turns=chits]
    - ["mimics, wounds, sides", rules=mimics, harm=wounds, turns=sides]
    - ["mimics, wounds, until_hurt", rules=mimics, harm=wounds, turns=until_hurt]
    - ["mimics, hp, chits", rules=mimics, harm=hp, turns=chits]
    - ["mimics, hp, sides", rules=mimics, harm=hp, turns=sides]
    - ["mimics, hp, until_hurt", rules=mimics, harm=hp, turns=until_hurt]
    - ["limiter, wounds, chits", rules=limiter, harm=wounds, turns=chits]
    - ["limiter, wounds, sides", rules=limiter, harm=wounds, turns=sides]
    - ["limiter, wounds, until_hurt", rules=limiter, harm=wounds, turns=until_hurt]
    - ["limiter, hp, chits", rules=limiter, harm=hp, turns=chits]
    - ["limiter, hp, sides", rules=limiter, harm=hp, turns=sides]
    - ["limiter, hp, until_hurt", rules=limiter, harm=hp, turns=until_hurt]

mixes with idle foes acting:
  turns: true
  base: [bowshot.yaml]
  rows:
    - [mimics, turns=until_hurt, idle_foes=act]
    - [limiter, rules=limiter, harm=wounds, idle_foes=act]

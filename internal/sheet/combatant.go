package sheet

import (
	"cmp"
	"strconv"
	"strings"

	"fray/dice"
)

// Ability is one of the six.
type Ability = Enum[abilities]

// The abilities, and how many there are.
const (
	STR Ability = iota
	DEX
	CON
	INT
	WIS
	CHA
	Abilities = 6
)

type abilities struct{}

func (abilities) words() []string { return []string{"str", "dex", "con", "int", "wis", "cha"} }

// Combatant is one entry of an encounter: a character sheet or a stat block.
type Combatant struct {
	Name  string    `json:"name" doc:"Its name. Several of one name are numbered."`
	Count Number    `json:"count,omitzero" doc:"How many there are (default 1): a number, or dice rolled for each fight."`
	HP    dice.Expr `json:"hp" doc:"Hit points: a number, or dice rolled for each fight."`

	Str Number `json:"str" doc:"Strength: a score or a modifier, as the game writes abilities. Dice are rolled for each fight."`
	Dex Number `json:"dex" doc:"Dexterity."`
	Con Number `json:"con" doc:"Constitution."`
	Int Number `json:"int" doc:"Intelligence."`
	Wis Number `json:"wis" doc:"Wisdom."`
	Cha Number `json:"cha" doc:"Charisma."`

	Class string `json:"class,omitempty"`
	Level int    `json:"level,omitempty"`
	XP    int    `json:"xp,omitempty"`
	Gold  int    `json:"gold,omitempty"`
	Notes string `json:"notes,omitempty" doc:"Free text."`

	Armor      int      `json:"armor,omitempty" read:"if declared" doc:"Total Armor, shield included."`
	MetalArmor bool     `json:"metal_armor,omitempty" read:"if declared" doc:"Makes lightning wounds worse."`
	Shield     *Shield  `json:"shield,omitempty" doc:"A shield: true, or its details."`
	Weapons    []Weapon `json:"weapons,omitempty" doc:"With none it fights unarmed."`
	Routine    []string `json:"routine,omitempty" doc:"Weapons, by name, that make up one attack action: claw, claw, bite."`
	Powers     []Power  `json:"powers,omitempty" doc:"Spells and powers that need no attack roll."`
	Items      []Item   `json:"items,omitempty" doc:"What it carries."`
	Capacity   *int     `json:"capacity,omitempty" doc:"How many slots it has for items."`

	Triggers  []Trigger      `json:"triggers,omitempty" doc:"Abilities that fire by themselves (T1)."`
	Resources map[string]int `json:"resources,omitempty" doc:"Named counters, each with its maximum, which a daily rest refills (T7)."`
	MagicDice int            `json:"magic_dice,omitempty" doc:"The d6s that it casts magic powers with (T9)."`
	Mishaps   []Mishap       `json:"mishaps,omitempty" doc:"One is rolled when magic dice show doubles."`
	Dooms     []Mishap       `json:"dooms,omitempty" doc:"The next comes when magic dice show triples."`
	Turns     int            `json:"turns,omitempty" read:"if declared" doc:"How many turns it has in a round (T8, default 1)."`

	DualWield      bool      `json:"dual_wield,omitempty" read:"if declared" doc:"Holds its first two weapons (M18)."`
	Attacks        int       `json:"attacks,omitempty" doc:"How often it repeats its attack (M18, default 1). Where a turn is one attack after another, it counts only for a foe that gets one action."`
	Accurate       bool      `json:"accurate,omitempty" read:"if declared" doc:"Players defend against it at disadvantage (M12)."`
	DefensePenalty int       `json:"defense_penalty,omitempty" read:"if declared" doc:"Taken off players' defence against it (M11)."`
	Cornered       bool      `json:"cornered,omitempty" read:"if declared" doc:"Can't Dodge (M14)."`
	Speed          *int      `json:"speed,omitempty" read:"if declared" doc:"Steps per move (M6, default 1)."`
	Defeat         *Defeat   `json:"defeat,omitempty" read:"if declared" doc:"Overrides the enemy_defeat option (M22)."`
	NoWounds       bool      `json:"no_wounds,omitempty" read:"if declared" doc:"Takes no wounds, and dies at 0 HP."`
	HitDice        dice.Expr `json:"hit_dice,omitzero" read:"if declared" doc:"Hit Dice, such as 2d8 (default d6)."`
	Rations        int       `json:"rations,omitempty" read:"if declared" doc:"A short or daily rest eats one (M32)."`
	Stress         int       `json:"stress,omitempty" read:"if declared" doc:"Stress so far."`

	FreeSlots   *int `json:"free_slots,omitempty" read:"if declared" doc:"Free item slots, for hunting (L15). By default, what its items leave of its capacity."`
	Mounted     bool `json:"mounted,omitempty" read:"if declared" doc:"Moves two steps at a time (L10)."`
	Unreachable bool `json:"unreachable,omitempty" read:"if declared" doc:"Nobody can reach it in melee (L11)."`

	Immune     []string      `json:"immune,omitempty" doc:"Damage types that do nothing."`
	Resist     []string      `json:"resist,omitempty" doc:"Damage types that do half, rounded down."`
	Weak       []string      `json:"weak,omitempty" doc:"Damage types that do double."`
	Regenerate *Regeneration `json:"regenerate,omitempty" doc:"HP regained as each round starts: a number, or its details."`
	Morale     int           `json:"morale,omitempty" doc:"2 to 12: it breaks when 2d6 is higher. With none it never tests."`
	Abilities  []string      `json:"abilities,omitempty" doc:"Abilities that are only text, shown on its turn."`
	Hidden     bool          `json:"hidden,omitempty" doc:"Waits unseen until the GM reveals it. A simulation counts it in."`
	Tactics    Tactics       `json:"tactics,omitzero" doc:"How a bot plays it."`
	Current    *Current      `json:"current,omitempty" doc:"Harm carried in from earlier fights."`
	Source     string        `json:"source,omitempty" doc:"The text that it was imported from."`

	// Summoned is set on a creature that a `summon` brought in.
	Summoned bool `json:"summoned,omitempty" file:"-"`
	// Origin is set on a sheet that a fight made, by summoning or by rolling dice, to the written entry that it was made from.
	Origin *Combatant `json:"-"`

	// Own holds the fields that a game declares for itself. In files and JSON they stand among the others.
	Own Settings `json:"-"`
}

// Score points to one ability's base value.
func (c *Combatant) Score(a Ability) *int { return &c.Written(a).N }

// Written points to one ability as it is written, which may be dice.
func (c *Combatant) Written(a Ability) *Number {
	return [Abilities]*Number{&c.Str, &c.Dex, &c.Con, &c.Int, &c.Wis, &c.Cha}[a]
}

// HasRolledScores reports whether any ability is dice.
func (c *Combatant) HasRolledScores() bool {
	return cmp.Or(c.Str.Dice, c.Dex.Dice, c.Con.Dice, c.Int.Dice, c.Wis.Dice, c.Cha.Dice) != nil
}

// Heads is how many of an entry are cast. If its count is dice that is one, who brings the rest.
func (c *Combatant) Heads() int {
	if c.Count.Dice != nil {
		return 1
	}
	return max(c.Count.N, 1)
}

// HeldPower is a power of a combatant's own, or of one of its items.
type HeldPower struct {
	*Power
	// Item is the place of the item that it belongs to, or -1.
	Item int
}

// Period says when its uses come back.
func (p HeldPower) Period() Period {
	switch {
	case p.Per != nil:
		return *p.Per
	case p.Item >= 0 && p.Recharge == 0:
		return PerEver
	}
	return PerRest
}

// SpendsItem reports whether its last use, or with no limit any use, spends an item.
func (p HeldPower) SpendsItem() bool { return p.Item >= 0 && p.Recharge == 0 && p.Period() == PerEver }

// AllPowers lists its own powers, and then those of each item.
func (c *Combatant) AllPowers() (all []HeldPower) {
	for i := range c.Powers {
		all = append(all, HeldPower{&c.Powers[i], -1})
	}
	for i, item := range c.Items {
		for j := range item.Powers {
			all = append(all, HeldPower{&item.Powers[j], i})
		}
	}
	return all
}

// Defeat is when a foe falls, where there are wounds.
type Defeat = Enum[defeats]

// The ways to be defeated.
const (
	ByWounds Defeat = iota
	AtFirstMajor
	AtZeroHP
)

type defeats struct{}

func (defeats) words() []string { return []string{"wounds", "first_major", "zero_hp"} }

// Shield is carried apart from the weapons.
type Shield struct {
	Parry bool      `json:"parry,omitempty" read:"if declared" doc:"It can parry (M17)."`
	Die   dice.Expr `json:"die,omitzero" read:"if declared" doc:"Added to defence (L2, default d6)."`
}

// Weapon is anything that makes an attack roll.
type Weapon struct {
	Name      string     `json:"name"`
	Damage    dice.Expr  `json:"damage" doc:"Its damage, or the die that it adds to an opposed roll."`
	Plus      int        `json:"plus,omitempty" doc:"Added to its attack and to its damage, as for a +1 sword. An opposed roll is both, and gains it once."`
	Type      string     `json:"type,omitempty" doc:"Damage type, in lower case. It picks the wound table, where there are wounds."`
	Range     Range      `json:"range,omitzero" doc:"melee (the default), near or far. A spell's is far."`
	Ammo      *int       `json:"ammo,omitempty" doc:"Shots or castings. With none there is no limit."`
	Ability   *Ability   `json:"ability,omitempty" doc:"The ability that it attacks with, if not the usual one."`
	TwoHanded bool       `json:"two_handed,omitempty" doc:"Needs two usable arms (M26)."`
	Natural   bool       `json:"natural,omitempty" doc:"Teeth or claws: always ready, never dropped (M9)."`
	Parry     bool       `json:"parry,omitempty" read:"if declared" doc:"It can parry (M17)."`
	Kind      WeaponKind `json:"kind,omitzero" read:"if declared" doc:"weapon (the default), spell or miracle."`
	Triggers  []Trigger  `json:"triggers,omitempty" doc:"They fire for attacks and blows with it (T1)."`
}

// NamedPlus is the signed number in a name such as "+1 sword", or 0. Only Plus counts in a roll.
func (w *Weapon) NamedPlus() int {
	for word := range strings.FieldsSeq(w.Name) {
		if n, err := strconv.Atoi(word); err == nil && (word[0] == '+' || word[0] == '-') {
			return n
		}
	}
	return 0
}

// Range is how far something reaches. Its value is that distance in steps.
type Range = Enum[ranges]

// The ranges.
const (
	Melee Range = iota
	Near
	Far
)

type ranges struct{}

func (ranges) words() []string { return []string{"melee", "near", "far"} }

// WeaponKind tells magic from steel.
type WeaponKind = Enum[weaponKinds]

// The kinds of weapon.
const (
	Mundane WeaponKind = iota
	Spell
	Miracle
)

type weaponKinds struct{}

func (weaponKinds) words() []string { return []string{"weapon", "spell", "miracle"} }

// Item is something carried. In a file it may be just its name.
type Item struct {
	Name      string    `json:"name"`
	Count     int       `json:"count,omitempty" doc:"How many there are (default 1)."`
	Slots     *int      `json:"slots,omitempty" doc:"The slots that each takes (default 1)."`
	Flammable bool      `json:"flammable,omitempty"`
	Powers    []Power   `json:"powers,omitempty" doc:"Using one spends the item, after as many uses as it lists. One with a per or a recharge leaves the item whole."`
	Triggers  []Trigger `json:"triggers,omitempty" doc:"They fire while it is carried (T1)."`
}

// SlotsListed is the room that the sheet's items take before any is used up.
func (c *Combatant) SlotsListed() (slots int) {
	for _, item := range c.Items {
		slots += max(item.Count, 1) * item.SlotsEach()
	}
	return slots
}

// SlotsEach is the room that one of the item takes.
func (i *Item) SlotsEach() int {
	if i.Slots == nil {
		return 1
	}
	return *i.Slots
}

// Regeneration heals a creature as each round starts.
type Regeneration struct {
	HP        int      `json:"hp" doc:"HP regained each round."`
	StoppedBy []string `json:"stopped_by,omitempty" doc:"Damage types that stop it for the rest of the fight."`
	Rises     bool     `json:"rises,omitempty" doc:"It heals while down too, and gets up once it has HP."`
}

// Current is how far a character stands from its sheet. It holds losses, not totals,
// so that raising a base value is never mistaken for healing. The zero value is unharmed.
type Current struct {
	HPLost         int             `json:"hp_lost,omitempty" doc:"HP below the maximum."`
	MaxHPLost      int             `json:"max_hp_lost,omitempty" read:"if declared" doc:"Maximum HP sliced away."`
	AbilityLost    map[Ability]int `json:"ability_lost,omitempty" read:"if declared" doc:"Ability damage."`
	Etched         int             `json:"etched,omitempty" read:"if declared" doc:"Armor lost that heals as ability damage."`
	Sundered       int             `json:"sundered,omitempty" read:"if declared" doc:"Armor lost until the GM repairs it."`
	ShieldBroken   bool            `json:"shield_broken,omitempty" read:"if declared"`
	Lost           []Part          `json:"lost,omitempty" read:"if declared" doc:"Body parts gone for good."`
	Shattered      []Part          `json:"shattered,omitempty" read:"if declared" doc:"Limbs unusable until all ability damage has healed."`
	Wounds         []string        `json:"wounds,omitempty" read:"if declared" doc:"The names of the wounds taken since the last rest. They are a record, and have no effect of their own."`
	HitDiceSpent   int             `json:"hit_dice_spent,omitempty" read:"if declared"`
	AmmoSpent      map[string]int  `json:"ammo_spent,omitempty" doc:"By weapon name."`
	UsesSpent      map[string]int  `json:"uses_spent,omitempty" doc:"By power name."`
	TriggersSpent  map[string]int  `json:"triggers_spent,omitempty" doc:"Uses, by trigger name. One that isn't the sheet's own is named after its weapon, item or condition, as in knife: poison."`
	ResourcesSpent map[string]int  `json:"resources_spent,omitempty" doc:"By resource name."`
	MagicDiceSpent int             `json:"magic_dice_spent,omitempty"`
	DoomsMet       int             `json:"dooms_met,omitempty" doc:"How many of its dooms have come."`
	TempHP         int             `json:"temp_hp,omitempty" doc:"Temporary HP, which go first and end with a rest."`
	Conditions     []string        `json:"conditions,omitempty" doc:"By key."`
	Tags           []Tag           `json:"tags,omitempty" doc:"Improvised effects that outlast a fight."`
	Unconscious    bool            `json:"unconscious,omitempty" doc:"Out of the fight until a rest, or the GM, brings it round."`
	Dead           bool            `json:"dead,omitempty"`
}

// Part is a part of the body that can be lost.
type Part = Enum[parts]

// The parts, in the order of the Blown apart roll, and how many there are.
const (
	Hand Part = iota
	Arm
	Leg
	Eye
	Ear
	Jaw
	Parts = 6
)

type parts struct{}

func (parts) words() []string { return []string{"hand", "arm", "leg", "eye", "ear", "jaw"} }

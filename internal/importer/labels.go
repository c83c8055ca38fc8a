package importer

import (
	"strings"
	"unicode"
)

// field is one kind of fact in a stat block. The six abilities come first, in the order of sheet.Ability.
type field uint8

const (
	strength field = iota
	dexterity
	constitution
	intelligence
	wisdom
	charisma
	willpower
	armorClass
	armorPoints
	hitDice
	hitPoints
	level
	morale

	creatureName
	attackList
	damageList
	actionDice
	challenge
	special
	immunities
	resistances
	weaknesses

	// The fields from here on have no counterpart in either rule set, and stay in the source text.

	toHit
	movement
	saves
	alignment
	appearing
	remark
)

func (f field) isScore() bool { return f <= willpower }

// isCore reports whether the field is a number that a creature has one of, and that may stand on either side of its label.
func (f field) isCore() bool { return f <= morale }

func (f field) isDefence() bool { return f == armorClass || f == armorPoints }

// isLife reports whether the field says how much it takes to kill a creature.
func (f field) isLife() bool { return f >= hitDice && f <= level }

// labels are the words that games put beside each field, in text, above a column or as a key, without case, spaces or dots.
var labels = [...]string{
	strength:     "str strength",
	dexterity:    "dex dexterity",
	constitution: "con constitution",
	intelligence: "int intelligence",
	wisdom:       "wis wisdom",
	charisma:     "cha charisma chr",
	willpower:    "wil will willpower ctrl",
	armorClass:   "ac aac dac armorclass armourclass ascendingac def defense defence armordefense armourdefence",
	armorPoints:  "armor armour arm",
	hitDice:      "hd hitdice hitdie",
	hitPoints:    "hp hps hitpoints hitpoint hitprotection hits health maxhp hpmax averagehp avghp",
	level:        "level lvl lv",
	morale:       "morale ml mor mrl",
	creatureName: "name monster creature monstername creaturename",
	attackList: "attacks attack att atts atk atks at noofattacks noattacks numberofattacks numattacks ofattacks attacksround " +
		"attacksperround weapon weapons melee ranged missile",
	damageList:  "damage dmg dam dg damageattack damageperattack damageattacks",
	actionDice:  "act actiondice actiondie",
	challenge:   "challenge cr challengerating",
	special:     "special specials specialattack specialattacks specialabilities specialability specialdefenses specialdefences specialqualities sa sd sp criticaldamage",
	immunities:  "damageimmunities immunities",
	resistances: "damageresistances damageresistance resistances",
	weaknesses:  "damagevulnerabilities vulnerabilities",
	toHit:       "thac0 thaco attackbonus ab tohit bab",
	movement:    "movement move mv mov speed spd",
	saves:       "savingthrows savingthrow saveas savesas saves save sv skills",
	alignment:   "alignment al align",
	appearing:   "noappearing numberappearing numappearing appearing noenc noencountered numberencountered na app enc encounters organization organisation",
	remark: "xp xpvalue experience clxp levelxp levelxpvalue challengelevelxp treasure treasuretype hoardclass hoard tt possessions frequency size type " +
		"init initiative crit senses languages conditionimmunities proficiencybonus gear magicresistance lairprobability inlair psionicability " +
		"climateterrain activitycycle diet habitat environment appearance voice wants morality disposition behaviour behavior speech source tags",
}

// initials are labels too short to trust alone. Each counts only before a signed number.
var initials = map[string]field{"s": strength, "d": dexterity, "c": constitution, "i": intelligence, "w": wisdom, "ch": charisma}

var fieldsByLabel = func() map[string]field {
	known := map[string]field{}
	for f, spellings := range labels {
		for spelling := range strings.FieldsSeq(spellings) {
			known[spelling] = field(f)
		}
	}
	return known
}()

// labelKey reduces "No. of Attacks:" and "noOfAttacks" to one spelling.
func labelKey(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// fieldCalled finds the field that a whole cell or key names, as "Armor Class (AC)" does.
func fieldCalled(title string) (f field, known bool) {
	if len(title) > longestTitle {
		return f, false
	}
	if open := strings.IndexAny(title, "(["); open > 0 && !strings.ContainsAny(title[open:], "0123456789") {
		title = title[:open]
	}
	f, known = fieldsByLabel[labelKey(title)]
	return f, known
}

const longestTitle = 60

// stat is a field as a block gives it.
type stat struct {
	field       field
	label       string // as labelKey spells it
	value       string
	numberFirst bool // as in "4 HP"
}

// labelled makes a stat of a cell or a key's value, if its title is a label.
func labelled(title, value string) (stat, bool) {
	f, known := fieldCalled(title)
	if initial, is := initials[labelKey(title)]; is && signed.MatchString(value) {
		f, known = initial, true
	}
	return stat{field: f, label: labelKey(title), value: value}, known && value != ""
}

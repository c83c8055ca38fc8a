package encounter

import (
	"cmp"
	"encoding"
	"reflect"
	"slices"
	"sync"

	"fray/dice"
	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// A field is one that a file can give, as the tags of package sheet and the tables below describe it.
type field struct {
	name  string // in a file
	id    string // Weapon.ammo
	index []int
	typ   reflect.Type
	doc   string
	// need is set if the field counts only where it is declared.
	need game.Need
	// setting is set, in place of index, if it is an option or a field of a game's own.
	setting *sheet.Setting
}

// accepts reports whether a file may give a field, which the game or any part reads.
func (r *reader) accepts(f *field) bool { return f.need == nil || rules.Accepts(r.game, f.need) }

// accepted lists the words of an enumeration, such as the traits, that a file may give.
func accepted[E interface {
	~uint8
	choice
}](r *reader, need func(E) game.Need) (words []string) {
	for i, word := range E(0).Words() {
		if rules.Accepts(r.game, need(E(i))) {
			words = append(words, word)
		}
	}
	return words
}

// words lists the values that the field, or an entry of type t in it, can take. It returns nil unless they are a few words.
func (f *field) words(t reflect.Type) []string {
	if f.setting != nil {
		return f.setting.Words
	}
	return wordsOf(t)
}

func recordName(t reflect.Type) string {
	if t == optionsType {
		return "Options"
	}
	return t.Name()
}

var fieldCache sync.Map

func fieldsOf(t reflect.Type) []field {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.([]field)
	}
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		name := sheet.JSONName(f)
		if name == "" || name == "-" || f.Tag.Get("file") == "-" {
			continue
		}
		described := field{name: name, id: t.Name() + "." + name, index: f.Index, typ: f.Type, doc: f.Tag.Get("doc")}
		if owner := t; game.MustBeDeclared(f) {
			if len(f.Index) > 1 { // it is declared as a field of the record that is embedded
				owner = t.Field(f.Index[0]).Type
			}
			described.need = game.ReadsField(game.Field{Record: owner, Name: name})
		}
		fields = append(fields, described)
	}
	fieldCache.Store(t, fields)
	return fields
}

func fieldOf(t reflect.Type, name string) *field {
	fields := fieldsOf(t)
	for i := range fields {
		if fields[i].name == name {
			return &fields[i]
		}
	}
	return nil
}

// A choice is one of sheet's enums.
type choice interface{ Words() []string }

// wordsOf lists the values of an enum or a pointer to one, and returns nil for other types.
func wordsOf(t reflect.Type) []string {
	if t == rulesType {
		return rules.Names()
	}
	if c, ok := reflect.Zero(pointee(t)).Interface().(choice); ok {
		return c.Words()
	}
	return nil
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

var (
	combatantType  = reflect.TypeFor[sheet.Combatant]()
	encounterType  = reflect.TypeFor[sheet.Encounter]()
	rosterType     = reflect.TypeFor[roster]()
	houseRulesType = reflect.TypeFor[houseRules]()
	optionsType    = reflect.TypeFor[sheet.Settings]()
	rulesType      = reflect.TypeFor[sheet.Rules]()
	effectType     = reflect.TypeFor[sheet.Effect]()
	triggerType    = reflect.TypeFor[sheet.Trigger]()
	numberType     = reflect.TypeFor[sheet.Number]()
	templateType   = reflect.TypeFor[dice.Template]()
	woundType      = reflect.TypeFor[sheet.Wound]()
	bookType       = reflect.TypeFor[sheet.Book]()
	countsType     = reflect.TypeFor[map[string]int]()
	tableType      = reflect.TypeFor[sheet.WoundTable]()
	shieldType     = reflect.TypeFor[sheet.Shield]()
	diceType       = reflect.TypeFor[dice.Expr]()
	textType       = reflect.TypeFor[encoding.TextMarshaler]()
)

// isRecord reports whether a type is written as a set of fields.
func isRecord(t reflect.Type) bool { return t.Kind() == reflect.Struct && !t.Implements(textType) }

// shorthands gives, for each record that may be written as one value, the field which that value is.
var shorthands = map[reflect.Type]string{
	reflect.TypeFor[sheet.Item]():         "name",
	reflect.TypeFor[sheet.Tag]():          "name",
	reflect.TypeFor[sheet.Regeneration](): "hp",
	reflect.TypeFor[sheet.Mishap]():       "name",
	woundType:                             "from",
	triggerType:                           "from",
}

// extraFields are read before their record is, and are no part of the checked value.
var extraFields = map[reflect.Type][]string{
	encounterType: {"use", "house_rules"},
	rosterType:    {"house_rules"},
	combatantType: {"from"},
	woundType:     {"from"},
	tableType:     {"esoteric"},
	triggerType:   {"from"},
}

// required gives an example of each field that can't be left out.
var required = map[string]string{
	"Combatant.name": "Goblin", "Combatant.hp": "2d6", "Weapon.name": "sword", "Weapon.damage": "d8",
	"Power.name": "fireball", "Item.name": "rope", "Tag.name": "blessed", "Regeneration.hp": "3",
	"Opening.by": "Bandit", "Opening.at": "Brin", "Branch.name": "leg", "Wound.name": "Knockdown",
	"WoundTable.type": "poison", "Condition.key": "poisoned", "Stunt.key": "blind",
	"Trigger.name": "keen", "Mishap.name": "backlash",
}

// maxHoard is the most XP or gold, which no rule does sums with.
const maxHoard = 1_000_000_000

type span struct{ low, high int }

// spans holds the range of each number that isn't simply 0 to sheet.MaxNumber.
// One that starts above 0 may still be left out.
var spans = func() map[string]span {
	signed := span{-sheet.MaxNumber, sheet.MaxNumber}
	return map[string]span{
		"Encounter.distance": {0, 1000},
		"Combatant.count":    {1, sheet.MaxCombatants}, "Combatant.attacks": {1, sheet.MaxAttacks}, "Combatant.speed": {0, 100},
		"Combatant.str": signed, "Combatant.dex": signed, "Combatant.con": signed,
		"Combatant.int": signed, "Combatant.wis": signed, "Combatant.cha": signed,
		"Combatant.armor": signed, "Combatant.defense_penalty": signed, "Combatant.free_slots": signed, "Combatant.morale": {0, 12},
		"Weapon.ammo": {0, sheet.MaxAmmo}, "Power.uses": {0, sheet.MaxAmmo}, "Power.targets": {1, sheet.MaxCombatants},
		"Current.ammo_spent": {0, sheet.MaxAmmo}, "Current.uses_spent": {0, sheet.MaxAmmo},
		"Regeneration.hp": {1, sheet.MaxNumber}, "Wound.weight": {1, 1000}, "Tag.for": {0, 10_000}, "Condition.free_slots": signed,
		"Combatant.turns": {1, sheet.MaxTurns}, "Combatant.magic_dice": {0, sheet.MaxMagicDice}, "Tactics.magic_dice": {1, dice.MaxMagicDice},
		"Combatant.level": {0, 1000}, "Combatant.xp": {0, maxHoard}, "Combatant.gold": {0, maxHoard}, "Weapon.plus": signed,
		"Item.count": {1, sheet.MaxAmmo}, "Item.slots": {0, 1000}, "Trigger.uses": {0, sheet.MaxAmmo}, "Power.recharge": {1, 6},
		"Tactics.flee_at": signed, "Tactics.pass_at": signed, "Tactics.dodge_at": signed, "Tactics.stunt_above": signed,
	}
}()

func (f *field) span() span {
	if s := f.setting; s != nil {
		return span{s.Low, s.High}
	}
	if s, ok := spans[f.id]; ok {
		return s
	}
	return span{0, sheet.MaxNumber}
}

// Limits on text, in characters, and on lists that package sheet sets none for.
const (
	maxName  = 200
	maxProse = 20_000
	maxList  = 100
)

var listLimits = map[string]int{
	"Combatant.weapons": sheet.MaxWeapons, "Combatant.powers": sheet.MaxPowers,
	"Combatant.items": sheet.MaxItems, "Combatant.routine": sheet.MaxAttacks,
	"Item.powers": sheet.MaxPowers, "Trigger.if": sheet.MaxTests, "Combatant.triggers": sheet.MaxTriggers, "Weapon.triggers": sheet.MaxTriggers,
	"Item.triggers": sheet.MaxTriggers, "Condition.triggers": sheet.MaxTriggers, "houseRules.triggers": sheet.MaxTriggers,
}

// most is how many entries a list may have.
func (f *field) most() int { return cmp.Or(listLimits[f.id], maxList) }

// isProse reports whether a text field may run to many lines.
func (f *field) isProse() bool {
	return slices.Contains([]string{"notes", "text", "ours", "source"}, f.name) || f.id == "Combatant.abilities"
}

// isKey reports whether a text field holds damage types, conditions or other typed words, which are kept in lower case.
func (f *field) isKey() bool {
	return slices.Contains([]string{"type", "key", "condition", "conditions", "immune", "resist", "weak", "stopped_by", "stunt", "chore", "resource"}, f.name)
}

// clone copies a value deeply enough that checking or decoding into the copy leaves the original alone.
// A book is shared.
func clone[T any](value T) T {
	detach(reflect.ValueOf(&value).Elem())
	return value
}

func detach(v reflect.Value) {
	switch {
	case isRecord(v.Type()):
		for _, f := range fieldsOf(v.Type()) {
			detach(v.FieldByIndex(f.index))
		}
	case v.IsZero():
	case v.Kind() == reflect.Pointer:
		copied := reflect.New(v.Type().Elem())
		copied.Elem().Set(v.Elem())
		detach(copied.Elem())
		v.Set(copied)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for i := range v.Len() {
			detach(v.Index(i))
		}
	case v.Kind() == reflect.Map:
		copied := reflect.MakeMap(v.Type())
		for key, value := range v.Seq2() {
			copied.SetMapIndex(key, value)
		}
		v.Set(copied)
	}
}

// names maps a list to a word for each entry.
func names[T any](entries []T, name func(T) string) []string {
	words := make([]string, len(entries))
	for i, entry := range entries {
		words[i] = name(entry)
	}
	return words
}

// indexFold finds a name in any letter case, and with spaces, hyphens and underscores alike.
func indexFold(known []string, name string) int {
	if i := slices.Index(known, name); i >= 0 {
		return i
	}
	name = fieldName(name)
	return slices.IndexFunc(known, func(k string) bool { return fieldName(k) == name })
}

func combatantName(c sheet.Combatant) string { return c.Name }
func weaponName(w sheet.Weapon) string       { return w.Name }
func powerName(p sheet.HeldPower) string     { return p.Name }
func woundName(w sheet.Wound) string         { return w.Name }
func tableName(t sheet.WoundTable) string    { return t.Type }
func conditionKey(c sheet.Condition) string  { return c.Key }
func stuntKey(s sheet.Stunt) string          { return s.Key }
func triggerName(t sheet.Trigger) string     { return t.Name }

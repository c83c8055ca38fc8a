package game

import (
	"reflect"
	"slices"

	"fray/internal/sheet"
)

// Field is a field of one of package sheet's records.
type Field struct {
	Record reflect.Type
	// Name is the one that files use.
	Name string
}

// FieldOf names a field of a record. It panics if there is none, so a slip in a declaration stops the program as it starts.
func FieldOf[Record any](name string) Field {
	record := reflect.TypeFor[Record]()
	if !slices.ContainsFunc(reflect.VisibleFields(record), func(f reflect.StructField) bool { return sheet.JSONName(f) == name }) {
		panic(record.Name() + " has no field " + name)
	}
	return Field{record, name}
}

// FieldsOf is FieldOf for several.
func FieldsOf[Record any](names ...string) (fields []Field) {
	for _, name := range names {
		fields = append(fields, FieldOf[Record](name))
	}
	return fields
}

// MustBeDeclared reports whether a field counts only where a game or a part declares it.
func MustBeDeclared(f reflect.StructField) bool { return f.Tag.Get("read") == "if declared" }

// A Need is a question put to the content of a game or a part: does it read this?
type Need func(*Content) bool

// ReadsField asks for a field that must be declared.
func ReadsField(f Field) Need { return func(c *Content) bool { return slices.Contains(c.Fields, f) } }

// ReadsOption asks for an option.
func ReadsOption(key string) Need {
	return func(c *Content) bool { return Find(c.Options, key) != nil }
}

// ReadsTrait asks for a condition's trait.
func ReadsTrait(t sheet.Trait) Need {
	return func(c *Content) bool { return slices.Contains(c.Traits, t) }
}

// ReadsEffect asks for a kind of effect.
func ReadsEffect(e sheet.EffectKind) Need {
	return func(c *Content) bool { return e < sheet.FirstBodyEffect || slices.Contains(c.Effects, e) }
}

// HasMoment asks for a moment at which triggers fire.
func HasMoment(m sheet.Moment) Need {
	return func(c *Content) bool { return m < sheet.FirstDeclaredMoment || slices.Contains(c.Moments, m) }
}

// What is asked of a mix, to know what there is to play and to show.
var (
	WoundTables   = ReadsField(FieldOf[sheet.Book]("tables"))
	AbilityDamage = ReadsField(FieldOf[sheet.Current]("ability_lost"))
	Rations       = ReadsField(FieldOf[sheet.Combatant]("rations"))
	MoveSaves     = ReadsField(FieldOf[sheet.Condition]("move_save"))
	ActSaves      = ReadsField(FieldOf[sheet.Condition]("act_save"))
	ConditionEnds = ReadsField(FieldOf[sheet.Condition]("ends"))
	Criticals     = Need(func(c *Content) bool { return c.Criticals })
)

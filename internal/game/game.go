// Package game holds the types in which games and their parts declare themselves.
// The file reader, schema, importer, handout and forms ask a declaration, and never compare a name.
package game

import (
	"fray/dice"
	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Game declares an exchange: how an attack, a move and a stunt are resolved. Name, Title, Turns, Harm, Abilities, New and Voice are needed.
type Game struct {
	Name  sheet.Rules
	Title string
	// Credit names where the game comes from.
	Credit string
	// Turns and Harm are the parts that its author plays with.
	Turns, Harm *Part
	Abilities   *Abilities
	Content

	// Own are the fields of a sheet that only this game has. Their values are in sheet.Combatant.Own.
	Own []*sheet.Setting
	// TurnsPage and HarmPage are the paragraphs of its Page that no longer hold once that part is replaced.
	TurnsPage, HarmPage string
	// OtherTurnsPage is any rule that it gains with another turn order, whichever that is.
	OtherTurnsPage string
	// Rulings replace our rulings on a part's conditions, by key, and its wounds, by name, where this game plays them in its own way.
	Rulings map[string]string
	// Ignores lists the options of a part that mean nothing in this game. They are accepted with a warning.
	Ignores []*sheet.Setting
	// Creatures and Characters are its starters, each a bestiary file.
	Creatures, Characters string

	// ShieldDie is the die of a shield that gives none.
	ShieldDie dice.Expr
	// NeedsDamageType is set if damage can't do without a type while there are wound tables.
	NeedsDamageType bool
	// ImpliedStunts lists the stunts that can be tried without an entry in the book.
	ImpliedStunts func(*sheet.Book) []string
	// ConditionsEnd says what ends a condition, where a condition's own `ends` isn't read.
	ConditionsEnd string
	// Check finds what is wrong with a sheet beyond any one field's range.
	Check func(*sheet.Combatant) []Fault

	// Outset says how the sides start when an encounter gives no distance, as in "together". It is empty if distance doesn't count.
	Outset func(options sheet.Settings) string
	// Adapt suits another game's monster to this one, once its abilities are converted, and says what a GM wouldn't expect.
	// Might is a small bonus that grows with the monster's Hit Dice.
	Adapt func(c *sheet.Combatant, might int) (notes []string)

	// New returns the exchange for one fight.
	New func(*engine.Core) engine.Exchange
}

// Part declares a turn order or a kind of harm, which any game can be played with.
type Part struct {
	// Name is the value of the option `turns` or `harm` that chooses it.
	Name string
	// Title follows "with" in a mix's label, as in "side initiative".
	Title string
	// Sentence says how it plays, for someone who is choosing.
	Sentence string
	// Credit follows "are" in saying whose rules they are: "from" a game, or "fray's own".
	Credit string
	Content

	// A turn order has NewTurns and a kind of harm NewHarm, which return the part for one fight.
	NewTurns func(*engine.Core) engine.Turns
	NewHarm  func(*engine.Core) engine.Harm
}

// Content is what a game or a part brings to a fight.
type Content struct {
	Options []*sheet.Setting
	// Fields, Effects and Traits are those of package sheet that it reads, beyond those that every game does.
	Fields  []Field
	Effects []sheet.EffectKind
	Traits  []sheet.Trait
	// Moments are those at which it fires triggers, beyond those at which the engine does.
	Moments []sheet.Moment
	// Criticals is whether its hits can be critical, for a trigger to test.
	Criticals bool
	// Book is a list of files in the form of house rules. An entry whose key is taken already is passed over.
	Book []string
	// Page is its rules in Markdown, for the handout.
	Page string
	// Voice words what it adds to a fight, and passes the rest on through the layer.
	Voice func(voice.Layer) voice.Voice
	// Warnings are what a GM should know about playing a fight, which is Unstarted, with it.
	Warnings func(*engine.Core) []string
}

// Fault is something wrong with one field of a sheet, and how to mend it.
type Fault struct {
	Field   Field
	Message string
}

// Stunts lists what can be tried as a stunt under a book.
func (g *Game) Stunts(book *sheet.Book) (keys []string) {
	if g.ImpliedStunts != nil {
		keys = g.ImpliedStunts(book)
	}
	for _, stunt := range book.Stunts {
		keys = append(keys, stunt.Key)
	}
	return keys
}

// Find returns the setting with a key, or nil.
func Find(settings []*sheet.Setting, key string) *sheet.Setting {
	for _, s := range settings {
		if s.Key == key {
			return s
		}
	}
	return nil
}

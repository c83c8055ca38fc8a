package encounter

import (
	"cmp"
	"reflect"
	"slices"
	"sync"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// A cache holds things that are read when they are first wanted.
type cache[K comparable, V any] struct{ loaders sync.Map }

func (c *cache[K, V]) get(key K, load func() V) V {
	loader, found := c.loaders.Load(key)
	if !found {
		loader, _ = c.loaders.LoadOrStore(key, sync.OnceValue(load))
	}
	return loader.(func() V)()
}

var books cache[game.Mix, *sheet.Book]

// Book returns the built-in tables, conditions and stunts of a game with its own parts. It is shared: don't edit it.
func Book(name sheet.Rules) *sheet.Book { return BookOf(rules.Of(name).Usual()) }

// BookOf is Book for any mix: the game's entries, and then those of its parts.
func BookOf(mix game.Mix) *sheet.Book {
	return books.get(mix, func() *sheet.Book {
		r := &reader{game: mix.Game, book: &sheet.Book{}}
		for _, content := range mix.Contents() {
			for _, file := range content.Book {
				r.layBook(r.mustParse(file), new(sheet.Settings), false)
			}
		}
		r.mustPass()
		layRulings(r.book, mix.Game.Rulings)
		r.book.Stunts = slices.DeleteFunc(r.book.Stunts, func(s sheet.Stunt) bool {
			return slices.ContainsFunc(s.Effects, func(e sheet.Effect) bool { return !mix.Has(game.ReadsEffect(e.Do)) })
		})
		return r.book
	})
}

// layRulings gives a book that has just been read a game's own rulings on its entries.
func layRulings(book *sheet.Book, rulings map[string]string) {
	for i, c := range book.Conditions {
		book.Conditions[i].Ours = cmp.Or(rulings[c.Key], c.Ours)
	}
	for _, table := range book.Tables {
		for _, wounds := range [][]sheet.Wound{table.Minor, table.Major} {
			for i, w := range wounds {
				wounds[i].Ours = cmp.Or(rulings[w.Name], w.Ours)
			}
		}
	}
}

// mustParse parses a file of a declaration's.
func (r *reader) mustParse(file string) *node {
	n := r.fieldsIn("a file declared for "+r.game.Name.String(), []byte(file))
	r.mustPass()
	return n
}

func (r *reader) mustPass() {
	if err := r.err(); err != nil {
		panic(err)
	}
}

// withTables returns a book as it would be under a harm that has wound tables, so that house tables can be checked under any harm.
func (r *reader) withTables(book *sheet.Book) *sheet.Book {
	i := slices.IndexFunc(rules.Harm.Parts, func(p *game.Part) bool { return game.WoundTables(&p.Content) })
	if len(book.Tables) > 0 || i < 0 {
		return book
	}
	whole := *BookOf(game.Mix{Game: r.game, Turns: r.game.Turns, Harm: rules.Harm.Parts[i]})
	whole.Tables, _ = layOver(r, whole.Tables, book.SetAside, tableName, place{})
	whole.Conditions, _ = layOver(r, whole.Conditions, book.Conditions, conditionKey, place{})
	whole.Stunts, _ = layOver(r, whole.Stunts, book.Stunts, stuntKey, place{})
	return &whole
}

// houseOf returns a copy of the entries that came from house rules, with any tables that are set aside.
func houseOf(b *sheet.Book) sheet.Book {
	house := clone(sheet.Book{Tables: slices.Concat(b.Tables, b.SetAside), Conditions: b.Conditions, Stunts: b.Stunts, Triggers: b.Triggers})
	house.Tables = slices.DeleteFunc(house.Tables, func(t sheet.WoundTable) bool { return !t.House })
	house.Conditions = slices.DeleteFunc(house.Conditions, func(c sheet.Condition) bool { return !c.House })
	house.Stunts = slices.DeleteFunc(house.Stunts, func(s sheet.Stunt) bool { return !s.House })
	house.Triggers = slices.DeleteFunc(house.Triggers, func(t sheet.Trigger) bool { return !t.House })
	return house
}

// houseLayer writes out a book's house rules, so that they can be laid over another.
func (r *reader) houseLayer(b *sheet.Book) *node { return r.layerOf(houseOf(b)) }

// layerOf writes out every entry of a book as house rules.
func (r *reader) layerOf(house sheet.Book) *node {
	text, err := dump(writer{r}.record(reflect.ValueOf(house)))
	if err != nil {
		r.fail(place{}, "%v", err)
		return nil
	}
	return r.fieldsIn("", text)
}

var starters cache[starterKey, []sheet.Combatant]

type starterKey struct {
	game       *game.Game
	characters bool
}

// Bestiary returns the starter creatures.
func Bestiary(name sheet.Rules) []sheet.Combatant { return clone(starter(rules.Of(name), false)) }

// Characters returns the ready characters.
func Characters(name sheet.Rules) []sheet.Combatant { return clone(starter(rules.Of(name), true)) }

func starter(g *game.Game, characters bool) []sheet.Combatant {
	return starters.get(starterKey{g, characters}, func() []sheet.Combatant {
		file := g.Creatures
		if characters {
			file = g.Characters
		}
		if file == "" {
			return nil
		}
		r := newReader(g.Name, nil)
		r.noStarter = true
		all := r.roster(r.mustParse(file))
		r.mustPass()
		return all
	})
}

package encounter

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/internal/sheet"
)

// Term is a word on a sheet that a book gives its meaning.
type Term struct {
	Kind TermKind
	Word string
}

// TermKind says which part of a book holds a term.
type TermKind string

// The kinds of term.
const (
	DamageTypeTerm TermKind = "damage type"
	ConditionTerm  TermKind = "condition"
	StuntTerm      TermKind = "stunt"
)

func (t Term) String() string { return "the " + string(t.Kind) + " " + t.Word }

type terms []Term

func (ts *terms) add(kind TermKind, words ...string) {
	for _, word := range words {
		if term := (Term{kind, word}); word != "" && !slices.Contains(*ts, term) {
			*ts = append(*ts, term)
		}
	}
}

func (ts *terms) addEffects(effects []sheet.Effect) {
	for e := range allEffects(effects, place{}) {
		ts.add(DamageTypeTerm, e.Type)
		ts.add(ConditionTerm, e.Condition)
		for i := range e.Creatures {
			ts.addSheet(&e.Creatures[i])
		}
	}
}

// addTriggers leaves out the words that they test, which a sheet may name whether or not a book has them.
func (ts *terms) addTriggers(triggers []sheet.Trigger) {
	for _, t := range triggers {
		ts.addEffects(t.Effects)
	}
}

// TermsOf lists the terms that a sheet uses, each once.
func TermsOf(c sheet.Combatant) []Term {
	var used terms
	used.addSheet(&c)
	return used
}

func (ts *terms) addSheet(c *sheet.Combatant) {
	for _, w := range c.Weapons {
		ts.add(DamageTypeTerm, w.Type)
		ts.addTriggers(w.Triggers)
	}
	for _, p := range c.AllPowers() {
		ts.add(DamageTypeTerm, p.Type)
		ts.add(ConditionTerm, p.Condition)
		ts.addEffects(p.Effects)
	}
	ts.addTriggers(c.Triggers)
	for _, item := range c.Items {
		ts.addTriggers(item.Triggers)
	}
	for _, m := range slices.Concat(c.Mishaps, c.Dooms) {
		ts.addEffects(m.Effects)
	}
	ts.add(DamageTypeTerm, slices.Concat(c.Immune, c.Resist, c.Weak)...)
	if c.Regenerate != nil {
		ts.add(DamageTypeTerm, c.Regenerate.StoppedBy...)
	}
	if c.Current != nil {
		ts.add(ConditionTerm, c.Current.Conditions...)
	}
	ts.add(StuntTerm, c.Tactics.Stunt)
}

// In reports whether a sheet may use the term under a rule set and book.
func (t Term) In(rules sheet.Rules, book *sheet.Book) bool {
	r := newReader(rules, book)
	switch t.Kind {
	case ConditionTerm:
		return r.book.ConditionOf(t.Word) >= 0
	case StuntTerm:
		return slices.Contains(r.game.Stunts(r.book), t.Word)
	default:
		r.checkType(&t.Word, place{})
		return r.err() == nil
	}
}

// Allowing returns a book under which sheets may use some terms too. Their entries are empty, so it is for reading, not for play.
func Allowing(rules sheet.Rules, book *sheet.Book, allowed []Term) *sheet.Book {
	wider := sheet.Book{Tables: slices.Clip(book.Tables), Conditions: slices.Clip(book.Conditions), Stunts: slices.Clip(book.Stunts), SetAside: slices.Clip(book.SetAside), Triggers: book.Triggers}
	for _, t := range allowed {
		switch {
		case t.In(rules, &wider):
		case t.Kind == ConditionTerm:
			wider.Conditions = append(wider.Conditions, sheet.Condition{Key: t.Word})
		case t.Kind == StuntTerm:
			wider.Stunts = append(wider.Stunts, sheet.Stunt{Key: t.Word})
		case len(book.Tables) == 0:
			wider.SetAside = append(wider.SetAside, sheet.WoundTable{Type: t.Word})
		default:
			wider.Tables = append(wider.Tables, sheet.WoundTable{Type: t.Word})
		}
	}
	return &wider
}

// Borrow adds to a house-rules file the entries of another book for some terms, and for the terms that those entries use.
// A term that has a meaning already keeps it. Each new entry goes under a comment, and the file's own comments stay.
func Borrow(rules sheet.Rules, house []byte, from *sheet.Book, wanted []Term, comment string) (extended []byte, borrowed []Term, err error) {
	own, err := Beneath(Empty(rules), CampaignHouse, house)
	if err != nil {
		return nil, nil, err
	}
	file, err := withComments(house)
	if err != nil {
		return nil, nil, err
	}
	var entries sheet.Book
	for i, queue := 0, terms(slices.Clone(wanted)); i < len(queue); i++ {
		if t := queue[i]; !t.In(rules, own.Book) && queue.take(t, from, &entries) {
			borrowed = append(borrowed, t)
		}
	}
	if borrowed == nil {
		return house, nil, nil
	}
	root := file.Content[0]
	root.Style = 0
	lists := writerFor(rules).record(reflect.ValueOf(entries))
	for pair := range slices.Chunk(lists.Content, 2) {
		list := listIn(root, pair[0].Value)
		for _, entry := range pair[1].Content {
			entry.HeadComment, list.Content = comment, append(list.Content, entry)
		}
	}
	if extended, err = dump(file); err == nil {
		_, err = Beneath(Empty(rules), CampaignHouse, extended)
	}
	return extended, borrowed, err
}

// withComments loads house rules as a document that holds a mapping. The library would drop the comments of a file that has nothing else.
func withComments(house []byte) (*yaml.Node, error) {
	file := &yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{{Kind: yaml.MappingNode}}}
	if root, err := document(house); err != nil || root.Kind == yaml.MappingNode {
		return file, cmp.Or(err, yaml.Load(house, file))
	}
	for line := range strings.Lines(string(house)) {
		if _, comment, found := strings.Cut(line, "#"); found {
			file.HeadComment += "#" + strings.TrimRight(comment, "\r\n") + "\n"
		}
	}
	return file, nil
}

// take copies a term's entry from one book to another, and adds the terms that the entry uses. It reports whether there was one.
func (ts *terms) take(t Term, from, into *sheet.Book) bool {
	switch table, condition, stunt := from.TableOf(t.Word), from.ConditionOf(t.Word), from.StuntOf(t.Word); {
	case t.Kind == DamageTypeTerm && table >= 0:
		entry := from.Tables[table]
		into.Tables = append(into.Tables, entry)
		for _, wound := range slices.Concat(entry.Minor, entry.Major) {
			ts.addEffects(wound.Effects)
		}
		if entry.OnDeath != nil {
			ts.addEffects(entry.OnDeath.Effects)
		}
	case t.Kind == ConditionTerm && condition >= 0:
		entry := from.Conditions[condition]
		into.Conditions = append(into.Conditions, entry)
		ts.add(DamageTypeTerm, entry.Type)
		ts.addEffects(entry.EachTurn)
		ts.addTriggers(entry.Triggers)
	case t.Kind == StuntTerm && stunt >= 0:
		into.Stunts = append(into.Stunts, from.Stunts[stunt])
		ts.addEffects(from.Stunts[stunt].Effects)
	case t.Kind == StuntTerm: // some rules let a stunt force any condition
		ts.add(ConditionTerm, t.Word)
		return false
	default:
		return false
	}
	return true
}

// listIn returns the list under a field of a file, as a block. It makes one if the field is absent, empty or a single entry.
func listIn(root *yaml.Node, field string) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for pair := range slices.Chunk(root.Content, 2) {
		if fieldName(pair[0].Value) != field {
			continue
		}
		if pair[1].Kind == yaml.SequenceNode {
			list, pair[1].Style = pair[1], 0
		} else if pair[1].ShortTag() != "!!null" {
			list.Content = []*yaml.Node{pair[1]}
		}
		pair[1] = list
		return list
	}
	root.Content = append(root.Content, word(field), list)
	return list
}

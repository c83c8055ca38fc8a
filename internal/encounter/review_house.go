package encounter

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/internal/rules"
	"fray/internal/sheet"
)

// EntryEdit adds, replaces or removes one entry of a house-rules file.
type EntryEdit struct {
	// List is triggers, conditions, stunts or tables.
	List string
	// Replaces is the name, key or type of the file's entry that goes. It is empty to add one.
	Replaces string
	// Entry is the whole of the new one as JSON, or nil to remove the old.
	Entry []byte
}

// ReviewedEntry is house rules with an edit made.
type ReviewedEntry struct {
	// InForce has nobody in it. With problems, it holds as much as could be read.
	InForce *sheet.Encounter
	// Entry is a book that holds just the new entry, if that could be found.
	Entry    sheet.Book
	Problems []Remark
	// Place is that of the entry in the file's list.
	Place int
}

// ReviewEntry checks an edit among the rest of the house rules. An error means that it could not even be tried.
func ReviewEntry(house string, name sheet.Rules, edit EntryEdit) (reviewed ReviewedEntry, err error) {
	r := newReader(name, nil)
	file, entries, place, err := r.entriesIn(house, edit)
	if err != nil {
		return reviewed, err
	}
	var entry *node
	if edit.Entry != nil {
		if entry = r.fieldsIn(formFile, edit.Entry); entry == nil {
			return reviewed, r.err()
		}
	}
	spots, called := spotsIn(entry), ""
	if entry != nil {
		called = oneLine(calledIn(entry))
		for _, part := range tableParts { // an entry is given whole, so what it lacks must not come from the built-in table
			if edit.List == "tables" && entry.get(part) == nil {
				entry.put(part, entry.beside(null, ""))
			}
		}
	}
	if entries.items = edited(entries.items, place, entry); len(entries.items) > 0 {
		file.put(edit.List, entries)
	}
	e := Empty(name)
	r.relay(e, nil, file)
	return ReviewedEntry{e, entryOf(houseOf(e.Book), edit.List, called), spots.remarks(r.problems), place}, nil
}

// tableParts are the fields of a wound table that stay as they are built in, unless they are given.
var tableParts = []string{"minor", "major", "on_death"}

// entriesIn parts a house-rules file into one list and the rest, and finds the place in that list that an edit is for.
func (r *reader) entriesIn(house string, edit EntryEdit) (rest, entries *node, place int, err error) {
	if fieldOf(bookType, edit.List) == nil {
		return nil, nil, 0, fmt.Errorf("house rules have no list called %s", quote(edit.List))
	}
	if rest = r.houseIn(CampaignHouse, []byte(house)); r.err() != nil {
		return nil, nil, 0, r.err()
	}
	entries = cmp.Or(rest.take(edit.List), rest.beside(list, ""))
	if entries.kind == scalar {
		for _, word := range wordsIn(entries.text) {
			entries.items = append(entries.items, entries.beside(scalar, word))
		}
		entries.kind = list
	}
	if place = len(entries.asList()); edit.Replaces != "" {
		place = indexFold(names(entries.items, func(n *node) string { return oneLine(calledIn(n)) }), edit.Replaces)
	}
	switch {
	case place < 0:
		err = fmt.Errorf("%s is no longer among the `%s` of these house rules", quote(edit.Replaces), edit.List)
	case edit.Replaces == "" && edit.Entry == nil:
		err = errors.New("give an entry to add, or say which one is to be removed")
	}
	return rest, entries, place, err
}

// wordsIn parts a list that is written as one text.
func wordsIn(text string) []string {
	if fieldName(text) == "none" {
		return nil
	}
	return names(strings.Split(text, ","), strings.TrimSpace)
}

// edited returns a list with an entry put in a place, which may be just past its end. A nil entry empties the place.
func edited[T any](entries []*T, place int, entry *T) []*T {
	rest := entries[min(place+1, len(entries)):]
	if entry == nil {
		return slices.Concat(entries[:place], rest)
	}
	return slices.Concat(entries[:place], []*T{entry}, rest)
}

// entryOf returns a book with just the entry of a list that has a name.
func entryOf(book sheet.Book, list, name string) (one sheet.Book) {
	switch list {
	case "tables":
		one.Tables = called(book.Tables, tableName, name)
	case "conditions":
		one.Conditions = called(book.Conditions, conditionKey, name)
	case "stunts":
		one.Stunts = called(book.Stunts, stuntKey, name)
	case "triggers":
		one.Triggers = called(book.Triggers, triggerName, name)
	}
	return one
}

func called[T any](entries []T, key func(T) string, name string) []T {
	if i := indexFold(names(entries, key), name); i >= 0 {
		return entries[i : i+1]
	}
	return nil
}

// Flatten writes one house-rules file that gives an encounter what it would have with other house rules Beneath its own.
func Flatten(own *sheet.Encounter, house string) ([]byte, error) {
	nobody := *own
	nobody.Party, nobody.Foes, nobody.Bystanders = nil, nil, nil
	e, err := Beneath(&nobody, CampaignHouse, []byte(house))
	if err != nil {
		return nil, err
	}
	w, book := writerFor(e.Rules), houseOf(e.Book)
	tables := book.Tables
	book.Tables = nil
	root := w.record(reflect.ValueOf(book))
	root.Content = append(root.Content, word("rules"), word(string(e.Rules)),
		word("options"), &yaml.Node{Kind: yaml.MappingNode, Content: w.settings(e.Options, rules.AcceptedOptions(w.game))})
	for _, t := range tables {
		list := listIn(root, "tables")
		list.Content = append(list.Content, w.houseTable(t))
	}
	return dump(root)
}

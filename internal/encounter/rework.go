package encounter

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"fray/internal/rules"
	"fray/internal/sheet"
)

// formFields are those of an encounter that a form fills in, in the order that they are written.
var formFields = []string{"title", "notes", "rules", "surprise", "distance"}

func partKeys() []string {
	return names(rules.Choices, func(choice *rules.Choice) string { return choice.Key })
}

func formFieldsIn(n *node) map[string]string {
	fields := map[string]string{}
	for _, key := range slices.Concat(formFields, partKeys()) {
		holder := n
		if !slices.Contains(formFields, key) {
			holder = cmp.Or(n.get("options"), &node{})
		}
		if value := holder.get(key); value != nil && value.text != "" {
			if fields[key] = value.text; key != "title" && key != "notes" {
				fields[key] = fieldName(value.text)
			}
		}
	}
	return fields
}

// Outline returns what a form shows of an encounter's text: its plain fields and its foes. It passes over any problems.
func Outline(home Home, text string) (fields map[string]string, foes []sheet.Combatant) {
	r := &reader{home: home}
	n := r.start("", []byte(text))
	if n == nil {
		return map[string]string{}, nil
	}
	fields = formFieldsIn(n) // before the reader takes any out
	return fields, r.atHome(n).Foes
}

// Rework is a form's changes to an encounter's text. They are made in this order.
type Rework struct {
	Fields map[string]string `json:"fields,omitempty" doc:"New values for title, notes, rules, surprise, distance, turns or harm. An empty one takes the field out."`
	Foe    *FoeChange        `json:"foe,omitempty"`
	Add    string            `json:"add,omitempty" maxLength:"4000" doc:"More foes, in English: 3 goblins and a hidden ogre. Those like some that are listed add to their count."`
}

// FoeChange changes one entry of the foes.
type FoeChange struct {
	Place  int   `json:"place" minimum:"0" doc:"Its place in the list, from 0."`
	Count  *int  `json:"count,omitempty" minimum:"0" maximum:"2000" doc:"How many there are. 0 takes the entry out."`
	Hidden *bool `json:"hidden,omitempty"`
}

var errTangled = errors.New("this can't be changed from a form without changing more of the encounter, which may use anchors; edit its text")

// Apply returns the text with the changes made. If there are any it is laid out afresh, with its comments.
// A creature that is named stays a name, and so follows its sheet. The result may have problems, such as no foes.
func (edit Rework) Apply(home Home, text string) (_ string, err error) {
	if text, err = withFields(home, text, edit.Fields); err != nil || edit.Foe == nil && strings.TrimSpace(edit.Add) == "" {
		return text, err
	}
	d, err := openDraft(home, text)
	if err == nil && edit.Foe != nil {
		err = d.change(*edit.Foe)
	}
	if err == nil && strings.TrimSpace(edit.Add) != "" {
		err = d.add(edit.Add)
	}
	if err != nil {
		return "", err
	}
	return d.text()
}

func withFields(home Home, text string, fields map[string]string) (string, error) {
	written, _ := Outline(home, text)
	known, changed := slices.Concat(formFields, partKeys()), map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(known, key) {
			return "", fmt.Errorf("unknown field %s; %s", quote(key), mend(key, known))
		} else if value := strings.TrimSpace(fields[key]); value != strings.TrimSpace(written[key]) {
			changed[key] = value
		}
	}
	if len(changed) == 0 {
		return text, nil
	}
	d, err := openDraft(home, text)
	if err != nil {
		return "", err
	}
	for _, key := range known {
		if value, isChanged := changed[key]; isChanged {
			d.setField(key, value)
		}
	}
	if text, err = d.dump(); err != nil {
		return "", err
	}
	written, _ = Outline(home, text)
	for key, value := range changed {
		if fieldName(written[key]) != fieldName(value) {
			return "", errTangled
		}
	}
	return text, nil
}

// A draft is an encounter's text as nodes to edit, and the foes that they should then come to.
type draft struct {
	// reader has read the text, and so knows its book and the names that it can use.
	reader    *reader
	doc, root *yaml.Node
	foes      []sheet.Combatant
}

func openDraft(home Home, text string) (*draft, error) {
	d := &draft{reader: &reader{home: home}, doc: new(yaml.Node)}
	if strings.TrimSpace(text) == "" {
		text = "{}"
	}
	n := d.reader.start("encounter", []byte(text))
	if n == nil {
		return nil, d.reader.err()
	}
	d.foes = d.reader.atHome(n).Foes
	if err := yaml.Load([]byte(strings.ReplaceAll(text, "\u00a0", " ")), d.doc); err != nil || len(d.doc.Content) == 0 {
		return nil, errTangled
	}
	d.root = d.doc.Content[0]
	return d, nil
}

func (d *draft) dump() (string, error) {
	if d.root.Style = 0; len(d.root.Content) == 0 {
		return "", nil
	}
	data, err := dump(d.doc)
	return string(data), err
}

// text writes the draft out, and makes sure that it reads back as the foes that were meant.
func (d *draft) text() (string, error) {
	if len(d.foes) == 0 {
		dropField(d.root, "foes")
	}
	text, err := d.dump()
	if _, foes := Outline(d.reader.home, text); err != nil || !slices.EqualFunc(foes, d.foes, d.same) {
		return "", errTangled
	}
	return text, nil
}

func (d *draft) same(a, b sheet.Combatant) bool {
	written := func(c sheet.Combatant) string { return d.reader.inline(reflect.ValueOf(c), &field{}) }
	return a.Name == b.Name && written(a) == written(b)
}

func (d *draft) setField(key, value string) {
	after := 0 // a new field follows those that come before it in a form
	for i, earlier := range formFields {
		if found, _ := pairIn(d.root, earlier); found != nil && !slices.Contains(formFields[:i], key) {
			after = max(after, slices.Index(d.root.Content, found)/2+1)
		}
	}
	if slices.Contains(formFields, key) {
		given := word(value)
		if key != "distance" {
			given.SetString(value)
		}
		setPair(d.root, key, given, after)
		return
	}
	_, options := pairIn(d.root, "options")
	if options == nil || options.Kind != yaml.MappingNode {
		options = &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		setPair(d.root, "options", options, after)
	}
	if setPair(options, key, word(value), 0); len(options.Content) == 0 {
		dropField(d.root, "options")
	}
}

// setPair gives a mapping's field a value, or for an empty word takes it out. A new field goes after so many others.
func setPair(n *yaml.Node, field string, value *yaml.Node, after int) {
	switch key, old := pairIn(n, field); {
	case value.Kind == yaml.ScalarNode && value.Value == "":
		dropField(n, field)
	case key == nil:
		n.Content = slices.Insert(n.Content, 2*after, word(field), value)
	default:
		value.LineComment = old.LineComment
		n.Content[slices.Index(n.Content, key)+1] = value
	}
}

func (d *draft) change(c FoeChange) error {
	entries := listIn(d.root, "foes")
	switch {
	case c.Place < 0 || c.Place >= len(d.foes):
		return fmt.Errorf("the foes have no entry at place %d, counting from 0", c.Place)
	case len(entries.Content) != len(d.foes):
		return errTangled
	case c.Count != nil && *c.Count == 0:
		entries.Content, d.foes = slices.Delete(entries.Content, c.Place, c.Place+1), slices.Delete(d.foes, c.Place, c.Place+1)
		return nil
	}
	entry, foe := entries.Content[c.Place], &d.foes[c.Place]
	if _, ok := d.read(entry); !ok && entry.Kind != yaml.MappingNode {
		return cmp.Or(d.reader.err(), errTangled)
	}
	if c.Count != nil {
		foe.Count = sheet.Fixed(*c.Count)
	}
	foe.Hidden = *cmp.Or(c.Hidden, &foe.Hidden)
	if entry.Kind != yaml.MappingNode {
		fresh := d.entryFor(foe)
		fresh.HeadComment, fresh.FootComment = entry.HeadComment, entry.FootComment
		if fresh.LineComment = entry.LineComment; fresh.Kind == yaml.MappingNode && fresh.Style == 0 {
			fresh.Content[1].LineComment, fresh.LineComment = entry.LineComment, ""
		}
		entries.Content[c.Place] = fresh
		return nil
	}
	if c.Count != nil {
		setPair(entry, "count", word(foe.Count.String()), min(1, len(entry.Content)/2))
	}
	if c.Hidden != nil {
		setPair(entry, "hidden", word(fmt.Sprint(foe.Hidden)), len(entry.Content)/2)
	}
	return nil
}

func (d *draft) add(text string) error {
	r := d.fresh()
	more, _, err := r.list(text, r.known)
	if err != nil {
		return err
	}
	for _, foe := range more {
		like := slices.IndexFunc(d.foes, func(listed sheet.Combatant) bool {
			fixed := listed.Count.Dice == nil && foe.Count.Dice == nil
			listed.Count = foe.Count
			return fixed && d.same(listed, foe)
		})
		if like < 0 {
			entries := listIn(d.root, "foes")
			entries.Content = append(entries.Content, d.entryFor(&foe))
			d.foes = append(d.foes, foe)
		} else if err := d.change(FoeChange{Place: like, Count: new(d.foes[like].Heads() + foe.Heads())}); err != nil {
			return err
		}
	}
	return nil
}

// fresh returns a reader that knows what the draft's does, and has met no problem.
func (d *draft) fresh() *reader {
	return &reader{game: d.reader.game, book: d.reader.book, known: d.reader.known, characters: d.reader.characters}
}

// read returns what an entry comes to, by itself.
func (d *draft) read(entry *yaml.Node) (sheet.Combatant, bool) {
	r := d.fresh()
	x := expander{report: &r.report, values: maxValues, bytes: 4 * MaxFileSize}
	c := r.combatant(x.expand(entry, 0))
	return c, r.err() == nil
}

// entryFor writes a foe in the shortest way that reads back the same: as a name, as changes to a known creature, or whole.
func (d *draft) entryFor(foe *sheet.Combatant) *yaml.Node {
	if foe.Count == sheet.Fixed(1) {
		foe.Count = sheet.Number{}
	}
	w := writer{d.fresh()}
	whole := w.record(reflect.ValueOf(*foe))
	known, found := w.lookUp(foe.Name)
	if !found {
		return whole
	}
	line, from := new(yaml.Node), new(yaml.Node)
	words := foe.Name
	if foe.Count != (sheet.Number{}) {
		words = foe.Count.String() + " " + words
	}
	if foe.Hidden {
		words += " hidden"
	}
	line.SetString(words)
	from.SetString(foe.Name)
	changes := &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{word("from"), from}}
	usual := w.record(reflect.ValueOf(known))
	for pair := range slices.Chunk(whole.Content, 2) {
		if _, was := pairIn(usual, pair[0].Value); !reflect.DeepEqual(was, pair[1]) {
			changes.Content = append(changes.Content, pair...)
		}
	}
	if fitsOnALine(changes) {
		changes.Style = yaml.FlowStyle
	}
	for _, entry := range []*yaml.Node{line, changes} {
		if read, ok := d.read(entry); ok && d.same(read, *foe) {
			return entry
		}
	}
	return whole
}

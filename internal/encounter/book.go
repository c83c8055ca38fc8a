package encounter

import (
	"slices"
	"strings"

	"fray/internal/game"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// houseRules is the form of a house-rules file. Its book is read entry by entry.
type houseRules struct {
	Title   string         `json:"title,omitempty" doc:"What these house rules are called."`
	Notes   string         `json:"notes,omitempty" doc:"Free text."`
	Rules   sheet.Rules    `json:"rules,omitempty" doc:"The rule set that they are for. With none, they are tried under any."`
	Options sheet.Settings `json:"options,omitzero" doc:"Defaults for the options. An encounter's own come first."`
	sheet.Book
}

// houseRules lays each of a file's house rules, a file's name or the rules themselves, over the options
// and over the book of the parts that they and the file choose.
func (r *reader) houseRules(given, file *node, options *sheet.Settings) {
	items := given.asList()
	if len(items) > maxFiles {
		r.refuse(given, "`house_rules` has %d entries; the limit is %d", len(items), maxFiles)
		return
	}
	var layers []*node
	if r.beneath != nil {
		layers = append(layers, r.beneath)
	}
	for _, n := range items {
		if n.kind == scalar {
			n = r.openBeside(n)
		}
		if n != nil {
			layers = append(layers, n)
		}
	}
	r.book = BookOf(rules.MixOf(r.game.Name, r.partsIn(append(layers, file)...)))
	for _, n := range layers {
		if n == r.beneath {
			r.layBook(n, new(sheet.Settings), true)
		} else {
			r.layBook(n, options, true)
		}
	}
}

// layBook lays one file over the reader's book. House rules replace entries of the same key, and a built-in file leaves those alone.
func (r *reader) layBook(n *node, options *sheet.Settings, house bool) {
	if n.kind != mapping {
		r.refuse(n, "house rules take `options`, `tables`, `conditions`, `stunts` and `triggers`, not %s", n)
		return
	}
	if !r.isKind(n, HouseRulesFile) {
		return
	}
	tables := n.take("tables")
	file := houseRules{Rules: r.game.Name, Options: *options}
	read(r, n, &file, "house_rules")
	at := placeOf(n)
	if file.Rules != r.game.Name {
		r.fail(at.field("rules"), "these house rules are for %s, and the encounter is under %s", file.Rules, r.game.Name)
		return
	}
	inForce := r.book
	withTables := func(book *sheet.Book) *sheet.Book {
		if house && tables != nil {
			return r.withTables(book)
		}
		return book
	}
	r.book = withTables(inForce)
	if tables != nil && r.fits(tables, &field{name: "tables"}) {
		n.put("tables", tables)
		for _, t := range tables.asList() {
			file.Tables = append(file.Tables, r.table(t))
		}
	}
	if !house {
		file.Conditions = slices.DeleteFunc(file.Conditions, func(c sheet.Condition) bool { return inForce.ConditionOf(c.Key) >= 0 })
	}
	tidy(r, &file, at)
	*options = file.Options
	for i := range file.Tables {
		file.Tables[i].House = house
	}
	for i := range file.Conditions {
		file.Conditions[i].House = house
	}
	for i := range file.Stunts {
		file.Stunts[i].House = house
	}
	for i := range file.Triggers {
		file.Triggers[i].House = house
	}
	book := &sheet.Book{Tables: inForce.Tables, SetAside: inForce.SetAside, Triggers: inForce.Triggers}
	var conditionsAt, stuntsAt []int
	allTables, tablesAt := layOver(r, r.book.Tables, file.Tables, tableName, at.field("tables"))
	book.Conditions, conditionsAt = layOver(r, inForce.Conditions, file.Conditions, conditionKey, at.field("conditions"))
	book.Stunts, stuntsAt = layOver(r, inForce.Stunts, file.Stunts, stuntKey, at.field("stunts"))
	if r.book == inForce {
		book.Tables = allTables
	} else {
		book.SetAside = slices.DeleteFunc(allTables, func(t sheet.WoundTable) bool { return !t.House })
	}

	r.book = withTables(book)
	for i, j := range tablesAt {
		r.checkTable(&r.book.Tables[j], at.field("tables").item(i))
	}
	r.checkChains(tablesAt, at.field("tables"))
	if r.book != book {
		r.checkBookSize(at)
		book.SetAside = houseOf(r.book).Tables // as the checks have normalised them
	}
	r.book = book
	for i, j := range conditionsAt {
		r.checkConditionEntry(&book.Conditions[j], at.field("conditions").item(i))
	}
	for i, j := range stuntsAt {
		r.checkStunt(&book.Stunts[j], at.field("stunts").item(i))
	}
	r.checkTriggers(file.Triggers, holder{}, at.field("triggers"))
	book.Triggers = layTriggers(book.Triggers, file.Triggers)
	r.checkBookSize(at)
}

// layOver replaces the entries that have the same key and appends the others. It also returns where each went.
func layOver[T any](r *reader, base, entries []T, key func(T) string, at place) (laid []T, places []int) {
	laid = slices.Clone(base)
	for i, entry := range entries {
		j := indexFold(names(laid, key), key(entry))
		switch {
		case j < 0:
			j, laid = len(laid), append(laid, entry)
		case slices.Contains(places, j) && key(entry) != "":
			r.fail(at.item(i), "%s is given twice; keep one", quote(key(entry)))
		}
		if strings.Contains(key(entry), " ") {
			r.fail(at.item(i), "%s must be one word, since it is typed; write %s", quote(key(entry)), quote(strings.ReplaceAll(key(entry), " ", "-")))
		}
		laid[j], places = entry, append(places, j)
	}
	return laid, places
}

// esotericBands are M28's three bands, spelled by fieldName, with the part of a table that each is.
var esotericBands = map[string]string{"0_4": "minor", "5_9": "major", "10+": "on_death"}

// table reads a wound table over the one of the same type, so that the parts it leaves out stay as they are.
func (r *reader) table(n *node) sheet.WoundTable {
	var t sheet.WoundTable
	if name := n.get("type"); name != nil {
		if i := r.book.TableOf(strings.ToLower(oneLine(name.text))); i >= 0 {
			t = clone(r.book.Tables[i])
		}
	}
	if bands := n.take("esoteric"); bands != nil {
		if bands.kind != mapping {
			r.refuse(bands, "`esoteric` takes a wound for each of the bands 0-4, 5-9 and 10+, not %s", bands)
		}
		for i, band := range bands.keys {
			switch part := esotericBands[strings.ReplaceAll(band.text, "–", "_")]; {
			case part == "":
				r.refuse(band, "unknown band; use 0-4, 5-9 or 10+")
			case n.get(part) != nil:
				r.refuse(band, "this band is the table's `%s`, which is given too; keep one", part)
			default:
				n.put(part, bands.items[i])
			}
		}
	}
	if death := n.get("on_death"); death != nil && death.kind != null {
		t.OnDeath = nil
	}
	read(r, n, &t, "tables")
	return t
}

// borrowWound starts a wound as a copy of one that the book already has.
func (r *reader) borrowWound(n *node, w *sheet.Wound) {
	from := n.take("from")
	if from == nil {
		return
	}
	var all []sheet.Wound
	for _, t := range r.book.Tables {
		all = append(append(all, t.Minor...), t.Major...)
	}
	name, known := from.text, names(all, woundName)
	w.Name = name
	if r.refer(&name, "wound", known, placeOf(from)) {
		*w = clone(all[slices.Index(known, name)])
	}
	if n.get("effects") != nil {
		w.Text, w.Ours = "", "" // they describe the old effects
	}
}

func (r *reader) checkTable(t *sheet.WoundTable, at place) {
	at = at.of(t.Type)
	for i, part := range []string{"minor", "major"} {
		wounds := t.Wounds(i == 1)
		if len(wounds) == 0 {
			r.fail(at.field(part), "a table needs at least one `%s` wound", part)
		} else if !slices.ContainsFunc(wounds, func(w sheet.Wound) bool { return w.Needs == sheet.NeedsNothing }) {
			r.fail(at.field(part), "every `%s` wound `needs` something, so it could be rolled again for ever; add one that doesn't", part)
		}
		for j := range wounds {
			r.checkWound(&wounds[j], inWound, at.field(part).item(j))
			if indexFold(names(wounds[:j], woundName), wounds[j].Name) >= 0 {
				r.fail(at.field(part).item(j), "%s is listed twice; give it a `weight` instead", quote(wounds[j].Name))
			}
		}
	}
	if t.OnDeath != nil {
		r.checkWound(t.OnDeath, onDeath, at.field("on_death"))
	}
}

func (r *reader) checkWound(w *sheet.Wound, in setting, at place) {
	w.Weight = max(w.Weight, 1)
	r.checkEffectsIn(in, w.Effects, at.of(w.Name).field("effects"))
}

func (r *reader) checkConditionEntry(c *sheet.Condition, at place) {
	at = at.of(c.Key)
	for i, trait := range c.Traits {
		if c.House && !rules.Accepts(r.game, game.ReadsTrait(trait)) {
			r.fail(at.field("traits").item(i), "the trait `%s` does nothing under %s; %s", trait, r.game.Name, mend("", accepted(r, game.ReadsTrait)))
		}
	}
	r.checkEffectsIn(eachTurn, c.EachTurn, at.field("each_turn"))
	r.checkTriggers(c.Triggers, holder{condition: c}, at.field("triggers"))
	if c.Type != "" {
		r.checkType(&c.Type, at.field("type"))
	}
	switch {
	case slices.Contains(r.game.Stunts(&sheet.Book{}), c.Key):
		r.fail(at.field("key"), "`%s` is the name of a stunt; pick another key", c.Key)
	case (c.Ends == sheet.EndsByChore) != (c.Chore != ""):
		r.fail(at.field("ends"), "`ends: chore` and a word for the `chore` go together; give both or neither")
	case strings.Contains(c.Chore, " "):
		r.fail(at.field("chore"), "a `chore` must be one word, since it is typed")
	case c.Ends == sheet.EndsOnPass && c.MoveSave == nil:
		r.fail(at.field("ends"), "`ends: pass` needs a `move_save` to pass")
	}
}

func (r *reader) checkStunt(s *sheet.Stunt, at place) {
	at = at.of(s.Key)
	if slices.Contains(r.game.Stunts(&sheet.Book{Conditions: r.book.Conditions}), s.Key) {
		r.fail(at.field("key"), "this is a stunt already; pick another key")
	}
	r.checkEffectsIn(inStunt, s.Effects, at.field("effects"))
}

func (r *reader) checkBookSize(at place) {
	if n := len(r.book.Conditions); n > sheet.MaxConditions {
		r.fail(at.field("conditions"), "there are %d conditions, the built-in ones included; the limit is %d", n, sheet.MaxConditions)
	}
	if n := max(len(r.book.Tables), len(r.book.Stunts)); n > maxList {
		r.fail(at, "there are %d tables or stunts, the built-in ones included; the limit is %d of each", n, maxList)
	}
	if n := len(r.book.Triggers); n > sheet.MaxTriggers {
		r.fail(at.field("triggers"), "there are %d house triggers, those of other files included; the limit is %d", n, sheet.MaxTriggers)
	}
	majors := 0
	for _, t := range r.book.Tables {
		majors += len(t.Major)
	}
	if majors > sheet.MaxMajorWounds {
		r.fail(at.field("tables"), "there are %d major wounds, the built-in ones included; the limit is %d", majors, sheet.MaxMajorWounds)
	}
}

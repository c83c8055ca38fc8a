package web

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/handout"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// readback gathers what there is to say of a sheet or an entry of a book, part by part.
type readback struct {
	mix      game.Mix
	book     *sheet.Book
	problems []encounter.Remark
	remarks  []encounter.Remark
	// paths has those of the triggers and powers of each name.
	paths map[string][]string
}

func newReadback(e *sheet.Encounter, problems []encounter.Remark) *readback {
	return &readback{rules.MixOf(e.Rules, e.Options), e.Book, problems, orNone(slices.Clone(problems)), map[string][]string{}}
}

// walk puts each part of a value into words. A part with a problem gets none, since they would not be of what was entered.
func (r *readback) walk(v reflect.Value, path string, ofItem bool) {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			r.walk(v.Index(i), encounter.PathTo(path, strconv.Itoa(i)), ofItem)
		}
	case reflect.Struct:
		if !slices.ContainsFunc(r.problems, func(p encounter.Remark) bool { return path == "" || strings.HasPrefix(p.Path+".", path+".") }) {
			r.word(v, path, ofItem)
		}
		for f, value := range v.Fields() {
			if name := sheet.JSONName(f); f.IsExported() && name != "" && name != "-" {
				r.walk(value, encounter.PathTo(path, name), v.Type() == reflect.TypeFor[sheet.Item]())
			}
		}
	}
}

func (r *readback) word(v reflect.Value, path string, ofItem bool) {
	say := func(text string) {
		r.remarks = append(r.remarks, encounter.Remark{Path: path, Kind: encounter.SentenceRemark, Text: text})
	}
	switch part := v.Interface().(type) {
	case sheet.Trigger:
		r.paths[part.Name] = append(r.paths[part.Name], path)
		say(part.Sentence(r.book))
	case sheet.Power:
		r.paths[part.Name] = append(r.paths[part.Name], path)
		if ofItem {
			say(sheet.HeldPower{Power: &part}.Sentence())
		} else {
			say(part.Sentence())
		}
	case sheet.Mishap:
		say(part.Sentence())
	case sheet.Condition:
		say(sentence(handout.ConditionPhrase(&part, r.mix)))
	case sheet.Wound:
		say(sentence(handout.WoundPhrase(&part)))
	case sheet.Stunt:
		say(sentence(strings.Join(sheet.Phrases(part.Effects), "; ")))
	case sheet.WoundTable:
		name := func(w sheet.Wound) string { return w.Name }
		say(fmt.Sprintf("Minor: %s. Major: %s.", strings.Join(each(part.Minor, name), ", "), strings.Join(each(part.Major, name), ", ")))
	}
}

func sentence(phrase string) string { return sheet.Sentence(cmp.Or(phrase, "for the GM to judge")) }

// slots says how full a sheet's items leave it.
func (r *readback) slots(c *sheet.Combatant) {
	if c.Capacity != nil && !slices.ContainsFunc(r.problems, func(p encounter.Remark) bool { return p.Path == "capacity" || strings.HasPrefix(p.Path, "items") }) {
		r.remarks = append(r.remarks, encounter.Remark{Path: "items", Kind: encounter.SentenceRemark, Text: fmt.Sprintf("Slots taken: %d of %d.", c.SlotsListed(), *c.Capacity)})
	}
}

// warn adds the warnings that one encounter has and another lacks. One that names a single trigger or power goes beside it.
func (r *readback) warn(with, without *sheet.Encounter) {
	known := rules.Warnings(engine.NewSetup(without, false))
	for _, warning := range rules.Warnings(engine.NewSetup(with, false)) {
		if slices.Contains(known, warning) {
			continue
		}
		remark := encounter.Remark{Kind: encounter.WarningRemark, Text: warning}
		if quoted := strings.Split(warning, "`"); len(quoted) > 2 && len(r.paths[quoted[1]]) == 1 {
			remark.Path = r.paths[quoted[1]][0]
		}
		r.remarks = append(r.remarks, remark)
	}
}

// warnOfOldText warns where a built-in condition or wound now does something else than its text, which cards and the log show, still says.
func (r *readback) warnOfOldText(entry sheet.Book) {
	warn := func(path string) {
		r.remarks = append(r.remarks, encounter.Remark{Path: path, Kind: encounter.WarningRemark, Text: "Its text still describes the built-in one, and players will read it. Change it, or clear it."})
	}
	builtIn := encounter.BookOf(r.mix)
	for _, c := range entry.Conditions {
		if i := builtIn.ConditionOf(c.Key); i >= 0 && c.Text != "" && c.Text == builtIn.Conditions[i].Text &&
			handout.ConditionPhrase(&c, r.mix) != handout.ConditionPhrase(&builtIn.Conditions[i], r.mix) {
			warn("")
		}
	}
	meanings := map[string][]string{}
	for _, t := range builtIn.Tables {
		for _, w := range woundsOf(t) {
			meanings[w.Text] = append(meanings[w.Text], handout.WoundPhrase(w.Wound))
		}
	}
	for _, t := range entry.Tables {
		for _, w := range woundsOf(t) {
			if known := meanings[w.Text]; w.Text != "" && known != nil && !slices.Contains(known, handout.WoundPhrase(w.Wound)) {
				warn(w.path)
			}
		}
	}
}

type placedWound struct {
	*sheet.Wound
	path string
}

func woundsOf(t sheet.WoundTable) (all []placedWound) {
	for i := range t.Minor {
		all = append(all, placedWound{&t.Minor[i], "minor." + strconv.Itoa(i)})
	}
	for i := range t.Major {
		all = append(all, placedWound{&t.Major[i], "major." + strconv.Itoa(i)})
	}
	if t.OnDeath != nil {
		all = append(all, placedWound{t.OnDeath, "on_death"})
	}
	return all
}

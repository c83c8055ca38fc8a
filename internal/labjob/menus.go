package labjob

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/study"
)

// LabMenus are what a page can offer for some encounters.
type LabMenus struct {
	Encounters []Outline `json:"encounters"`
	Knobs      []Knob    `json:"knobs" doc:"The paths that fit all of the encounters, once the request's changes are made."`
	Starter    string    `json:"starter" doc:"A study to start from."`
}

// Outline says who is in an encounter.
type Outline struct {
	Name  string `json:"name" doc:"What a study or a report's command calls it."`
	Party string `json:"party"`
	Foes  string `json:"foes"`
	Text  string `json:"text" doc:"All of it as one file, before the request's changes."`
}

// Knob is a path, with values to start from.
type Knob struct {
	encounter.Dial
	Try string `json:"try" doc:"Values worth sweeping, as vary takes them."`
}

// Menus describes the encounters of a request, which are as for Plan. A change that can't be made is passed over, since it may be half typed.
func (r Request) Menus(encounters []*sheet.Encounter, house string) (LabMenus, error) {
	m := LabMenus{Encounters: []Outline{}, Knobs: []Knob{}, Starter: study.Starter}
	sets, files := r.Set, filesOf(houseFiles(house))
	r.Set = nil
	subjects, _, err := r.subjects(encounters, files)
	if err != nil || subjects == nil {
		return m, err
	}
	var changed []*sheet.Encounter
	for _, s := range subjects {
		text, err := encounter.Marshal(s.Encounter)
		if err != nil {
			return m, err
		}
		m.Encounters = append(m.Encounters, Outline{s.Name, lab.Roster(s.Party), lab.Roster(s.Foes), string(text)})
		for _, set := range sets {
			if settings, err := lab.ParseSettings(set); err == nil {
				s, _ = s.With(files, settings...)
			}
		}
		changed = append(changed, s.Encounter)
	}
	for _, dial := range encounter.SharedDials(changed...) {
		m.Knobs = append(m.Knobs, Knob{dial, valuesToTry(dial)})
	}
	m.Knobs = append(m.Knobs, houseKnobs(changed[0], house)...)
	return m, nil
}

// houseKnobs try one of the library's triggers as a house rule, and the house rules against none.
func houseKnobs(e *sheet.Encounter, house string) []Knob {
	const group = "House rules"
	added := Knob{Dial: encounter.Dial{
		Path: "triggers", Group: group, Label: "a ready rule, for everyone", Doc: "One of fray's own triggers, added to the house rules.", Choices: []string{string(lab.AsWritten)},
	}}
	for _, t := range slices.Backward(encounter.ReadyTriggers(rules.MixOf(e.Rules, e.Options), e.Book)) { // the library ends with those meant as house rules
		added.Choices = append(added.Choices, "+="+t.Name)
	}
	added.Try = strings.Join(added.Choices[:min(len(added.Choices), 4)], ",")
	if houseFiles(house) == nil {
		return []Knob{added}
	}
	return []Knob{added, {encounter.Dial{
		Path: "house_rules", Group: group, Label: "all of them", Doc: "With no house rules, and with them.", Choices: []string{"none", string(lab.AsWritten)},
	}, "none," + string(lab.AsWritten)}}
}

var dieSizes = []string{"d4", "d6", "d8", "d10", "d12"}

// valuesToTry gives a few values around the present one, less any that the path doesn't take.
func valuesToTry(d encounter.Dial) string {
	if d.Choices != nil {
		return strings.Join(d.Choices, ",")
	}
	n, err := strconv.Atoi(d.Value)
	var values []string
	switch {
	case d.Signed:
		sign := map[bool]string{true: "-", false: "+"}[strings.HasPrefix(d.Value, "-") || d.Value == "dis"]
		values = []string{string(lab.AsWritten), sign + "1", sign + "2", sign + "4"}
	case strings.HasSuffix(d.Path, ".count") && err == nil && n <= 6:
		return "1..8"
	case err == nil:
		step := max(n/4, 1)
		for v := n - 2*step; v <= n+2*step; v += step {
			if d.Low <= v && v <= d.High {
				values = append(values, strconv.Itoa(v))
			}
		}
	case d.Value == "none":
		values = []string{"none", fmt.Sprint(max(d.Low, 0) + 2), fmt.Sprint(max(d.Low, 0) + 4)}
	case slices.Contains(dieSizes, d.Value):
		values = dieSizes
	case strings.Contains(d.Value, "["): // it depends on magic dice
		values = []string{string(lab.AsWritten), d.Value + "+1", d.Value + "+2"}
	default:
		values = []string{string(lab.AsWritten), "+=1", "+=2", "+=4"}
	}
	return strings.Join(values, ",")
}

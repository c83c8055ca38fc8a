package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"fray/examples"
	"fray/internal/ask"
	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/lab"
	"fray/internal/labjob"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/sim"
)

// Comparison is one encounter under the saved house rules and under a draft, fight for fight on the same dice.
type Comparison struct {
	Fights int   `json:"fights" doc:"How many were played under each."`
	Win    Shift `json:"party_wins"`
	Death  Shift `json:"any_pc_dead"`
	Rounds Shift `json:"rounds"`

	Warnings []string `json:"warnings,omitempty" doc:"What does nothing in this encounter, or is overridden by it."`
}

// Shift is one figure before and after.
type Shift struct {
	Before Estimate `json:"before"`
	After  Estimate `json:"after"`
	Change Estimate `json:"change" doc:"Its interval comes from the differences fight by fight, so luck that the two share drops out."`
}

// Estimate is a chance or a mean, with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// compare is the kind of job that only the table has.
const compare ask.Kind = "compare"

// startComparison sweeps over two files of house rules. Each holds the example's own too, which win as they do at the table.
func (s *server) startComparison(x *Experiment, e *sheet.Encounter, notes []string) (Job, error) {
	if x.House == nil || x.Encounter.Encounter != "" || x.Set != nil {
		return Job{}, errors.New("a comparison takes `house`, a draft of house rules, with an example or some foes; it takes no `encounter` or `set`")
	}
	own := encounter.Empty(e.Rules)
	if example, found := examples.Find(x.Example); found {
		listed, err := encounter.Parse(example.Name, example.Data, nil)
		if err != nil {
			return Job{}, err
		}
		own, _ = encounter.Convert(listed, e.Rules)
	}
	files, alone := map[string][]byte{}, map[string]*sheet.Encounter{}
	for name, text := range map[string]string{"saved": s.campaign.Roster().House[e.Rules], "draft": *x.House} {
		var err error
		if alone[name], err = campaign.ReadHouse(e.Rules, text); err != nil {
			return Job{}, err
		}
		if files[name], err = encounter.Flatten(own, text); err != nil {
			return Job{}, err
		}
	}
	overridden := overriddenOptions(slices.Concat(e.OwnOptions, slices.Collect(maps.Keys(own.Options))), alone["saved"], alone["draft"])
	text, err := encounter.Marshal(e)
	if err != nil {
		return Job{}, err
	}
	axis := lab.Axis{Path: "house_rules", Values: []lab.Value{"saved", "draft"}, Text: "house_rules=saved,draft"}
	job := Job{Kind: compare, Title: e.Title, Mix: rules.MixOf(e.Rules, e.Options).LabelIfMixed(), Notes: notes, subject: e}
	job.files = []labjob.LabFile{{Name: labjob.EncounterFile, Text: string(text)}, {Name: "saved", Text: string(files["saved"])}, {Name: "draft", Text: string(files["draft"])}}
	return s.lab.add(job, func(ctx context.Context, progress func(done, total int)) (findings, error) {
		q := ask.Question{
			Kind: ask.Sweep, Subjects: []lab.Subject{{Name: labjob.EncounterFile, Encounter: e}}, Axes: []lab.Axis{axis},
			Settings: sim.Settings{Fights: x.Fights, Seed: *cmp.Or(x.Seed, new(uint64(1))), Workers: campaign.SpareCores(), Progress: progress},
			Files:    func(name string) ([]byte, error) { return files[name], nil },
		}
		a, err := q.Answer(ctx)
		if err != nil {
			return findings{}, err
		}
		found := findings{comparison: comparisonOf(a.Sweep)}
		found.comparison.Warnings = slices.Concat(overridden, a.Sweep.Warnings)
		found.Findings, err = labjob.FindingsOf(a.Page, a.WriteJSON)
		return found, err
	})
}

// overriddenOptions warns of each option that a draft changes in vain, since the encounter sets it.
func overriddenOptions(own []string, saved, draft *sheet.Encounter) (warnings []string) {
	before := encounter.AcceptedOptions(saved.Options, saved.Rules)
	for i, option := range encounter.AcceptedOptions(draft.Options, draft.Rules) {
		if slices.Contains(own, option.Key) && option.Value != before[i].Value {
			warnings = append(warnings, fmt.Sprintf("This encounter sets `%s` itself, so your change to it was not tried.", option.Key))
		}
	}
	return warnings
}

func comparisonOf(swept *lab.SweepResult) *Comparison {
	before, after := swept.Rows[0], swept.Rows[1]
	chance := func(c sim.Chance) Estimate { return Estimate{c.P, c.Low, c.High} }
	mean := func(m sim.Mean) Estimate { return Estimate{m.Mean, m.Low, m.High} }
	return &Comparison{
		Fights: swept.Fights,
		Win:    Shift{chance(before.Outcomes.Party), chance(after.Outcomes.Party), mean(after.Change.Win)},
		Death:  Shift{chance(before.AnyDead), chance(after.AnyDead), mean(after.Change.AnyDead)},
		Rounds: Shift{mean(before.Rounds.Mean), mean(after.Rounds.Mean), mean(after.Change.Rounds)},
	}
}

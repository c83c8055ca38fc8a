package web

import (
	"context"

	"fray/examples"
	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/handout"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// RuleSet describes a game, under the campaign's house rules.
type RuleSet struct {
	Name    sheet.Rules       `json:"name"`
	Title   string            `json:"title"`
	Credit  string            `json:"credit"`
	Options []Option          `json:"options"`
	Sheet   []encounter.Blank `json:"sheet" doc:"A sheet's fields, to build forms from."`
	Outset  []encounter.Blank `json:"outset" doc:"The fields that say how a fight begins."`
	Rests   []string          `json:"rests"`
	Words
}

// Words are the names that a book gives things.
type Words struct {
	DamageTypes []string `json:"damage_types"`
	Conditions  []string `json:"conditions"`
	Stunts      []string `json:"stunts"`
}

// Option is one reading of the rules, and its value.
type Option struct {
	Key     string   `json:"key"`
	Value   string   `json:"value"`
	Values  []string `json:"values,omitempty" doc:"Absent for a number."`
	Doc     string   `json:"doc"`
	Ours    bool     `json:"ours" doc:"Neither author's text suggests it."`
	Default string   `json:"default" doc:"Its value with no house rules."`
}

// Example is an encounter that comes with fray.
type Example struct {
	Name  string      `json:"name"`
	Title string      `json:"title"`
	Notes string      `json:"notes"`
	Rules sheet.Rules `json:"rules"`
	Party []Headcount `json:"party"`
	Foes  []Headcount `json:"foes"`
	Text  string      `json:"text" doc:"Its file."`
}

// Headcount is one entry of a side.
type Headcount struct {
	Name   string `json:"name"`
	Count  int    `json:"count"`
	Hidden bool   `json:"hidden,omitempty"`
}

// Bestiary is what comes with fray for one rule set.
type Bestiary struct {
	Creatures  []sheet.Combatant `json:"creatures"`
	Characters []sheet.Combatant `json:"characters"`
}

// HouseRules are the campaign's own, for one rule set.
type HouseRules struct {
	Text string `json:"text" doc:"A house-rules file. Empty is none."`
}

// RulesPath names a rule set in a route. It is exported so that it can be embedded in an input.
type RulesPath struct {
	Rules sheet.Rules `path:"rules"`
}

func (s *server) ruleRoutes() {
	serve(s, operation("GET /api/examples", "list-examples", gmOnly, "List the example encounters."), listExamples)
	serve(s, operation("GET /api/rules", "list-rule-sets", gmOnly, "Describe the rule sets, under the campaign's house rules."), s.listRuleSets)
	serve(s, operation("GET /api/rules/{rules}/bestiary", "get-bestiary", gmOnly, "List the starter creatures and the ready characters."),
		func(_ context.Context, in *RulesPath) (Bestiary, error) {
			return Bestiary{encounter.Bestiary(in.Rules), encounter.Characters(in.Rules)}, nil
		})
	serve(s, operation("GET /api/rules/{rules}/house", "get-house-rules", gmOnly, "Read the campaign's house rules."),
		func(_ context.Context, in *RulesPath) (HouseRules, error) {
			return HouseRules{s.campaign.Roster().House[in.Rules]}, nil
		})
	serve(s, operation("PUT /api/rules/{rules}/house", "set-house-rules", gmOnly, "Check and save the campaign's house rules. A fight keeps those that it began with."),
		func(_ context.Context, in *struct {
			RulesPath
			Body campaign.HouseEdit
		}) (HouseRules, error) {
			return HouseRules{in.Body.Text}, spellClash(s.campaign.ReviseHouse(in.Rules, in.Body))
		})
	publish(s, operation("GET /api/rules/{rules}/handout", "get-handout", watchers, "Print a rule set, under the campaign's house rules."), "text/html", "",
		func(_ context.Context, in *RulesPath) ([]byte, error) {
			e, err := s.campaign.InForce(in.Rules)
			if err != nil {
				return nil, err
			}
			return handout.New(e.Rules, e.Options, e.Book).HTML()
		})
}

func listExamples(context.Context, *nothing) (all []Example, err error) {
	for _, example := range examples.All() {
		e, err := encounter.Parse(example.Name, example.Data, nil)
		if err != nil {
			return nil, err
		}
		all = append(all, Example{example.Name, example.Title, example.Notes, e.Rules, headcounts(e.Party), headcounts(e.Foes), string(example.Data)})
	}
	return all, nil
}

func headcounts(side []sheet.Combatant) []Headcount {
	return each(side, func(c sheet.Combatant) Headcount { return Headcount{c.Name, max(c.Count, 1), c.Hidden} })
}

func (s *server) listRuleSets(context.Context, *nothing) (all []RuleSet, err error) {
	for _, g := range rules.Games() {
		e, err := s.campaign.InForce(g.Name)
		if err != nil {
			return nil, err
		}
		mix := rules.MixOf(g.Name, e.Options)
		all = append(all, RuleSet{
			g.Name, g.Title, g.Credit, describeOptions(encounter.Options(e.Options, g.Name)), encounter.Blanks(mix), encounter.OutsetBlanks(mix),
			engine.RestWords, wordsOf(e.Book),
		})
	}
	return all, nil
}

func describeOptions(options []encounter.Option) []Option {
	return each(options, func(o encounter.Option) Option { return Option(o) })
}

func wordsOf(book *sheet.Book) Words {
	return Words{
		each(book.Tables, func(t sheet.WoundTable) string { return t.Type }),
		each(book.Conditions, func(c sheet.Condition) string { return c.Key }),
		each(book.Stunts, func(s sheet.Stunt) string { return s.Key }),
	}
}

func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

package web

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"fray/examples"
	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/game"
	"fray/internal/handout"
	"fray/internal/rules"
	"fray/internal/sheet"
)

// RuleSet describes a game, under the campaign's house rules.
type RuleSet struct {
	Name     sheet.Rules `json:"name"`
	Title    string      `json:"title"`
	Credit   string      `json:"credit"`
	Options  []Option    `json:"options" doc:"Those in force, starting with the ones that choose parts."`
	Warnings []string    `json:"warnings,omitempty" doc:"What the house rules give that no chosen part reads."`
	Forms
	Outset  []encounter.Blank `json:"outset" doc:"The fields that say how a fight begins."`
	Carried []encounter.Blank `json:"carried" doc:"The fields of a sheet's current, with those that only other parts read."`
	Rests   []string          `json:"rests"`
	Words
}

// Forms is what the forms for sheets are built from.
type Forms struct {
	Mix             string            `json:"mix,omitempty" doc:"Names the rules in force, unless they are the game as its author plays it."`
	Sheet           []encounter.Blank `json:"sheet" doc:"A sheet's fields that are in force."`
	NeedsDamageType bool              `json:"needs_damage_type,omitempty" doc:"Every weapon needs one of the damage types."`
	Menus           encounter.Menus   `json:"menus" doc:"What the sheet's triggers and effects are built from."`
	Ready           []ReadyTrigger    `json:"ready" doc:"The library's triggers that can fire under these rules. They are fray's own."`
}

// ReadyTrigger is one from the library.
type ReadyTrigger struct {
	Trigger  sheet.Trigger `json:"trigger"`
	Sentence string        `json:"sentence"`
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
	Parts   []Part   `json:"parts,omitempty" doc:"What each value chooses, if this option chooses a part. Such an option can't change once a fight exists."`
}

// Part is a turn order or a kind of harm.
type Part struct {
	Name     string `json:"name" doc:"The option's value that chooses it."`
	Title    string `json:"title"`
	Sentence string `json:"sentence" doc:"How it plays."`
}

// Example is an encounter that comes with fray.
type Example struct {
	Name  string      `json:"name"`
	Title string      `json:"title"`
	Notes string      `json:"notes"`
	Rules sheet.Rules `json:"rules"`
	Mix   string      `json:"mix,omitempty" doc:"Names its rules, unless they are the game as its author plays it."`
	Party []Headcount `json:"party"`
	Foes  []Headcount `json:"foes"`
	Text  string      `json:"text" doc:"Its file."`
	Death float64     `json:"any_pc_dead" doc:"The chance that at least one of its own party dies, as simulated with plain bots."`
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

// HouseDraft is house rules that have not been saved.
type HouseDraft struct {
	Text string            `json:"text" doc:"A house-rules file. Empty is none."`
	Set  map[string]string `json:"set,omitempty" maxProperties:"100" doc:"Options to write into it, by key. Everything else in the text stays as it is, comments too."`
	Edit *EntryEdit        `json:"edit,omitempty" doc:"An entry to write into it, or to take out."`
}

// HousePreview is a draft with its options written in, and what it would put in force.
type HousePreview struct {
	HouseRules
	InForce RuleSet            `json:"in_force"`
	Lists   []encounter.Blank  `json:"lists" doc:"The lists that house rules can have under these parts, with their entries' fields."`
	Book    *sheet.Book        `json:"book" doc:"Every entry in force. Those from the text have house set."`
	Remarks []encounter.Remark `json:"remarks" doc:"Each entry in a sentence, by its path in the book."`
}

// RulesPath names a rule set in a route. It is exported so that it can be embedded in an input.
type RulesPath struct {
	Rules sheet.Rules `path:"rules"`
}

func (s *server) ruleRoutes() {
	serve(s, operation("GET /api/examples", "list-examples", gmOnly, "List the example encounters."), listExamples)
	serve(s, operation("GET /api/rules", "list-rule-sets", players, "Describe the rule sets, under the campaign's house rules."), s.listRuleSets)
	serve(s, operation("GET /api/rules/{rules}", "get-rule-set", gmOnly, "Describe a rule set, under the campaign's house rules and with the parts that are given."), s.getRuleSet)
	serve(s, operation("POST /api/rules/{rules}/house/preview", "preview-house-rules", gmOnly, "Check a draft of house rules, and write options or an entry into its text. It saves nothing."), previewHouse)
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
		mix := rules.MixOf(e.Rules, e.Options).LabelIfMixed()
		all = append(all, Example{example.Name, example.Title, example.Notes, e.Rules, mix, headcounts(e.Party), headcounts(e.Foes), string(example.Data), example.Death})
	}
	return all, nil
}

func headcounts(side []sheet.Combatant) []Headcount {
	return each(side, func(c sheet.Combatant) Headcount { return Headcount{c.Name, max(c.Count.N, 1), c.Hidden} })
}

func (s *server) listRuleSets(context.Context, *nothing) (all []RuleSet, err error) {
	for _, g := range rules.Games() {
		e, err := s.campaign.InForce(g.Name)
		if err != nil {
			return nil, err
		}
		all = append(all, describeRules(e))
	}
	return all, nil
}

type withParts struct {
	RulesPath
	Turns string `query:"turns" doc:"The turn order, in place of the campaign's."`
	Harm  string `query:"harm" doc:"The kind of harm, in place of the campaign's."`
}

func (s *server) getRuleSet(_ context.Context, in *withParts) (RuleSet, error) {
	parts := sheet.Settings{rules.Turns.Key: {Word: in.Turns}, rules.Harm.Key: {Word: in.Harm}}
	maps.DeleteFunc(parts, func(_ string, part sheet.Value) bool { return part.Word == "" })
	e, _, err := s.campaign.Compose(campaign.Source{Rules: &in.Rules, Options: parts})
	if err != nil {
		return RuleSet{}, err
	}
	return describeRules(e), nil
}

type draftInput struct {
	RulesPath
	Body HouseDraft
}

func previewHouse(_ context.Context, in *draftInput) (preview HousePreview, err error) {
	text := in.Body.Text
	for _, key := range slices.Sorted(maps.Keys(in.Body.Set)) {
		if text, err = encounter.WriteOption(text, in.Rules, key, in.Body.Set[key]); err != nil {
			return preview, err
		}
	}
	if in.Body.Edit != nil {
		if text, err = encounter.WriteEntry(text, in.Rules, in.Body.Edit.edit()); err != nil {
			return preview, err
		}
	}
	e, err := campaign.ReadHouse(in.Rules, text)
	if err != nil {
		return preview, err
	}
	r := newReadback(e, nil)
	r.walk(reflect.ValueOf(e.Book), "", false)
	return HousePreview{HouseRules{text}, describeRules(e), encounter.HouseBlanks(r.mix), e.Book, r.remarks}, nil
}

// describeRules describes what is in force in an encounter that has nobody in it.
func describeRules(e *sheet.Encounter) RuleSet {
	mix := rules.MixOf(e.Rules, e.Options)
	return RuleSet{
		Name: e.Rules, Title: mix.Game.Title, Credit: mix.Game.Credit, Options: describeOptions(e.Options, e.Rules),
		Warnings: rules.Unread(engine.NewSetup(e, false)), Forms: formsOf(mix, e.Book), Outset: encounter.OutsetBlanks(mix),
		Carried: encounter.CarriedBlanks(mix.Game), Rests: engine.RestWords, Words: wordsOf(e.Book),
	}
}

func formsOf(mix game.Mix, book *sheet.Book) Forms {
	ready := each(encounter.ReadyTriggers(mix, book), func(t sheet.Trigger) ReadyTrigger { return ReadyTrigger{t, t.Sentence(book)} })
	return Forms{mix.LabelIfMixed(), encounter.Blanks(mix), mix.Game.NeedsDamageType && mix.Has(game.WoundTables), encounter.MenusOf(mix), ready}
}

func describeOptions(given sheet.Settings, name sheet.Rules) []Option {
	return each(encounter.Options(given, name), func(o encounter.Option) Option {
		option := Option{Key: o.Key, Value: o.Value, Values: o.Values, Doc: o.Doc, Ours: o.Ours, Default: o.Default}
		for _, choice := range rules.Choices {
			if choice.Key == o.Key {
				option.Parts = each(choice.Parts, func(p *game.Part) Part { return Part{p.Name, p.Title, p.Sentence} })
			}
		}
		return option
	})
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

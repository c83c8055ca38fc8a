package engine

import (
	"encoding/json"
	"fmt"
	"maps"

	"fray/internal/sheet"
	"fray/internal/stored"
)

type storedState struct {
	Core  storedCore      `json:"core"`
	Rules json.RawMessage `json:"rules"`
}

// Store returns the stored form of a game that is between steps.
func Store(g Game) (json.RawMessage, error) {
	own, err := g.Store()
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedState{g.Base().store(), own})
}

// Restore gives a new game the state that was stored of one with the same setup.
func Restore(g Game, data json.RawMessage) error {
	s, err := stored.Read[storedState](data)
	if err == nil {
		err = g.Base().restore(s.Core)
	}
	if err == nil {
		err = g.Restore(s.Rules)
	}
	if err == nil {
		g.Bind(g.Base().Setup)
	}
	return err
}

// storedCore is the stored form of what all games share. Conditions and wounds are given by their places in the book,
// and weapons and powers by theirs on the sheet, which is safe because the fight's own setup is stored with it.
type storedCore struct {
	Phase         Phase              `json:"phase"`
	Outcome       Outcome            `json:"outcome"`
	Round         int                `json:"round,omitempty"`
	Attacks       int                `json:"attacks,omitempty"`
	Unsettled     bool               `json:"unsettled,omitempty"`
	Stalled       bool               `json:"stalled,omitempty"`
	RoundsGranted int                `json:"rounds_granted,omitempty"`
	Shocks        map[sheet.Side]int `json:"shocks,omitempty"`
	Bodies        []storedBody       `json:"bodies"`
	Tags          []storedTag        `json:"tags,omitempty"`
	Scars         []storedScar       `json:"scars,omitempty"`
}

type storedBody struct {
	Side       sheet.Side            `json:"side"`
	Status     Status                `json:"status"`
	Facing     ID                    `json:"facing"`
	Seared     bool                  `json:"seared,omitempty"`
	HP         int                   `json:"hp"`
	MaxHP      int                   `json:"max_hp"`
	Armor      int                   `json:"armor,omitempty"`
	Stress     int                   `json:"stress,omitempty"`
	Step       int                   `json:"step,omitempty"`
	Scores     map[sheet.Ability]int `json:"scores"`
	Conditions []int                 `json:"conditions,omitempty"`
	Fired      []int16               `json:"fired,omitempty"`
	Used       []int16               `json:"used,omitempty"`
}

type storedTag struct {
	On  ID        `json:"on"`
	Tag sheet.Tag `json:"tag"`
}

type storedScar struct {
	Who   ID          `json:"who"`
	By    ID          `json:"by"`
	Wound StoredWound `json:"wound"`
}

// StoredWound is the stored form of a WoundName.
type StoredWound struct {
	Table int  `json:"table"`
	Major bool `json:"major,omitempty"`
	Entry int  `json:"entry"`
}

func (c *Core) store() storedCore {
	return storedCore{
		Phase: c.Phase, Outcome: c.Outcome, Round: c.Round, Attacks: c.Attacks, Unsettled: c.Unsettled, Stalled: c.Stalled,
		RoundsGranted: c.RoundsGranted, Shocks: stored.ByKey[sheet.Side](c.Shocks[:]), Bodies: stored.Each(c.Bodies, storeBody),
		Tags:  stored.Each(c.Tags, func(t Tagged) storedTag { return storedTag(t) }),
		Scars: stored.Each(c.Scars, func(w Wounded) storedScar { return storedScar{w.Who, w.By, StoredWound(w.WoundName)} }),
	}
}

func storeBody(b *Body) storedBody {
	return storedBody{
		Side: b.Side, Status: b.Status, Facing: b.Facing, Seared: b.Seared, HP: b.HP, MaxHP: b.MaxHP, Armor: b.Armor, Stress: b.Stress, Step: b.Step,
		Scores: stored.ByKey[sheet.Ability](b.Scores[:]), Conditions: stored.Places(uint64(b.Conditions)),
		Fired: b.Fired[:len(b.Sheet.Weapons)], Used: b.Used[:len(b.Sheet.Powers)],
	}
}

func (c *Core) restore(s storedCore) error {
	if len(s.Bodies) != len(c.Bodies) {
		return fmt.Errorf("it has %d combatants, and a cast of %d", len(s.Bodies), len(c.Bodies))
	}
	c.Progress = Progress{
		Phase: s.Phase, Outcome: s.Outcome, Round: s.Round, Attacks: s.Attacks, Unsettled: s.Unsettled, Stalled: s.Stalled, RoundsGranted: s.RoundsGranted,
	}
	stored.Fill(c.Shocks[:], s.Shocks)
	c.Tags = stored.Each(s.Tags, func(t storedTag) Tagged { return Tagged(t) })
	c.Scars = stored.Each(s.Scars, func(w storedScar) Wounded { return Wounded{w.Who, w.By, WoundName(w.Wound)} })
	for id, b := range c.Bodies {
		s.Bodies[id].restore(b)
	}
	return nil
}

func (s *storedBody) restore(b *Body) {
	*b = Body{
		Sheet: b.Sheet, ID: b.ID, Side: s.Side, Status: s.Status, Facing: s.Facing, Seared: s.Seared, HP: s.HP, MaxHP: s.MaxHP,
		Armor: s.Armor, Stress: s.Stress, Step: s.Step, Conditions: Conditions(stored.Bits(s.Conditions, 0)),
	}
	stored.Fill(b.Scores[:], s.Scores)
	copy(b.Fired[:], s.Fired)
	copy(b.Used[:], s.Used)
}

var (
	phaseWords   = stored.Words[Phase]{Unstarted: "unstarted", Fighting: "fighting", Over: "over"}
	outcomeWords = stored.Words[Outcome]{Undecided: "undecided", PartyWins: "party", FoesWin: "foes", Draw: "draw"}
	statusWords  = stored.Words[Status]{
		In: "in", Dead: "dead", Unconscious: "unconscious", Collapsed: "collapsed", Fled: "fled", Surrendered: "surrendered", Removed: "removed",
	}
)

func (p Phase) MarshalText() ([]byte, error)       { return phaseWords.Write(p) }
func (p *Phase) UnmarshalText(word []byte) error   { return phaseWords.Read(word, p) }
func (o Outcome) MarshalText() ([]byte, error)     { return outcomeWords.Write(o) }
func (o *Outcome) UnmarshalText(word []byte) error { return outcomeWords.Read(word, o) }
func (s Status) MarshalText() ([]byte, error)      { return statusWords.Write(s) }
func (s *Status) UnmarshalText(word []byte) error  { return statusWords.Read(word, s) }

// Vocabulary holds the words that questions and moves are stored as.
type Vocabulary struct {
	Topics stored.Words[Topic]
	Verbs  stored.Words[Verb]
	// Items has, by the word of a topic or verb, words for those of its Items that are constants rather than places or counts.
	Items map[string]stored.Words[int16]
}

// ItemWords gives an enumeration's words to the Items that stand for it.
func ItemWords(words ...string) stored.Words[int16] {
	items := stored.Words[int16]{}
	for item, word := range words {
		items[int16(item)] = word
	}
	return items
}

// CoreWords is the vocabulary of what the core itself asks.
var CoreWords = Vocabulary{
	Topics: stored.Words[Topic]{
		AskHP: "hp", AskAmount: "amount", AskBranch: "branch", AskSave: "save", AskSaveToEnd: "save_to_end", AskSaveOffTag: "save_off_tag",
		AskPower: "power", AskPowerSave: "power_save", AskMoreTargets: "more_targets", AskMorale: "morale", AskBroken: "broken", AskEnd: "end",
		AskIdle: "idle", AskCalledSave: "called_save", AskCalledTest: "called_test", AskLoose: "loose",
	},
	Verbs: stored.Words[Verb]{
		Done: "done", Cast: "cast", Also: "also", Branch: "pick", Rout: "rout", Yield: "yield", Hold: "hold", Finish: "finish", GoOn: "go_on",
	},
	Items: map[string]stored.Words[int16]{"morale": ItemWords(sheet.Party.Words()...)},
}

// With returns the words of both vocabularies.
func (v Vocabulary) With(more Vocabulary) Vocabulary {
	return Vocabulary{joined(v.Topics, more.Topics), joined(v.Verbs, more.Verbs), joined(v.Items, more.Items)}
}

func joined[M ~map[K]V, K comparable, V any](a, b M) M {
	both := maps.Clone(a)
	maps.Copy(both, b)
	return both
}

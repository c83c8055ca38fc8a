package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/stored"
	"fray/internal/voice"
)

// These are the stored forms of a fight's head, setups and frames. Sheets, options and books keep the form that files give them,
// and commands the one that the API gives them.

type storedHead struct {
	Format          int       `json:"format"`
	At              int       `json:"at"`
	Frames          int       `json:"frames"`
	Rand            dice.Rand `json:"dice"`
	Prompt          int       `json:"prompt"`
	PlayersPrompt   int       `json:"players_prompt"`
	Question        int       `json:"question,omitempty"`
	PlayersQuestion int       `json:"players_question,omitempty"`
}

type storedSetup struct {
	Format   int            `json:"format"`
	Title    string         `json:"title,omitempty"`
	Notes    string         `json:"notes,omitempty"`
	Rules    sheet.Rules    `json:"rules"`
	Options  sheet.Settings `json:"options"`
	Book     *sheet.Book    `json:"book"`
	Surprise *sheet.Side    `json:"surprise,omitempty"`
	Distance *int           `json:"distance,omitempty"`
	Opening  *sheet.Opening `json:"opening,omitempty"`
	Cast     []storedRole   `json:"cast,omitempty"`
	Hidden   []storedRole   `json:"hidden,omitempty"`
	Live     bool           `json:"live,omitempty"`
}

type storedRole struct {
	Label string           `json:"label,omitempty"`
	Side  sheet.Side       `json:"side"`
	Sheet *sheet.Combatant `json:"sheet"`
}

func storeSetup(s *engine.Setup) storedSetup {
	role := func(r engine.Role) storedRole { return storedRole(r) }
	return storedSetup{
		Format: stored.Format, Title: s.Title, Notes: s.Notes, Rules: s.Rules, Options: rules.Explicit(s), Book: s.Book, Surprise: s.Surprise,
		Distance: s.Distance, Opening: s.Opening, Cast: stored.Each(s.Cast, role), Hidden: stored.Each(s.Hidden, role), Live: s.Live,
	}
}

// check refuses what no declaration has.
func (s *storedSetup) check() error {
	return rules.CheckStored(s.Rules, s.Options, stored.Each(slices.Concat(s.Cast, s.Hidden), func(r storedRole) *sheet.Combatant { return r.Sheet })...)
}

func (s *storedSetup) restore() *engine.Setup {
	role := func(r storedRole) engine.Role { return engine.Role(r) }
	return &engine.Setup{
		Title: s.Title, Notes: s.Notes, Rules: s.Rules, Options: s.Options, Book: s.Book, Surprise: s.Surprise,
		Distance: s.Distance, Opening: s.Opening, Cast: stored.Each(s.Cast, role), Hidden: stored.Each(s.Hidden, role), Live: s.Live,
	}
}

type storedFrame struct {
	Format   int           `json:"format"`
	Step     *storedMark   `json:"step"`
	Anchor   *storedMark   `json:"anchor,omitempty"`
	Tape     []storedEntry `json:"tape,omitempty"`
	Partial  *storedEntry  `json:"partial,omitempty"`
	Amending bool          `json:"amending,omitempty"`
	Spare    []storedEntry `json:"spare,omitempty"`
	Later    []storedEntry `json:"later,omitempty"`
	Reopened *storedEntry  `json:"reopened,omitempty"`
	By       []engine.ID   `json:"by,omitempty"`
	Final    bool          `json:"final,omitempty"`
	Seating  storedSeating `json:"seating"`
	LogFrom  int           `json:"log_from"`
	Cut      []storedLine  `json:"cut,omitempty"`
	Lines    []storedLine  `json:"lines,omitempty"`
	Opens    bool          `json:"opens,omitempty"`
	Ruled    bool          `json:"ruled,omitempty"`
	Amends   bool          `json:"amends,omitempty"`
	Quiet    bool          `json:"quiet,omitempty"`
}

type storedMark struct {
	Setup  string          `json:"setup"`
	State  json.RawMessage `json:"state"`
	TapeAt int             `json:"tape_at"`
	LogAt  int             `json:"log_at"`
	Stock  voice.Stock     `json:"stock,omitempty"`
}

type storedSeating struct {
	Bots   storedGroup           `json:"bots"`
	Asked  storedGroup           `json:"asked"`
	Bag    bool                  `json:"real_bag,omitempty"`
	Pace   Pace                  `json:"pace,omitzero"`
	Orders map[engine.ID][]Order `json:"orders,omitempty"`
}

// Order is a standing order: the move that someone makes without being asked, whenever it is legal. It is stored as it stands.
type Order struct {
	// Verb is that of a voice.Habit.
	Verb string `json:"verb"`
	// When is empty, or says that it holds only above or below so many HP.
	When string `json:"when,omitempty" enum:"above,below"`
	HP   int    `json:"hp,omitempty"`
}

type storedGroup struct {
	Sides  map[sheet.Side]bool `json:"sides,omitempty"`
	Except map[engine.ID]bool  `json:"except,omitempty"`
}

type storedLine struct {
	Kind   voice.LineKind `json:"kind"`
	Text   string         `json:"text"`
	Vague  string         `json:"vague,omitempty"`
	Secret bool           `json:"secret,omitempty"`
	voice.Extras
}

type storedEntry struct {
	Kind    entryKind        `json:"kind"`
	First   bool             `json:"first,omitempty"`
	Opens   bool             `json:"opens,omitempty"`
	Assumed string           `json:"assumed,omitempty"`
	Told    string           `json:"told,omitempty"`
	Ask     *storedAsk       `json:"ask,omitempty"`
	Trigger string           `json:"trigger,omitempty"`
	Hands   []storedHand     `json:"hands,omitempty"`
	Move    *storedMove      `json:"move,omitempty"`
	Command *voice.Command   `json:"command,omitempty"`
	Line    string           `json:"line,omitempty"`
	Added   *sheet.Combatant `json:"added,omitempty"`
	Blow    *storedBlow      `json:"blow,omitempty"`
	Ruling  *storedRuling    `json:"ruling,omitempty"`
}

type storedAsk struct {
	Topic string    `json:"topic"`
	Who   engine.ID `json:"who"`
	Whom  engine.ID `json:"whom"`
	storedItem
}

type storedMove struct {
	Verb   string    `json:"verb"`
	Target engine.ID `json:"target"`
	Extra  int16     `json:"extra,omitempty"`
	storedItem
}

// storedItem is a word where the vocabulary has one, and otherwise a number.
type storedItem struct {
	Number int16  `json:"item,omitempty"`
	Word   string `json:"item_word,omitempty"`
}

type storedHand struct {
	Faces  []int          `json:"faces,omitempty"`
	Total  *int           `json:"total,omitempty"`
	Shift  sheet.Modifier `json:"shift,omitzero"`
	Typed  bool           `json:"typed,omitempty"`
	Rolled bool           `json:"rolled,omitempty"`
}

type storedBlow struct {
	By     engine.ID `json:"by"`
	At     engine.ID `json:"at"`
	Damage int       `json:"damage"`
	Type   string    `json:"type,omitempty"`
	storedItem
}

type storedRuling struct {
	Damage  int                 `json:"damage"`
	NoWound bool                `json:"no_wound,omitempty"`
	Wound   *engine.StoredWound `json:"wound,omitempty"`
}

// translator turns tape entries into their stored form and back, in one game's words. It keeps the first error.
type translator struct {
	engine.Vocabulary
	err error
}

func (t *translator) word(word []byte, err error) string {
	t.err = errors.Join(t.err, err)
	return string(word)
}

func (t *translator) storeItem(of string, item int16) storedItem {
	if word, named := t.Items[of][item]; named {
		return storedItem{Word: word}
	}
	return storedItem{Number: item}
}

func (t *translator) restoreItem(of string, s storedItem) int16 {
	if s.Word != "" {
		t.err = errors.Join(t.err, t.Items[of].Read([]byte(s.Word), &s.Number))
	}
	return s.Number
}

// blowItems is the word whose Items name the weapon of a blow.
const blowItems = "attack"

func (t *translator) storeEntry(e entry) storedEntry {
	s := storedEntry{Kind: e.Kind, First: e.First, Opens: e.Opens, Assumed: e.Assumed, Told: e.Told,
		Trigger: e.Trigger, Command: e.Command, Line: e.Line, Added: e.Added, Hands: stored.Each(e.Hands, func(h rolled) storedHand { return storedHand(h) })}
	switch e.Kind {
	case commandEntry:
	case blowEntry:
		s.Blow = &storedBlow{e.Blow.By, e.Blow.At, e.Blow.Damage, e.Blow.Type, t.storeItem(blowItems, e.Blow.Weapon)}
		if r := e.Ruling; r != nil {
			s.Ruling = &storedRuling{r.Damage, r.NoWound, (*engine.StoredWound)(r.Wound)}
		}
	case moveEntry:
		verb := t.word(t.Verbs.Write(e.Move.Verb))
		s.Move = &storedMove{verb, e.Move.Target, e.Move.Extra, t.storeItem(verb, e.Move.Item)}
		fallthrough
	default:
		topic := t.word(t.Topics.Write(e.Ask.Topic))
		s.Ask = &storedAsk{topic, e.Ask.Who, e.Ask.Whom, t.storeItem(topic, e.Ask.Item)}
	}
	return s
}

func (t *translator) restoreEntry(s storedEntry) entry {
	e := entry{Kind: s.Kind, First: s.First, Opens: s.Opens, Assumed: s.Assumed, Told: s.Told,
		Trigger: s.Trigger, Command: s.Command, Line: s.Line, Added: s.Added, Hands: stored.Each(s.Hands, func(h storedHand) rolled { return rolled(h) })}
	if !slices.Contains(entryKinds, e.Kind) {
		t.err = errors.Join(t.err, fmt.Errorf("%q is no kind of answer", e.Kind))
	}
	if a := s.Ask; a != nil {
		e.Ask = engine.Ask{Who: a.Who, Whom: a.Whom, Item: t.restoreItem(a.Topic, a.storedItem)}
		t.err = errors.Join(t.err, t.Topics.Read([]byte(a.Topic), &e.Ask.Topic))
	}
	if m := s.Move; m != nil {
		e.Move = engine.Move{Target: m.Target, Extra: m.Extra, Item: t.restoreItem(m.Verb, m.storedItem)}
		t.err = errors.Join(t.err, t.Verbs.Read([]byte(m.Verb), &e.Move.Verb))
	}
	if b := s.Blow; b != nil {
		e.Blow = engine.Blow{By: b.By, At: b.At, Weapon: t.restoreItem(blowItems, b.storedItem), Damage: b.Damage, Type: b.Type}
	}
	if r := s.Ruling; r != nil {
		e.Ruling = &engine.Ruling{Damage: r.Damage, NoWound: r.NoWound, Wound: (*engine.WoundName)(r.Wound)}
	}
	return e
}

// storeFrame needs the frame's snapshots to have been stored.
func storeFrame(f *frame) (storedFrame, error) {
	t := translator{Vocabulary: f.Step.game.Words()}
	group := func(g Group) storedGroup { return storedGroup{stored.ByKey[sheet.Side](g.Sides[:]), g.Except} }
	line := func(l voice.Line) storedLine { return storedLine{l.Kind, l.Text, l.Vague, l.Secret, l.Extras} }
	s := storedFrame{
		Format: stored.Format, Step: storeMark(&f.Step), Anchor: storeMark(f.Anchor), Tape: stored.Each(f.Tape, t.storeEntry),
		Amending: f.Amending, Spare: stored.Each(f.Spare, t.storeEntry), Later: stored.Each(f.Later, t.storeEntry),
		Seating: storedSeating{group(f.Seating.Bots), group(f.Seating.Asked), f.Seating.Bag, f.Seating.Pace, f.Seating.Orders}, By: f.By, Final: f.Final,
		LogFrom: f.LogFrom, Cut: stored.Each(f.Cut, line), Lines: stored.Each(f.Lines, line), Opens: f.Opens, Ruled: f.Ruled, Amends: f.Amends, Quiet: f.Quiet,
	}
	if f.Partial != nil {
		s.Partial = new(t.storeEntry(*f.Partial))
	}
	if f.Reopened != nil {
		s.Reopened = new(t.storeEntry(*f.Reopened))
	}
	return s, t.err
}

func storeMark(m *mark) *storedMark {
	if m == nil {
		return nil
	}
	return &storedMark{m.setup, m.state, m.TapeAt, m.LogAt, m.Stock}
}

// restore returns the frame, given its marks.
func (s *storedFrame) restore(step mark, anchor *mark) (*frame, error) {
	t := translator{Vocabulary: step.game.Words()}
	group := func(s storedGroup) Group {
		g := Group{Except: s.Except}
		stored.Fill(g.Sides[:], s.Sides)
		return g
	}
	line := func(l storedLine) voice.Line {
		return voice.Line{Kind: l.Kind, Text: l.Text, Vague: l.Vague, Secret: l.Secret, Extras: l.Extras}
	}
	f := &frame{
		Step: step, Anchor: anchor, Tape: stored.Each(s.Tape, t.restoreEntry),
		aftermath: aftermath{Amending: s.Amending, Spare: stored.Each(s.Spare, t.restoreEntry), Later: stored.Each(s.Later, t.restoreEntry)},
		Seating:   Seating{Bots: group(s.Seating.Bots), Asked: group(s.Seating.Asked), Bag: s.Seating.Bag, Pace: s.Seating.Pace, Orders: s.Seating.Orders}, By: s.By, Final: s.Final,
		LogFrom: s.LogFrom, Cut: stored.Each(s.Cut, line), Lines: stored.Each(s.Lines, line), Opens: s.Opens, Ruled: s.Ruled, Amends: s.Amends, Quiet: s.Quiet,
	}
	if s.Partial != nil {
		f.Partial = new(t.restoreEntry(*s.Partial))
	}
	if s.Reopened != nil {
		f.Reopened = new(t.restoreEntry(*s.Reopened))
	}
	return f, t.err
}

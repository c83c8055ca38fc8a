package table

import (
	"fmt"
	"slices"

	"fray/dice"
	"fray/internal/engine"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Audience is who is looking, or typing. The zero value is a shared screen.
type Audience struct {
	GM bool
	// Seats are the combatants that a player plays.
	Seats []engine.ID
	// Numbers is set when the GM shows players the foes' numbers.
	Numbers bool
}

// GM is the audience that sees everything and may answer anything.
var GM = Audience{GM: true}

func (a Audience) plays(owner engine.ID) bool { return a.GM || slices.Contains(a.Seats, owner) }

// View is all that one audience may know of the fight. Nothing in it may be changed.
type View struct {
	Summary
	Situation voice.Situation `json:"situation"`
	Cards     []voice.Card    `json:"cards" doc:"In the order that they came in. A card's id is not its place."`
	Prompt    Prompt          `json:"prompt"`
	Log       []voice.Line    `json:"log" doc:"The latest lines. Undo and amend rewrite them."`
	LogFrom   int             `json:"log_from" doc:"How many lines come before those."`
	Pace      string          `json:"pace" enum:"brisk,full"`
	Habits    []voice.Habit   `json:"habits,omitempty" doc:"The moves that a standing order can name."`
	Assumed   []Assumed       `json:"assumed,omitempty" doc:"The latest answers that nobody was asked for, and that you may still change."`
	GM        *Screen         `json:"gm,omitempty" doc:"Only the GM gets this."`
}

// Screen is what stays behind the GM's screen.
type Screen struct {
	Notes        string        `json:"notes,omitempty"`
	Warnings     []string      `json:"warnings,omitempty"`
	Hidden       []string      `json:"hidden,omitempty" doc:"The names of the foes that wait to be revealed."`
	HiddenGroups []HiddenGroup `json:"hidden_groups,omitempty" doc:"The same foes, told apart."`
	CanUndo      bool          `json:"can_undo"`
	CanRedo      bool          `json:"can_redo"`
	LastBlow     string        `json:"last_blow,omitempty" doc:"The blow that amend would change."`
	FoesBot      bool          `json:"foes_bot" doc:"Bots play the foes."`
	FoesDice     bool          `json:"foes_dice" doc:"The foes' dice and the GM's are asked for."`
	RealBag      bool          `json:"real_bag"`
	Shortcuts    []Shortcut    `json:"shortcuts" doc:"What a brisk pace skips at this table."`
}

// HiddenGroup is some creatures of one sheet that wait to be revealed.
type HiddenGroup struct {
	Group int       `json:"group" doc:"Its number, for reveal and remove. It holds until the next prompt."`
	Name  string    `json:"name"`
	Count int       `json:"count"`
	HP    dice.Expr `json:"hp"`
}

// Prompt is the question that the fight waits on.
type Prompt struct {
	ID       int        `json:"id" doc:"Send it with the answer. It is never reused."`
	Question int        `json:"question" doc:"The id of the prompt at which this question was first asked. A ruling that leaves the question as it was changes only the id."`
	Kind     PromptKind `json:"kind" enum:"choice,dice,draw,idle"`
	Title    string     `json:"title"`
	Why      []string   `json:"why,omitempty" doc:"The reasons for an edge or a bonus, or for being asked."`
	Owner    engine.ID  `json:"owner" doc:"Who decides or rolls next; -1 is the GM."`
	Who      string     `json:"who" doc:"Their name."`
	Yours    bool       `json:"yours" doc:"You may answer it. If not, what follows is absent."`

	Needs   string         `json:"needs,omitempty" doc:"Such as: needs 8+."`
	Needed  int            `json:"needed,omitempty" doc:"The lowest face of the d20 that passes; 21 if none does."`
	Hands   []Hand         `json:"hands,omitempty" doc:"The dice: one hand, or two in a contest."`
	Options []voice.Option `json:"options,omitempty"`
	Enter   int            `json:"enter,omitempty" doc:"The number of the option that a front end should take for Enter. At a brisk pace an empty line takes it too."`
	Then    []int          `json:"then,omitempty" doc:"The sides of the dice of the damage that follows if the d20 passes. Their faces may come on the same line."`
	Hint    string         `json:"hint,omitempty" doc:"What can be typed."`
}

// PromptKind says what kind of answer a prompt takes.
type PromptKind string

// The kinds of prompt.
const (
	ChoicePrompt PromptKind = "choice"
	DicePrompt   PromptKind = "dice"
	DrawPrompt   PromptKind = "draw" // a name from a real bag
	IdlePrompt   PromptKind = "idle" // no fight is on; it takes only commands
)

// Hand is the dice that one person holds. A typed face goes to the first die without one, in the first hand that is Asked.
type Hand struct {
	Owner engine.ID `json:"owner"`
	Who   string    `json:"who"`
	Dice  []int     `json:"dice,omitempty" doc:"The sides of each die, in order. A DC has none."`
	Faces []int     `json:"faces,omitempty" doc:"Those entered so far."`
	Total *int      `json:"total,omitempty" doc:"A total that was called in place of faces."`
	Edge  string    `json:"edge,omitempty" enum:"advantage,disadvantage"`
	Bonus int       `json:"bonus"`
	Low   int       `json:"low" doc:"The lowest total."`
	High  int       `json:"high"`
	Asked bool      `json:"asked" doc:"It still waits for a person."`

	Explodes bool   `json:"explodes,omitempty" doc:"Some of the dice explode, so the highest total is only a far limit."`
	OneMore  string `json:"one_more,omitempty" enum:"reroll,explosion" doc:"Why the die that is due was added to the dice."`
}

// pending is a prompt and what lies behind it.
type pending struct {
	Prompt
	moves   []engine.Move // by option
	chooser engine.ID
	opens   bool // the choice opens its step
	// barred says why a verb is not on offer, if the rule set can tell.
	barred   func(verb string, target engine.ID) string
	ending   bool // it asks whether the fight is over
	triggers bool // someone in the fight has one
	secret   bool // players aren't told what it is about
}

func (p *pending) awaits(a Audience) bool {
	return a.plays(p.Owner) || slices.ContainsFunc(p.Hands, func(h Hand) bool { return h.Asked && a.plays(h.Owner) })
}

// sameQuestion reports whether an answer that was begun for one prompt means the same at another.
func (p *pending) sameQuestion(other *pending) bool {
	return p.Kind == other.Kind && p.Title == other.Title && p.Owner == other.Owner &&
		slices.EqualFunc(p.Options, other.Options, func(a, b voice.Option) bool { return a.Line == b.Line }) &&
		slices.EqualFunc(p.Hands, other.Hands, func(a, b Hand) bool { return slices.Equal(a.Dice, b.Dice) && slices.Equal(a.Faces, b.Faces) })
}

func (t *Table) promptID(a Audience) (id, question int) {
	if a.GM {
		return t.head.Prompt, t.head.Question
	}
	return t.head.PlayersPrompt, t.head.PlayersQuestion
}

// View shows the fight to an audience.
func (t *Table) View(a Audience) View {
	if t.cards == nil {
		t.cards = t.now.allCards()
	}
	v := View{Summary: t.now.summary(), Situation: t.now.voice.Situation(), Cards: t.cards, Prompt: t.now.prompt.Prompt}
	v.Prompt.ID, v.Prompt.Question = t.promptID(a)
	v.Prompt.Yours = t.now.prompt.awaits(a)
	v.Pace, v.Habits, v.Assumed = t.frame.Seating.Pace.Name(), t.now.voice.Habits(), t.assumed(a)
	if t.now.prompt.ending {
		v.Situation.Text = "The fight may be over"
	}
	v.Log, v.LogFrom = t.tail(a)
	if a.GM {
		v.GM = t.screen()
		return v
	}
	v.Cards = slices.Clone(v.Cards)
	for i := range v.Cards {
		if card := &v.Cards[i]; !t.now.shows(card.ID, a) {
			*card = card.Veiled()
		} else if !a.plays(card.ID) && !t.now.known(card.ID) {
			card.Notes, card.Orders = "", nil // showing a foe's numbers is not showing the GM's notes on it
		}
	}
	p := &v.Prompt
	if !p.Yours {
		*p = Prompt{ID: p.ID, Question: p.Question, Kind: p.Kind, Title: p.Title, Why: p.Why, Owner: p.Owner, Who: p.Who}
	}
	if t.now.prompt.secret && !p.Yours {
		p.Title, p.Owner, p.Who = secretTitle, engine.Nobody, "The GM"
	}
	if p.Owner == engine.Nobody {
		p.Why = nil
	}
	p.Hands = slices.DeleteFunc(slices.Clone(p.Hands), func(h Hand) bool { return !a.plays(h.Owner) && len(h.Dice) > 0 })
	return v
}

func (r *run) shows(id engine.ID, a Audience) bool { return a.Numbers || a.plays(id) || r.known(id) }

func (r *run) allCards() []voice.Card {
	cards := []voice.Card{}
	for _, b := range r.core.Bodies {
		if b.Status != engine.Removed {
			card := r.voice.Card(b.ID)
			card.Acting = r.core.Phase == engine.Fighting && r.core.Actor() == b.ID
			card.Bot, card.Asked = r.Seating.Bots.has(r.core, b.ID), r.Seating.Asked.has(r.core, b.ID)
			for _, o := range r.ordersOf(b.ID) {
				card.Orders = append(card.Orders, voice.CardOrder{Verb: o.Verb, Text: r.orderText(o)})
			}
			cards = append(cards, card)
		}
	}
	return cards
}

func (t *Table) screen() *Screen {
	c, seating := t.now.core, t.frame.Seating
	s := &Screen{
		Notes: c.Notes, CanUndo: t.head.At > 0, CanRedo: t.head.At < t.head.Frames-1,
		FoesBot: seating.Bots.Sides[sheet.Foes], FoesDice: seating.Asked.Sides[sheet.Foes], RealBag: seating.Bag, Shortcuts: seating.Pace.Shortcuts(),
	}
	if t.warned != c.Setup {
		t.warned, t.warnings = c.Setup, rules.Warnings(c.Setup)
	}
	if c.Phase != engine.Over {
		s.Warnings = t.warnings
	}
	if t.now.frozen { // a saved tape that no longer fits, as after an upgrade
		s.Warnings = slices.Concat(s.Warnings, t.now.notes)
	}
	for i, role := range c.Hidden {
		s.HiddenGroups = append(s.HiddenGroups, HiddenGroup{i + 1, role.Sheet.Name, max(role.Sheet.Count.N, 1), role.Sheet.HP})
		s.Hidden = append(s.Hidden, role.Sheet.Name)
	}
	if at := t.frame.lastBlow(engine.Nobody); at >= 0 && int(t.frame.Tape[at].Blow.At) < len(c.Cast) {
		e := &t.frame.Tape[at]
		s.LastBlow = fmt.Sprintf("%d on %s", e.ruling().Damage, c.Cast[e.Blow.At].Label)
	}
	return s
}

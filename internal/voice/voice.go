// Package voice is how a fight is put into words, and how typed words are read.
//
// Each part has a Voice that embeds Layer. The last layer is Common, for what the engine itself asks and tells.
// Front ends show what a Voice gives them, and so need no knowledge of the rules.
package voice

import (
	"fray/internal/engine"
	"fray/internal/sheet"
)

// Voice words one game as it stands at the moment of the call.
type Voice interface {
	// Question words anything that the rules ask.
	Question(engine.Ask) Question
	// Entry names one entry of a Pick.
	Entry(ask engine.Ask, entry int) string
	// Option words a legal move.
	Option(engine.Ask, engine.Move) Option
	// Barred says, in a sentence, why a verb of this rule set is not on offer at a choice, or not at a target, which may be Nobody.
	// It returns "" if it can't tell.
	Barred(ask engine.Ask, verb string, target engine.ID) string
	// Line words an event. With no Text, nothing is logged.
	Line(engine.Event) Line
	// Card shows a combatant to the GM.
	Card(engine.ID) Card
	// Situation says who acts next, and why.
	Situation() Situation
	// Commands are the rulings that only this rule set has.
	Commands() []Spec
	// SpendTurn takes a turn from someone who acts when it isn't theirs, and says in a sentence what that cost them.
	SpendTurn(engine.ID) string
	// Fields are the numbers of the state, rather than of the sheet, that the GM can set.
	Fields() []Field
	// Habits are the moves that a standing order can name.
	Habits() []Habit
}

// Habit is a move that can be made a standing order.
type Habit struct {
	Verb  string `json:"verb" doc:"The command order takes it."`
	Label string `json:"label" doc:"It can follow the word always."`
	// Topic is the question that it answers.
	Topic engine.Topic `json:"-"`
}

// Question is the wording of an Ask.
type Question struct {
	// Title is a phrase such as "Brin attacks Goblin 2 with sword".
	Title string
	// Why gives the reasons for an edge or a bonus, or for being asked at all.
	Why []string
	// Owner decides, or holds the dice; Nobody is the GM. A Contest's hands belong to its Who and Whom.
	Owner engine.ID
	// Results words a Test's outcome, by engine.Result.
	Results [4]string
	// Gear names a Test's Gear.
	Gear string
	// Bonuses name the Bonus of each hand of a Contest, such as "STR" or "DC".
	Bonuses [2]string
	// Bag marks a Pick that is drawn and named, not rolled.
	Bag bool
	// Leads marks dice after which the exchange asks for more of its own, as the first half of a trade of blows does.
	Leads bool
	// Secret marks a question about an ability of a foe's that may come to nothing, or about its numbers. Players aren't told of it.
	Secret bool

	// The rest tell a brisk pace what it may skip. Save marks a save of Who's, and Damage a weapon's damage.
	Save, Damage bool
	// Then has the sides of each die of the damage that the same person rolls next, if this d20 passes.
	Then []int
	// Reflex marks a small choice in the middle of something, and ForFoes one that the GM makes for the foes as a side.
	Reflex, ForFoes bool
}

// Option is a legal move, in words. Verb, Target, With and How are what is typed to pick it;
// where words are left out the first option that fits is taken, so the usual one is listed first.
type Option struct {
	// Number, TargetName, Friend, Deed and Line are filled in by the table.
	Number     int    `json:"number" doc:"Its place among the options, from 1. The line @3 picks number 3."`
	TargetName string `json:"target_name,omitempty"`
	Friend     bool   `json:"friend,omitempty" doc:"It is aimed at someone who is no opponent of the chooser's."`
	Deed       string `json:"deed,omitempty" doc:"The label with an ellipsis for its target, to head options that differ only in that."`

	Verb   string    `json:"verb" doc:"The kind of move."`
	Target engine.ID `json:"target" doc:"The combatant that it is aimed at, or -1."`
	With   string    `json:"with,omitempty" doc:"The weapon, power or other thing used."`
	How    string    `json:"how,omitempty" doc:"The stunt or other variation."`
	Label  string    `json:"label" doc:"The move in a few words, for a button."`
	Detail string    `json:"detail,omitempty" doc:"What it needs or does."`
	Line   string    `json:"line" doc:"How it is typed."`
	// Default is picked by an empty line.
	Default bool `json:"default,omitempty" doc:"An empty line picks it."`
	// Selected marks options aimed at the last target, which is meant when a line names none or is only dice.
	Selected bool `json:"selected,omitempty" doc:"It is aimed at the last target."`
	// Pressing marks a move that is worth more than ending the turn, and Idle an ending that leaves the turn unused.
	Pressing, Idle bool `json:"-"`
	// Diceless marks an option that a line of only dice can't mean, though it is Selected.
	Diceless bool `json:"-"`
	// Deliberate marks an option, such as a blow at a friend, that is picked only by naming its target, and is never suggested.
	Deliberate bool `json:"-"`
	// Alias holds other words that pick the same move. No menu shows them.
	Alias *Option `json:"-"`
	// Synonyms may be typed in full for its Verb, and OtherName for its With.
	Synonyms  []string `json:"-"`
	OtherName string   `json:"-"`
	// Usual marks the target that is meant when a line names none, where that is not the Selected one.
	Usual bool `json:"-"`
	// Power marks the use of a power, which is as likely to be aimed at a friend as at an opponent.
	Power bool `json:"-"`
	// MagicDice is the most that it can be cast with, or 0 if it takes none.
	MagicDice int `json:"-"`
	// Told is logged when the move is made. Leave it empty where an event or a roll will say the same.
	Told string `json:"-"`
}

// Line is one line of the log.
type Line struct {
	Kind LineKind `json:"kind"`
	Text string   `json:"text"`
	// Vague stands in for Text among players who aren't shown the foes' numbers.
	Vague string `json:"vague,omitempty" hidden:"true"`
	// Secret lines are the GM's alone.
	Secret bool `json:"secret,omitempty" doc:"Only the GM sees it."`
	Extras
	Headline Headline `json:"headline,omitzero" doc:"On the first line of an exchange. It is worded as the log is read, and never stored."`
}

// LineKind lets a front end style a line.
type LineKind string

// The kinds of line.
const (
	PlainLine  LineKind = "plain"
	RoundLine  LineKind = "round"
	TurnLine   LineKind = "turn"
	RollLine   LineKind = "roll"
	HarmLine   LineKind = "harm"
	WoundLine  LineKind = "wound"
	FallLine   LineKind = "fall"
	HealLine   LineKind = "heal"
	RulingLine LineKind = "ruling"
	EndLine    LineKind = "end"
	RecapLine  LineKind = "recap"
)

// Card shows one combatant.
type Card struct {
	ID     engine.ID  `json:"id"`
	Label  string     `json:"label"`
	Name   string     `json:"name" doc:"The label without its number."`
	Number int        `json:"number,omitempty" doc:"The number in the label, where several share a name."`
	Side   sheet.Side `json:"side"`
	Status string     `json:"status,omitempty" doc:"Why it is out of the fight; absent while it is in."`
	Health string     `json:"health" doc:"Its health in words."`
	HP     *Gauge     `json:"hp,omitempty" doc:"Absent where the numbers aren't shown."`
	Tally  *Gauge     `json:"tally,omitempty" doc:"Damage counted against Armor, and the Armor."`
	Scores []Stat     `json:"scores,omitempty"`
	Stats  []Stat     `json:"stats,omitempty" doc:"Other numbers, such as Stress."`
	Marks  []Mark     `json:"marks,omitempty" doc:"Conditions, tags, wounds and lost parts."`
	Gear   []string   `json:"gear,omitempty" doc:"Weapons, powers and items."`
	Traits []string   `json:"traits,omitempty" doc:"Immunities, morale, and abilities that are only text."`

	Class    string        `json:"class,omitempty"`
	Level    int           `json:"level,omitempty"`
	XP       int           `json:"xp,omitempty"`
	Gold     int           `json:"gold,omitempty"`
	Notes    string        `json:"notes,omitempty"`
	TempHP   int           `json:"temp_hp,omitempty" doc:"Temporary HP, which go first."`
	Pools    []Pool        `json:"pools,omitempty" doc:"Magic dice, and then each resource."`
	Slots    *Gauge        `json:"slots,omitempty" doc:"The slots that its items take, and its capacity."`
	Triggers []CardTrigger `json:"triggers,omitempty" doc:"Those that it has now, in the order that they fire."`

	Place    string      `json:"place,omitempty" doc:"Where it stands, when that differs between combatants, in parts such as: scene 2, step 1, mounted."`
	Position Position    `json:"position,omitzero" doc:"The parts of the place."`
	Engaged  []engine.ID `json:"engaged,omitempty"`
	Acting   bool        `json:"acting,omitempty" doc:"It is this combatant's turn."`
	Bot      bool        `json:"bot,omitempty" doc:"A bot decides for it."`
	Asked    bool        `json:"asked,omitempty" doc:"Its dice are asked for."`
	Orders   []CardOrder `json:"orders,omitempty" doc:"Its standing orders, in the order that they are tried."`
	Usable   []string    `json:"usable,omitempty" doc:"The helpful items and powers that the command use can take now that no fight is on."`
}

// CardOrder shows a standing order.
type CardOrder struct {
	Verb string `json:"verb" doc:"The command forget takes it."`
	Text string `json:"text"`
}

// Position is where a combatant stands. A part is left out while it is the same for everyone.
type Position struct {
	Scene   int      `json:"scene,omitempty" doc:"From 1. Those in different scenes are out of each other's reach."`
	Step    *int     `json:"step,omitempty" doc:"Its place on the line."`
	Besides []string `json:"besides,omitempty" doc:"Words such as mounted."`
}

// Gauge is a number out of another.
type Gauge struct {
	Now int `json:"now"`
	Of  int `json:"of"`
}

// Pool is what is left of a combatant's magic dice, or of one of its resources.
type Pool struct {
	Name string `json:"name" doc:"The set command takes it as a field."`
	Now  int    `json:"now"`
	Of   int    `json:"of"`
}

// CardTrigger shows one of a combatant's triggers.
type CardTrigger struct {
	Name  string `json:"name" doc:"With the weapon, item or condition that it comes with, as in knife: poison. If it has uses, the set command takes it as a field."`
	Text  string `json:"text" doc:"When it fires and what it does."`
	Uses  *Gauge `json:"uses,omitempty" doc:"Those that are left, if there is a limit."`
	House bool   `json:"house,omitempty" doc:"It comes from the house rules."`
}

// Stat is a named number and its value when unharmed.
type Stat struct {
	Name   string `json:"name"`
	Now    int    `json:"now"`
	Base   int    `json:"base"`
	Signed bool   `json:"signed,omitempty" doc:"It is a modifier, written with its sign."`
}

// Mark is something that a combatant bears, with its explanation.
type Mark struct {
	Kind    MarkKind `json:"kind"`
	Name    string   `json:"name"`
	Text    string   `json:"text,omitempty"`
	Earlier bool     `json:"earlier,omitempty" doc:"It is a wound from an earlier fight, so the same again calls for no save against death."`
	Repeats bool     `json:"repeats,omitempty" doc:"It is a condition with the name of one of the card's Major Wounds, so one of the two is enough to show."`
}

// MarkKind lets a front end group marks.
type MarkKind string

// The kinds of mark.
const (
	ConditionMark MarkKind = "condition"
	TagMark       MarkKind = "tag"
	MinorMark     MarkKind = "minor"
	MajorMark     MarkKind = "major"
)

// Situation is the order of play.
type Situation struct {
	// Text is a sentence such as "Brin is hurt: a foe acts".
	Text string `json:"text"`
	// Heading names the list of those still to act, such as "In the bag".
	Heading string      `json:"heading,omitempty"`
	Waiting []engine.ID `json:"waiting,omitempty"`
}

// Field is a number of the state that the GM can set.
type Field struct {
	Name string
	Get  func(*engine.Body) int
	Set  func(b *engine.Body, value int)
}

package table

import (
	"fmt"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/smart"
	"fray/internal/voice"
)

// Pace is how much the table asks. Its zero value asks everything. No pace changes a rule or a chance.
type Pace struct {
	Brisk bool
	// switched are the shortcuts that this table has turned on or off, against the usual.
	switched shortcut
}

// shortcut is a kind of question that a brisk table doesn't ask.
type shortcut uint8

const (
	skipObvious shortcut = 1 << iota
	endTurns
	answerForFoes
	followThrough
	rollFoesSaves
	rollWounds
	rollTogether
	pickTargets

	usualShortcuts = ^pickTargets
)

// Shortcut is one of the switches of a brisk pace.
type Shortcut struct {
	Name string `json:"name" doc:"The pace command takes it, with on or off."`
	Text string `json:"text"`
	On   bool   `json:"on" doc:"It applies whenever the pace is brisk."`
}

// shortcuts is in the order of the constants. Its names are stored.
var shortcuts = []Shortcut{
	{Name: "obvious", Text: "Skip a question with one answer, and end a fight that is plainly over"},
	{Name: "turns", Text: "End a turn once its attacks are made"},
	{Name: "answers", Text: "Foes answer a miss, and make their small choices, by their tactics"},
	{Name: "follow", Text: "A foe keeps at its target for the rest of its turn"},
	{Name: "saves", Text: "Roll the foes' saves"},
	{Name: "wounds", Text: "Roll the dice of the wound tables"},
	{Name: "together", Text: "Take an attack's d20 and its damage at once"},
	{Name: "targets", Text: "Bots pick the foes' moves and targets"},
}

func (p Pace) chosen() shortcut { return usualShortcuts ^ p.switched }

func (p Pace) takes(s shortcut) bool { return p.Brisk && p.chosen()&s != 0 }

// Name is "brisk" or "full".
func (p Pace) Name() string { return [...]string{"full", "brisk"}[engine.Bit(p.Brisk)] }

// Shortcuts lists the switches as they stand.
func (p Pace) Shortcuts() []Shortcut {
	list := slices.Clone(shortcuts)
	for i := range list {
		list[i].On = p.chosen()&(1<<i) != 0
	}
	return list
}

// With returns the pace as some words change it: brisk or full, and any shortcuts, each with on or off after it.
func (p Pace) With(text string) (Pace, error) {
	names := []string{"full", "brisk"}
	for _, s := range shortcuts {
		names = append(names, s.Name)
	}
	for a := (voice.Args{Typed: voice.Read(text)}); !a.Done(); {
		i, err := a.Word("pace or shortcut", names)
		if err != nil {
			return p, err
		}
		if i < 2 {
			p.Brisk = i == 1
			continue
		}
		on, s := a.Peek() == "on", shortcut(1)<<(i-2)
		if !a.Accept("on", "off") {
			return p, fmt.Errorf("say `%s on` or `%[1]s off`", names[i])
		}
		if on != (p.chosen()&s != 0) {
			p.switched ^= s
		}
	}
	return p, nil
}

// String gives the words that With makes this pace from, such as "brisk, saves off".
func (p Pace) String() string {
	words := []string{p.Name()}
	for i, s := range p.Shortcuts() {
		if p.switched&(1<<i) != 0 {
			words = append(words, s.Name+" "+onOrOff(s.On))
		}
	}
	return strings.Join(words, ", ")
}

func onOrOff(on bool) string { return [...]string{"off", "on"}[engine.Bit(on)] }

// MarshalText implements encoding.TextMarshaler.
func (p Pace) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Pace) UnmarshalText(text []byte) (err error) {
	*p, err = Pace{}.With(string(text))
	return err
}

var paceCommand = ownCommand{voice.Spec{
	Name: "pace", Usage: "[brisk|full] [SHORTCUT on|off]…", Example: "pace brisk",
	Help: "Ask only what people care about, or everything. Alone it lists the shortcuts, which can be switched one by one.",
	Form: []voice.Param{voice.Choose("Pace", "choice", "brisk", "full").Maybe(""), voice.Blank("Shortcuts, such as saves off", "text").Maybe("")},
	Read: func(a *voice.Args, c *voice.Command) error {
		c.Text = a.Rest()
		return nil
	},
}, seatPace}

func seatPace(t *Table, _ *voice.Args, c *voice.Command) (reply Reply, err error) {
	s := t.frame.Seating
	if c.Choice+c.Text == "" {
		reply.Notes = []string{fmt.Sprintf("The pace is %s. When it is brisk:", s.Pace.Name())}
		for _, each := range s.Pace.Shortcuts() {
			reply.Notes = append(reply.Notes, fmt.Sprintf("  %-12s  %s.", each.Name+" "+onOrOff(each.On), each.Text))
		}
		return reply, nil
	}
	if s.Pace, err = s.Pace.With(c.Choice + " " + c.Text); err != nil {
		return reply, err
	}
	idle := !s.Pace.Brisk && s.Pace.switched != t.frame.Seating.Pace.switched
	return t.reseat(s, "The pace is %s."+voice.When(idle, " Shortcuts apply only when it is brisk."), s.Pace.String())
}

// assume returns the answer that a standing order or the pace gives to a choice, and what the log says of that.
func (r *run) assume(c *engine.Choice, q voice.Question, p *pending) (option int, told string) {
	if r.frozen || r.typed.unread || r.reopens(c.Ask) || len(p.moves) == 0 {
		return -1, ""
	}
	pace, usual := r.Seating.Pace, slices.IndexFunc(p.Options, func(o voice.Option) bool { return o.Default })
	foe, acting := c.Who == engine.Nobody || !r.known(c.Who), c.Topic == engine.AskAction
	if i, order := r.obeyOrders(c.Ask, p); i >= 0 {
		return i, fmt.Sprintf("%s's standing order: %s.", p.Who, order)
	}
	switch {
	case len(p.moves) == 1 && pace.takes(skipObvious):
		return 0, voice.When(!acting && !foe && len(q.Why) > 0, fmt.Sprintf("%s has no choice (%s).", p.Who, strings.Join(q.Why, "; ")))
	case c.Topic == engine.AskEnd && pace.takes(skipObvious) && r.core.Unopposed() && len(q.Why) == 0:
		return usual, ""
	case acting && pace.takes(endTurns) && usual >= 0 && p.moves[usual].Verb == engine.Done && !p.Options[usual].Idle:
		return usual, ""
	case foe && (q.Reflex && pace.takes(answerForFoes) || (acting || q.ForFoes) && pace.takes(pickTargets)):
		return slices.Index(p.moves, smart.Decide(r.core, c)), ""
	case foe && acting && pace.takes(followThrough) && r.core.Turn.Target != engine.Nobody:
		return slices.IndexFunc(p.Options, func(o voice.Option) bool { return o.Pressing && o.Selected && o.Target == r.core.Turn.Target }), ""
	}
	return -1, ""
}

// enter returns the option that a person means by Enter, or -1. It is the default, unless that would throw a turn away.
func (p *pending) enter() int {
	for _, meant := range []func(voice.Option) bool{
		func(o voice.Option) bool { return o.Pressing && o.Selected && !o.Diceless },
		func(o voice.Option) bool { return o.Pressing },
		func(o voice.Option) bool { return o.Default && !o.Idle },
	} {
		if i := slices.IndexFunc(p.Options, meant); i >= 0 {
			return i
		}
	}
	return -1
}

// assumesDice reports whether the pace has fray roll some dice, whoever holds them.
func (r *run) assumesDice(t *throw) bool {
	if pace := r.Seating.Pace; t.q.Save {
		return pace.takes(rollFoesSaves) && !r.known(t.ask.Who)
	} else if t.kind == tableEntry && t.ask.Topic != engine.AskBranch || r.core.Wounding.On || t.ask.Topic == engine.AskBleed {
		return pace.takes(rollWounds)
	}
	return false
}

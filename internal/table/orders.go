package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fray/internal/engine"
	"fray/internal/voice"
)

func (o Order) holds(b *engine.Body) bool {
	return o.When == "" || o.When == "above" && b.HP > o.HP || o.When == "below" && b.HP < o.HP
}

func (r *run) habit(verb string) (habit voice.Habit) {
	habits := r.voice.Habits()
	if i := slices.IndexFunc(habits, func(h voice.Habit) bool { return h.Verb == verb }); i >= 0 {
		habit = habits[i]
	}
	return habit
}

func (r *run) orderText(o Order) string {
	if o.When == "" {
		return "always " + r.habit(o.Verb).Label
	}
	return fmt.Sprintf("%s %s %d HP", r.habit(o.Verb).Label, o.When, o.HP)
}

// ordersOf lists someone's orders in the order that they are tried, without any from another game.
func (r *run) ordersOf(id engine.ID) []Order {
	return slices.DeleteFunc(slices.Clone(r.Seating.Orders[id]), func(o Order) bool { return r.habit(o.Verb).Verb == "" })
}

// obeyOrders returns the option that the chooser's first fitting order picks, or -1.
func (r *run) obeyOrders(ask engine.Ask, p *pending) (option int, order string) {
	for _, o := range r.ordersOf(ask.Who) {
		if r.habit(o.Verb).Topic != ask.Topic || !o.holds(r.core.Bodies[ask.Who]) {
			continue
		}
		fits := func(each voice.Option) bool {
			return each.Verb == o.Verb && (ask.Topic != engine.AskAction || each.Selected && each.Pressing)
		}
		if i := slices.IndexFunc(p.Options, fits); i >= 0 {
			return i, r.orderText(o)
		}
	}
	return -1, ""
}

func orderCommands(v voice.Voice) []ownCommand {
	var verbs []string
	for _, habit := range v.Habits() {
		verbs = append(verbs, habit.Verb)
	}
	if verbs == nil {
		return nil
	}
	move := voice.Choose("Move", "choice", verbs...)
	readMove := func(a *voice.Args, c *voice.Command) (err error) {
		if !slices.Contains(verbs, a.Peek()) && a.Peek() != "always" && !a.Done() || a.AtQuotedName() {
			if c.Who, err = a.Many(append(verbs, "always")...); err != nil {
				return err
			}
		}
		if a.Accept("always"); !a.Done() {
			err = a.Fill(c, move)
			a.Accept("it", "back", "fire")
		}
		return err
	}
	return []ownCommand{{voice.Spec{
		Name: "order", Usage: "WHO… " + strings.Join(verbs, "|") + " [above|below HP]", Example: "order brin " + verbs[0] + " above 5",
		Help: "Leave a standing order, which is then followed without asking wherever it is legal.",
		Form: []voice.Param{voice.Everyone.Maybe(""), move, voice.Choose("Only with HP", "field", "above", "below").Maybe(""), voice.Blank("HP", "number").Maybe("")},
		Read: func(a *voice.Args, c *voice.Command) error {
			err := readMove(a, c)
			if a.Accept("when", "while", "if"); err == nil && !a.Done() {
				a.Accept("hp")
				if c.Field = map[string]string{"above": "above", "over": "above", ">": "above", "below": "below", "under": "below", "<": "below"}[a.Peek()]; c.Field != "" {
					a.Skip(1)
					a.Typed = voice.Read(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(a.Left())), "hp"))
					err = a.Fill(c, voice.Blank("HP", "number"))
				}
			}
			return err
		},
	}, giveOrder}, {voice.Spec{
		Name: "forget", Usage: "WHO… [" + strings.Join(verbs, "|") + "]", Example: "forget brin", Help: "Take back one standing order, or all of someone's.",
		Form: []voice.Param{voice.Everyone.Maybe(""), move.Maybe("")}, Read: readMove,
	}, forgetOrder}}
}

// reorder changes the orders of those whom a command names, or else of whoever is being asked.
func (t *Table) reorder(a *voice.Args, c *voice.Command, change func([]Order) []Order) (Reply, error) {
	who := c.Who
	if who == nil && t.now.prompt.chooser == engine.Nobody {
		return Reply{}, errors.New("say whose order it is")
	} else if who == nil {
		who = []engine.ID{t.now.prompt.chooser}
	}
	s, notes := t.frame.Seating, []string{}
	s.Orders = map[engine.ID][]Order{}
	maps.Copy(s.Orders, t.frame.Seating.Orders)
	for _, id := range who {
		if s.Orders[id] = change(t.now.ordersOf(id)); len(s.Orders[id]) == 0 {
			delete(s.Orders, id)
		}
		var texts []string
		for _, o := range s.Orders[id] {
			texts = append(texts, t.now.orderText(o))
		}
		notes = append(notes, fmt.Sprintf("%s's standing orders: %s.", a.Name(id), cmp.Or(strings.Join(texts, "; "), "none")))
	}
	return t.reseat(s, "%s", strings.Join(notes, " "))
}

// giveOrder puts an order with a limit before those with none, and the latest first among either. It replaces any for the same move,
// and one with no limit replaces any other such for the same question.
func giveOrder(t *Table, a *voice.Args, c *voice.Command) (Reply, error) {
	if (c.Field == "") != (c.Number == nil) {
		return Reply{}, errors.New("a limit needs both `above` or `below` and a number of HP")
	}
	order := Order{c.Choice, c.Field, *cmp.Or(c.Number, new(0))}
	return t.reorder(a, c, func(orders []Order) []Order {
		orders = slices.DeleteFunc(orders, func(o Order) bool {
			return o.Verb == order.Verb || o.When+order.When == "" && t.now.habit(o.Verb).Topic == t.now.habit(order.Verb).Topic
		})
		orders = slices.Insert(orders, 0, order)
		slices.SortStableFunc(orders, func(a, b Order) int { return engine.Bit(a.When == "") - engine.Bit(b.When == "") })
		return orders
	})
}

func forgetOrder(t *Table, a *voice.Args, c *voice.Command) (Reply, error) {
	return t.reorder(a, c, func(orders []Order) []Order {
		return slices.DeleteFunc(orders, func(o Order) bool { return c.Choice == "" || o.Verb == c.Choice })
	})
}

package limiter

import (
	"fmt"
	"strings"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Voice words this exchange.
type Voice struct {
	voice.Layer
	g     *Game
	ahead *voice.Foresight
}

func newVoice(l voice.Layer) voice.Voice {
	return Voice{l, l.Core.Exchange.(*Game), &voice.Foresight{}}
}

// Question implements voice.Voice.
func (v Voice) Question(ask engine.Ask) voice.Question {
	q, who := voice.Question{Owner: ask.Who}, v.Name(ask.Who)
	switch ask.Topic {
	case engine.AskAction:
		q.Title, q.Why = "What does "+who+" do?", v.hindrances(v.g.Fighters[ask.Who])
	case AskStandoff:
		q.Title = "A round has passed with nothing done. End the fight as a draw?"
	case AskHunt:
		q.Title = fmt.Sprintf("Does %s hunt %s?", who, v.Name(ask.Whom))
		if v.g.Fighters[ask.Who].Side == sheet.Party {
			q.Why = []string{"trying costs " + who + "'s next turn"}
		}
	case AskAttack, AskShot, AskUnopposed, AskFlee:
		return v.exchange(ask)
	case AskOutwit, AskForce, AskStunt:
		f := v.g.Fighters[ask.Who]
		q.Title = who + " tries a stunt " + v.purpose(aimOf(ask))
		q.Why, q.Bonuses = v.reasons(f, sheet.DEX, sheet.Saving), [2]string{v.bonus(f, sheet.DEX, sheet.Saving), "DC"}
	default:
		return v.Next.Question(ask)
	}
	return q
}

// Habits implements voice.Voice.
func (v Voice) Habits() []voice.Habit {
	return append([]voice.Habit{
		{Verb: "attack", Label: "attack the same foe", Topic: engine.AskAction}, {Verb: "shoot", Label: "shoot the same foe", Topic: engine.AskAction},
	}, v.Next.Habits()...)
}

// aimOf is the stunt that a question is about.
func aimOf(ask engine.Ask) engine.Move {
	return engine.Move{Verb: Outwit + engine.Verb(ask.Topic-AskOutwit), Target: ask.Whom, Item: ask.Item}
}

func (v Voice) purpose(stunt engine.Move) string {
	switch target := v.Name(stunt.Target); stunt.Verb {
	case Outwit:
		return "for advantage on " + target
	case Force:
		return "to leave " + target + " " + v.stuntKey(stunt)
	default:
		return "on " + target + ": " + v.stuntKey(stunt)
	}
}

func (v Voice) stuntKey(stunt engine.Move) string {
	switch stunt.Verb {
	case Outwit:
		return "advantage"
	case Force:
		return v.g.Book.Conditions[stunt.Item].Key
	}
	return v.g.Book.Stunts[stunt.Item].Key
}

// exchange words a roll of an attack against a defence. In a flight the one who asks is the defender.
func (v Voice) exchange(ask engine.Ask) voice.Question {
	attacker, defender, weapon := v.g.Fighters[ask.Who], v.g.Fighters[ask.Whom], ask.Item
	if ask.Topic == AskFlee {
		attacker, defender, weapon = defender, attacker, defender.MeleeWeapon()
	}
	w := attacker.Weapon(weapon)
	q := voice.Question{
		Owner: ask.Who, Why: append(v.reasons(attacker, AttackAbility(w), sheet.Attacking), v.reasons(defender, sheet.DEX, sheet.Defense)...),
		Bonuses: [2]string{v.bonus(attacker, AttackAbility(w), sheet.Attacking), v.bonus(defender, sheet.DEX, sheet.Defense)},
	}
	if v.g.AttackHand(attacker, defender, weapon).Bonus != attacker.Bonus(AttackAbility(w)) {
		q.Bonuses[0] = voice.Ability(AttackAbility(w)) + " and modifiers"
	}
	if v.g.DefenceHand(defender, ask.Topic == AskShot).Bonus != defender.Bonus(sheet.DEX) {
		q.Bonuses[1] = voice.Ability(sheet.DEX) + " and modifiers"
	}
	if w != nil && w.Plus != 0 && !v.g.Disarmed(attacker) {
		q.Why = append(q.Why, v.Plus(attacker.ID, w))
	}
	if v.g.HasAdvantage(attacker, defender) {
		q.Why = append(q.Why, v.Name(attacker.ID)+" has advantage from a stunt")
	}
	for i := range (defender.Conditions & v.g.Lore.Trait[sheet.Exposed]).All {
		q.Why = append(q.Why, v.Bears(defender.ID, "", engine.Only(i)))
	}
	for _, f := range []*Fighter{attacker, defender} {
		if f.Eyes() < 1 || f.Eyes() < 2 && f == attacker && w != nil && w.Range != sheet.Melee {
			q.Why = append(q.Why, v.Name(f.ID)+" has "+[...]string{"no eyes", "one eye"}[f.Eyes()])
		}
		if v.g.Disarmed(f) && (f == attacker || ask.Topic != AskShot) {
			q.Why = append(q.Why, v.Name(f.ID)+" has no weapon die")
		}
	}
	switch who, whom := v.Name(ask.Who), v.Name(ask.Whom); ask.Topic {
	case AskAttack:
		q.Title = who + " attacks " + whom + with(w)
	case AskShot:
		q.Title = who + " shoots " + whom + with(w)
	case AskUnopposed:
		q.Title, q.Bonuses[1] = who+" strikes the defenceless "+whom+with(w), "no defence"
	default:
		q.Title, q.Bonuses = who+" flees from "+whom, [2]string{q.Bonuses[1], q.Bonuses[0]}
		if v.g.Busy() {
			q.Title += " to hunt " + v.Name(v.g.Turn.Who)
		}
	}
	return q
}

func with(w *sheet.Weapon) string {
	if w == nil {
		return " unarmed"
	}
	return " with " + w.Name
}

// reasons says what changes a hand. An ability and modifiers are one term of the sum, so where there are both it parts them.
func (v Voice) reasons(f *Fighter, ability sheet.Ability, kind sheet.RollKind) []string {
	why := append(v.Reasons(f.ID, kind), v.Boosted(f.ID, v.g.Boost.On(kind))...)
	if bonus := v.g.Modifier(&f.Body, kind).Bonus; bonus != 0 && f.Bonus(ability) != 0 && v.Known(f.ID) {
		why = append(why, fmt.Sprintf("%s: %s %+d, modifiers %+d", v.Name(f.ID), voice.Ability(ability), f.Bonus(ability), bonus))
	}
	return why
}

// bonus names the flat part of a hand.
func (v Voice) bonus(f *Fighter, ability sheet.Ability, kind sheet.RollKind) string {
	if v.g.Modifier(&f.Body, kind).Bonus != 0 {
		return voice.Ability(ability) + " and modifiers"
	}
	return voice.Ability(ability)
}

// hindrances explains what is missing from an archer's options, and a DC that the GM has called.
func (v Voice) hindrances(f *Fighter) (why []string) {
	if reason := v.holdsFire(f); reason != "" {
		why = append(why, reason)
	}
	if v.g.CalledDC != 0 {
		why = append(why, fmt.Sprintf("the next stunt is at DC %d", v.g.CalledDC))
	}
	return why
}

// holdsFire says why someone with a ranged weapon can shoot nobody.
func (v Voice) holdsFire(f *Fighter) string {
	var empty []string
	loaded := false
	for i, w := range f.Sheet.Weapons {
		if w.Range != sheet.Melee && f.Loaded(i) {
			loaded = true
		} else if w.Range != sheet.Melee {
			empty = append(empty, w.Name)
		}
	}
	switch {
	case !loaded && len(empty) > 0:
		return "no ammunition for the " + strings.Join(empty, " or the ")
	case !loaded || v.g.Unplaced || v.g.MayShoot(f):
		return ""
	case v.g.closeIn(f):
		return "no shooting in close combat"
	}
	return "no time to shoot, as round 1 is over and an opponent is not engaged"
}

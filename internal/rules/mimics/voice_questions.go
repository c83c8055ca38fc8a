package mimics

import (
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/sheet"
	"fray/internal/voice"
)

// Question implements voice.Voice.
func (v Voice) Question(ask engine.Ask) voice.Question {
	q, who, whom := voice.Question{Owner: ask.Who}, v.Name(ask.Who), v.Name(ask.Whom)
	switch ask.Topic {
	case engine.AskAction:
		q.Title, q.Why = "What does "+who+" do?", v.goSoFar(v.g.Fighters[ask.Who])
	case AskLaceration:
		q.Title, q.Reflex = who+" has a Laceration: one action fewer, or d3 damage?", true
	case AskAttack, AskDefence:
		return v.attack(ask)
	case AskDamage, AskTakeIt:
		return v.damage(ask)
	case AskMiss:
		what := [...]string{Attacking: " missed", Parrying: "'s parry missed", ShootingBack: "'s return shot missed"}[v.g.Clash.Kind]
		q.Title, q.Why = fmt.Sprintf("%s%s. What does %s do?", whom, what, who), v.dodgeBar(v.g.Fighters[ask.Who])
		q.Reflex = true
	case AskShootBack:
		q.Title, q.Reflex = fmt.Sprintf("Does %s shoot back at %s?", who, whom), true
	default:
		if q = v.Next.Question(ask); q.Results[engine.Pass] != "" && !v.inParty(ask.Who) {
			q.Owner = v.playerFor(ask) // the players roll every d20 (M2)
		}
	}
	return q
}

// Habits implements voice.Voice.
func (v Voice) Habits() []voice.Habit {
	return append([]voice.Habit{
		{Verb: "parry", Label: "parry", Topic: AskMiss}, {Verb: "take", Label: "Take It", Topic: AskMiss}, {Verb: "dodge", Label: "dodge", Topic: AskMiss},
		{Verb: "shoot", Label: "shoot back", Topic: AskShootBack}, {Verb: "hold", Label: "hold fire", Topic: AskShootBack},
		{Verb: "wince", Label: "lose an action to a Laceration", Topic: AskLaceration}, {Verb: "bleed", Label: "take a Laceration's d3", Topic: AskLaceration},
		{Verb: "attack", Label: "attack the same foe", Topic: engine.AskAction},
	}, v.Next.Habits()...)
}

// playerFor picks who rolls a foe's save: the PC who caused it, else the one that it faces, else the first.
func (v Voice) playerFor(ask engine.Ask) engine.ID {
	for _, id := range slices.Concat([]engine.ID{ask.Whom, v.g.Bodies[ask.Who].Facing}, v.g.Standing[sheet.Party]) {
		if v.inParty(id) && v.g.Bodies[id].In() {
			return id
		}
	}
	return ask.Who
}

func (v Voice) goSoFar(f *Fighter) []string {
	var why reasons
	t := &v.g.Go
	why.add(len(v.g.Swings) > 0, "%s left", voice.Count(len(v.g.Swings), "attack"))
	why.add(t.Actions == 1, "1 action left")
	why.add(t.Actions > 0 && !v.g.CanMove(&f.Body), "unable to move")
	return why
}

func (v Voice) attack(ask engine.Ask) voice.Question {
	x, w := &v.g.Clash, Weapon(ask.Item)
	by, at := v.g.Fighters[x.By], v.g.Fighters[x.At]
	q := voice.Question{Owner: ask.Who, Gear: "Armor", Why: v.attackReasons(by, at, w, x.Stunt)}
	severe := voice.When(!critical.Is("none", v.g.Options), "critical ")
	if ask.Topic == AskDefence {
		q.Title = fmt.Sprintf("%s defends against %s's %s", v.Name(at.ID), v.Name(by.ID),
			[...]string{Attacking: v.weapon(by.ID, w), Parrying: "parry", ShootingBack: "return shot"}[x.Kind])
		q.Results = [4]string{"a natural 1: a " + severe + "hit", "a hit", "a miss", "a natural 20: a miss"}
		return q
	}
	q.Title = fmt.Sprintf("%s %s %s with %s", v.Name(by.ID),
		[...]string{Attacking: "attacks", Parrying: "parries", ShootingBack: "shoots back at"}[x.Kind], v.Name(at.ID), v.weapon(by.ID, w))
	q.Results = [4]string{"a natural 1: a miss", "a miss", "a hit", "a natural 20: a " + severe + "hit"}
	if damage := &by.armory[w].damage; !damage.Explodes() { // otherwise there is no telling how many dice it takes
		q.Then = slices.Repeat(damage.DiceAfter(nil), 1+engine.Bit(at.Has(v.g.exposed)))
	}
	return q
}

// attackReasons names all that changes an attack's d20, without giving away a foe's numbers.
func (v Voice) attackReasons(by, at *Fighter, w Weapon, stunt Stunt) []string {
	why := reasons(slices.Concat(v.Reasons(by.ID, sheet.Attacking), v.Reasons(at.ID, sheet.Defense), v.Boosted(by.ID, v.g.Boost.Attack), v.Boosted(at.ID, v.g.Boost.Defense)))
	attacker, target, defends := v.Name(by.ID), v.Name(at.ID), Defends(by, at)
	if stunt != NoStunt {
		why = append(why, "a stunt: "+v.stunt(stunt).Key)
	}
	why.add(by.Weapon(w).Plus != 0, "%s", v.Plus(by.ID, by.Weapon(w)))
	why.add(by.Eyes() == 1 && by.Weapon(w).Range != sheet.Melee, "%s has one eye", attacker)
	why.add(by.Eyes() < 1, "%s has no eyes", attacker)
	why.add(at.Eyes() < 1, "%s has no eyes", target)
	why.add(v.g.armorOnRoll == 1 && v.g.ArmorAgainst(&at.Body, by.ID) != at.Armor, "%s's Armor is pierced", target)
	why.add(defends && by.Sheet.Accurate, "%s is accurate", attacker)
	why.add(defends && by.Sheet.DefensePenalty != 0, "%s's defence penalty", attacker)
	why.add(defends && v.g.Shift(by, at, w) > 0, "%s is weakened", attacker)
	why.add(!defends && v.g.Shift(by, at, w) > 0, "%s is slowed", target)
	return why
}

func (v Voice) damage(ask engine.Ask) voice.Question {
	by, w := v.g.Fighters[ask.Who], Weapon(ask.Item)
	var why reasons
	why.add(by.Paired(w), "stepped down for two weapons")
	why.add(ask.Topic == AskTakeIt, "Take It")
	for i := range (v.g.Bodies[ask.Whom].Conditions & v.g.Lore.Trait[sheet.Exposed]).All {
		why.add(true, "%s is %s", v.Name(ask.Whom), v.condition(int16(i)).Key)
	}
	return voice.Question{
		Title: fmt.Sprintf("Damage of %s's %s to %s", v.Name(by.ID), v.weapon(by.ID, w), v.Name(ask.Whom)), Why: why, Owner: by.ID, Damage: true,
		Leads: ask.Topic == AskTakeIt && by.ID == v.g.Clash.By && v.g.InMelee(),
	}
}

func (v Voice) dodgeBar(f *Fighter) []string {
	var why string
	switch v.g.DodgeBar(f) {
	case MayDodge:
		return nil
	case AfterParry:
		why = "it was a parry"
	case Forbidden:
		why = "the GM bars it"
	case Immobile:
		why = "unable to move"
	case Floored:
		why = v.condition(int16((f.Conditions & v.g.Lore.Trait[sheet.NoDodge]).Last())).Key
	case Cornered:
		why = "cornered"
	case Surrounded:
		why = fmt.Sprintf("surrounded by %d", f.FacedBy)
	case OutOfDodges:
		why = "none left this round"
	}
	return []string{"no Dodge: " + why}
}

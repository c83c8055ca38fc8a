package describe

import (
	"fmt"
	"slices"

	"fray/internal/engine"
	"fray/internal/mimics"
	"fray/internal/sheet"
	"fray/internal/shim"
	"fray/internal/voice"
)

// Question implements voice.Voice.
func (v Voice) Question(ask engine.Ask) voice.Question {
	q, who, whom := voice.Question{Owner: ask.Who}, v.Name(ask.Who), v.Name(ask.Whom)
	switch ask.Topic {
	case mimics.AskChit:
		q.Title, q.Bag = "Whose chit is drawn?", true
	case mimics.AskSurprise:
		q.Title, q.Why = "Who takes the next surprise turn?", []string{v.Names(v.g.Bag) + " are still to act"}
	case mimics.AskAction:
		q.Title, q.Why = "What does "+who+" do?", v.turnSoFar(v.g.Fighters[ask.Who])
	case mimics.AskLaceration:
		q.Title = who + " has a Laceration: one action fewer, or d3 damage?"
	case mimics.AskBleed:
		q.Title = who + "'s Laceration"
	case mimics.AskAttack, mimics.AskDefence:
		return v.attack(ask)
	case mimics.AskDamage, mimics.AskTakeIt:
		return v.damage(ask)
	case mimics.AskMiss:
		what := [...]string{mimics.Attacking: " missed", mimics.Parrying: "'s parry missed", mimics.ShootingBack: "'s return shot missed"}[v.g.Exchange.Kind]
		q.Title, q.Why = fmt.Sprintf("%s%s. What does %s do?", whom, what, who), v.dodgeBar(v.g.Fighters[ask.Who])
	case mimics.AskShootBack:
		q.Title = fmt.Sprintf("Does %s shoot back at %s?", who, whom)
	case mimics.AskWound:
		wound := mimics.WoundOf(ask, 0)
		q.Title = fmt.Sprintf("%s %s wound for %s", voice.Severity(wound.Major), v.g.Book.Tables[wound.Table].Type, whom)
	case mimics.AskCalled:
		q.Title = "Which Minor Wound does " + whom + " take?"
	case engine.AskBranch:
		if q = v.Common.Question(ask); v.g.Resolving.Do == sheet.DoChoose {
			q.Title = fmt.Sprintf("Which does %s pick for %s?", who, whom)
		}
	case mimics.AskPin:
		q.Title = "Does the weapon stay in " + whom + "?"
	case mimics.AskCleave:
		q.Title = "Whom does " + who + "'s blow cleave into?"
	case mimics.AskBehind:
		q.Title = "Who is behind " + whom + ", to take half the damage?"
	case mimics.AskItem:
		q.Title = fmt.Sprintf("Which of %s's things %s", who, [...]string{"is destroyed", "burns"}[ask.Item])
	case mimics.AskHitDie, mimics.AskRestHP, mimics.AskRestPoints, mimics.AskMend, mimics.AskRestStress:
		q.Title = v.resting(ask)
	default:
		return v.save(ask)
	}
	return q
}

// save words a save, and leaves anything else to Common. A player rolls for a foe (M2).
func (v Voice) save(ask engine.Ask) (q voice.Question) {
	despite := func(what, passed, failed string) {
		q = v.Saving(ask, "saves to "+what)
		q.Why = append(q.Why, v.condition(ask.Item).Key)
		q.Results = [4]string{failed, failed, passed, passed}
	}
	switch ask.Topic {
	case mimics.AskMoveSave:
		despite("move", "passed", "failed, and stays put")
	case mimics.AskActSave:
		despite("attack", "passed", "failed, so no attack is made")
	case mimics.AskGuardSave:
		despite("defend", "passed", "failed")
	case mimics.AskDeathSave:
		q = v.Saving(ask, "saves against death")
		q.Why = append(q.Why, "the same Major Wound again")
	default:
		q = v.Common.Question(ask)
	}
	if q.Results[engine.Pass] != "" && !v.inParty(ask.Who) {
		q.Owner = v.playerFor(ask)
	}
	return q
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

func (v Voice) turnSoFar(f *mimics.Fighter) []string {
	var why reasons
	t := &v.g.Turn
	why.add(len(v.g.Swings) > 0, "%s left", voice.Count(len(v.g.Swings), "attack"))
	why.add(t.Actions == 1, "1 action left")
	why.add(t.Actions > 0 && !v.g.CanMove(f), "unable to move")
	return why
}

func (v Voice) attack(ask engine.Ask) voice.Question {
	x, w := &v.g.Exchange, mimics.Weapon(ask.Item)
	by, at := v.g.Fighters[x.By], v.g.Fighters[x.At]
	q := voice.Question{Owner: ask.Who, Gear: "Armor", Why: v.attackReasons(by, at, w, x.Stunt)}
	critical := when(v.g.Options.Critical != shim.CritNone, "critical ")
	if ask.Topic == mimics.AskDefence {
		q.Title = fmt.Sprintf("%s defends against %s's %s", v.Name(at.ID), v.Name(by.ID),
			[...]string{mimics.Attacking: v.weapon(by.ID, w), mimics.Parrying: "parry", mimics.ShootingBack: "return shot"}[x.Kind])
		q.Results = [4]string{"a natural 1: a " + critical + "hit", "a hit", "a miss", "a natural 20: a miss"}
		return q
	}
	q.Title = fmt.Sprintf("%s %s %s with %s", v.Name(by.ID),
		[...]string{mimics.Attacking: "attacks", mimics.Parrying: "parries", mimics.ShootingBack: "shoots back at"}[x.Kind], v.Name(at.ID), v.weapon(by.ID, w))
	q.Results = [4]string{"a natural 1: a miss", "a miss", "a hit", "a natural 20: a " + critical + "hit"}
	return q
}

// attackReasons names all that changes an attack's d20, without giving away a foe's numbers.
func (v Voice) attackReasons(by, at *mimics.Fighter, w mimics.Weapon, stunt mimics.Stunt) []string {
	why := reasons(slices.Concat(v.Reasons(by.ID, sheet.Attacking), v.Reasons(at.ID, sheet.Defense)))
	for _, f := range []*mimics.Fighter{by, at} {
		for i := range f.Conditions.All {
			if common := slices.Index(why, v.Name(f.ID)+" is "+v.condition(int16(i)).Key); common >= 0 {
				why[common] = v.bears(f.ID, "", engine.Only(i))
			}
		}
	}
	attacker, target, defends := v.Name(by.ID), v.Name(at.ID), mimics.Defends(by, at)
	if stunt != mimics.NoStunt {
		why = append(why, "a stunt: "+v.stunt(stunt).Key)
	}
	why.add(by.Eyes() == 1 && by.Weapon(w).Range != sheet.Melee, "%s has one eye", attacker)
	why.add(by.Eyes() < 1, "%s has no eyes", attacker)
	why.add(at.Eyes() < 1, "%s has no eyes", target)
	why.add(v.g.Options.ArmorRoll == shim.ArmorCounts && v.g.ArmorAgainst(at, by.ID) != at.Armor, "%s's Armor is pierced", target)
	why.add(defends && by.Sheet.Accurate, "%s is accurate", attacker)
	why.add(defends && by.Sheet.DefensePenalty != 0, "%s's defence penalty", attacker)
	why.add(defends && v.g.Shift(by, at, w) > 0, "%s is weakened", attacker)
	why.add(!defends && v.g.Shift(by, at, w) > 0, "%s is slowed", target)
	return why
}

func (v Voice) damage(ask engine.Ask) voice.Question {
	by, w := v.g.Fighters[ask.Who], mimics.Weapon(ask.Item)
	var why reasons
	why.add(by.Paired(w), "stepped down for two weapons")
	why.add(ask.Topic == mimics.AskTakeIt, "Take It")
	for i := range (v.g.Bodies[ask.Whom].Conditions & v.g.Lore.Trait[sheet.Exposed]).All {
		why.add(true, "%s is %s", v.Name(ask.Whom), v.condition(int16(i)).Key)
	}
	return voice.Question{Title: fmt.Sprintf("Damage of %s's %s to %s", v.Name(by.ID), v.weapon(by.ID, w), v.Name(ask.Whom)), Why: why, Owner: by.ID}
}

func (v Voice) dodgeBar(f *mimics.Fighter) []string {
	var why string
	switch v.g.DodgeBar(f) {
	case mimics.MayDodge:
		return nil
	case mimics.AfterParry:
		why = "it was a parry"
	case mimics.Forbidden:
		why = "the GM bars it"
	case mimics.Immobile:
		why = "unable to move"
	case mimics.Floored:
		why = v.condition(int16((f.Conditions & v.g.Lore.Trait[sheet.NoDodge]).Last())).Key
	case mimics.Cornered:
		why = "cornered"
	case mimics.Surrounded:
		why = fmt.Sprintf("surrounded by %d", f.FacedBy)
	case mimics.OutOfDodges:
		why = "none left this round"
	}
	return []string{"no Dodge: " + why}
}

func (v Voice) resting(ask engine.Ask) string {
	who := v.Name(ask.Who)
	switch ask.Topic {
	case mimics.AskHitDie:
		return "Does " + who + " spend a Hit Die?"
	case mimics.AskRestHP:
		return "HP that " + who + " heals"
	case mimics.AskRestPoints:
		return "Ability damage that " + who + " heals"
	case mimics.AskMend:
		return fmt.Sprintf("Which point does %s heal? (%d to place)", who, ask.Item)
	}
	return "Stress that " + who + " sheds"
}

// Entry implements voice.Voice.
func (v Voice) Entry(ask engine.Ask, entry int) string {
	switch ask.Topic {
	case mimics.AskChit:
		return v.Name(v.g.Bag[entry])
	case mimics.AskWound, mimics.AskCalled:
		return mimics.WoundOf(ask, entry).In(v.g.Book).Name
	case mimics.AskItem:
		f := v.g.Fighters[ask.Who]
		if places := f.Belongings(nil, ask.Item == 1); entry < len(places) {
			return f.Sheet.Items[places[entry]].Name
		}
		return "nothing"
	}
	return v.Common.Entry(ask, entry)
}

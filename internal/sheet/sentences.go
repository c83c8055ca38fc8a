package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// What effects, tags, powers and triggers do, in plain words, for the handout, the cards and the forms.
// A Phrase can stand inside a sentence, and a Sentence stands alone. Both accept a value that is only half filled in.

// Phrase says what an effect does to whoever it falls on.
func (e *Effect) Phrase() string {
	switch e.Do {
	case DoNote:
		return strings.TrimSuffix(e.Text, ".")
	case DoDamage:
		return joined(" ", e.Dice.String(), e.Type, "damage")
	case DoHeal:
		return "heals " + e.Dice.String()
	case DoGive:
		return e.Condition
	case DoCure:
		return "no longer " + e.Condition
	case DoTag:
		return cmp.Or(e.Tag, &Tag{}).named()
	case DoSave:
		return joined(", and on a pass ", abilityName(e.Ability)+" save or "+Within(e.Then), when(len(e.Else) > 0, Within(e.Else)))
	case DoRandom:
		return fmt.Sprintf("by d%d, %s", len(e.Branches), branchPhrase(e.Branches))
	case DoChoose:
		return "whoever causes it picks " + branchPhrase(e.Branches)
	case DoTempHP:
		return e.Dice.String() + " temporary HP"
	case DoSummon:
		return "summons " + creaturesPhrase(e.Creatures)
	case DoSpend:
		return fmt.Sprintf("spends %s %s", cmp.Or(e.Amount, Fixed(1)), e.Resource)
	case DoRegain:
		return fmt.Sprintf("regains %s %s", cmp.Or(e.Amount, Fixed(1)), e.Resource)
	case DoLose:
		losses := make([]string, len(e.Abilities))
		for i, a := range e.Abilities {
			losses[i] = e.loss(abilityName(a))
		}
		return strings.Join(losses, ", ")
	case DoStress:
		return "+" + e.Dice.String() + " Stress"
	case DoSunder:
		return e.loss("Armor") + ", and the shield breaks"
	case DoEtch:
		return e.loss("Armor") + ", which may go below 0"
	case DoSlice:
		return e.loss("maximum HP")
	case DoPierce:
		return fmt.Sprintf("Armor counts %s less against this attacker", e.Amount)
	case DoMaim:
		return "one " + e.Part.String() + " is gone"
	case DoShatter:
		return "one " + e.Part.String() + " is unusable"
	case DoPin:
		return fmt.Sprintf("the weapon may be left in a limb, and costs %s CON to pull out", e.Amount)
	case DoMelt:
		return e.Dice.String() + " items are destroyed"
	case DoIfMetal:
		return "in metal armor " + Within(e.Then) + ", otherwise " + Within(e.Else)
	}
	return fixedPhrases[e.Do]
}

var fixedPhrases = map[EffectKind]string{
	DoKnockOut: "unconscious", DoKill: "dead", DoExtraTurn: "an extra turn", DoDisarm: "disarmed",
	DoSkewer: "whoever is behind takes half the blow", DoCleave: "half the blow goes on to an adjacent opponent",
	DoBurn: "one flammable item burns", DoPush: "the two no longer face each other",
	DoCalled: "a Minor Wound of the attacker's choice",
}

// loss brackets a sum, since the minus sign is for all of it.
func (e *Effect) loss(of string) string {
	if amount := e.Amount.String(); strings.ContainsAny(amount, "+-") {
		return "−(" + amount + ") " + of
	}
	return "−" + e.Amount.String() + " " + of
}

// Sentence is Phrase, to stand alone.
func (e *Effect) Sentence() string { return Sentence(e.Phrase()) }

// Phrases has the Phrase of each effect.
func Phrases(effects []Effect) []string {
	phrases := make([]string, len(effects))
	for i := range effects {
		phrases[i] = effects[i].Phrase()
	}
	return phrases
}

// Within makes one phrase of effects that are part of something else.
func Within(effects []Effect) string {
	switch phrases := Phrases(effects); len(phrases) {
	case 0:
		return "nothing"
	case 1:
		return phrases[0]
	default:
		return "(" + strings.Join(phrases, "; ") + ")"
	}
}

func branchPhrase(branches []Branch) string {
	phrases := make([]string, len(branches))
	for i, b := range branches {
		phrases[i] = b.Name + ": " + Within(b.Effects)
	}
	return strings.Join(phrases, ", or ")
}

func creaturesPhrase(creatures []Combatant) string {
	phrases := make([]string, len(creatures))
	for i, c := range creatures {
		phrases[i] = when(c.Count.Dice != nil || c.Count.N > 1, c.Count.String()+" × ") + c.Name
	}
	return cmp.Or(strings.Join(phrases, " and "), "nobody")
}

// Phrase says what a tag does and when it ends.
func (t Tag) Phrase() string {
	var parts []string
	if all := t.Attack; all != (Modifier{}) && all == t.Defense && all == t.Saves {
		parts = append(parts, all.String()+" on attacks, defence and saves")
	} else {
		parts = t.Phrases()
	}
	return strings.Join(append(parts, [...]string{
		UntilCleared: "until cleared",
		AfterRounds:  "for " + counted(t.For, "round"),
		AfterTurns:   "for " + counted(t.For, "turn"),
		UntilSave:    "until a " + abilityName(t.Save) + " save",
		UntilRest:    "until a rest",
	}[t.Ends]), ", ")
}

func (t Tag) named() string { return t.Name + " (" + t.Phrase() + ")" }

// Phrases has one for each kind of roll that is modified.
func (m *Modifiers) Phrases() (phrases []string) {
	for kind, rolls := range [RollKinds]string{"attacks", "defence", "saves"} {
		if on := m.On(RollKind(kind)); on != (Modifier{}) {
			phrases = append(phrases, on.String()+" on "+rolls)
		}
	}
	return phrases
}

// Phrase says what a power does to a target, and ends with its Text.
func (p *Power) Phrase() string { return joined(", ", p.mechanics(), p.Text) }

func (p *Power) mechanics() string {
	parts := []string{
		when(!p.Damage.IsZero(), p.Damage.String()+" "+cmp.Or(p.Type, "damage")), when(!p.Heal.IsZero(), "heals "+p.Heal.String()), p.Condition,
	}
	if p.Tag != nil {
		parts = append(parts, p.Tag.named())
	}
	parts = append(parts, strings.Join(Phrases(p.Effects), "; "))
	if p.Save != nil {
		parts = append(parts, abilityName(*p.Save)+" save for "+cmp.Or(when(p.Half, "half"), "none"))
	}
	return joined(", ", parts...)
}

// Sentence says all that the rules do with one of a combatant's own powers.
func (p *Power) Sentence() string { return HeldPower{p, -1}.Sentence() }

// Sentence says all that the rules do with a power: to how many, at what cost and how often. It leaves out the power's Text.
func (p HeldPower) Sentence() string {
	does := cmp.Or(p.mechanics(), "for the GM to judge")
	if p.Targets.Dice != nil || p.Targets.N > 1 {
		does = "up to " + counted(p.Targets, "target") + ": " + does
	}
	limit := usesPhrase(p.Uses, p.Period())
	switch {
	case p.SpendsItem() && (p.Uses == nil || *p.Uses == 1):
		limit = "it uses up the item"
	case p.SpendsItem():
		limit = "the item is gone after " + counted(Fixed(*p.Uses), "use")
	case p.Recharge > 0:
		limit = fmt.Sprintf("%s, and it recharges on a d6 of %d%s", cmp.Or(limit, "once"), p.Recharge, when(p.Recharge < 6, " or more"))
	}
	return joined(" ", Sentence(does), when(p.Magic, "It takes magic dice."), Sentence(limit))
}

// Sentence says what the rules do with a mishap or a doom. It leaves out its name and Text.
func (m *Mishap) Sentence() string {
	return Sentence(cmp.Or(strings.Join(Phrases(m.Effects), "; "), "for the GM to judge"))
}

// Sentence says all that the rules do with a trigger, to its owner as "you". It leaves out the trigger's name and Text.
// The book tells which of the words that it tests are conditions.
func (t *Trigger) Sentence(book *Book) string {
	var tests []string
	for _, test := range t.If {
		tests = append(tests, test.Phrase(book))
	}
	lead := joined(", if ", momentPhrases[t.When], strings.Join(tests, " and "))
	var side string
	if t.Side != nil {
		side = "only for the " + t.Side.String()
	}
	return joined(" ", Sentence(lead+": "+cmp.Or(t.deeds(), "a reminder, for the GM to judge")),
		Sentence(usesPhrase(t.Uses, t.Per)), when(t.Ask, "You may decline."), Sentence(side))
}

// deeds lists what a trigger does, in the order in which it happens.
func (t *Trigger) deeds() string {
	var own, each []string
	for i := range t.Effects {
		if e := &t.Effects[i]; e.IsOwn() {
			own = append(own, e.befalling(ToSelf))
		} else {
			each = append(each, e.befalling(t.To))
		}
	}
	return joined("; ", slices.Concat([]string{t.Modify.phrase(t.When)}, own, each)...)
}

// befalling is Phrase with a subject.
func (e *Effect) befalling(to Recipient) string {
	who := [...]string{ToSelf: "you", ToOther: "the other", ToAllies: "each ally", ToOpponents: "each opponent"}[to]
	does := func(verb, what string) string { return who + " " + verb + when(to != ToSelf, "s") + " " + what }
	switch phrase := e.Phrase(); e.Do {
	case DoHeal, DoSummon, DoSpend, DoRegain: // their phrases start with a verb
		verb, what, _ := strings.Cut(phrase, "s ")
		return does(verb, what)
	case DoDamage:
		return does("take", phrase)
	case DoTempHP, DoExtraTurn, DoLose, DoStress, DoEtch, DoSlice, DoSunder:
		return does("get", phrase)
	case DoGive, DoKnockOut:
		return does("become", phrase)
	case DoSave:
		return does("make", "a"+when(e.Ability == INT, "n")+" "+strings.Replace(phrase, " save or ", " save, or else: ", 1))
	default:
		return "for " + who + ": " + phrase
	}
}

func (c Change) phrase(at Moment) string {
	if c.IsZero() {
		return ""
	}
	by := joined(" and ", strings.Replace(Change{By: c.By}.String(), "-", "−", 1), when(c.Edge&Advantage != 0, "advantage"), when(c.Edge&Disadvantage != 0, "disadvantage"))
	switch at {
	case AtAttacking:
		return by + " on your attack"
	case AtDefending:
		return by + " on your defence"
	}
	return by + " damage"
}

var momentPhrases = [Moments]string{
	AtFightStart: "as the fight starts", AtRoundStart: "as each round starts", AtTurnStart: "as your turn starts", AtTurnEnd: "as your turn ends",
	AtDamaging: "when you deal damage", AtDamaged: "when you take damage", AtFells: "when you put someone out", AtFalls: "when you go out",
	AtAttacking: "when you attack", AtDefending: "when you are attacked", AtHit: "after you hit", AtStruck: "after you are hit", AtMiss: "after you miss",
	AtDodge: "when you Dodge", AtTakeIt: "when you Take It", AtParry: "when you parry", AtWounded: "after you take a wound",
}

// Phrase says what must hold, in words that can follow "if".
func (t Test) Phrase(book *Book) string {
	not := when(t.Not, "not ")
	is, has := "you are "+not, "you have "
	if t.Other {
		is, has = "the other is "+not, "the other has "
	}
	switch {
	case t.Kind == IfChance && t.Not:
		return fmt.Sprintf("a d%d shows more than %d", t.Of, t.N)
	case t.Kind == IfChance:
		return fmt.Sprintf("a d%d shows %d%s", t.Of, t.N, when(t.N > 1, " or less"))
	case t.Kind == IfBloodied:
		return is + "at half HP or less"
	case t.Kind == IfDistracted:
		return is + "engaged with someone else"
	case t.Kind == IfMelee, t.Kind == IfRanged:
		return "it is " + not + "a " + TestWords[t.Kind] + " attack"
	case t.Kind == IfCritical:
		return "it is " + not + "a critical hit"
	case t.Kind == IfFirstRound:
		return "it is " + not + "the first round"
	case t.N > 0:
		return fmt.Sprintf("%s%s %d %s", has, cmp.Or(when(t.Not, "less than"), "at least"), t.N, t.Word)
	case book.ConditionOf(t.Word) >= 0:
		return is + t.Word
	case slices.Contains(UsualTypes, t.Word), book.TableOf(t.Word) >= 0:
		return "the damage is " + not + t.Word
	case len(book.Tables) > 0: // every damage type has a table, so this is a resource
		return has + cmp.Or(when(t.Not, "no "), "some ") + t.Word
	}
	return t.Word + " " + cmp.Or(when(t.Not, "doesn't apply"), "applies") + when(t.Other, " to the other")
}

// UsualTypes are the damage types that need no house rule.
var UsualTypes = []string{"bludgeoning", "piercing", "slashing", "firearm", "acid", "cold", "fire", "lightning", "necrotic", "psychic"}

func usesPhrase(uses *int, per Period) string {
	if uses == nil {
		return ""
	}
	times := cmp.Or(map[int]string{1: "once", 2: "twice"}[*uses], strconv.Itoa(*uses)+" times")
	return times + " " + [...]string{PerRest: "between daily rests", PerTurn: "a turn", PerRound: "a round", PerFight: "a fight", PerEver: "ever"}[per]
}

func abilityName(a Ability) string { return strings.ToUpper(a.String()) }

func counted(n Number, unit string) string {
	return n.String() + " " + unit + when(n != Fixed(1), "s")
}

// Sentence makes a sentence of a phrase. It leaves dice at its start as they are written: d6, not D6.
func Sentence(phrase string) string {
	first, size := utf8.DecodeRuneInString(phrase)
	switch {
	case phrase == "":
		return ""
	case first == 'd' && len(phrase) > 1 && strings.ContainsAny(phrase[1:2], "0123456789%["):
		return phrase + "."
	}
	return string(unicode.ToUpper(first)) + phrase[size:] + "."
}

func when(holds bool, words string) string {
	if holds {
		return words
	}
	return ""
}

func joined(between string, phrases ...string) string {
	return strings.Join(slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" }), between)
}

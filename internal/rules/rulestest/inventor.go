package rulestest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/game"
	"fray/internal/sheet"
)

// An inventor writes encounters at random, from all that a mix declares.
type inventor struct {
	*rand.Rand
	mix game.Mix
	// small keeps to few combatants and few ways for a step to go, so that states come round again.
	small bool
}

// A spot is where some effects are being written.
type spot struct {
	// depth counts the effects and summoned creatures that they are within.
	depth int
	magic bool
	// blow is set where they fall on the other in a blow.
	blow bool
	// limited is set where they can happen only so often. Summons and extra turns are kept to such spots, or fights would be slow.
	limited bool
}

func (v inventor) one(of ...string) string { return of[v.IntN(len(of))] }

// maybe returns a further field, one time in n.
func (v inventor) maybe(n int, field string) string {
	if v.IntN(n) > 0 {
		return ""
	}
	return ", " + field
}

// list writes from 1 to most entries.
func (v inventor) list(most int, entry func(i int) string) string {
	entries := make([]string, 1+v.IntN(most))
	for i := range entries {
		entries[i] = entry(i)
	}
	return "[" + strings.Join(entries, ", ") + "]"
}

func (v inventor) damageType() string {
	return v.one("slashing", "piercing", "fire", "necrotic", "cold")
}

func (v inventor) condition() string { return v.one("cursed", "blessed") }

func (v inventor) dice(at spot) string {
	if at.magic {
		return v.one("d2", `"[dice]"`, `"[sum]"`, `"[dice]d2"`)
	}
	return v.one("1", "2", "d2", "d3")
}

// encounter returns one with its text. The reader refuses some, such as those with tests that can't both hold, so it has several tries.
func (v inventor) encounter() (e *sheet.Encounter, text string, err error) {
	for range 20 {
		text = v.text()
		if e, err = encounter.Parse("random.yaml", []byte(text), nil); err == nil {
			break
		}
	}
	return e, text, err
}

func (v inventor) text() string {
	text := fmt.Sprintf("rules: %s\noptions: {turns: %s, harm: %s, max_rounds: 12}\ndistance: %s\n", v.mix.Game.Name, v.mix.Turns.Name, v.mix.Harm.Name, v.one("0", "0", "1"))
	if v.IntN(3) == 0 && v.mix.Has(game.ReadsField(game.FieldOf[sheet.Encounter]("surprise"))) {
		text += "surprise: " + v.one("party", "foes") + "\n"
	} else if v.IntN(2) == 0 && v.mix.Has(game.ReadsField(game.FieldOf[sheet.Encounter]("opening"))) {
		text += "opening: " + v.one("{by: A0, at: X0}", "{by: X0, at: A0}") + "\n"
	}
	text += "house_rules:\n  triggers: " + v.list(2, func(i int) string {
		return v.trigger(fmt.Sprint("house ", i), spot{}, v.moment(), v.maybe(2, "side: "+v.one("party", "foes")))
	})
	text += "\n  conditions:\n  - {key: cursed, end_save: wis, each_turn: [{do: damage, dice: 1, type: necrotic}], triggers: " + v.triggers(1, spot{}) + "}"
	text += "\n  - {key: blessed, attack: 1, triggers: " + v.triggers(1, spot{}) + "}\n"
	lines := []string{text}
	for _, side := range [][2]string{{"party", "A"}, {"foes", "X"}} {
		lines = append(lines, side[0]+":\n")
		for i := range 1 + v.IntN(2) {
			lines = append(lines, "  - "+v.combatant(fmt.Sprint(side[1], i), spot{})+"\n")
		}
	}
	return strings.Join(lines, "")
}

func (v inventor) combatant(name string, at spot) string {
	hp, score := v.one("6", "9", "d6+4"), "d2"
	if v.small || at.depth > 0 {
		hp = v.one("2", "4", "d2")
	}
	if v.mix.Game.Abilities.Whole(1) == 1 {
		score = "d2+9"
	}
	text := fmt.Sprintf("{name: %s, hp: %s, resources: {ki: 2}, weapons: [{name: arm, damage: d3, type: %s", name, hp, v.damageType())
	text += v.one(", range: far, ammo: 3", v.declared(1, game.FieldOf[sheet.Weapon]("parry"), "parry: true"), "", "") + v.maybe(4, "plus: 1")
	text += v.maybe(2, "triggers: ["+v.trigger("edge", at, v.moment(sheet.AtAttacking, sheet.AtDamaging, sheet.AtHit, sheet.AtMiss, sheet.AtFells), "")+"]") + "}]"
	text += ", triggers: " + v.triggers(4-2*min(at.depth, 1), at) + v.maybe(6, v.one("str", "dex", "cha")+": "+score) + v.maybe(6, "morale: 7") + v.maybe(6, "attacks: 2")
	text += v.maybe(8, "regenerate: {hp: 1, rises: true, stopped_by: [fire]}") + v.declared(6, game.FieldOf[sheet.Combatant]("turns"), "turns: 2")
	text += v.declared(3, game.FieldOf[sheet.Combatant]("armor"), "armor: 2") + v.maybe(6, "tactics: {flee_at: 1}")
	if name != "A0" && name != "X0" {
		text += v.maybe(5, "count: d2")
	}
	if at.depth > 0 {
		return text + "}"
	}
	text += v.maybe(3, fmt.Sprintf("capacity: 4, items: [{name: charm, flammable: true, triggers: %s}, {name: potion, count: 2, flammable: true, powers: [{name: drink, effects: %s}]}]",
		v.triggers(1, at), v.effects(spot{limited: true})))
	switch v.IntN(4) {
	case 0:
		mishap := func(i int) string {
			return fmt.Sprintf("{name: oops %d, effects: %s}", i, v.effects(spot{limited: true}))
		}
		text += fmt.Sprintf(`, magic_dice: %s, mishaps: %s, dooms: %s, powers: [{name: spell, magic: true, targets: "[dice]", effects: %s}]`,
			v.one("1", "2", "3"), v.list(2, mishap), v.list(2, mishap), v.effects(spot{magic: true, limited: true}))
	case 1:
		limit := v.one("recharge: 5", "per: fight", "per: round", "per: turn")
		text += fmt.Sprintf(", powers: [{name: trick, uses: 1, %s, targets: %s, effects: %s%s}]",
			limit, v.one("1", "2", "d2"), v.effects(spot{limited: limit == "per: fight"}), v.maybe(2, "damage: d3, type: fire, save: dex, half: true"))
	}
	return text + "}"
}

// declared is maybe, for a field that the mix may not read.
func (v inventor) declared(n int, field game.Field, text string) string {
	if !v.mix.Has(game.ReadsField(field)) {
		return ""
	}
	return v.maybe(n, text)
}

// moment picks one that the mix has, from among some if any are given.
func (v inventor) moment(among ...sheet.Moment) sheet.Moment {
	for {
		if m := sheet.Moment(v.IntN(sheet.Moments)); v.mix.Has(game.HasMoment(m)) && (among == nil || slices.Contains(among, m)) {
			return m
		}
	}
}

func (v inventor) triggers(most int, at spot) string {
	return v.list(most, func(i int) string { return v.trigger(fmt.Sprint("knack ", i), at, v.moment(), "") })
}

func (v inventor) trigger(name string, at spot, when sheet.Moment, more string) string {
	tests, to := []string{"bloodied", "distracted", "first round", "1 in 2", "ki", "2 ki", "cursed"}, []string{"self", "allies", "opponents"}
	ofBlow := slices.Contains([]sheet.Moment{sheet.AtDamaging, sheet.AtDamaged, sheet.AtHit, sheet.AtStruck, sheet.AtWounded, sheet.AtFalls}, when)
	if when > sheet.AtTurnEnd {
		tests = append(tests, "other bloodied", "other distracted", "other cursed", "melee", "ranged", "fire")
	}
	if when > sheet.AtTurnEnd && when != sheet.AtFells {
		to = append(to, "other", "other")
	}
	if ofBlow {
		tests = append(tests, "critical")
	}
	text := fmt.Sprintf("{name: %s, when: %s%s", name, when, more) + v.maybe(4, "ask: true")
	text += v.maybe(2, "if: "+v.list(2, func(int) string { return v.one("", "", "not ") + v.one(tests...) }))
	limit := v.one("", "", "turn", "round", "fight", "rest", "ever")
	if at.limited = len(limit) > 0 && limit != "turn" && limit != "round" && at.depth == 0; limit != "" {
		text += fmt.Sprintf(", uses: %d, per: %s", 1+v.IntN(2), limit)
	}
	switch when {
	case sheet.AtAttacking, sheet.AtDefending:
		text += ", modify: " + v.one("adv", "dis", "+2", "-d2")
	case sheet.AtDamaging, sheet.AtDamaged:
		text += ", modify: " + v.one("+1", "-1", "+d2", "-d2")
	case sheet.AtFalls:
		to = to[1:]
	}
	whom := v.one(to...)
	at.blow = ofBlow && whom == "other"
	effects := v.effects(at)
	if strings.HasPrefix(effects, "[{do: spend") || strings.HasPrefix(effects, "[{do: summon") { // those fall on nobody
		effects = "[{do: heal, dice: 1}, " + effects[1:]
	}
	return text + ", to: " + whom + ", effects: " + effects + "}"
}

func (v inventor) effects(at spot) string { return v.list(2, func(int) string { return v.effect(at) }) }

func (v inventor) effect(at spot) string {
	do := sheet.EffectKind(v.IntN(int(sheet.EffectKinds)))
	if v.IntN(2) == 0 { // these change the most, and would otherwise be lost among the wounds
		do = []sheet.EffectKind{sheet.DoDamage, sheet.DoGive, sheet.DoSummon, sheet.DoExtraTurn, sheet.DoTempHP, sheet.DoHeal}[v.IntN(6)]
	}
	holdsMore := slices.Contains([]sheet.EffectKind{sheet.DoSave, sheet.DoRandom, sheet.DoChoose, sheet.DoIfMetal, sheet.DoSummon}, do)
	needsBlow := slices.Contains([]sheet.EffectKind{sheet.DoPierce, sheet.DoPin, sheet.DoSkewer, sheet.DoCleave, sheet.DoPush}, do)
	if !v.mix.Has(game.ReadsEffect(do)) || do == sheet.DoCalled || needsBlow && !at.blow || holdsMore && at.depth > 1 || !at.limited && (do == sheet.DoSummon || do == sheet.DoExtraTurn) {
		return v.effect(at)
	}
	within, fields := spot{at.depth + 1, at.magic, at.blow, at.limited}, ""
	switch do {
	case sheet.DoNote:
		fields = "text: hm"
	case sheet.DoDamage:
		fields = "dice: " + v.dice(at) + ", type: " + v.damageType()
	case sheet.DoHeal, sheet.DoTempHP, sheet.DoStress, sheet.DoMelt:
		fields = "dice: " + v.dice(at)
	case sheet.DoGive, sheet.DoCure:
		fields = "condition: " + v.condition()
	case sheet.DoTag:
		fields = fmt.Sprintf("tag: {name: marked, defense: %s, ends: %s, for: %s}", v.one("-1", "adv"), v.one("rounds", "turns"), v.dice(at))
	case sheet.DoSave:
		fields = "ability: con, then: " + v.effects(within) + v.maybe(2, "else: "+v.effects(within))
	case sheet.DoIfMetal:
		fields = "else: " + v.effects(within)
	case sheet.DoRandom, sheet.DoChoose:
		fields = fmt.Sprintf("branches: [{name: this, effects: %s}, {name: that, effects: %s}]", v.effects(within), v.effects(within))
	case sheet.DoSummon:
		fields = "creatures: [" + v.combatant("Imp", spot{depth: at.depth + 1}) + "]"
	case sheet.DoSpend, sheet.DoRegain:
		fields = "resource: ki" + v.maybe(2, "amount: "+v.one("2", "d2"))
	case sheet.DoLose:
		fields = "abilities: [" + v.one("str", "dex, con") + "], amount: " + v.one(v.dice(at), "6")
	case sheet.DoSunder, sheet.DoEtch, sheet.DoSlice, sheet.DoPierce, sheet.DoPin:
		fields = "amount: " + v.dice(at)
	case sheet.DoMaim, sheet.DoShatter:
		fields = "part: " + v.one("arm", "leg")
	}
	return strings.TrimSuffix(fmt.Sprintf("{do: %s, %s", do, fields), ", ") + "}"
}

package encounter

import (
	"fmt"
	"strings"
	"testing"

	"fray/internal/rules"
)

func TestSetIsLikeEditingTheFile(t *testing.T) {
	const file = duel + "  - {name: St. Orm, hp: 8, morale: 7, speed: 2}\n"
	edited := func(old, with string) string { return strings.ReplaceAll(file, old, with) }
	for _, c := range [][3]string{
		{"armor_window", "HIT", "options: {armor_window: hit}\n" + file},
		{"options.max-rounds", "9", "options: {max_rounds: 9}\n" + file},
		{"distance", "2", "distance: 2\n" + file},
		{"title", "Fight: the sequel", "title: 'Fight: the sequel'\n" + file},
		{"rules", "limiter", "rules: limiter\n" + edited(", speed: 2", "")},
		{"goblin.count", "8", edited("count: 2", "count: 8")},
		{"Goblin.hp", "2d6+1", edited("hp: d6", "hp: 2d6+1")},
		{"St. Orm.speed", "none", edited(", speed: 2", "")},
		{"St. Orm.morale", "none", edited(", morale: 7", "")},
		{"Brin.shield.parry", "true", edited("hp: 10", "hp: 10, shield: {parry: true}")},
		{"Brin.tactics.defend", "dodge", edited("hp: 10", "hp: 10, tactics: {defend: dodge}")},
		{"Brin.weapons.sword.damage", "d12", edited("d8", "d12")},
		{"Brin.weapons.1.type", "Fire", edited("slashing", "fire")},
		{"Brin.resist", "fire, cold", edited("hp: 10", "hp: 10, resist: [fire, cold]")},
		{"party.tactics.bot", "smart", edited("hp: 10", "hp: 10, tactics: {bot: smart}")},
		{"foes.armor", "1", strings.NewReplacer("hp: d6", "hp: d6, armor: 1", "hp: 8", "hp: 8, armor: 1").Replace(file)},
	} {
		t.Run(c[0], func(t *testing.T) {
			e := parse(file)
			equal(t, whole(must(Set(e, c[0], c[1]))), whole(parse(c[2])))
			equal(t, whole(e), whole(parse(file)))
		})
	}
}

func TestBadSettings(t *testing.T) {
	for _, c := range [][3]string{
		{"armour_window", "hit", "did you mean `armor_window`?"},
		{"armor_window", "day", "use one of round, turn, hit"},
		{"armor_window", "", "the value is missing"},
		{"ranged", "simple", "an option of the limiter rules"},
		{"rules", "chess", "use one of mimics, limiter"},
		{"Gobin.count", "2", "did you mean `Goblin`?"},
		{"Goblin.cuont", "2", "did you mean `count`?"},
		{"Goblin.count", "0", "must be from 1"},
		{"Goblin.count", "2000", "too many combatants"},
		{"Goblin.hp", "none", "`hp`"},
		{"Goblin.hp.max", "2", "set it whole"},
		{"Goblin.tactics.focus", "Osk", "unknown combatant `Osk`"},
		{"Brin.weapons.axe.damage", "d6", "unknown weapon `axe`"},
	} {
		_, err := Set(parse(duel), c[0], c[1])
		refused(t, err, c[2])
	}
}

func TestOtherHouseRulesTakeThePlaceOfTheOld(t *testing.T) {
	files := folder{
		"a.yaml": "options: {armor_window: hit, max_rounds: 5}\nconditions: {key: cursed}",
		"b.yaml": "options: {armor_window: turn, surrounded_at: 4, armor_effect: soak}",
	}
	const own = "options: {armor_window: round}\n" + duel
	e := must(files.parse("house_rules: a.yaml\n" + own))
	equal(t, whole(must(SetFrom(files.read, e, "house_rules", "b.yaml"))), whole(must(files.parse("house_rules: b.yaml\n"+own))))
	equal(t, whole(must(SetFrom(files.read, e, "house_rules", "none"))), whole(parse(own)))

	e = must(SetFrom(files.read, must(Set(e, "surrounded_at", "3")), "house_rules", "b.yaml"))
	equal(t, fmt.Sprint(e.Options["surrounded_at"], e.Options["armor_effect"]), "3 soak")

	e = must(files.parse("house_rules: a.yaml\n" + duel + "  - {name: Witch, hp: 1, powers: {name: hex, condition: cursed}}"))
	_, err := SetFrom(files.read, e, "house_rules", "b.yaml")
	refused(t, err, "Witch, hex: unknown condition `cursed`")
}

func TestSetFieldAndOption(t *testing.T) {
	brin := parse(duel).Party[0]
	equal(t, *must(SetField(brin, "mimics", nil, "weapons.sword.ammo", "3")).Weapons[0].Ammo, 3)
	equal(t, brin.Weapons[0].Ammo, nil)

	options := must(SetOption(nil, "limiter", "Idle Foes", "act"))
	equal(t, options["idle_foes"].Word, "act")
	for _, o := range Options(options, "limiter") {
		if !rules.IsChoice(o.Key) {
			equal(t, fmt.Sprint(Options(must(SetOption(options, "limiter", o.Key, o.Value)), "limiter")), fmt.Sprint(Options(options, "limiter")))
		}
	}
	_, err := SetOption(options, "limiter", "stunt_dc", "-1")
	refused(t, err, "must be from 0")
}

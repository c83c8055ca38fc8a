package encounter

import (
	"testing"

	"fray/internal/sheet"
)

const inn = `
rules: mimics
party: [{name: Brin, hp: 10, str: 13, items: [torch, {name: map, flammable: true}], weapons: [{name: bow, damage: d6, type: piercing, ammo: 3}]}]
foes: [{name: Goblin, count: 2, hp: d6}]
bystanders: [{name: Cook, hp: 3}]
`

func TestAChangeAddsOrTakesAway(t *testing.T) {
	e := must(Parse("inn.yaml", []byte(inn), nil))
	for _, c := range [][3]string{
		{"items", "+=rope, chalk", "[torch, {name: map, flammable: true}, rope, chalk]"},
		{"items", "+= {name: oil, flammable: true}", "[torch, {name: map, flammable: true}, {name: oil, flammable: true}]"},
		{"items", "-=Map", "[torch]"},
		{"immune", "+=fire", "[fire]"},
		{"abilities", "+=Sings, badly", "['Sings, badly']"},
		{"hp", "+=4", "14"},
		{"str", "-=3", "10"},
		{"armor", "+=1", "1"},
		{"weapons.bow.ammo", "+=2", "5"},
		{"weapons.bow.damage", "+=1", "d6+1"},
	} {
		equal(t, FieldText(must(EditField(e.Party[0], e.Rules, nil, c[0], c[1])), e.Rules, c[0]), c[2])
	}
	equal(t, must(Set(e, "party.hp+", "4")).Party[0].HP.String(), "14")
	equal(t, must(Set(e, "Goblin.hp", "+=4")).Foes[0].HP.String(), "d6+4")
	equal(t, must(Set(e, "Goblin.count", "+=3")).Foes[0].Count.N, 5)
	equal(t, must(Set(e, "title", "+=1")).Title, "+=1")
	equal(t, must(EditField(sheet.Combatant{Name: "Osk", HP: e.Party[0].HP, Str: sheet.Fixed(7)}, "limiter", nil, "str", "+=2")).Str.N, 9)
	equal(t, must(EditField(sheet.Combatant{Name: "Osk", HP: e.Party[0].HP, Str: sheet.Fixed(7)}, "limiter", nil, "str", "+2")).Str.N, 2)
}

func TestASettingThatWouldMisleadIsRefused(t *testing.T) {
	e := must(Parse("inn.yaml", []byte(inn), nil))
	for _, c := range [][3]string{
		{"party.hp", "+4", "write `+=4` to add it, or `4` to set it"},
		{"Brin.armor", "+1", "write `+=1`"},
		{"Goblin.count", "+2", "write `+=2`"},
		{"max_rounds", "+5", "write `+=5`"},
		{"Brin.name", "+=x", "give its whole value"},
		{"Brin.speed", "+=1", "give its whole value"},
		{"Brin.items", "-=rope", "unknown entry of `items` `rope`"},
		{"Brin.hp", "+=lots", "no amount"},
		{"Brin.hp", "-=10", "must be at least 1"},
		{"Cook.tactics.focus", "Brin", "Cook is a bystander"},
		{"Goblin.tactics.focus", "Cook", "Cook is no opponent of Goblin"},
	} {
		_, err := Set(e, c[0], c[1])
		refused(t, err, c[2])
	}
	e.Bystanders = nil
	_, err := Set(e, "bystanders.hp", "3")
	refused(t, err, "nobody is listed under `bystanders`")
}

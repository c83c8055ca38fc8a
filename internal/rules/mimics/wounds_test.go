package mimics_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/rules/mimics"
	"fray/internal/sheet"
)

// harm lists every way, HP apart, in which f differs from its sheet.
func (b *bout) harm(f *mimics.Fighter) string {
	var list []string
	add := func(n int, what string) {
		if n != 0 {
			list = append(list, fmt.Sprintf("%s%+d", what, n))
		}
	}
	for a := range sheet.Ability(sheet.Abilities) {
		add(-f.ScoreLost(a), a.String())
	}
	add(f.Armor-f.Sheet.Armor, "armor")
	add(b.ArmorAgainst(&f.Body, b.pc.ID)-f.Armor, "pierced")
	add(-f.Sliced, "maxhp")
	add(f.Stress, "stress")
	add(len(f.Belongings(nil, false))-len(f.Sheet.Items), "items")
	add(-engine.Bit(f.InHand == 0), "weapon")
	add(-engine.Bit(f.ShieldBroken), "shield")
	add(-engine.Bit(f.Status == engine.Unconscious), "senses")
	for part := range sheet.Part(sheet.Parts) {
		add(-int(f.Lost[part]), part.String())
		add(int(f.Shattered[part]), "shattered-"+part.String())
	}
	return strings.TrimSpace(strings.Join(list, " ") + " " + b.conditions(f))
}

func TestM27EveryEntry(t *testing.T) {
	const minor, major = 6, 21 // blows that leave 20 HP above and below 0
	pass, fail := d20(19), d20(2)
	cases := []struct {
		damageType string
		damage     int
		name, harm string
		dice       []answer
	}{
		{"bludgeoning", minor, "Knockdown", "prone", []answer{d(6, 1)}},
		{"bludgeoning", minor, "Disarm", "weapon-1", []answer{d(6, 2)}},
		{"bludgeoning", minor, "Fractured arm", "dex-1 off-aim", []answer{d(6, 3)}},
		{"bludgeoning", minor, "Hobbled leg", "str-1 hobbled", []answer{d(6, 4)}},
		{"bludgeoning", minor, "Rattled", "int-1 wis-1", []answer{d(6, 5)}},
		{"bludgeoning", minor, "Sundered", "armor-2 shield-1", []answer{d(6, 6)}},
		{"bludgeoning", major, "Concussed", "int-2 wis-2 cha-2", []answer{d(6, 1), pass}},
		{"bludgeoning", major, "Concussed", "int-2 wis-2 cha-2 senses-1", []answer{d(6, 2), fail}},
		{"bludgeoning", major, "Bones shattered", "str-2 shattered-leg+1 prone", []answer{d(6, 3), d(2, 1), fail}},
		{"bludgeoning", major, "Bones shattered", "str-2 dex-2 shattered-arm+1", []answer{d(6, 4), d(2, 2)}},
		{"bludgeoning", major, "Organs pulped", "con-4", []answer{d(6, 5)}},
		{"piercing", minor, "Bleeding", "bleeding", []answer{d(6, 1)}},
		{"piercing", minor, "Pinned", "con-2", []answer{d(6, 2)}},
		{"piercing", minor, "Punctured guts", "str-1 con-1", []answer{d(6, 3)}},
		{"piercing", minor, "Eye gouged", "off-aim", []answer{d(6, 4), pass}},
		{"piercing", minor, "Eye gouged", "blinded off-aim", []answer{d(6, 4), fail}},
		{"piercing", minor, "Laceration", "lacerated", []answer{d(6, 5)}},
		{"piercing", minor, "Armor penetrating", "pierced-3", []answer{d(6, 6)}},
		{"piercing", major, "Lose an eye", "dex-2 cha-2 eye-1", []answer{d(6, 2)}},
		{"piercing", major, "Punctured lung", "punctured-lung", []answer{d(6, 3)}},
		{"piercing", major, "Skewered", "con-3 skewered", []answer{d(6, 6)}},
		{"slashing", minor, "Tendon severed", "weak-grip", []answer{d(6, 1)}},
		{"slashing", minor, "Tendon severed", "cut-tendon", []answer{d(6, 1), do(engine.Branch, nil, 1)}},
		{"slashing", minor, "Laceration", "lacerated", []answer{d(6, 2)}},
		{"slashing", minor, "Finger loss", "dex-1", []answer{d(6, 3), d20(11)}},
		{"slashing", minor, "Finger loss", "dex-1 weapon-1", []answer{d(6, 3), d20(10)}},
		{"slashing", minor, "Sliced", "maxhp-2", []answer{d(6, 4)}},
		{"slashing", minor, "Cleaved", "", []answer{d(6, 5)}},
		{"slashing", minor, "Facial scar", "cha-2 blinded", []answer{d(6, 6), fail}},
		{"slashing", major, "Lose an arm", "str-2 dex-2 arm-1", []answer{d(6, 1)}},
		{"slashing", major, "Gaping wound", "con-3 gaping-wound", []answer{d(6, 4)}},
		{"slashing", major, "Lose a leg", "str-4 leg-1 prone", []answer{d(6, 5)}},
		{"firearm", minor, "Holed", "bleeding", []answer{d(6, 2)}},
		{"firearm", minor, "Deafened", "int-1 wis-1 deafened", []answer{d(6, 3), fail}},
		{"firearm", minor, "Embedded", "dex-1 hobbled", []answer{d(6, 5)}},
		{"firearm", major, "Organ ruined", "int-3 stress+5", []answer{d(6, 3), d(6, 4), d(6, 5)}},
		{"firearm", major, "Blown apart", "hand-1", []answer{d(6, 4), d(6, 1)}},
		{"firearm", major, "Blown apart", "leg-1 prone", []answer{d(6, 5), d(6, 3)}},
		{"firearm", major, "Blown apart", "jaw-1", []answer{d(6, 6), d(6, 6)}},
		{"acid", minor, "Etched", "armor-2", nil},
		{"acid", major, "Scoured", "items-2", []answer{d(3, 2), d(3, 1), d(2, 2)}},
		{"cold", minor, "Chilled", "dex-1 stuck", nil},
		{"cold", major, "Frostbitten", "dex-2 frostbitten", nil},
		{"fire", minor, "Scorched", "con-1 items-1", []answer{d(2, 1)}},
		{"fire", major, "Blazing", "blazing", nil},
		{"lightning", minor, "Shocked", "str-1 dex-1 weapon-1", []answer{fail}},
		{"lightning", major, "Paralyzed", "str-2", []answer{pass}},
		{"lightning", major, "Paralyzed", "str-2 paralysed", []answer{fail}},
		{"necrotic", minor, "Withered", "str-1 dex-1 con-1", nil},
		{"necrotic", major, "Aged", "str-1 dex-1 con-1 int-1 wis-1 cha-1", nil},
		{"psychic", minor, "Panicked", "wis-1 stress+4", []answer{d(6, 4)}},
		{"psychic", major, "Traumatized", "int-1 wis-1 cha-1 stress+2", []answer{d(6, 2)}},
	}
	covered := map[engine.WoundName]bool{}
	for _, c := range cases {
		t.Run(c.damageType+"/"+c.name, func(t *testing.T) {
			b := melee(t, "", "armor: 4, shield: true, items: [key, {name: rope, flammable: true}, {name: map, flammable: true}]")
			b.hurt(b.foe, c.damage, c.damageType, c.dice...)
			covered[b.Scars[0].WoundName] = true
			want(t, "the wound", b.Scars[0].In(b.Book).Name, c.name)
			want(t, "its effects", b.harm(b.foe), c.harm)
		})
	}
	entries := 0
	for _, table := range encounter.Book("mimics").Tables {
		entries += len(table.Minor) + len(table.Major)
	}
	want(t, "entries in the book, and tested", []int{entries, len(covered)}, []int{44, 44})
}

func TestM27Rerolls(t *testing.T) {
	b := melee(t, "", "weapons: [{name: bite, damage: d4, type: acid, natural: true}]|armor: 1|armor: -1, shield: true")
	b.hurt(b.foe, 1, "bludgeoning", d(6, 2), d(6, 6), d(6, 1))
	want(t, "neither disarmed nor sundered", b.conditions(b.foe), "prone")
	b.hurt(b.Fighters[2], 2, "bludgeoning", d(6, 6))
	b.hurt(b.Fighters[3], 2, "bludgeoning", d(6, 6))
	want(t, "Sundered stops at 0", []string{b.harm(b.Fighters[2]), b.harm(b.Fighters[3])}, []string{"armor-1", "shield-1"})
	b.hurt(b.Fighters[2], 2, "acid")
	want(t, "Etched doesn't", b.Fighters[2].Armor, -2)
}

func TestM27MetalArmor(t *testing.T) {
	b := melee(t, "", "metal_armor: true")
	b.hurt(b.foe, 1, "lightning", d20(12))
	want(t, "Shocked", b.harm(b.foe), "str-2 dex-2")
	b.hurt(b.foe, 20, "lightning")
	want(t, "Paralyzed, unrolled", b.conditions(b.foe), "paralysed")
}

func TestM27BleedingCancelsTakeItsDisadvantage(t *testing.T) {
	b := melee(t, "", "")
	b.give(b.foe, "bleeding")
	b.first(b.pc, d20(2), d(8, 6), d(8, 1), d(8, 1))
	want(t, "HP, and the condition used up", []int{b.foe.HP, int(b.foe.Conditions)}, []int{14, 0})
}

func TestM27PinnedLeftIn(t *testing.T) {
	b := melee(t, wielding("piercing"), "|")
	b.first(b.pc, d20(10), d(8, 1), d(6, 2), do(engine.LeaveIn, nil, int(sheet.Leg)))
	want(t, "the weapon is out of hand and out of reach", b.pc.InHand|b.pc.Drawable(), 0)
	want(t, "able to move", b.CanMove(&b.foe.Body), false)
	want(t, "harm so far", b.harm(b.foe), "")
	b.first(b.Fighters[2], do(engine.Pull, b.foe, 0))
	want(t, "pulled out by an ally", b.harm(b.foe), "con-2")
	want(t, "freed", b.CanMove(&b.foe.Body) && b.pc.Drawable() == 1, true)

	b.first(b.pc, do(mimics.Attack, b.foe), d20(10), d(8, 1), d(6, 2), do(engine.LeaveIn, nil, int(sheet.Arm)))
	want(t, "arms", b.foe.Arms, 1)
	b.first(b.pc, do(engine.Pull, b.foe, 0))
	want(t, "pulled out by its owner", []int{int(b.pc.InHand), int(b.foe.Arms)}, []int{1, 2})
}

func TestM27Laceration(t *testing.T) {
	b := melee(t, "", "")
	b.give(b.pc, "lacerated")
	b.start(b.pc)
	want(t, "one action fewer", b.Go.Actions, 1)
	b.give(b.pc, "lacerated")
	b.start(b.pc, say(mimics.Bleed), d(3, 3))
	want(t, "actions, HP, tally and wounds", []int{int(b.Go.Actions), b.pc.HP, b.victim(b.pc).Tally, b.wounds()}, []int{2, 17, 0, 0})
	b.give(b.pc, "lacerated", "paralysed")
	b.start(b.pc)
	want(t, "a paralysed turn uses it up", b.conditions(b.pc), "paralysed")
}

func TestM27ArmorPenetrating(t *testing.T) {
	b := melee(t, "|", "armor: 7|armor: 2")
	b.hurt(b.foe, 8, "piercing", d(6, 6))
	b.hurt(b.foe, 1, "piercing", d(6, 6))
	want(t, "it doesn't stack, and is one attacker's", []int{b.AttackTest(b.pc, b.foe, 0, 0).Target, b.ArmorAgainst(&b.foe.Body, 1)}, []int{24, 7})
	b.newRound()
	b.hurt(b.foe, 5, "necrotic")
	want(t, "wounds", b.wounds(), 3)
	b.hurt(b.Fighters[3], 3, "piercing", d(6, 6))
	want(t, "it stops at 0", b.ArmorAgainst(&b.Fighters[3].Body, b.pc.ID), 0)
	b.Core.Begin()
	want(t, "in the next combat", b.ArmorAgainst(&b.foe.Body, b.pc.ID), 7)
}

func TestM27PuncturedLung(t *testing.T) {
	b := melee(t, "weapons: [{name: fist, damage: d4, type: acid}, {name: bolt, damage: d4, type: acid, kind: spell}]", "armor: -5")
	b.give(b.pc, "punctured-lung")
	var con []int
	for _, test := range []func(){
		func() { b.saves(engine.AskSave, b.pc, sheet.WIS, d20(5)) },
		func() { b.saves(engine.AskSave, b.pc, sheet.DEX, d20(5)) },
		func() { b.first(b.pc, do(mimics.Attack, b.foe, 1), d20(1), say(mimics.Dodge)) },
		func() { b.first(b.pc, d20(1), say(mimics.Dodge)) },
		func() { b.first(b.foe, d20(15), say(mimics.Dodge)) },
	} {
		test()
		con = append(con, b.pc.Scores[sheet.CON])
	}
	want(t, "CON", con, []int{10, 9, 9, 8, 7})
}

func TestM27SkeweredToAnother(t *testing.T) {
	b := melee(t, "", "hp: 1|")
	behind := b.Fighters[2]
	b.hurt(b.foe, 7, "piercing", d(6, 5), do(engine.Name, behind), d(6, 3))
	want(t, "half the damage, and its wound", []string{fmt.Sprint(behind.HP), b.harm(behind)}, []string{"17", "str-1 con-1"})
	b.first(behind, do(engine.Chore, b.foe, b.Book.ConditionOf("skewered")))
	want(t, "freed by an ally", b.conditions(b.foe), "")
}

func TestM27Sliced(t *testing.T) {
	b := melee(t, "", "hp: 3")
	b.hurt(b.foe, 1, "slashing", d(6, 4))
	want(t, "HP can't stay above it", []int{b.foe.HP, b.foe.MaxHP}, []int{1, 1})
	b.hurt(b.foe, 1, "slashing", d(6, 4))
	want(t, "not below 0", []int{b.foe.MaxHP, b.foe.Sliced}, []int{0, 3})
}

func TestM27Cleaved(t *testing.T) {
	b := melee(t, "", "|||")
	b.Face(b.Bodies[2], b.pc.ID)
	b.Face(b.Bodies[3], b.pc.ID)
	b.hurt(b.foe, 11, "slashing", d(6, 5), do(engine.Name, b.Fighters[3]), d(6, 5), d(6, 5))
	want(t, "on through those engaged, once each", hp(b.Fighters[1:]...), []int{9, 18, 15, 20})
}

func TestM27Frostbitten(t *testing.T) {
	b := melee(t, rapier, "")
	b.give(b.pc, "frostbitten")
	b.first(b.pc, d20(9))
	want(t, "a failed attack isn't made", []int{b.Attacks, int(b.Go.Actions)}, []int{0, 1})
	b.first(b.foe, d20(10), d20(10), say(mimics.Parry), d20(9), d(8, 1), d(8, 1), d(6, 2), d(6, 2))
	want(t, "a failed parry is Take It", hp(b.pc, b.foe), []int{19, 18})
	b.give(b.foe, "frostbitten")
	b.first(b.foe, d20(19), d20(2), d(8, 4))
	want(t, "the attacker saves first, and a failed defence is hit", b.pc.HP, 15)
}

func TestM27Items(t *testing.T) {
	b := melee(t, "", "hp: 3, items: [key, {name: rope, flammable: true}]|hp: 1")
	b.hurt(b.foe, 1, "fire")
	b.hurt(b.foe, 1, "fire")
	b.hurt(b.foe, 9, "acid", d(3, 3))
	want(t, "destroyed", enginetest.Heard[engine.Destroyed](b.script), []engine.Destroyed{{Who: 1, Item: "rope"}, {Who: 1, Item: "key"}})
	b.hurt(b.Fighters[2], 9, "acid", d(3, 2))
	want(t, "a note to the GM", slices.Contains(b.script.Events, engine.Event(engine.Scoured{Who: 2, Items: 2})), true)
}

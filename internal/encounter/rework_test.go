package encounter

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fray/internal/sheet"
)

// marsh is a campaign with a character, a creature of its own and a goblin that isn't fray's.
type marsh struct{}

func (marsh) House(sheet.Rules) string { return "" }

func (marsh) Creatures(rules sheet.Rules) []sheet.Combatant {
	return must(ParseList("Mudlark hp 7 beak d4, Goblin hp 99 club d6", rules, nil, nil))
}

func (marsh) Characters(rules sheet.Rules, _ *sheet.Book) []sheet.Combatant {
	return must(ParseList("Hild hp 12 axe d8, Wolf hp 11 axe d8, Osk hp 5 axe d8", rules, nil, nil))
}

func TestNamesAtHome(t *testing.T) {
	e := must(ParseAt(marsh{}, "", []byte("party: [hild, wolf]\nfoes: [2 mudlarks, goblin, wolf, {from: Hild, name: Double, tactics: {focus: Osk}}]"), nil))
	hp := func(c sheet.Combatant) string { return c.Name + " " + c.HP.String() }
	starterWolf := must(ParseList("wolf", e.Rules, nil, nil))[0]
	equal(t, strings.Join(names(e.Party, hp), ", "), "Hild 12, Wolf 11")
	equal(t, strings.Join(names(e.Foes, hp), ", "), "Mudlark 7, Goblin 99, "+hp(starterWolf)+", Double 12")
	if _, err := ParseAt(marsh{}, "", []byte("foes: [mudlrak]"), nil); err == nil || !strings.Contains(err.Error(), "did you mean `Mudlark`") {
		t.Error(err)
	}
}

func TestRework(t *testing.T) {
	count := func(place, n int) Rework { return Rework{Foe: &FoeChange{Place: place, Count: &n}} }
	for _, each := range []struct {
		text string
		edit Rework
		want string
	}{
		{"", Rework{Fields: map[string]string{"title": "12: yes", "rules": "limiter", "harm": "wounds", "distance": "2", "notes": ""}, Add: "3 mudlarks and a hidden goblin hp 4"},
			"title: '12: yes'\nrules: limiter\ndistance: 2\noptions: {harm: wounds}\nfoes:\n  - 3 Mudlark\n  - {from: Goblin, hp: 4, hidden: true}\n"},
		{"# Room 1\n\nfoes:\n  # by the door\n  - two mudlarks # asleep\n", count(0, 3), "# Room 1\n\nfoes:\n  # by the door\n  - 3 Mudlark # asleep\n"},
		{"foes: [2 mudlarks]", Rework{Add: "a mudlark, a hidden mudlark"}, "foes:\n  - 3 Mudlark\n  - Mudlark hidden\n"},
		{"foes: 2 mudlarks", count(0, 1), "foes:\n  - Mudlark\n"},
		{"Foes:\n  - {from: Mudlark, name: Snag, Count: 2}\n", Rework{Foe: &FoeChange{Count: new(5), Hidden: new(true)}}, "Foes:\n  - {from: Mudlark, name: Snag, Count: 5, hidden: true}\n"},
		{"foes: [3 imps hp 2 sting d4 piercing]", count(0, 1), "foes:\n  - name: Imp\n    hp: 2\n    weapons:\n      - {name: sting, damage: d4, type: piercing, natural: true}\n"},
		{"title: A\noptions: {turns: sides}\nfoes: [nothing known, goblin]", Rework{Fields: map[string]string{"title": "", "turns": ""}, Foe: count(0, 0).Foe}, "foes:\n  - goblin\n"},
		{"title:   Kept\n\nfoes: [goblin]", Rework{Fields: map[string]string{"title": "Kept ", "surprise": ""}}, "title:   Kept\n\nfoes: [goblin]"},
		{"title: A\nfoes: [goblin]", count(0, 0), "title: A\n"},

		{"foes:\n  - &a {name: A, hp: 3}\n  - {<<: *a, name: B}\n", count(0, 4), "refused: edit its text"},
		{"foes: [goblin]", count(1, 2), "refused: no entry at place 1"},
		{"foes: [gobiln]", count(0, 2), "refused: did you mean `Goblin`"},
		{"foes: [goblin", count(0, 2), "refused: not valid YAML"},
		{"foes: [goblin]", Rework{Add: "3 gobilns"}, "refused: no creature is called"},
		{"foes: [goblin]", Rework{Fields: map[string]string{"titel": "A"}}, "refused: did you mean `title`"},
	} {
		got, err := each.edit.Apply(marsh{}, each.text)
		if words, refused := strings.CutPrefix(each.want, "refused: "); refused && (err == nil || !strings.Contains(err.Error(), words)) || !refused && got != each.want {
			t.Errorf("%q gave %q and %v, want %q", each.text, got, err, each.want)
		}
	}
}

func TestSplit(t *testing.T) {
	const gate, crypt = "title: Gate\nnotes: |\n  title: no\n  ---\nfoes: [goblin]\n", "# Below\nTitle: Crypt\nfoes: [wolf]\n"
	plain := gate + "---\n" + crypt
	for _, text := range []string{
		plain, gate + crypt, "---\n" + gate + "\n----- # next\n\n" + crypt + "...\n---\n# nothing\n", "\ufeff" + gate + "\n\n\ufeff" + crypt,
		strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"), must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)),
	} {
		equal(t, strings.Join(names(must(Split([]byte(text))), func(p Piece) string { return p.Text }), "¶"), gate+"¶"+crypt)
	}
	equal(t, len(must(Split([]byte("foes: [wolf]\ntitle: Last\n")))), 1)

	second := must(Split([]byte(gate + "---\n\nfoes: [wlof]\n")))[1]
	_, err := ParseAt(marsh{}, "text", []byte(second.Text), nil)
	equal(t, strings.HasPrefix(second.Placed(err).Error(), "text:8:8: "), true)
	_, err = Split([]byte("title: Caf\xe9\n"))
	equal(t, strings.Contains(err.Error(), "UTF-8"), true)
}

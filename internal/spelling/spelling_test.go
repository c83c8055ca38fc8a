package spelling

import "testing"

func TestSuggest(t *testing.T) {
	known := []string{"armor", "ammo", "str", "Goblin", "Goblin Boss", "bludgeoning"}
	for word, want := range map[string]string{
		"armour": "armor", "ARMOR": "armor", "srt": "str", "gobin": "Goblin", "goblin bos": "Goblin Boss",
		"blugeonning": "bludgeoning", "blud": "bludgeoning", "bl": "", "dragon": "", "": "",
	} {
		if got := Suggest(word, known); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", word, got, want)
		}
	}
}

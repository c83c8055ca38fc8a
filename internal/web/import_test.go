package web

import (
	"net/http"
	"strings"
	"testing"

	"fray/internal/web/webtest"
)

func TestImportOfSeveralFilesAsAGame(t *testing.T) {
	s := sit(t)
	files := []object{
		{"name": "fen/Adder.md", "data": []byte("AC 6, HD 1, Att bite (1d4 + poison)")},
		{"name": "fen/wisp.txt", "data": []byte("Wisp: AC 14, Att spark (1d4), ML 9")},
	}
	preview := webtest.Call[Preview](s.gm, "POST /api/import", object{"rules": "mimics", "game": "dcc", "files": files})
	adder, wisp := preview.Found[0], preview.Found[1]
	s.equal([]any{preview.ReadAs, adder.Sheet.Name, adder.Sheet.Armor, adder.From, adder.Offers[0].Weapon, string(wisp.Unsure[0].Of)},
		[]any{"Read as: Dungeon Crawl Classics.", "Adder", 0, "fen/Adder.md:1", "bite", "hp"})
	s.equal(webtest.Call[Importable](s.gm, "GET /api/import/games", nil).Games[0].Name, "cairn")
	s.gm.Refused("POST /api/import", object{"rules": "mimics", "game": "chess", "text": "x"}, http.StatusUnprocessableEntity, "choose from cairn")
	s.gm.Refused("POST /api/import", object{"rules": "mimics", "files": files, "text": "x"}, http.StatusUnprocessableEntity, "in place of text")
}

func TestImportKnowsTheHouseDamageTypes(t *testing.T) {
	s := sit(t)
	pasted := object{"rules": "mimics", "text": "Name,HP,Weapon,Damage,Type\nIvo,9,dagger,d4,venom"}
	without := webtest.Call[Preview](s.gm, "POST /api/import", pasted).Found[0]
	s.equal([]any{without.Sheet.Weapons[0].Type, strings.Contains(without.Unsure[0].Why, `no damage type "venom"`)}, []any{"piercing", true})

	s.gm.Do("PUT /api/rules/mimics/house", HouseRules{"tables: [{type: venom, minor: {name: Sick, effects: [{do: stress, dice: 1}]}, major: {name: Seizure, effects: [{do: stress, dice: 2}]}}]"})
	with := webtest.Call[Preview](s.gm, "POST /api/import", pasted).Found[0]
	s.equal([]any{with.Sheet.Weapons[0].Type, len(with.Unsure)}, []any{"venom", 0})
	s.gm.Do("POST /api/characters", object{"rules": "mimics", "sheets": []any{with.Sheet}})
}

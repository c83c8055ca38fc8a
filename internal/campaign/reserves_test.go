package campaign

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"fray/internal/engine"
	"fray/internal/engine/enginetest"
	"fray/internal/sheet"
	"fray/internal/table"
)

const mira = `{name: Mira, hp: 30, gold: 5, magic_dice: 4, resources: {ki: 3}, mishaps: [singed], dooms: [fades, withers],
  weapons: [{name: staff, damage: d6, type: bludgeoning, triggers: [{name: spark, when: damaging, modify: +d4, uses: 2}]}],
  triggers: [{name: ward, when: fight_start, uses: 2, effects: [{do: temp_hp, dice: 4}, {do: spend, resource: ki}]}, {name: relic, when: fight_start, uses: 1, per: ever, text: It glows.}],
  powers: [{name: missile, magic: true, damage: "[sum]", type: fire}, {name: light, uses: 1, text: A glow.},
    {name: call, uses: 1, effects: [{do: summon, creatures: [{name: Wolf, count: d3, hp: d8, weapons: [{name: bite, damage: d4, type: piercing}]}]}]}],
  items: [{name: potion, count: 3, powers: [{name: heal, heal: 2}]}, {name: elixir, powers: [{name: mend, heal: 1}]}, {name: wand, powers: [{name: zap, uses: 3, damage: 1, type: fire}]}]}`

const lich = `foes: [{name: Lich, hp: 90, weapons: [{name: claw, damage: d4, type: cold}], triggers: [incorporeal],
  powers: [{name: breath, uses: 1, recharge: 5, damage: d4, type: cold}, {name: raise, uses: 1, effects: [{do: summon, creatures: [{name: Skeleton, count: d3, hp: d6}]}]}]}]
`

func crypt(game string) string {
	return "rules: " + game + "\noptions: {turns: sides, harm: hp}\nparty: [" + mira + "]\n" + lich
}

func inBothGames(t *testing.T, test func(e evening, game string)) {
	for _, game := range []string{"mimics", "limiter"} {
		t.Run(game, func(t *testing.T) { test(newEvening(t), game) })
	}
}

// spend has Mira use some of everything, in a fight that stays on.
func (e evening) spend(game string) *Fight {
	e.Helper()
	f := e.play(crypt(game))
	e.do(f, "autoroll all", "gm cast missile lich by mira 3 dice 5 5 5", "gm use potion by mira", "gm use elixir by mira", "gm use wand lich by mira",
		"gm cast light by mira", "gm cast call by mira", "set mira staff spark 1", "set mira gold +=20")
	return f
}

// shows checks Mira's whole card.
func (e evening) shows(f *Fight, texts ...string) {
	e.Helper()
	reply, err := f.Do(table.Input{Line: "show mira", From: table.GM})
	e.must(err)
	card := strings.Join(reply.Notes, "\n")
	for _, text := range texts {
		if absent, is := strings.CutPrefix(text, "no "); strings.Contains(card, absent) == is {
			e.Fatalf("want %q in:\n%s", text, card)
		}
	}
}

var spent = []string{"magic dice 1/4", "Dooms met 1", "potion ×2", "no elixir", "wand: 1 fire, 2 left", "spark (1 of 2 left)", "relic (0 of 1 left)", "A glow, 0 left", "25 gold"}

func TestWhatIsSpentCarriesUntilARestThatRestoresIt(t *testing.T) {
	inBothGames(t, func(e evening, game string) {
		e.do(e.spend(game), "end fight")
		e = e.another()
		if len(e.Roster().Characters) != 1 {
			e.Fatalf("summoned wolves became characters: %d in all", len(e.Roster().Characters))
		}
		f := e.begin(Source{}, Present)
		e.shows(f, append(spent, "ki 2/3", "30/30, 4 temporary HP", "ward (1 of 2 left)")...)
		if game == "mimics" {
			e.do(f, "set mira rations 2")
		}
		e.do(f, "bot all", "rest short")
		e.shows(f, append(spent, "ki 2/3", "HP 30/30, party", "ward (1 of 2 left)")...)
		e.do(f, "rest daily")
		rested := []string{"magic dice 4/4", "ki 3/3", "ward (2 of 2 left)", "spark (2 of 2 left)", "A glow, 1 left", "Dooms met 1", "relic (0 of 1 left)", "potion ×2", "no elixir", "wand: 1 fire, 2 left"}
		e.shows(f, rested...)
		e.shows(e.begin(Source{}, Present), rested...)
	})
}

func TestWhatIsSpentUnderTheOtherGameCarriesHome(t *testing.T) {
	e := newEvening(t)
	e.add(sheet.Rules("mimics"), mira)
	e.do(e.spend("limiter"), "end fight")
	e.shows(e.begin(Source{Rules: new(sheet.Rules("mimics"))}, Present), spent...)
}

func TestAFormLeftOpenPutsNothingSpentBack(t *testing.T) {
	edit := func(e evening, opened sheet.Combatant) Revision {
		opened.Current = nil
		was, err := json.Marshal(opened)
		e.must(err)
		opened.Level, opened.Items = 2, append(slices.Clone(opened.Items), sheet.Item{Name: "rope"})
		opened.Triggers = slices.Clone(opened.Triggers)
		opened.Triggers[1].Name = "old relic"
		edited, err := json.Marshal(opened)
		e.must(err)
		return Revision{Was: was, Edited: edited}
	}
	for _, where := range []string{"card", "character", "character after the fight"} {
		t.Run(where, func(t *testing.T) {
			inBothGames(t, func(e evening, game string) {
				e.add(sheet.Rules(game), mira)
				opened := e.character("Mira").Sheet
				f := e.spend(game)
				if where == "character after the fight" {
					e.do(f, "end fight")
				}
				if where == "card" {
					e.must(f.ReviseSheet(0, edit(e, opened)))
				} else {
					e.must(e.ReviseSheet(e.character("Mira").ID, edit(e, opened)))
				}
				want := slices.Concat(spent, []string{"level 2", "rope", "old relic (0 of 1 left)", "ki 2/3", "30/30, 4 temporary HP"})
				e.shows(e.followed(), want...)
				e.shows(e.begin(Source{}, Present), want...)
			})
		})
	}
}

func TestAnItemCanBeRestockedInAFight(t *testing.T) {
	e := newEvening(t)
	f := e.spend("mimics")
	s, err := f.Sheet(0)
	e.must(err)
	s.Items = append(s.Items, e.read("mimics", mira).Items[1])
	s.Items[0].Count = 5
	edited, err := json.Marshal(s)
	e.must(err)
	e.must(f.ReviseSheet(0, Revision{Edited: edited}))
	e.shows(f, "potion ×5", "elixir: heals 1")
	e.do(f, "set mira hp -=1", "set mira xp 1", "gm use elixir by mira")
	e.shows(f, "no elixir")
	e.shows(e.begin(Source{}, Present), "potion ×5", "no elixir")
}

func TestAFightWithTriggersSummonsAndMagicReopensAtEveryLine(t *testing.T) {
	inBothGames(t, func(e evening, game string) {
		picture := func(e evening, id int64) string {
			var all []any
			e.must(e.fight(id).Look(func(t *table.Table) {
				v := t.View(table.GM)
				v.Prompt.ID, v.Prompt.Question = 0, 0
				all = append(all, v.Cards, v.Prompt, t.Log(table.GM), e.character("Mira").Sheet, len(e.Roster().Characters))
				if o := t.Outlook(); o != nil {
					all = append(all, enginetest.State(o.Moment.Before))
				}
			}))
			data, err := json.Marshal(all)
			e.must(err)
			return string(data)
		}
		f := e.play(crypt(game))
		id := f.Listing().ID
		pictures, seen := []string{picture(e, id)}, map[string]bool{}
		lines := []string{"ask all", "gm cast raise by lich", "", "", "", "gm cast breath mira by lich 3", "amend halve", "gm cast missile lich by mira", "2", "4", "4", "amend 3", "gm cast call by mira"}
		for i := range 70 {
			line := "auto"
			if p := e.view(f).Prompt; p.Kind == table.IdlePrompt {
				break
			} else if seen[p.Title] = true; i < len(lines) && lines[i] != "" {
				line = lines[i]
			}
			e.do(f, line)
			pictures = append(pictures, picture(e, id))
			if i%3 == 0 || i < len(lines) {
				e.must(e.Close())
				e = e.another()
				f = e.fight(id)
				e.equal(picture(e, id), pictures[len(pictures)-1])
			}
		}
		for _, title := range []string{"Skeleton 1's hit points", "Mira's magic die 2 for missile", "Wolf: how many in all", "Lich's breath may recharge"} {
			if !seen[title] {
				e.Errorf("it never stopped at %q, only at %v", title, seen)
			}
		}
		for i := len(pictures) - 2; i >= 0; i-- {
			e.do(f, "undo")
			e.equal(picture(e, id), pictures[i])
		}
		e.equal(engine.HarmOf(&e.character("Mira").Sheet).MagicDiceSpent, 0)
		for _, want := range pictures[1:] {
			e.do(f, "redo")
			e.equal(picture(e, id), want)
		}
	})
}

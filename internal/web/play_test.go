package web

import (
	"database/sql"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"fray/internal/campaign"
	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/web/webtest"
)

func TestDoubleTapAppliesOnce(t *testing.T) {
	s := sit(t)
	f := s.endless()
	statuses := make(chan int, 8)
	var taps sync.WaitGroup
	for range cap(statuses) {
		taps.Go(func() { status, _, _ := s.gm.Try(webtest.Line(f, "set osk hp -=10")); statuses <- status })
	}
	taps.Wait()
	counts := map[int]int{}
	for range cap(statuses) {
		counts[<-statuses]++
	}
	s.equal(counts, map[int]int{http.StatusOK: 1, http.StatusConflict: 7})
	s.equal(s.gm.State().Fight.Cards[1].HP.Now, f.Cards[1].HP.Now-10)

	s.gm.Type("undo")
	refusedLine(s.gm, f, "auto", http.StatusConflict, "answered already") // undo brings no prompt id back
	s.gm.Refused("POST /api/fights/1/lines", object{"line": "auto"}, http.StatusUnprocessableEntity, "prompt")

	start, join := object{"example": "gatehouse", "request": "one"}, object{"characters": []string{"Brin"}, "request": "0123456789abcdef"}
	s.equal(s.gm.Start(start), s.gm.Start(start))
	s.equal(s.joiner.Do("POST /api/seats", join), s.joiner.Do("POST /api/seats", join))
	s.equal(len(webtest.Call[[]store.Listing](s.gm, "GET /api/fights", nil)), 2)
}

func TestNewFightLeavesTheUnfinishedOne(t *testing.T) {
	s := sit(t)
	first := s.endless()
	brin := s.join("Brin")
	s.gm.Start(object{"foes": []string{"6 goblins"}})
	refusedLine(brin, first, "auto", http.StatusConflict, "not the one at the table")
	s.equal(brin.State().Fight.Yours, []int{0})
	s.gm.Do("POST /api/fights/1/follow", nil)
	first.GM.Warnings = append(first.GM.Warnings, "The campaign has moved on for Brin, Osk, Wren and Maud: what happens here no longer reaches their sheets.")
	s.equal(s.gm.State().Fight, first)
	brin.Type("auto")

	watching := s.gm.Watch("/api/fights/1/events")
	s.next(watching)
	s.gm.Do("DELETE /api/fights/1", nil)
	name, _ := s.next(watching)
	s.equal([]any{name, brin.State().Fight}, []any{"gone", nil})
	s.gm.Refused("GET /api/fights/1", nil, http.StatusNotFound, "no fight 1")
}

func TestMarkdownIsWhatPlayersSawUnlessTheGMAsks(t *testing.T) {
	s := sit(t)
	s.endless()
	s.gm.Type("add wolf hidden", "note the well is dry", "secret the ferryman lies")
	const route = "GET /api/fights/1/markdown"
	has := func(route string) (found []bool) {
		text := strings.ToLower(string(s.gm.Do(route, nil)))
		for _, words := range []string{"the well is dry", "wolf", "ferryman"} {
			found = append(found, strings.Contains(text, words))
		}
		return found
	}
	s.equal(has(route), []bool{true, false, false})
	s.equal(has(route+"?gm=true"), []bool{true, true, true})
	s.equal(string(s.gm.Do(route, nil)), string(s.screen.Do(route, nil)))
	s.screen.Refused(route+"?gm=true", nil, http.StatusForbidden, "only the GM")
}

func TestLockedDatabase(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := sitIn(t, dir, Config{})
	f, before := s.endless(), s.gm.State()
	other, err := sql.Open("sqlite", filepath.Join(dir, store.FileName))
	if err == nil {
		_, err = other.Exec("BEGIN IMMEDIATE")
	}
	s.equal(err, nil)
	refusedLine(s.gm, f, "set brin hp 1", http.StatusServiceUnavailable, "nothing has changed: the campaign's file can't be used: another program has locked it")
	s.equal(s.gm.State(), before)
	s.equal(other.Close(), nil)
	s.gm.Do(webtest.Line(f, "set brin hp 1"))
}

func TestSeats(t *testing.T) {
	dir := t.TempDir()
	s := sitIn(t, dir, Config{})
	s.endless()
	s.equal(s.joiner.State().Fight, nil)
	brin, others := s.join("brin"), s.join("Osk", "Wren")
	s.joiner.Refused("POST /api/seats", object{"characters": []string{"Maud", "Brin"}}, http.StatusConflict, "Brin has a player")
	s.joiner.Refused("POST /api/seats", object{"characters": []string{"Goblin 1"}}, http.StatusUnprocessableEntity, "nobody in the party")
	s.equal(brin.State().Party, []campaign.Offer{{Name: "Brin", Taken: true, Yours: true}, {Name: "Osk", Taken: true}, {Name: "Wren", Taken: true}, {Name: "Maud"}})

	f := others.State().Fight
	s.equal([]any{f.Yours, f.Prompt.Yours, f.Prompt.Options, f.Cards[4].HP, f.GM}, []any{[]int{1, 2}, false, nil, nil, nil})
	refusedLine(others, f, "auto", http.StatusForbidden, "not yours")
	for _, command := range []string{"set brin hp 1", "gm kill goblins", "redo", "show goblin 1", "odds"} {
		refusedLine(brin, f, command, http.StatusUnprocessableEntity, "")
	}
	brinsSeat := fmt.Sprint("/api/seats/", brin.State().Seat.ID)
	others.Refused("PUT "+brinsSeat, object{"characters": []string{}}, http.StatusForbidden, "not your seat")
	others.Refused("DELETE "+brinsSeat, nil, http.StatusForbidden, "not your seat")

	stream := others.Watch("/api/events")
	s.next(stream)
	s.equal([]bool{s.gm.State().GM.Seats[0].Online, s.gm.State().GM.Seats[1].Online}, []bool{false, true})
	brin.Type("auto")
	_, heard := s.next(stream)
	s.equal(heard, others.State())

	s.gm.Type("set brin base name Brinna")
	restarted := sitIn(t, dir, Config{})
	s.equal(restarted.gm.As(brin.Token).State(), brin.State())
	s.equal(brin.State().Seat.Characters, []string{"Brinna"})

	s.gm.Do("PUT "+brinsSeat, object{"characters": []string{"Brinna", "Wren"}})
	s.equal([]any{brin.State().Fight.Yours, others.State().Fight.Yours}, [][]int{{0, 2}, {1}})
}

func TestWhatPlayersGetIsTheGMsChoice(t *testing.T) {
	s := sit(t)
	f := s.gm.Start(object{"example": "toll-bridge", "seed": 1})
	for f.Prompt.Owner > 2 || len(f.Prompt.Options) < 2 {
		f = s.gm.Type(webtest.Usual(f.Prompt))
	}
	player, idle := s.join(f.Prompt.Who), s.join(f.Cards[(f.Prompt.Owner+1)%3].Label)
	routes := []string{"GET /api/fights/1/odds?options=1", "GET /api/fights/1/advice"}
	for _, route := range routes {
		player.Refused(route, nil, http.StatusForbidden, "doesn't show players")
	}
	s.gm.Do("PUT /api/settings", store.Settings{Numbers: true, Odds: true, Advice: true})
	for _, route := range routes {
		s.equal(player.Do(route, nil), s.gm.Do(route, nil))
		idle.Refused(route, nil, http.StatusForbidden, "not yours")
	}
	s.equal(s.screen.State().Fight.Cards[3].HP, f.Cards[3].HP)
	s.equal(len(webtest.Call[[]table.Odds](player, routes[0], nil)), 1)
	s.equal(len(webtest.Call[table.Advice](player, routes[1], nil).Choices), len(f.Prompt.Options))
	s.gm.Refused("GET /api/fights/1/odds?options=999", nil, http.StatusUnprocessableEntity, "no option 999")

	before := webtest.Call[campaign.Meter](s.gm, "GET /api/fights/1/win-chance", nil)
	s.gm.Type("add 6 trolls")
	s.gm.Refused(fmt.Sprint("GET /api/fights/1/win-chance?prompt=", f.Prompt.ID), nil, http.StatusConflict, "answered already")
	if after := webtest.Call[campaign.Meter](s.gm, "GET /api/fights/1/win-chance", nil); after.Win >= before.Win {
		t.Errorf("six trolls took the party's chance from %v to %v", before.Win, after.Win)
	}
}

// TestHiddenFoeLeaksNothing plays the same fight twice, once with hidden foes that the GM fusses over,
// and compares every byte that a phone and the shared screen receive.
func TestHiddenFoeLeaksNothing(t *testing.T) {
	for _, rules := range []string{"mimics", "limiter"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			without, with := received(t, rules, false), received(t, rules, true)
			for i := range max(len(with), len(without)) {
				if with[i] != without[i] {
					t.Fatalf("with a hidden foe:\n%s\nwithout:\n%s", with[i], without[i])
				}
			}
		})
	}
}

func received(t *testing.T, rules string, hidden bool) (all []string) {
	s := sit(t)
	text := webtest.Endless
	if hidden {
		text = strings.Replace(text, "foes:\n", "foes:\n  - {name: Lurker, hp: 3d6, hidden: true}\n  - {name: Goblin, hp: 5, hidden: true}\n", 1)
	}
	s.gm.Start(object{"encounter": text, "rules": rules, "seed": 3})
	s.gm.Do("PUT /api/settings", store.Settings{Odds: true})
	phone := s.join("Brin", "Osk", "Wren", "Maud")
	streams := []webtest.Stream{phone.Watch("/api/events"), s.screen.Watch("/api/events")}
	ask := func(c webtest.Client, route string, body any) {
		status, answer, err := c.Try(route, body)
		all = append(all, fmt.Sprint(route, status, string(answer), err))
	}
	for step := range 40 {
		// Each visible change makes one event, so any other event would put the two records out of step.
		for _, stream := range streams {
			_, data, err := stream.Next()
			all = append(all, fmt.Sprint(string(data), err))
		}
		if hidden && step%4 == 0 {
			s.gm.Type("add 2 wolves hidden", "undo", "redo", "remove hidden wolf")
		}
		f := phone.State().Fight
		for _, path := range []string{"state", "fights/1", "fights/1/log", "fights/1/markdown"} {
			ask(phone, "GET /api/"+path, nil)
			ask(s.screen, "GET /api/"+path, nil)
		}
		if step%10 == 0 {
			ask(phone, "GET /api/fights/1/odds?options=1", nil)
			for _, line := range []string{"attack lurker", "attack #10", "reveal"} {
				route, body := webtest.Line(f, line)
				ask(phone, route, body)
			}
		}
		if route, body := webtest.Line(f, webtest.Usual(f.Prompt)); f.Prompt.Yours {
			ask(phone, route, body)
		} else {
			s.gm.Type(webtest.Usual(f.Prompt))
		}
	}
	if hidden && s.gm.Type("reveal lurker") != nil && !strings.Contains(string(phone.Do("GET /api/state", nil)), "Lurker") {
		t.Error("there was no hidden foe to reveal")
	}
	return all
}

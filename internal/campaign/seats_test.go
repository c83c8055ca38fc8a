package campaign

import (
	"errors"
	"strings"
	"testing"

	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/voice"
)

func (e evening) seat(request string, characters ...string) Caller {
	e.Helper()
	seat, err := e.Ask(Claim{Characters: characters}, request)
	e.must(err)
	who, err := e.Identify(seat.Token)
	e.must(err)
	return who
}

func (e evening) stateOf(who Caller) *State {
	e.Helper()
	state, _, err := e.State(who)
	e.must(err)
	return state
}

func TestARevokedPhoneCanOnlyAsk(t *testing.T) {
	e := newEvening(t)
	e.play(bridge)
	phone := e.seat("phone", "Brin")
	e.must(e.RevokeSeat(theGM, phone.Seat.ID, true))
	if _, err := e.another().Identify(phone.token); !errors.Is(err, ErrNoEntry) {
		t.Fatalf("its token gives %v", err)
	}
	_, err := e.Join(Claim{Characters: []string{"Brin"}}, "with its storage cleared")
	e.refused(err, "has a player already")

	for range 2 { // giving up the request doesn't lift the ban
		phone = e.seat("phone", "Osk")
		e.equal([]any{phone.Role, e.stateOf(phone).Fight == nil}, []any{Asker, true})
		_, err = e.Join(Claim{Characters: []string{"Brin"}}, "from a private tab")
		e.refused(err, "has a player already")
		e.must(e.DeleteSeat(phone, phone.Seat.ID))
	}
	_, err = e.Admit(phone.Seat.ID)
	e.must(err)
	e.equal(e.stateOf(phone).Fight.Yours, []int{0})
}

func TestALostSeatGivesWayToTheOneThatAsks(t *testing.T) {
	e := newEvening(t)
	e.play(bridge)
	lost := e.seat("before", "Brin")
	_, err := e.SetRolled(lost.Seat.ID, true)
	e.must(err)
	phone := e.seat("after", "brin")
	e.equal([]any{phone.Role, e.stateOf(lost).Fight.Yours}, []any{Asker, []int{0}})
	seat, err := e.Admit(phone.Seat.ID)
	e.must(err)
	e.equal(e.Roster().Seats, []*store.Seat{{ID: seat.ID, Characters: []string{"Brin"}, Rolled: true}})
}

func TestASeatWhoseDiceAreRolledTypesNone(t *testing.T) {
	e := newEvening(t)
	f := e.play(bridge)
	_, err := e.SetRolled(e.seat("phone", "Brin").Seat.ID, true)
	e.must(err)
	phone := e.seat("phone")
	e.do(f, "save brin dex")
	for _, line := range []string{"20", "=30", "+5", "adv", "roll d20 20"} {
		_, err = f.Answer(phone, table.Input{Line: line})
		e.refused(err, "has fray roll your dice")
	}
	_, err = f.Answer(phone, table.Input{})
	e.must(err)
	_, err = f.Answer(phone, table.Input{Line: "undo"})
	e.refused(err, "only your own last entry")
}

func TestAPlayerKeepsToTheirOwn(t *testing.T) {
	e := newEvening(t)
	f := e.play(bridge)
	phone, osk := e.seat("phone", "Brin"), e.character("Osk").ID
	e.refused(e.ChangeKit(phone, osk, Kit{Add: "rope"}), "not yours")
	e.refused(e.ReviseOwnSheet(phone, e.character("Brin").ID, Revision{Edited: []byte(`{"name": "Brin", "hp": 99}`)}), "the GM keeps the sheets")
	_, err := e.AddOwnCharacter(phone, "mimics", []byte(`{"name": "Cal", "hp": 9}`))
	e.refused(err, "the GM keeps the sheets")
	for _, c := range []voice.Command{{Name: "secret", Text: "x"}, {Name: "redo"}, {Name: "pace", Choice: "brisk"}, {Name: "undo"}} {
		if _, err := f.Answer(phone, table.Input{Command: &c}); !errors.Is(err, table.ErrNotYours) {
			t.Errorf("%s gives %v", c.Name, err)
		}
	}
}

func TestAPlayerUsesAndNotesTheirKit(t *testing.T) {
	e := newEvening(t)
	f := e.play("party: [{name: Brin, hp: 9, items: [{name: potion, count: 2, powers: [{name: mend, heal: 2}]}, {name: torch, count: 3}]}]\n" + goblins)
	phone, brin := e.seat("phone", "Brin"), e.character("Brin").ID
	e.do(f, "set brin hp 3")
	_, err := f.Answer(phone, table.Input{Command: &voice.Command{Name: "use", Power: "potion"}})
	e.refused(err, "takes your turn")
	e.do(f, "end fight")
	e.equal(e.stateOf(phone).Fight.Cards[0].Usable, []string{"potion"})
	_, err = f.Answer(phone, table.Input{Line: "use potion"})
	e.must(errors.Join(err, e.ChangeKit(phone, brin, Kit{Spend: "TORCH"}), e.ChangeKit(phone, brin, Kit{Add: " a  key "}), e.ChangeKit(phone, brin, Kit{Notes: new("Owes Osk.")})))
	e.refused(e.ChangeKit(phone, brin, Kit{Spend: "rope"}), `Brin has no "rope"`)
	e.refused(e.ChangeKit(phone, brin, Kit{}), "give one of")
	e.equal(e.Roster().Followed, f.Listing().ID)

	e.must(e.DeleteFight(f.Listing().ID))
	card := e.stateOf(phone).Sheets[0].Card
	e.equal([]any{card.HP.Now, card.Gear, card.Notes}, []any{5, []string{"potion: heals 2", "torch ×2", "a key"}, "Owes Osk."})
}

func TestTheNamesOfWoundsLastUntilARest(t *testing.T) {
	e := newEvening(t)
	e.do(e.play(bridge), "wound brin rattled", "wound brin rattled", "end fight")
	next := e.play(bridge)
	e.do(next, "wound brin sliced", "end fight")
	e.equal(e.harm("Brin").Wounds, []string{"Rattled", "Rattled", "Sliced"})
	e.do(next, "bot all", "rest short")
	e.equal(len(e.harm("Brin").Wounds), 0)
}

func TestRationsThatAPlayerAddsAreEatenAtRests(t *testing.T) {
	e := newEvening(t)
	f := e.play("party: [{name: Brin, hp: 9, rations: 1}]\n" + goblins)
	phone, brin := e.seat("phone", "Brin"), e.character("Brin").ID
	e.do(f, "end fight", "rest short")
	e.must(e.ChangeKit(phone, brin, Kit{Add: "Rations (3)"}))
	e.do(f, "rest short")
	log, err := f.Markdown(theGM, false)
	e.must(err)
	e.equal(strings.Contains(log, "Brin eats a ration, and has 2 left."), true)
}

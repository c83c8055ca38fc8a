package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/importer"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/voice"
)

// What players have and do for themselves, in a fight or out of one.

// OwnSheet is one of a seat's characters.
type OwnSheet struct {
	*store.Character
	Cast *engine.ID  `json:"cast,omitempty" doc:"The id of its card in the fight, if it is in that."`
	Card *voice.Card `json:"card,omitempty" doc:"Its card otherwise."`
}

// speakerOf is what the log calls a player, or "" for anyone else.
func speakerOf(who Caller) string {
	if who.Role != Player {
		return ""
	}
	return cmp.Or(voice.List(who.Seat.Characters, "and"), who.Seat.Name, "Someone")
}

func (f *Fight) played(cast []engine.ID) map[int64]engine.ID {
	r, played := f.campaign.Roster(), map[int64]engine.ID{}
	for _, link := range f.saved.Links {
		if i := characterAt(r, link.Character); i >= 0 && r.Characters[i].Since <= f.saved.ID && slices.Contains(cast, link.Cast) {
			played[link.Character] = link.Cast
		}
	}
	return played
}

func ownSheets(r *store.Roster, who Caller, fight *FightView) (sheets []OwnSheet) {
	if who.Role != Player {
		return nil
	}
	for _, name := range who.Seat.Characters {
		own := OwnSheet{Character: named(r, name)}
		if own.Character == nil { // a guest, who has only a card in the fight
			continue
		}
		if id, in := cmp.Or(fight, &FightView{}).played[own.ID]; in && slices.ContainsFunc(fight.Cards, func(c voice.Card) bool { return c.ID == id }) {
			own.Cast = &id
		} else if e, err := inForce(r, own.Rules); err == nil {
			alone := *e
			fitted, _ := encounter.Fit(own.Sheet, own.Rules, own.Rules, e.Book)
			alone.Party = []sheet.Combatant{fitted}
			own.Card = new(table.CardOf(&alone))
		}
		sheets = append(sheets, own)
	}
	return sheets
}

func (c *Campaign) checkOwn(who Caller, id int64) error {
	character, err := c.Character(id)
	if err != nil || who.Role != Player || indexFold(who.Seat.Characters, character.Sheet.Name) < 0 {
		return refuse(ErrForbidden, "that character is not yours")
	}
	return nil
}

var errGMsSheets = refuse(ErrForbidden, "the GM keeps the sheets at this table")

// ReviseOwnSheet is ReviseSheet for a player, if the GM allows.
func (c *Campaign) ReviseOwnSheet(who Caller, id int64, edit Revision) error {
	if err := c.checkOwn(who, id); err != nil {
		return err
	} else if !c.Roster().Settings.EditSheets {
		return errGMsSheets
	}
	return c.reviseSheet(who, id, edit)
}

// AddOwnCharacter adds a character that a player has written, if the GM allows, and gives it to their seat.
func (c *Campaign) AddOwnCharacter(who Caller, rules sheet.Rules, written []byte) (*store.Character, error) {
	if who.Role != Player || !c.Roster().Settings.EditSheets {
		return nil, errGMsSheets
	}
	s, err := c.ReadSheet(rules, written)
	if err != nil {
		return nil, err
	}
	added, err := c.addCharacters(rules, []sheet.Combatant{asCharacter(s)}, who)
	if err != nil {
		return nil, err
	}
	return added[0], nil
}

// maxOwn is how many characters a seat may have before its player can make no more.
const maxOwn = 20

// seatWith gives new characters to the player who made them.
func seatWith(r *store.Roster, by Caller, added []*store.Character) error {
	i := slices.IndexFunc(r.Seats, func(s *store.Seat) bool { return by.Role == Player && s.ID == by.Seat.ID })
	if i < 0 {
		return nil
	}
	seat := *r.Seats[i]
	for _, c := range added {
		if j := holder(r, c.Sheet.Name); j >= 0 && j != i {
			return nameTaken(c.Sheet.Name)
		} else if j < 0 {
			seat.Characters = append(slices.Clip(seat.Characters), c.Sheet.Name)
		}
	}
	if r.Seats[i] = &seat; len(seat.Characters) > maxOwn {
		return fmt.Errorf("a player may make up to %d characters; ask the GM for more", maxOwn)
	}
	return nil
}

// Kit is a change that a player may always make to their character. It has one of these.
type Kit struct {
	Add   string  `json:"add,omitempty" maxLength:"100" doc:"A plain item that it gains, with any count, as in 3 torches or torch x3."`
	Spend string  `json:"spend,omitempty" maxLength:"200" doc:"The name of an item of which it uses up or drops one."`
	Notes *string `json:"notes,omitempty" maxLength:"4000" doc:"Its notes, in place of those that it has."`
}

// change makes the change, and says what the log is to.
func (k Kit) change(s *sheet.Combatant) (words string, err error) {
	name := strings.Join(strings.Fields(k.Add+k.Spend), " ")
	rations := importer.RationsIn(name)
	switch s.Items = slices.Clone(s.Items); {
	case engine.Bit(k.Add != "")+engine.Bit(k.Spend != "")+engine.Bit(k.Notes != nil) != 1:
		return "", errors.New("give one of `add`, `spend` and `notes`")
	case k.Notes != nil:
		s.Notes = *k.Notes
		return "changes " + s.Name + "'s notes.", nil
	case k.Spend != "":
		return spendItem(s, name)
	case rations > 0:
		s.Rations += rations
		return fmt.Sprintf("%s gains %s.", s.Name, voice.Count(rations, "ration")), nil
	}
	return addItem(s, importer.ItemIn(name)), nil
}

// addItem adds to what is carried under that name, be it singular or plural.
func addItem(s *sheet.Combatant, item sheet.Item) (words string) {
	i := slices.IndexFunc(s.Items, func(held sheet.Item) bool {
		return strings.EqualFold(held.Name, item.Name) || item.Count > 1 && strings.EqualFold(encounter.Singular(held.Name), item.Name)
	})
	if i >= 0 {
		s.Items[i].Count = max(s.Items[i].Count, 1) + max(item.Count, 1)
	} else {
		s.Items = append(s.Items, item)
	}
	if item.Count > 1 {
		return fmt.Sprintf("%s gains %s ×%d.", s.Name, item.Name, item.Count)
	}
	return fmt.Sprintf("%s has one more %s.", s.Name, item.Name)
}

// spendItem takes one away. A bundle that has its count in its name, as a sheet may list "20 arrows", stays one item.
func spendItem(s *sheet.Combatant, name string) (words string, err error) {
	i := slices.IndexFunc(s.Items, func(held sheet.Item) bool { return strings.EqualFold(held.Name, name) })
	if i < 0 {
		return "", fmt.Errorf("%s has no %q", s.Name, name)
	}
	switch bundle := importer.ItemIn(name); {
	case s.Items[i].Count > 1:
		s.Items[i].Count--
	case bundle.Count > 1:
		name = bundle.Name
		s.Items[i].Name = name + voice.When(bundle.Count > 2, fmt.Sprintf(" ×%d", bundle.Count-1))
	default:
		s.Items = slices.Delete(s.Items, i, i+1)
	}
	return fmt.Sprintf("%s has one less %s.", s.Name, name), nil
}

// ChangeKit makes a player's change. Where the character is at the table it is a step there, which is logged and can be undone.
func (c *Campaign) ChangeKit(who Caller, id int64, kit Kit) error {
	if err := c.checkOwn(who, id); err != nil {
		return err
	}
	change := func(s *sheet.Combatant, rules sheet.Rules, book *sheet.Book) (string, error) {
		words, err := kit.change(s)
		if err == nil {
			err = placeless(encounter.Check(s, rules, encounter.Allowing(rules, book, encounter.TermsOf(*s))))
		}
		return words, err
	}
	c.arranging.Lock()
	defer c.arranging.Unlock()
	if f, err := c.Fight(c.Roster().Followed); err == nil {
		atTable := false
		err = f.with(func() error {
			cast, in := f.played(f.audience(who).Seats)[id]
			if atTable = in; !in {
				return nil
			}
			standing := f.standing(cast)
			edited := standing
			words, err := change(&edited, f.saved.Rules, f.table.Setup().Book)
			if err != nil {
				return err
			}
			return f.transact(func(*store.Tx, *store.Roster) error {
				return f.as(who, words, func() error { return f.putSheet(cast, standing, edited) })
			})
		})
		if atTable {
			return err
		}
	}
	return c.write(func(_ *store.Tx, r *store.Roster) error {
		i := characterAt(r, id)
		if i < 0 {
			return noCharacter(id)
		}
		changed := *r.Characters[i]
		_, err := change(&changed.Sheet, changed.Rules, bookOf(r, changed.Rules))
		r.Characters[i] = &changed
		return err
	})
}

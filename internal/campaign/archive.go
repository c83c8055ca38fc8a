package campaign

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"fray/internal/encounter"
	"fray/internal/rules"
	"fray/internal/sheet"
	"fray/internal/store"
	"fray/internal/table"
	"fray/internal/voice"
)

// archiveFormat is the version of an exported campaign. Each earlier one holds a subset of it, and is read the same way.
const archiveFormat = 3

// MaxArchive is the most bytes that an exported campaign may have, and that one fight's history may unpack to.
const MaxArchive = 256 << 20

// ErrTooLarge is the refusal of a file past MaxArchive.
var ErrTooLarge = fmt.Errorf("a campaign's file may have %d MB at most", MaxArchive>>20)

// Archive is a whole campaign in one JSON file. It holds no tokens and no seats, so it is safe to hand on.
type Archive struct {
	Format     int                     `json:"fray_campaign" doc:"The version of this format."`
	Settings   store.Settings          `json:"settings"`
	Pace       *table.Pace             `json:"pace,omitempty" doc:"The one that was last chosen at the table."`
	Followed   int64                   `json:"followed,omitempty" doc:"The fight that the phones follow."`
	HouseRules map[string]string       `json:"house_rules,omitempty" doc:"By rule set."`
	Characters []*store.Character      `json:"characters"`
	Creatures  []*store.Creature       `json:"creatures"`
	Encounters []*store.SavedEncounter `json:"encounters,omitempty" doc:"The prepared ones, in order."`
	Fights     []ArchivedFight         `json:"fights"`
	Lost       []store.Loss            `json:"lost,omitempty" doc:"What could not be read from a damaged campaign, and is not in the rest of this file. An import leaves it out."`

	// checked is the roster that ReadArchive found in it.
	checked *store.Roster
}

// ArchivedFight is a fight with all that is needed to go on with it.
type ArchivedFight struct {
	store.Listing
	Links   []store.Link `json:"links,omitempty" doc:"Which of its cast are which characters."`
	Log     []string     `json:"log" doc:"For reading. An import takes the log from the history."`
	History []byte       `json:"history" doc:"Every step, for undo and for going on: gzipped JSON, not for editing."`
}

// Export writes the campaign as it stands at one moment. What can't be read is named in the file, under `lost`.
func (c *Campaign) Export(w io.Writer) error {
	_, err := export(c.store, w)
	return err
}

func export(s *store.Store, w io.Writer) (lost []store.Loss, err error) {
	a := Archive{Format: archiveFormat, HouseRules: map[string]string{}, Fights: []ArchivedFight{}}
	var r *store.Roster
	if err := s.Read(func(tx *store.Tx) error { r, a.Lost = tx.Salvage(a.addFight); return nil }); err != nil {
		return nil, err
	}
	a.Settings, a.Followed, a.Pace, a.Encounters = r.Settings, r.Followed, &r.Pace, r.Encounters
	a.Characters, a.Creatures = append([]*store.Character{}, r.Characters...), append([]*store.Creature{}, r.Creatures...)
	for name, text := range r.House {
		if text != "" {
			a.HouseRules[name.String()] = text
		}
	}
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	out.SetEscapeHTML(false)
	return a.Lost, out.Encode(a)
}

// addFight refuses a fight that doesn't open, since an import would refuse the whole file for it.
func (a *Archive) addFight(f *store.Fight, whole *table.Memory) error {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	if err := errors.Join(json.NewEncoder(zip).Encode(whole), zip.Close()); err != nil {
		return fmt.Errorf("its history is damaged: %w", err)
	}
	archived := ArchivedFight{f.Listing, f.Links, texts(whole.Log), packed.Bytes()}
	if _, err := table.Open(whole.Head, whole.Log, whole); err != nil {
		return err
	}
	a.Fights = append(a.Fights, archived)
	return nil
}

func texts(log []voice.Line) []string {
	lines := make([]string, len(log))
	for i, line := range log {
		lines[i] = line.Text
	}
	return lines
}

// Imported says what an import did.
type Imported struct {
	Characters int      `json:"characters"`
	Creatures  int      `json:"creatures"`
	Fights     int      `json:"fights"`
	Encounters int      `json:"encounters,omitempty"`
	Backup     string   `json:"backup,omitempty" doc:"The file that now holds the campaign that was replaced."`
	Lost       []string `json:"lost,omitempty" doc:"What the file says could not be read when it was exported."`
}

// ErrNotEmpty is the refusal to import over a campaign without being told to replace it.
var ErrNotEmpty = refuse(ErrConflict, "this campaign is not empty, and an import would replace it")

// Import takes up an exported campaign, wholly or not at all. Tokens and seats stay as they are.
// A campaign with anything in it is replaced only if asked, and is first copied to a file beside its own.
func (c *Campaign) Import(from io.Reader, replace bool) (Imported, error) {
	a, err := ReadArchive(from)
	if err != nil {
		return Imported{}, err
	}
	return c.Take(a, replace)
}

// Take is Import for what ReadArchive has read.
func (c *Campaign) Take(a *Archive, replace bool) (done Imported, err error) {
	c.arranging.Lock()
	defer c.arranging.Unlock()
	done = Imported{Characters: len(a.Characters), Creatures: len(a.Creatures), Fights: len(a.Fights), Encounters: len(a.Encounters)}
	for _, loss := range a.Lost {
		done.Lost = append(done.Lost, loss.What)
	}
	if done.Backup, err = c.keepCopy(replace); err != nil {
		return Imported{}, err
	}
	if err := c.write(a.install); err != nil {
		return Imported{}, err
	}
	return done, c.Refresh()
}

// ReadArchive reads an exported campaign, and checks all of it.
func ReadArchive(from io.Reader) (*Archive, error) {
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(from, MaxArchive+1), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxArchive {
		return nil, ErrTooLarge
	}
	var head struct {
		Format int `json:"fray_campaign"`
	}
	err = json.Unmarshal(data, &head)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("this is not a whole exported campaign: line %d: %w", bytes.Count(data[:syntax.Offset], []byte("\n"))+1, err)
	}
	switch {
	case head.Format < 1:
		return nil, errors.New(`this is not an exported campaign, which has "fray_campaign" and a number at its top`)
	case head.Format > archiveFormat:
		return nil, errors.New("this campaign was exported by a newer version of fray; upgrade to import it")
	}
	a, in := &Archive{}, json.NewDecoder(bytes.NewReader(data))
	in.DisallowUnknownFields()
	err = in.Decode(a)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("the campaign can't be read: `%s` can't be a %s", wrong.Field, wrong.Value)
	} else if err != nil {
		return nil, fmt.Errorf("the campaign can't be read: %w", err)
	}
	a.checked, err = a.roster()
	return a, err
}

// roster checks everything, since the file may have been edited.
func (a *Archive) roster() (*store.Roster, error) {
	r := &store.Roster{Characters: a.Characters, Creatures: a.Creatures, House: map[sheet.Rules]string{}}
	switch {
	case len(a.Characters) > MaxCharacters || len(a.Creatures) > MaxCreatures:
		return nil, fmt.Errorf("a campaign holds %d characters and %d saved creatures at most", MaxCharacters, MaxCreatures)
	case !slices.Contains([]table.Health{"", table.NoHealth, table.HealthInWords, table.HealthInNumbers}, a.Settings.Health):
		return nil, errors.New("settings: `health` is nothing, words or numbers")
	case slices.Contains(a.Characters, nil) || slices.Contains(a.Creatures, nil):
		return nil, errors.New("a character or creature is null; delete that entry")
	}
	if err := checkArchived(a.Encounters); err != nil {
		return nil, err
	}
	for typed, text := range a.HouseRules {
		name, err := rules.Parse(typed)
		if err != nil {
			return nil, fmt.Errorf("house_rules: %w", err)
		}
		r.House[name] = text
	}
	books := map[sheet.Rules]*sheet.Book{}
	for _, g := range rules.Games() {
		e, err := inForce(r, g.Name)
		if err != nil {
			return nil, err
		}
		books[g.Name] = e.Book
	}
	for _, c := range a.Characters {
		if err := checkListed(&c.Sheet, &c.Rules, books); err != nil {
			return nil, fmt.Errorf("the character with id %d: %w", c.ID, err)
		}
		if c.Sheet = asCharacter(c.Sheet); named(r, c.Sheet.Name) != c {
			return nil, fmt.Errorf("two characters are called %s; rename one", c.Sheet.Name)
		}
	}
	for _, c := range a.Creatures {
		if err := checkListed(&c.Sheet, &c.Rules, books); err != nil {
			return nil, fmt.Errorf("the creature with id %d: %w", c.ID, err)
		}
	}
	for i, f := range a.Fights {
		if f.ID < 1 || i > 0 && f.ID <= a.Fights[i-1].ID {
			return nil, fmt.Errorf("fight %d is out of order; their ids must rise from 1 or more", f.ID)
		}
		if _, err := f.unpack(); err != nil {
			return nil, err
		}
		for _, link := range f.Links {
			if at := characterAt(r, link.Character); at >= 0 {
				rules := r.Characters[at].Rules
				if err := checkEdits(link.Edits, rules, books[rules]); err != nil {
					return nil, fmt.Errorf("fight %d has a damaged edit of %s; delete its `edits` to import the rest: %w", f.ID, r.Characters[at].Sheet.Name, err)
				}
			}
		}
	}
	return r, nil
}

func checkEdits(edits []store.Edit, rules sheet.Rules, book *sheet.Book) error {
	for i := range edits {
		if err := cmp.Or(checkSaved(&edits[i].Before, rules, book), checkSaved(&edits[i].After, rules, book)); err != nil {
			return err
		}
	}
	return nil
}

// checkListed checks a character or a creature, and the name of its game.
func checkListed(s *sheet.Combatant, under *sheet.Rules, books map[sheet.Rules]*sheet.Book) (err error) {
	if *under, err = rules.Parse(cmp.Or(*under, rules.Default()).String()); err != nil {
		return err
	}
	return checkSaved(s, *under, books[*under])
}

// checkSaved checks a sheet, which may name house rules that are no longer in force.
func checkSaved(s *sheet.Combatant, rules sheet.Rules, book *sheet.Book) error {
	checked := *s
	if encounter.Check(&checked, rules, book) == nil {
		*s = checked
		return nil
	}
	checked, _ = encounter.Fit(*s, rules, rules, book)
	err := encounter.Check(&checked, rules, book)
	s.Name = checked.Name
	return err
}

// unpack reads a fight's history, and makes sure that it opens.
func (f *ArchivedFight) unpack() (whole *table.Memory, err error) {
	var data []byte
	zip, err := gzip.NewReader(bytes.NewReader(f.History))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(zip, MaxArchive))
	}
	if whole = new(table.Memory); err == nil {
		err = json.Unmarshal(data, whole)
	}
	if err == nil {
		_, err = table.Open(whole.Head, whole.Log, whole)
	}
	if err != nil {
		return nil, fmt.Errorf("fight %d (%q) has a damaged history; delete it from the file to import the rest: %w", f.ID, f.Title, err)
	}
	return whole, nil
}

// keepCopy copies a campaign that is about to be replaced, and returns where to. An empty one needs no copy.
func (c *Campaign) keepCopy(replace bool) (string, error) {
	if err := c.store.Check(); err != nil {
		return "", err
	}
	if held, err := c.store.Contents(); err != nil || held.Total() == 0 {
		return "", err
	}
	if !replace {
		return "", ErrNotEmpty
	}
	return c.store.KeepCopy()
}

// install numbers everything anew, so that nothing meant for the old campaign can reach the new one.
// It leaves the archive as it was, to be tried again elsewhere.
func (a *Archive) install(tx *store.Tx, r *store.Roster) error {
	for _, f := range tx.Fights() {
		tx.DeleteFight(f.ID)
	}
	first := tx.NextFight()
	// fightFrom returns the new id of the first fight whose old one is at least this.
	fightFrom := func(old int64) int64 {
		i, _ := slices.BinarySearchFunc(a.Fights, old, func(f ArchivedFight, id int64) int { return cmp.Compare(f.ID, id) })
		return first + int64(i)
	}
	r.Settings, r.Followed, r.House, r.Characters, r.Creatures = a.Settings, 0, a.checked.House, nil, nil
	r.Pace = *cmp.Or(a.Pace, &table.Pace{Brisk: true})
	ids := map[int64]int64{}
	for _, archived := range a.Characters {
		c := *archived
		c.ID, c.Since = r.NewID(), fightFrom(c.Since)
		ids[archived.ID], r.Characters = c.ID, append(r.Characters, &c)
	}
	for _, archived := range a.Creatures {
		c := *archived
		c.ID = r.NewID()
		r.Creatures = append(r.Creatures, &c)
	}
	r.Encounters = nil
	for _, archived := range a.Encounters {
		e := *archived
		e.ID = r.NewID()
		r.Encounters = append(r.Encounters, &e)
	}
	for _, archived := range a.Fights {
		f := store.Fight{Listing: archived.Listing, Links: slices.Clone(archived.Links)}
		if f.ID = fightFrom(archived.ID); archived.ID == a.Followed {
			r.Followed = f.ID
		}
		for i := range f.Links {
			link := &f.Links[i]
			if link.Character = ids[link.Character]; link.Displaced != 0 {
				link.Displaced = fightFrom(link.Displaced)
			}
			if at := characterAt(r, link.Character); at >= 0 {
				r.Characters[at].Since = max(r.Characters[at].Since, f.ID)
			}
		}
		whole, err := archived.unpack() // again, so that only one is in memory at a time
		if err == nil {
			err = tx.PutWhole(&f, whole)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

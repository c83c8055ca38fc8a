package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fray/examples"
	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/sheet"
	"fray/internal/table"
	"fray/internal/voice"
)

func (f *playFlags) startSaved(cmd *cobra.Command, c *campaign.Campaign, e *sheet.Encounter, name string) error {
	party := campaign.Party(strings.ToLower(f.party))
	if _, example := examples.Find(name); example && party == "" && !strings.Contains(name, ".") {
		party = campaign.Guests
	}
	if party = cmp.Or(party, campaign.Listed); !slices.Contains([]campaign.Party{campaign.Listed, campaign.Present, campaign.Guests}, party) {
		return errors.New("--party is listed, campaign or guests")
	}
	e, err := c.UnderHouse(e)
	if err != nil {
		return err
	}
	var kept []string
	for _, character := range c.Roster().Characters {
		i := slices.IndexFunc(e.Party, func(s sheet.Combatant) bool { return strings.EqualFold(s.Name, character.Sheet.Name) })
		if f.update && i >= 0 {
			listed, _ := encounter.ConvertCombatant(e.Party[i], e.Rules, character.Rules)
			if !f.restock {
				var differences []string
				if listed, differences = campaign.WithStockOf(character.Sheet, listed); differences != nil {
					kept = append(kept, fmt.Sprintf("%s keeps the campaign's %s. --restock takes the file's.", character.Sheet.Name, voice.List(differences, "and")))
				}
			}
			if err := c.SetSheet(character.ID, listed); err != nil {
				return err
			}
		}
	}
	mustered, err := c.Muster(e, party)
	if err != nil {
		return err
	}
	if len(mustered.Encounter.Party) == 0 {
		return fmt.Errorf("%s: there is no party, here or in the campaign; list one under `party:`", name)
	}
	seating, err := table.Seat(mustered.Encounter, f.bots, f.ask, f.bag)
	if err != nil {
		return err
	}
	known := len(c.Roster().Characters)
	fight, notes, err := c.Start(e, campaign.Start{Party: party, Seed: f.seed, Seating: &seating, Pace: f.pace})
	if err != nil {
		return err
	}
	if added := len(c.Roster().Characters) - known; !mustered.Guests && added < len(mustered.Encounter.Party) {
		notes = append(notes, "The party's sheets and harm come from the campaign, not from the file. "+
			"--update-party takes up edits to the file, and --party guests plays it as written.")
	}
	return f.playSaved(cmd, fight, append(notes, kept...))
}

func (f *playFlags) playSaved(cmd *cobra.Command, fight *campaign.Fight, notes []string) error {
	saved, err := openSaved(fight)
	if err != nil {
		return err
	}
	err = f.play(cmd, saved, append(notes, fight.Detached()...))
	if listing := fight.Listing(); !listing.Over {
		fmt.Fprintf(cmd.ErrOrStderr(), "The fight is saved. `fray play --resume %d` takes it up.\n", listing.ID)
	}
	return err
}

// savedFight is a campaign's fight as the terminal wants it. If the fight can't be read for a moment,
// it shows what it last did, and the next line reports the cause.
type savedFight struct {
	*campaign.Fight
	view table.View
	log  []voice.Line
}

func openSaved(f *campaign.Fight) (*savedFight, error) {
	s := &savedFight{Fight: f}
	return s, f.Look(func(t *table.Table) { s.view = t.View(table.GM) })
}

func (s *savedFight) View(a table.Audience) table.View {
	_ = s.Look(func(t *table.Table) { s.view = t.View(a) })
	return s.view
}

func (s *savedFight) Log(a table.Audience) []voice.Line {
	_ = s.Look(func(t *table.Table) { s.log = t.Log(a) })
	return s.log
}

func (s *savedFight) Outlook() (outlook *table.Outlook) {
	_ = s.Look(func(t *table.Table) { outlook = t.Outlook() })
	return outlook
}

package web

import (
	"cmp"
	"context"

	"fray/internal/campaign"
)

// Encounter says which encounter is meant, and with which party.
type Encounter struct {
	campaign.Source
	Party campaign.Party `json:"party,omitempty" enum:"listed,campaign,guests,tonight" doc:"listed: the encounter's party, with the campaign's sheets for names that it knows; if it lists nobody, or anyone who is present, it is everyone present. campaign: those present, whoever is listed. guests: the listed party as written, leaving the campaign's sheets alone. tonight: those present, with any others who are listed beside one of the campaign's characters. Without it the party is listed, but tonight for a prepared encounter, and guests for an example whose party the campaign doesn't know, unless the campaign is new."`
}

// NewFight asks for a fight.
type NewFight struct {
	Encounter
	Seed       *uint64 `json:"seed,omitempty" doc:"Fixes the dice that fray rolls, within one version."`
	Pace       string  `json:"pace,omitempty" maxLength:"200" doc:"full, which is the default and asks everything; brisk, with this table's shortcuts; or usual, the one that was last chosen. Shortcuts may follow, as in: brisk, saves off. With any pace given, the characters bring their standing orders."`
	Follow     *bool   `json:"follow,omitempty" doc:"Whether the phones follow it. They do unless this is false."`
	ReadyParty bool    `json:"ready_party,omitempty" doc:"If neither the campaign nor the encounter has any characters, four ready ones fight and join the campaign. A refused fight creates none."`
	Request    string  `json:"request,omitempty" maxLength:"100" doc:"Any random key. A repeated request with the same key starts one fight."`
}

func (s *server) startFight(ctx context.Context, in *body[NewFight]) (started campaign.Answered, err error) {
	e, converted, err := s.campaign.Compose(in.Body.Source)
	if err != nil {
		return started, err
	}
	f, notes, err := s.campaign.Start(e, campaign.Start{
		Party: cmp.Or(in.Body.Party, s.campaign.UsualParty(in.Body.Source, e)),
		Seed:  *cmp.Or(in.Body.Seed, new(campaign.NewSeed())), Follow: *cmp.Or(in.Body.Follow, new(true)), Request: in.Body.Request,
		ReadyParty: in.Body.ReadyParty, Pace: in.Body.Pace, Notes: converted, Prepared: in.Body.Prepared,
	})
	if err != nil {
		return started, err
	}
	started.Notes = notes
	started.Fight, err = f.View(callerOf(ctx))
	return started, err
}

package web

import (
	"cmp"
	"context"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/campaign"
	"fray/internal/store"
)

// Joining asks for a seat.
type Joining struct {
	campaign.Claim
	Request string `json:"request,omitempty" minLength:"16" maxLength:"100" doc:"A random key, kept secret. A repeated request with the same key gets the same seat. A phone that keeps its key is known again after it has been revoked, and can then only ask."`
	Ask     bool   `json:"ask,omitempty" doc:"If a character is another seat's, wait for the GM's word in place of being refused. The seat's standing is then asking."`
}

// Joined is a new seat.
type Joined struct {
	Token string      `json:"token" doc:"The seat's own token. It lasts until it is revoked."`
	Seat  *store.Seat `json:"seat"`
}

func (s *server) seatRoutes() {
	serve(s, operation("POST /api/seats", "join", roles{campaign.GM, campaign.Joiner}, "Take a seat. A character that another seat plays is refused with 409."),
		func(ctx context.Context, in *body[Joining]) (Joined, error) {
			if callerOf(ctx).Role != campaign.GM && !s.joins.allows(s.config.visitorOf(requestOf(ctx))) {
				return Joined{}, huma.Error429TooManyRequests("too many attempts to join; wait a minute")
			}
			join := s.campaign.Join
			if in.Body.Ask {
				join = s.campaign.Ask
			}
			seat, err := join(in.Body.Claim, in.Body.Request)
			if err != nil {
				return Joined{}, err
			}
			return Joined{seat.Token, seat}, nil
		})
	serve(s, operation("PUT /api/seats/{id}", "set-seat", players, "Change who a seat plays. Players change their own; the GM changes any, and may take characters from other seats."),
		func(ctx context.Context, in *change[campaign.Claim]) (*store.Seat, error) {
			return s.campaign.SetSeat(callerOf(ctx), in.ID, in.Body)
		})
	act(s, operation("DELETE /api/seats/{id}", "revoke-seat", append(roles{campaign.Asker}, players...),
		"Revoke a seat's token, and free its characters. From the GM it also says no to one who is asking, and forgets one that is revoked already."),
		func(ctx context.Context, in *struct {
			ID   int64 `path:"id"`
			Hold bool  `query:"hold" doc:"Hold its characters, so that nobody gets them without the GM's word."`
		}) error {
			return s.campaign.RevokeSeat(callerOf(ctx), in.ID, in.Hold)
		})
	serve(s, operation("POST /api/seats/{id}/admit", "admit-seat", gmOnly, "Let in a seat that is asking, or was revoked. It takes its characters from any other."),
		func(_ context.Context, in *byID) (*store.Seat, error) { return s.campaign.Admit(in.ID) })
	serve(s, operation("PUT /api/seats/{id}/dice", "set-seat-dice", gmOnly, "Say whether fray rolls all of a seat's dice."),
		func(_ context.Context, in *change[SeatDice]) (*store.Seat, error) {
			return s.campaign.SetRolled(in.ID, in.Body.Rolled)
		})

	s.ownRoutes()
	s.linkRoutes()
	serve(s, operation("PUT /api/settings", "set-settings", gmOnly, "Say what players get. Any of health, hide_needs and edit_sheets that is left out stays as it is."),
		func(_ context.Context, in *body[SettingsChange]) (store.Settings, error) {
			was, now := s.campaign.Roster().Settings, in.Body.Settings
			now.Health, now.HideNeeds, now.EditSheets = cmp.Or(now.Health, was.Health), *cmp.Or(in.Body.HideNeeds, &was.HideNeeds), *cmp.Or(in.Body.EditSheets, &was.EditSheets)
			return now, s.campaign.SetSettings(now)
		})
}

// ownRoutes are what players do for their own characters.
func (s *server) ownRoutes() {
	seated := roles{campaign.Player}
	act(s, operation("POST /api/seat/characters/{id}/kit", "change-own-kit", seated, "Add an item to one of your characters, use one up, or write its notes."),
		func(ctx context.Context, in *change[campaign.Kit]) error {
			return s.campaign.ChangeKit(callerOf(ctx), in.ID, in.Body)
		})
	act(s, operation("PUT /api/seat/characters/{id}/sheet", "set-own-sheet", seated, "Edit the base values of one of your characters, if the GM allows."),
		func(ctx context.Context, in *change[BaseEdit]) error {
			return spellClash(s.campaign.ReviseOwnSheet(callerOf(ctx), in.ID, in.Body.edit()))
		})
	serve(s, operation("POST /api/seat/characters", "add-own-character", seated, "Make a character for your seat, if the GM allows. It is present, and joins a fight that is on."),
		func(ctx context.Context, in *body[OneSheet]) (*store.Character, error) {
			return s.campaign.AddOwnCharacter(callerOf(ctx), in.Body.Rules, in.Body.Sheet.RawMessage)
		})
}

// SeatDice says who rolls a seat's dice.
type SeatDice struct {
	Rolled bool `json:"rolled" doc:"fray does, and the player can type none."`
}

// SettingsChange is settings of which some may be left out.
type SettingsChange struct {
	store.Settings
	HideNeeds  *bool `json:"hide_needs,omitempty" doc:"Players aren't told what they need to roll."`
	EditSheets *bool `json:"edit_sheets,omitempty" doc:"Players may edit their own sheets, and make new characters."`
}

// change is a new value for something with an id.
type change[T any] struct {
	ID   int64 `path:"id"`
	Body T
}

package web

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/campaign"
	"fray/internal/store"
)

// Joining asks for a seat.
type Joining struct {
	campaign.Claim
	Request string `json:"request,omitempty" minLength:"16" maxLength:"100" doc:"A random key, kept secret. A repeated request with the same key gets the same seat."`
}

// Joined is a new seat.
type Joined struct {
	Token string      `json:"token" doc:"The seat's own token. It lasts until it is revoked."`
	Seat  *store.Seat `json:"seat"`
}

func (s *server) seatRoutes() {
	serve(s, operation("POST /api/seats", "join", roles{campaign.GM, campaign.Joiner}, "Take a seat. A character that another seat plays is refused with 409."),
		func(ctx context.Context, in *body[Joining]) (Joined, error) {
			if callerOf(ctx).Role != campaign.GM && !s.joins.allows(requestOf(ctx).RemoteAddr) {
				return Joined{}, huma.Error429TooManyRequests("too many attempts to join; wait a minute")
			}
			seat, err := s.campaign.Join(in.Body.Claim, in.Body.Request)
			if err != nil {
				return Joined{}, err
			}
			return Joined{seat.Token, seat}, nil
		})
	serve(s, operation("PUT /api/seats/{id}", "set-seat", players, "Change who a seat plays. Players change their own; the GM changes any, and may take characters from other seats."),
		func(ctx context.Context, in *change[campaign.Claim]) (*store.Seat, error) {
			return s.campaign.SetSeat(callerOf(ctx), in.ID, in.Body)
		})
	act(s, operation("DELETE /api/seats/{id}", "revoke-seat", players, "Revoke a seat's token, and free its characters."),
		func(ctx context.Context, in *byID) error { return s.campaign.DeleteSeat(callerOf(ctx), in.ID) })

	s.linkRoutes()
	serve(s, operation("PUT /api/settings", "set-settings", gmOnly, "Say what players get."),
		func(_ context.Context, in *body[store.Settings]) (store.Settings, error) {
			return in.Body, s.campaign.SetSettings(in.Body)
		})
}

// change is a new value for something with an id.
type change[T any] struct {
	ID   int64 `path:"id"`
	Body T
}

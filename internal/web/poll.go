package web

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"fray/internal/campaign"
)

// betweenPolls is how long a seat stays online after a poll is answered, so that it is not away until its next.
const betweenPolls = 5 * time.Second

// Polled is the answer to a poll.
type Polled struct {
	Version string          `json:"version" doc:"It stands for what you now see. Send it as seen in the next poll."`
	State   *campaign.State `json:"state,omitempty" doc:"It is left out if it is the one that you have seen."`
}

type pollRequest struct {
	Seen string `query:"seen" maxLength:"64" doc:"The version in the last answer. Without it, the answer comes at once."`
}

// poll waits until the state differs from the one that was seen, or for one heartbeat.
// The version is made from the caller's own view, so it tells of no change that they can't see.
func (s *server) poll(ctx context.Context, in *pollRequest) (Polled, error) {
	who := callerOf(ctx)
	closed, err := s.streams.open(who)
	if err != nil {
		return Polled{}, err
	}
	defer closed()
	if who.Seat != nil {
		leave := s.campaign.Attend(who.Seat.ID)
		defer func() {
			if ctx.Err() != nil {
				leave() // the phone has hung up
			} else {
				time.AfterFunc(betweenPolls, leave)
			}
		}()
	}
	for beat := time.After(heartbeat); ; {
		state, changes, err := s.campaign.State(who)
		if err != nil {
			return Polled{}, err
		}
		data, err := state.JSON()
		sum := sha256.Sum256(data)
		if version := hex.EncodeToString(sum[:16]); err != nil || version != in.Seen {
			return Polled{version, state}, err
		}
		select {
		case <-changes.Campaign:
		case <-changes.Fight:
		case <-beat:
			return Polled{Version: in.Seen}, nil
		case <-ctx.Done():
			return Polled{Version: in.Seen}, nil
		}
	}
}

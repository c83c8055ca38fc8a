package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"fray/internal/campaign"
)

const (
	// heartbeat is how often a stream shows that it is alive. It keeps its own time, so that it tells of no change.
	heartbeat = 10 * time.Second
	// slowClient is how long one event may take to send.
	slowClient = 20 * time.Second
)

func (s *server) stateRoutes() {
	serve(s, operation("GET /api/state", "get-state", anyone, "Show all that your token may see now."),
		func(ctx context.Context, _ *nothing) (*campaign.State, error) {
			state, _, err := s.campaign.State(callerOf(ctx))
			return state, err
		})

	stream(s, operation("GET /api/events", "watch-state", anyone,
		"Follow the state. Server-sent events: the state at once, and again whenever what you see changes. "+
			"Each is whole, so a client that has slept needs only the latest. An event named `revoked` or `gone` ends the stream."),
		func(who campaign.Caller, _ *nothing) (*campaign.State, campaign.Changes, error) {
			return s.campaign.State(who)
		})

	serve(s, operation("GET /api/poll", "poll-state", anyone,
		"Wait for the state to change. It does the work of /api/events where a proxy holds that back. "+
			"The answer comes as soon as what you see differs from the version that you have seen, and otherwise after 10 seconds."), s.poll)

	stream(s, operation("GET /api/fights/{id}/events", "watch-fight", gmOnly, "Follow one fight, whether or not the phones do. It works as /api/events does."),
		func(who campaign.Caller, in *byID) (*campaign.FightView, campaign.Changes, error) {
			f, err := s.campaign.Fight(in.ID)
			if err != nil {
				return nil, campaign.Changes{}, err
			}
			return f.Watch(who)
		})
}

// stream registers an operation that sends what look shows, whenever that differs from what it last sent.
func stream[In any, Out interface{ JSON() ([]byte, error) }](s *server, op huma.Operation, look func(campaign.Caller, *In) (Out, campaign.Changes, error)) {
	op.Responses = responds("text/event-stream", schemaOf[Out](s))
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*huma.StreamResponse, error) {
		who := callerOf(ctx)
		render := func() ([]byte, campaign.Changes, error) {
			out, changes, err := look(who, in)
			if err != nil {
				return nil, changes, err
			}
			data, err := out.JSON()
			return data, changes, err
		}
		if _, _, err := look(who, in); err != nil {
			return nil, problem(err)
		}
		closed, err := s.streams.open(who)
		if err != nil {
			return nil, err
		}
		return &huma.StreamResponse{Body: func(hc huma.Context) {
			defer closed()
			if who.Seat != nil {
				defer s.campaign.Attend(who.Seat.ID)()
			}
			_, w := humago.Unwrap(hc)
			pump(ctx, w, render)
		}}, nil
	})
}

func pump(ctx context.Context, w http.ResponseWriter, render func() ([]byte, campaign.Changes, error)) {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would otherwise hold events until it had a buffer full
	control := http.NewResponseController(w)
	send := func(format string, args ...any) bool {
		err := control.SetWriteDeadline(time.Now().Add(slowClient))
		if err == nil {
			_, err = fmt.Fprintf(w, format, args...)
		}
		return err == nil && control.Flush() == nil
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	var last []byte
	for alive := send("retry: 1000\n\n"); alive; {
		data, changes, err := render()
		switch {
		case errors.Is(err, campaign.ErrNoEntry):
			send("event: revoked\ndata: {}\n\n")
			return
		case err != nil:
			send("event: gone\ndata: {}\n\n")
			return
		case !bytes.Equal(data, last) && !send("data: %s\n\n", data):
			return
		}
		last = data
		select {
		case <-changes.Campaign:
		case <-changes.Fight:
		case <-beat.C:
			alive = send(": still here\n\n")
		case <-ctx.Done():
			return
		}
	}
}

// streamCounts keeps any one link or seat from taking every connection. A poll that is waiting counts as a stream.
type streamCounts struct {
	mu     sync.Mutex
	counts map[bearer]int
}

type bearer struct {
	role campaign.Role
	seat int64
}

func (c *streamCounts) open(who campaign.Caller) (closed func(), err error) {
	key, most := bearer{role: who.Role}, maxLinkStreams
	if who.Role == campaign.GM {
		most = maxStreams
	} else if who.Seat != nil {
		key.seat, most = who.Seat.ID, maxSeatStreams
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts[key] >= most {
		return nil, huma.Error429TooManyRequests(fmt.Sprintf("this link is open in %d places already; close some", most))
	}
	if c.counts == nil {
		c.counts = map[bearer]int{}
	}
	c.counts[key]++
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.counts[key]--; c.counts[key] == 0 {
			delete(c.counts, key)
		}
	}, nil
}

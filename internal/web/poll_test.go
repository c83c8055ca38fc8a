package web

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"fray/internal/campaign"
	"fray/internal/store"
	"fray/internal/web/webtest"
)

func TestPollingFollowsAFight(t *testing.T) {
	s := sit(t)
	s.endless()
	first := webtest.Call[Polled](s.screen, "GET /api/poll", nil)
	s.equal(first.State, s.screen.State())
	s.gm.Type("auto")
	second := webtest.Call[Polled](s.screen, "GET /api/poll?seen="+first.Version, nil)
	s.equal([]any{second.State, second.Version == first.Version}, []any{s.screen.State(), false})

	s.gm.Do("POST /api/links/screen/renew", nil)
	s.screen.Refused("GET /api/poll?seen="+second.Version, nil, http.StatusUnauthorized, "revoked")
}

// TestWhenAPollIsAnswered runs on a pretend clock.
func TestWhenAPollIsAnswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, err := campaign.Open(t.TempDir())
		check := sitting{T: t}
		check.equal(err, nil)
		defer func() { _ = c.Close() }()
		seat, err := c.Join(campaign.Claim{}, "")
		check.equal(err, nil)
		player, _ := c.Identify(seat.Token)
		gm, _ := c.Identify(c.Roster().Tokens.GM)
		online := func() bool {
			synctest.Wait()
			state, _, _ := c.State(gm)
			return state.GM.Seats[0].Online
		}
		s, last := &server{campaign: c}, Polled{}
		ctx := context.WithValue(t.Context(), callerKey{}, player)
		// poll has something happen a second into a poll, and returns how long that took and whether it brought a state.
		poll := func(ctx context.Context, meanwhile func()) []any {
			start := time.Now()
			defer time.AfterFunc(time.Second, meanwhile).Stop()
			last, err = s.poll(ctx, &pollRequest{last.Version})
			return []any{time.Since(start), last.State != nil}
		}

		check.equal(poll(ctx, func() {}), []any{0, true})
		check.equal(poll(ctx, func() { _ = c.SetSettings(store.Settings{Odds: true}) }), []any{time.Second, true})
		check.equal(poll(ctx, func() { _ = c.SetAddress("unseen.test") }), []any{heartbeat, false})

		time.Sleep(betweenPolls - time.Second)
		check.equal(online(), true)
		time.Sleep(time.Second)
		check.equal(online(), false)

		brief, hangUp := context.WithCancel(ctx)
		check.equal(poll(brief, hangUp), []any{time.Second, false})
		check.equal(online(), false)

		check.equal(poll(ctx, func() { _ = c.DeleteSeat(player, seat.ID) }), []any{time.Second, false})
		check.equal(errors.Is(err, campaign.ErrNoEntry), true)
		time.Sleep(betweenPolls)
	})
}

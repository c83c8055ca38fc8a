// Package web serves the table: its static pages, and the JSON API and event stream that are the one way in.
package web

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"golang.org/x/net/netutil"

	"fray/internal/campaign"
	"fray/internal/web/pages"
)

// Config says how a table is reached.
type Config struct {
	// LAN is set when other machines can connect, so that this one's addresses are worth offering.
	LAN bool
	// Only is the one address that is listened on, if it is not all of them.
	Only netip.Addr
	// Hosts are names that the table answers to, besides localhost and the address that was connected to.
	Hosts []string
	// Public is where players reach the table through a proxy or a tunnel, if they do.
	Public Origin
	// Proxies may say who they act for. With Public, so may this machine.
	Proxies []netip.Prefix
	// Version is the program's, for the API's description.
	Version string
}

type server struct {
	campaign *campaign.Campaign
	config   Config
	api      huma.API

	strangers, joins, seatWrites *throttle
	streams                      streamCounts
	lab                          workshop
}

// New returns the table's handler. The GM's link is "/#" and the campaign's Roster().Tokens.GM.
func New(c *campaign.Campaign, config Config) http.Handler {
	mux := http.NewServeMux()
	s := &server{campaign: c, config: config, strangers: newThrottle(maxStrangers), joins: newThrottle(maxJoins), seatWrites: newThrottle(maxSeatWrites)}
	s.api = newAPI(mux, cmp.Or(config.Version, "dev"))
	s.api.UseMiddleware(s.authorize)
	s.stateRoutes()
	s.fightRoutes()
	s.hiddenRoutes()
	s.preparedRoutes()
	s.seatRoutes()
	s.sheetRoutes()
	s.ruleRoutes()
	s.reviewRoutes()
	s.campaignRoutes()
	s.labRoutes()

	for path, name := range map[string]string{"/{$}": "gm.html", "/join": "seat.html", "/screen": "screen.html"} {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, pages.Files, name) })
	}
	mux.HandleFunc("GET /assets/", func(w http.ResponseWriter, r *http.Request) {
		if info, err := fs.Stat(pages.Files, r.URL.Path[1:]); err != nil || info.IsDir() {
			http.NotFound(w, r)
			return
		}
		http.ServeFileFS(w, r, pages.Files, r.URL.Path[1:])
	})
	return s.guard(mux)
}

// Serve runs the table until ctx ends, and lets the requests in progress finish.
func Serve(ctx context.Context, listener net.Listener, c *campaign.Campaign, config Config) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	srv := &http.Server{
		Handler: New(c, config), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 32 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- srv.Serve(netutil.LimitListener(listener, maxConnections)); stop() }()
	c.KeepFresh(ctx)

	grace, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	if srv.Shutdown(grace) != nil {
		_ = srv.Close() // every answer that was acknowledged has been saved
	}
	if err := <-failed; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

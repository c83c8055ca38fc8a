package browser

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"testing"

	"fray/internal/campaign"
	"fray/internal/store"
	"fray/internal/web"
)

// table is a server with a campaign of its own.
type table struct {
	t        *testing.T
	dir      string
	addr     string
	config   web.Config
	tokens   store.Tokens
	stop     func()
	campaign *campaign.Campaign
}

func newTable(t *testing.T) *table { return newTableWith(t, web.Config{}) }

func newTableWith(t *testing.T, config web.Config) *table {
	needChromium(t)
	t.Parallel()
	tb := &table{t: t, dir: t.TempDir(), addr: "127.0.0.1:0", config: config}
	tb.start()
	tb.setPace("full")
	t.Cleanup(func() { tb.stop() })
	return tb
}

// start serves the campaign that is on disk, at the address that it had before.
func (tb *table) start() {
	c, err := campaign.Open(tb.dir)
	must(tb.t, err)
	listener, err := net.Listen("tcp", tb.addr)
	must(tb.t, err)
	tb.addr, tb.tokens, tb.campaign = listener.Addr().String(), c.Roster().Tokens, c
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- web.Serve(ctx, listener, c, tb.config) }()
	tb.stop = func() {
		tb.stop = func() {}
		cancel()
		must(tb.t, <-served)
		must(tb.t, c.Close())
	}
}

// setPace gives the pace of the fights that the pages start. A new table's is full, so that a test gives every answer.
func (tb *table) setPace(pace string) {
	_, err := tb.campaign.SetPace(pace)
	must(tb.t, err)
}

func (tb *table) gm() *tab {
	return openTab(tb.t, "the GM", "http://"+tb.addr+"/#"+tb.tokens.GM, laptop)
}

func (tb *table) screen() *tab {
	return openTab(tb.t, "the screen", "http://"+tb.addr+"/screen#"+tb.tokens.Screen, laptop)
}

// newcomer is a phone that has scanned the code.
func (tb *table) newcomer(name string) *tab {
	return openTab(tb.t, name+"'s phone", "http://"+tb.addr+"/join#"+tb.tokens.Join, phone)
}

// player is a phone that plays a character.
func (tb *table) player(character string) *tab {
	tb.t.Helper()
	p := tb.newcomer(character)
	p.tap(character, "Join")
	p.sees(".seat-button", character)
	return p
}

// fightFrom has the GM open an encounter file.
func (tb *table) fightFrom(encounter string) *tab {
	tb.t.Helper()
	gm := tb.gm()
	gm.upload(tb.file("encounter.yaml", encounter))
	await[bool](gm, "turnedTo", "fight") // the fight may show sooner, and turning to it closes any dialog
	gm.sees(".fight", "")
	return gm
}

func (tb *table) file(name, text string) string {
	path := filepath.Join(tb.t.TempDir(), name)
	must(tb.t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

package web

import (
	"encoding/json"
	"net/http/httptest"
	"testing"

	"fray/internal/campaign"
	"fray/internal/web/webtest"
)

type object = webtest.Object

// sitting is a table on loopback, with its GM.
type sitting struct {
	*testing.T
	campaign           *campaign.Campaign
	gm, screen, joiner webtest.Client
}

func sit(t *testing.T) sitting { return sitIn(t, t.TempDir(), Config{}) }

func sitIn(t *testing.T, dir string, config Config) sitting {
	t.Helper()
	c, err := campaign.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(New(c, config))
	t.Cleanup(func() { server.Close(); _ = c.Close() })
	tokens := c.Roster().Tokens
	gm := webtest.Client{T: t, URL: server.URL, Token: tokens.GM}
	return sitting{t, c, gm, gm.As(tokens.Screen), gm.As(tokens.Join)}
}

// endless starts a fight, and plays to the first prompt that is Brin's.
func (s sitting) endless() *campaign.FightView {
	f := s.gm.Start(object{"encounter": webtest.Endless, "seed": 1})
	for f.Prompt.Who != "Brin" || len(f.Prompt.Options) == 0 {
		f = s.gm.Type(webtest.Usual(f.Prompt))
	}
	return f
}

func (s sitting) join(characters ...string) webtest.Client {
	s.Helper()
	return s.gm.As(webtest.Call[Joined](s.joiner, "POST /api/seats", object{"characters": characters}).Token)
}

func (s sitting) equal(got, want any) {
	s.Helper()
	g, _ := json.Marshal(got)
	w, _ := json.Marshal(want)
	if string(g) != string(w) {
		s.Fatalf("got  %s\nwant %s", g, w)
	}
}

// next returns a stream's next event.
func (s sitting) next(stream webtest.Stream) (name string, state campaign.State) {
	s.Helper()
	name, data, err := stream.Next()
	if err != nil || json.Unmarshal(data, &state) != nil {
		s.Fatalf("%s: %v", data, err)
	}
	return name, state
}

func refusedLine(c webtest.Client, f *campaign.FightView, line string, status int, words string) {
	c.T.Helper()
	route, body := webtest.Line(f, line)
	c.Refused(route, body, status, words)
}

// Package webtest is a client of the web table, for tests and benchmarks.
package webtest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"fray/internal/campaign"
	"fray/internal/table"
)

// Endless is an encounter in which blows are parried and HP is lost, and nobody falls.
const Endless = `
title: Endless
party:
  - {name: Brin, hp: 90000, armor: 999, shield: {parry: true}, weapons: [{name: sword, damage: d8, type: slashing, parry: true}]}
  - {name: Osk, hp: 90000, armor: 999, weapons: [{name: maul, damage: d10, type: bludgeoning}]}
  - {name: Wren, hp: 90000, armor: 999, weapons: [{name: knife, damage: d6, type: piercing, parry: true}]}
  - {name: Maud, hp: 90000, armor: 999, weapons: [{name: mace, damage: d6, type: bludgeoning}]}
foes:
  - {name: Goblin, count: 6, hp: 90000, armor: 999, weapons: [{name: spear, damage: d6, type: piercing, parry: true}]}
`

// Usual is a line that any prompt in a fight takes.
func Usual(p table.Prompt) string {
	if p.Kind == table.ChoicePrompt {
		return "auto"
	}
	return ""
}

// Object is a JSON body.
type Object = map[string]any

// Client is the bearer of one token.
type Client struct {
	T     testing.TB
	URL   string // with no slash at its end
	Token string
}

// As returns a client with another token.
func (c Client) As(token string) Client { return Client{c.T, c.URL, token} }

var transport = &http.Transport{MaxIdleConnsPerHost: 100}

func (c Client) send(ctx context.Context, route string, body any) (*http.Response, error) {
	data, isRaw := body.([]byte)
	if !isRaw && body != nil {
		data, _ = json.Marshal(body)
	}
	method, path, _ := strings.Cut(route, " ")
	r, err := http.NewRequestWithContext(ctx, method, c.URL+path, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Authorization", "Bearer "+c.Token)
	return transport.RoundTrip(r)
}

// Try calls a route such as "GET /api/state". A body of bytes is sent as it is, and any other as JSON.
func (c Client) Try(route string, body any) (status int, answer []byte, err error) {
	response, err := c.send(c.T.Context(), route, body)
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

// Do calls a route that must succeed.
func (c Client) Do(route string, body any) []byte {
	c.T.Helper()
	status, answer, err := c.Try(route, body)
	if err != nil || status >= http.StatusMultipleChoices {
		c.T.Fatalf("%s: %d %s %v", route, status, answer, err)
	}
	return answer
}

// Refused calls a route that must fail with a status, and with some words in its detail.
func (c Client) Refused(route string, body any, status int, words string) {
	c.T.Helper()
	got, answer, err := c.Try(route, body)
	var problem struct{ Detail string }
	if err != nil || got != status || json.Unmarshal(answer, &problem) != nil || !strings.Contains(problem.Detail, words) {
		c.T.Fatalf("%s: got %d %.300s %v, want %d with %q", route, got, answer, err, status, words)
	}
}

// Call is Do with the answer decoded.
func Call[T any](c Client, route string, body any) (answer T) {
	c.T.Helper()
	if err := json.Unmarshal(c.Do(route, body), &answer); err != nil {
		c.T.Fatalf("%s: %v", route, err)
	}
	return answer
}

// State returns what the client sees.
func (c Client) State() campaign.State {
	c.T.Helper()
	return Call[campaign.State](c, "GET /api/state", nil)
}

// Start starts a fight.
func (c Client) Start(request Object) *campaign.FightView {
	c.T.Helper()
	return Call[campaign.Answered](c, "POST /api/fights", request).Fight
}

// Line is the route and body that send a line at the prompt in a view.
func Line(f *campaign.FightView, line string) (route string, body Object) {
	return fmt.Sprintf("POST /api/fights/%d/lines", f.ID), Object{"line": line, "prompt": f.Prompt.ID}
}

// Type sends lines to the followed fight, and returns it as the last one leaves it.
func (c Client) Type(lines ...string) *campaign.FightView {
	c.T.Helper()
	f := c.State().Fight
	for _, line := range lines {
		route, body := Line(f, line)
		f = Call[campaign.Answered](c, route, body).Fight
	}
	return f
}

// Stream is an open event stream. It is closed when the test ends.
type Stream struct{ lines *bufio.Reader }

// Watch opens an event stream.
func (c Client) Watch(path string) Stream {
	c.T.Helper()
	response, err := c.send(c.T.Context(), "GET "+path, nil) //nolint:bodyclose // the test's context closes it
	if err != nil || response.StatusCode != http.StatusOK {
		c.T.Fatalf("%s: %v %v", path, response, err)
	}
	return Stream{bufio.NewReader(response.Body)}
}

// Next waits for an event, and returns its name, if it has one, and its data.
func (s Stream) Next() (name string, data []byte, err error) {
	for {
		line, err := s.lines.ReadBytes('\n')
		if err != nil {
			return "", nil, err
		}
		if named, found := bytes.CutPrefix(line, []byte("event: ")); found {
			name = string(bytes.TrimSpace(named))
		} else if data, found := bytes.CutPrefix(line, []byte("data: ")); found {
			return name, data, nil
		}
	}
}

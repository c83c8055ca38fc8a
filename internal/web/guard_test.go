package web

import (
	"bytes"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fray/internal/web/webtest"
)

type described struct {
	Paths map[string]map[string]struct{ OperationID, Summary string }
}

// TestWhoMayDoWhat tries every operation in the API's description with every token but the GM's.
func TestWhoMayDoWhat(t *testing.T) {
	s := sit(t)
	s.endless()
	reading := []string{"get-state", "watch-state", "poll-state", "get-fight", "get-log", "export-fight", "get-fight-handout", "get-handout"}
	callers := map[webtest.Client][]string{
		s.joiner: {"get-state", "watch-state", "poll-state", "join"},
		s.screen: reading,
		s.join("Brin"): append([]string{"send-line", "get-odds", "get-advice", "set-seat", "revoke-seat",
			"list-rule-sets", "review-sheet", "change-own-kit", "set-own-sheet", "add-own-character"}, reading...),
	}
	paths := webtest.Call[described](s.gm, "GET /openapi.json", nil).Paths
	s.equal(len(paths) > 30, true)
	for path, operations := range paths {
		for method, op := range operations {
			route := strings.ToUpper(method) + " " + regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, "1")
			for caller, allowed := range callers {
				if !slices.Contains(allowed, op.OperationID) {
					caller.Refused(route, nil, http.StatusForbidden, "doesn't allow")
				}
			}
			if status, _, _ := s.gm.As("").Try(route, nil); status != http.StatusUnauthorized && status != http.StatusTooManyRequests {
				t.Errorf("%s with no token: %d", route, status)
			}
		}
	}
}

func TestRevoking(t *testing.T) {
	s := sit(t)
	s.endless()
	brin, oneFight := s.join("Brin"), s.gm.Watch("/api/fights/1/events")
	s.next(oneFight)
	for _, each := range []struct {
		client webtest.Client
		route  string
	}{
		{s.joiner, "POST /api/links/join/renew"},
		{brin, fmt.Sprint("DELETE /api/seats/", brin.State().Seat.ID)},
		{s.screen, "POST /api/links/screen/renew"},
		{s.gm, "POST /api/links/gm/renew"},
	} {
		s.equal(len(each.client.Token) >= 26, true) // of base 32
		stream := each.client.Watch("/api/events")
		s.next(stream)
		s.gm.Do(each.route, nil)
		name, _ := s.next(stream)
		s.equal(name, "revoked")
		each.client.Refused("GET /api/state", nil, http.StatusUnauthorized, "revoked")
	}
	name, _ := s.next(oneFight)
	s.equal(name, "revoked")
	s.equal(s.gm.As(s.campaign.Roster().Tokens.GM).State().Party[0].Taken, false)
}

// request sends a request to the test's own server, with some headers.
func (s sitting) request(route string, headers ...string) (status int, header http.Header) {
	s.Helper()
	method, path, _ := strings.Cut(route, " ")
	r, err := http.NewRequestWithContext(s.Context(), method, s.gm.URL+path, nil)
	s.equal(err, nil)
	for pair := range slices.Chunk(headers, 2) {
		if r.Header.Set(pair[0], pair[1]); pair[0] == "Host" {
			r.Host = pair[1]
		}
	}
	response, err := http.DefaultTransport.RoundTrip(r)
	s.equal(err, nil)
	_ = response.Body.Close()
	return response.StatusCode, response.Header
}

func TestForeignHostsAndOtherSites(t *testing.T) {
	s := sitIn(t, t.TempDir(), Config{Hosts: []string{"Table.test"}})
	s.endless()
	state, follow, bearer := "GET /api/state?token="+s.gm.Token, "POST /api/fights/1/follow", "Bearer "+s.gm.Token
	for _, c := range []struct {
		want    int
		route   string
		headers []string
	}{
		{200, state, nil},
		{200, state, []string{"Host", "localhost:7420"}},
		{200, state, []string{"Host", "table.test"}},
		{403, state, []string{"Host", "other.test"}},
		{403, "GET /", []string{"Host", "localhost.other.test"}},
		{403, "GET /", []string{"Host", "192.0.2.1"}},
		{403, state, []string{"Sec-Fetch-Site", "cross-site"}},
		{403, state, []string{"Sec-Fetch-Site", "same-site"}},
		{200, "GET /join", []string{"Sec-Fetch-Site", "cross-site"}},
		{204, follow, []string{"Authorization", bearer, "Origin", s.gm.URL}},
		{403, follow, []string{"Authorization", bearer, "Origin", "http://other.test"}},
		{403, follow, []string{"Authorization", bearer, "Origin", "null"}},
		{401, follow + "?token=" + s.gm.Token, nil},
		{404, "GET /assets/", nil},
		{404, "GET /docs", nil},
	} {
		if got, _ := s.request(c.route, c.headers...); got != c.want {
			t.Errorf("%s %q: got %d, want %d", c.route, c.headers, got, c.want)
		}
	}
}

func TestContentSecurityPolicy(t *testing.T) {
	s := sit(t)
	for _, path := range []string{"/", "/join", "/screen", "/api/rules/mimics/handout?token=" + s.gm.Token} {
		status, header := s.request("GET " + path)
		policy, isPage := header.Get("Content-Security-Policy"), !strings.HasPrefix(path, "/api")
		if status != http.StatusOK || !strings.HasPrefix(header.Get("Content-Type"), "text/html") || !strings.HasPrefix(policy, "default-src 'none'") ||
			strings.Contains(policy, "unsafe") == isPage || strings.Contains(policy, "script-src") != isPage {
			t.Errorf("%s: %d %v", path, status, header)
		}
	}
}

func TestLimits(t *testing.T) {
	s := sit(t)
	f := s.endless()
	brin := s.join("Brin")
	refusedLine(brin, f, strings.Repeat("a", maxLineBody), http.StatusRequestEntityTooLarge, "too large")
	s.gm.Refused("POST /api/import", object{"rules": "mimics", "text": strings.Repeat("a", maxPaste+1)}, http.StatusUnprocessableEntity, "in parts")
	s.gm.Refused("POST /api/check", bytes.Repeat([]byte(" "), maxBody+1), http.StatusRequestEntityTooLarge, "too large")

	for range maxSeatStreams {
		brin.Watch("/api/events")
	}
	brin.Refused("GET /api/events", nil, http.StatusTooManyRequests, "close some")

	for range maxJoins - 1 {
		s.joiner.Refused("POST /api/seats", object{"characters": []string{"Brin"}}, http.StatusConflict, "")
	}
	s.joiner.Refused("POST /api/seats", object{"characters": []string{"Osk"}}, http.StatusTooManyRequests, "wait a minute")

	for range maxStrangers {
		s.gm.As("stale").Refused("GET /api/state", nil, http.StatusUnauthorized, "ask the GM")
	}
	s.gm.As("stale").Refused("GET /api/state", nil, http.StatusTooManyRequests, "wait a minute")
	brin.Type("auto") // someone else's wrong link shuts nobody out
}

func TestOneSeatCannotFloodTheTable(t *testing.T) {
	s := sit(t)
	f := s.endless()
	brin, osk := s.join("Brin"), s.join("Osk")
	for range maxSeatWrites {
		refusedLine(osk, f, "hurt brin 3", http.StatusForbidden, "")
	}
	refusedLine(osk, f, "roll d6", http.StatusTooManyRequests, "wait a minute")
	osk.Watch("/api/events")
	brin.Type("roll d6")
}

func TestUploadReadsNoFile(t *testing.T) {
	s := sit(t)
	for _, text := range []string{"party: ../../examples/campaign/party.yaml\nfoes: [goblin]", "house_rules: ../../examples/campaign/house-rules.yaml\nfoes: [goblin]"} {
		s.gm.Refused("POST /api/fights", object{"encounter": text}, http.StatusUnprocessableEntity, "no other file can be read")
	}
	set := []string{"house_rules=../../examples/campaign/house-rules.yaml"}
	s.gm.Refused("POST /api/lab", object{"kind": "sim", "example": "toll-bridge", "set": set}, http.StatusUnprocessableEntity, "no other file can be read")
	if job := s.finish(object{"kind": "sweep", "example": "toll-bridge", "vary": set}); !strings.Contains(job.Error, "no other file can be read") {
		t.Errorf("a sweep: %+v", job)
	}
}

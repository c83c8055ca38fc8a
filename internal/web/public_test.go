package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
)

func TestParseOrigin(t *testing.T) {
	for text, want := range map[string]Origin{
		"https://table.test":         "https://table.test",
		"HTTPS://Table.Test.:443/":   "https://table.test",
		"http://table.test:80":       "http://table.test",
		"https://table.test:80":      "https://table.test:80",
		"https://table.test:08443//": "https://table.test:8443",
		"https://würfel.test":        "https://xn--wrfel-kva.test",
		"https://ab--c_d.test":       "https://ab--c_d.test",
		"http://192.0.2.7:8080":      "http://192.0.2.7:8080",
		"https://[2001:DB8:0::1]":    "https://[2001:db8::1]",
	} {
		if got, err := ParseOrigin(" " + text + "\n"); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"":                              "must start with https://",
		"table.test:8443":               "must start with https://",
		"ws://table.test":               "must start with https://",
		"https://":                      "no host",
		"https://table.test/fray":       `under a path such as "/fray"`,
		"https://table.test/?a=1":       "nothing may follow",
		"https://table.test/#TOKEN":     "nothing may follow",
		"https://gm:secret@table.test":  "password",
		"https://table.test:70000":      "from 1 to 65535",
		"https://table.test:0":          "from 1 to 65535",
		"https://table.test:port":       "invalid port",
		"https://my table.test":         "invalid character",
		"http://0.0.0.0:7420":           "nobody can connect",
		"https://*.table.test":          "neither",
		"https://table..test":           "neither",
		"http://192.0.2.300":            "neither",
		"https://https://table.test":    "path",
		"https://a.test,https://b.test": "neither",
	} {
		if got, err := ParseOrigin(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestThePublicOriginIsThisSite(t *testing.T) {
	const public = "https://table.test:8443"
	s := sitIn(t, t.TempDir(), Config{Public: public})
	s.endless()
	for _, c := range []struct {
		want         int
		host, origin string
	}{
		{204, "table.test:8443", public},
		{204, "table.test", public},
		{204, "127.0.0.1:7420", public},
		{204, "127.0.0.1:7420", "http://127.0.0.1:7420"},
		{403, "127.0.0.1:7420", "https://table.test"},
		{403, "127.0.0.1:7420", "http://table.test:8443"},
		{403, "table.test:8443", "https://other.test"},
		{403, "other.test", public},
	} {
		if got, _ := s.request("POST /api/fights/1/follow", "Authorization", "Bearer "+s.gm.Token, "Host", c.host, "Origin", c.origin); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestLimitsBehindAProxy(t *testing.T) {
	const most, tries = 3, 100
	public := Config{Public: "https://table.test", Proxies: []netip.Prefix{netip.MustParsePrefix("198.51.100.0/24")}}
	forged := func(i int) []string { return []string{fmt.Sprint("203.0.113.", i)} }
	for _, c := range []struct {
		name      string
		config    Config
		peer      string
		forwarded func(try int) []string
		want      int
		shutsOut  bool // the next visitor from that peer
	}{
		{"no proxy", Config{}, "127.0.0.1", forged, most, true},
		{"not the proxy", public, "192.0.2.9", forged, most, true},
		{"one visitor", public, "127.0.0.1", func(int) []string { return []string{"192.0.2.9"} }, most, false},
		{"a named proxy, with ports", public, "198.51.100.4", func(i int) []string { return []string{fmt.Sprint("[2001:db8::9]:", i)} }, most, false},
		{"forged, and added to", public, "127.0.0.1", func(i int) []string { return []string{forged(i)[0] + ", 192.0.2.9"} }, most, false},
		{"forged, on a line of its own", public, "127.0.0.1", func(i int) []string { return append(forged(i), "192.0.2.9") }, most, false},
		{"forged, and passed on", public, "127.0.0.1", forged, sharers * most, true},
		{"nonsense", public, "127.0.0.1", func(i int) []string { return []string{fmt.Sprint("x", i)} }, sharers * most, true},
		{"a proxy that doesn't say", public, "127.0.0.1", func(int) []string { return nil }, sharers * most, true},
	} {
		limit, allowed := newThrottle(most), 0
		try := func(forwarded ...string) bool {
			r := httptest.NewRequest(http.MethodGet, "/", nil)
			r.RemoteAddr, r.Header["X-Forwarded-For"] = c.peer+":1234", forwarded
			return limit.allows(c.config.visitorOf(r))
		}
		for i := range tries {
			if try(c.forwarded(i)...) {
				allowed++
			}
		}
		if shutOut := !try("192.0.2.10"); allowed != c.want || shutOut != c.shutsOut {
			t.Errorf("%s: %d allowed, want %d; the next is shut out: %v", c.name, allowed, c.want, shutOut)
		}
	}
}

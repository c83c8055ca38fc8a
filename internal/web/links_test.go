package web

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"fray/internal/web/webtest"
)

// elsewhere is an address that is offered in links, and never connected to.
var elsewhere = netip.MustParseAddr("192.0.2.7")

func (s sitting) origins() []Origin {
	return each(webtest.Call[Links](s.gm, "GET /api/links", nil).Addresses, func(a Address) Origin { return a.Origin })
}

func (s sitting) originAt(ip netip.Addr) string {
	return strings.Replace(s.gm.URL, "127.0.0.1", ip.String(), 1)
}

func TestLinks(t *testing.T) {
	s := sit(t)
	links := webtest.Call[Links](s.gm, "GET /api/links", nil)
	a := links.Addresses[0]
	s.equal([]any{links.LAN, len(links.Addresses), a.Local, a.Join, a.QR[:4]}, []any{false, 1, true, s.gm.URL + "/join#" + s.joiner.Token, "<svg"})

	s = sitIn(t, t.TempDir(), Config{LAN: true, Only: elsewhere})
	s.equal(s.origins(), []string{s.originAt(elsewhere), s.gm.URL})
}

func TestPublicLinksComeFirst(t *testing.T) {
	const public = "https://table.test:8443"
	s := sitIn(t, t.TempDir(), Config{Public: public, LAN: true, Only: elsewhere})
	s.gm.Do("PUT /api/links/address", object{"origin": s.originAt(elsewhere)})
	s.equal(s.origins(), []string{public, s.originAt(elsewhere), s.gm.URL})
	a := webtest.Call[Links](s.gm, "GET /api/links", nil).Addresses[0]
	s.equal([]any{a.Public, a.Local, a.GM, a.Join, a.Screen},
		[]any{true, false, public + "/#" + s.gm.Token, public + "/join#" + s.joiner.Token, public + "/screen#" + s.screen.Token})
	s.gm.Refused("PUT /api/links/address", object{"origin": public}, http.StatusUnprocessableEntity, "not one of")
}

func TestTheDefaultRouteComesFirst(t *testing.T) {
	order := func(routed netip.Addr) string {
		found := each([]string{"2001:db8::1", "172.17.0.1", "192.168.56.1", "10.0.0.23"}, netip.MustParseAddr)
		return strings.Join(each(likeliestFirst(found, routed), netip.Addr.String), " ")
	}
	if got := order(netip.MustParseAddr("10.0.0.23")); got != "10.0.0.23 192.168.56.1 172.17.0.1 2001:db8::1" {
		t.Errorf("with a default route: %s", got)
	}
	if got := order(netip.Addr{}); got != "192.168.56.1 10.0.0.23 172.17.0.1 2001:db8::1" {
		t.Errorf("with none: %s", got)
	}
}

func TestTheChosenAddressIsRemembered(t *testing.T) {
	dir, config := t.TempDir(), Config{LAN: true, Only: elsewhere}
	s := sitIn(t, dir, config)
	for _, wrong := range []string{s.gm.URL, "http://192.0.2.8:7420", "nonsense"} {
		s.gm.Refused("PUT /api/links/address", object{"origin": wrong}, http.StatusUnprocessableEntity, "not one of")
	}
	s.gm.Do("PUT /api/links/address", object{"origin": s.originAt(elsewhere)})
	s.equal(strings.Contains(string(s.gm.Do("GET /api/campaign", nil)), elsewhere.String()), false)

	chosen := sitIn(t, dir, config).campaign.Roster().Address
	s.equal(config.Origins("http://laptop.local:1", 1, ""), []string{"http://laptop.local:1", "http://192.0.2.7:1"})
	s.equal(config.Origins("http://laptop.local:1", 1, chosen), []string{"http://192.0.2.7:1", "http://laptop.local:1"})

	// On another network it is passed over.
	config.Only = elsewhere.Next()
	s.equal(config.Origins("http://127.0.0.1:1", 1, chosen), []string{"http://192.0.2.8:1", "http://127.0.0.1:1"})

	s.gm.Do("PUT /api/links/address", object{"origin": ""})
	s.equal(s.campaign.Roster().Address, "")
}

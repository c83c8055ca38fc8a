package web

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"slices"

	qr "github.com/piglig/go-qr"

	"fray/internal/campaign"
)

// Links are the ways to the table.
type Links struct {
	LAN       bool      `json:"lan" doc:"Other machines can connect directly. If not, phones need a public address, or the table to be started again with --lan."`
	Addresses []Address `json:"addresses" doc:"The one to use is first: the public one, or else the one that the GM chose, or else the likeliest to work from a phone."`
}

// Address is one way to this machine, with the links by that way.
type Address struct {
	Origin Origin `json:"origin"`
	Local  bool   `json:"local" doc:"It works on this machine only."`
	Public bool   `json:"public" doc:"It is the one given with --public-url."`
	GM     string `json:"gm"`
	Join   string `json:"join"`
	Screen string `json:"screen"`
	QR     string `json:"qr" doc:"The join link's QR code, as SVG."`
}

// AddressChoice is the GM's choice among this machine's addresses.
type AddressChoice struct {
	Origin Origin `json:"origin" doc:"One that is listed, and is neither local nor public. Empty forgets the choice."`
}

// Renewed is the token that takes a revoked one's place.
type Renewed struct {
	Token string `json:"token"`
}

func (s *server) linkRoutes() {
	serve(s, operation("GET /api/links", "get-links", gmOnly, "List this machine's addresses, each with its links and QR code."),
		func(ctx context.Context, _ *nothing) (Links, error) { return s.links(requestOf(ctx)) })
	act(s, operation("PUT /api/links/address", "choose-address", gmOnly, "Choose the address for the links. The campaign remembers it, and lists it first whenever this machine has it."),
		func(ctx context.Context, in *body[AddressChoice]) error {
			chosen := in.Body.Origin
			if chosen != "" && (chosen.IsLocal() || chosen == s.config.Public || !slices.Contains(s.origins(requestOf(ctx)), chosen)) {
				return fmt.Errorf("%q is not one of this computer's addresses on a network now", chosen)
			}
			return s.campaign.SetAddress(chosen.host())
		})
	serve(s, operation("POST /api/links/{link}/renew", "renew-link", gmOnly, "Revoke a link, and make a new one. Seats outlast the join link that they came by."),
		func(_ context.Context, in *struct {
			Link campaign.Role `path:"link" enum:"gm,join,screen"`
		}) (Renewed, error) {
			token, err := s.campaign.Renew(in.Link)
			return Renewed{token}, err
		})
}

// origins returns the ways to the table, the best first. One is the way that the request came.
func (s *server) origins(r *http.Request) []Origin {
	own := Origin("http://" + r.Host)
	if s.config.Public != "" && own.host() == s.config.Public.host() {
		own = s.config.Public // the proxy has passed on the name, but not the scheme or perhaps the port
	}
	return s.config.Origins(own, localAddress(r).Port(), s.campaign.Roster().Address)
}

// Origins returns the ways to a table that listens on a port, the best first. own is known to work, if only on this machine,
// and chosen is the host that the GM prefers.
func (c Config) Origins(own Origin, port uint16, chosen string) []Origin {
	origins := []Origin{own}
	offer := func(o Origin) {
		if !slices.Contains(origins, o) {
			origins = append(origins, o)
		}
	}
	if c.Public != "" {
		offer(c.Public)
	}
	for _, ip := range c.addresses() {
		offer(Origin("http://" + netip.AddrPortFrom(ip, port).String()))
	}
	rank := func(o Origin) int {
		return slices.Index([]bool{o == c.Public, o.host() == chosen, !o.IsLocal(), true}, true)
	}
	slices.SortStableFunc(origins, func(a, b Origin) int { return rank(a) - rank(b) })
	return origins
}

func (s *server) links(r *http.Request) (Links, error) {
	links, tokens := Links{LAN: s.config.LAN}, s.campaign.Roster().Tokens
	for _, origin := range s.origins(r) {
		a := Address{
			Origin: origin, Local: origin.IsLocal(), Public: origin == s.config.Public,
			GM: string(origin) + "/#" + tokens.GM, Join: string(origin) + "/join#" + tokens.Join, Screen: string(origin) + "/screen#" + tokens.Screen,
		}
		code, err := qr.EncodeText(a.Join, qr.Medium)
		if err != nil {
			return links, err
		}
		const scale, margin = 8, 4
		svg, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(scale, margin*scale, qr.WithOptimalSVG()))
		if err != nil {
			return links, err
		}
		a.QR = string(svg)
		links.Addresses = append(links.Addresses, a)
	}
	return links, nil
}

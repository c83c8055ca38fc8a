package web

import (
	"context"
	"fray/internal/campaign"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strconv"

	qr "github.com/piglig/go-qr"
)

// Links are the ways to the table.
type Links struct {
	LAN       bool      `json:"lan" doc:"Other machines can connect. If not, phones need the table to be started again with --lan."`
	Addresses []Address `json:"addresses" doc:"The likeliest to work from a phone is first."`
}

// Address is one way to this machine, with the links by that way.
type Address struct {
	Origin string `json:"origin"`
	Local  bool   `json:"local" doc:"It works on this machine only."`
	GM     string `json:"gm"`
	Join   string `json:"join"`
	Screen string `json:"screen"`
	QR     string `json:"qr" doc:"The join link's QR code, as SVG."`
}

// Renewed is the token that takes a revoked one's place.
type Renewed struct {
	Token string `json:"token"`
}

func (s *server) linkRoutes() {
	serve(s, operation("GET /api/links", "get-links", gmOnly, "List this machine's addresses, each with its links and QR code."),
		func(ctx context.Context, _ *nothing) (Links, error) { return s.links(requestOf(ctx)) })
	serve(s, operation("POST /api/links/{link}/renew", "renew-link", gmOnly, "Revoke a link, and make a new one. Seats outlast the join link that they came by."),
		func(_ context.Context, in *struct {
			Link campaign.Role `path:"link" enum:"gm,join,screen"`
		}) (Renewed, error) {
			token, err := s.campaign.Renew(in.Link)
			return Renewed{token}, err
		})
}

func (s *server) links(r *http.Request) (Links, error) {
	hosts := []string{r.Host}
	if s.config.LAN {
		var offered []string
		for _, ip := range s.config.Addresses() {
			offered = append(offered, net.JoinHostPort(ip.String(), strconv.Itoa(int(localAddress(r).Port()))))
		}
		if offered = slices.DeleteFunc(offered, func(host string) bool { return host == r.Host }); isLocal(r.Host) {
			hosts = slices.Concat(offered, hosts)
		} else {
			hosts = append(hosts, offered...)
		}
	}
	links, tokens := Links{LAN: s.config.LAN}, s.campaign.Roster().Tokens
	for _, host := range hosts {
		origin := "http://" + host
		a := Address{origin, isLocal(host), origin + "/#" + tokens.GM, origin + "/join#" + tokens.Join, origin + "/screen#" + tokens.Screen, ""}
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

func isLocal(host string) bool {
	ip, _ := netip.ParseAddr(hostOf(host))
	return ip.IsLoopback() || hostOf(host) == "localhost"
}

// Addresses returns those that other machines may reach the table at now, the likeliest first.
func (c Config) Addresses() (found []netip.Addr) {
	if c.Only.IsValid() {
		return []netip.Addr{c.Only}
	}
	interfaces, _ := net.Interfaces() // with none there is nothing to offer
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 && prefix.Addr().IsGlobalUnicast() {
				found = append(found, prefix.Addr())
			}
		}
	}
	slices.SortStableFunc(found, func(a, b netip.Addr) int { return unlikeliness(a) - unlikeliness(b) })
	return found
}

// unlikeliness puts home networks before those that containers and VPNs tend to use, and IPv6 last.
func unlikeliness(ip netip.Addr) int {
	for i, network := range []string{"192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0"} {
		if netip.MustParsePrefix(network).Contains(ip) {
			return i
		}
	}
	return 3
}

package web

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"fray/internal/campaign"
)

// Limits, all well above real use.
const (
	maxConnections = 2000
	maxStreams     = 1000 // for the GM
	maxSeatStreams = 16   // for one seat
	maxLinkStreams = 100  // for the screen's link, and for the join link
	maxJoins       = 30   // a minute, from one address
	maxStrangers   = 30   // wrong tokens a minute, from one address
	maxSeatWrites  = 600  // a minute, from one seat
	maxLineBody    = 256 << 10
	maxBody        = 8 << 20
	maxPaste       = 256 << 10
)

const (
	pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; " +
		"manifest-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
	// documentPolicy is for reports and handouts, which have their styles inside and no scripts.
	documentPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)

// guard refuses what comes by a foreign name or from another site, whatever its token.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", pagePolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		switch {
		case !s.answersTo(r):
			turnAway(w, "this table doesn't answer to that name; use the link that it printed, or start it with --public-url URL or --host NAME")
		case s.isCrossSite(r):
			turnAway(w, "requests from other sites are refused; if this table is behind a proxy or a tunnel, start it with --public-url and the address that players open")
		default:
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), requestKey{}, r)))
		}
	})
}

func turnAway(w http.ResponseWriter, why string) {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(http.StatusForbidden)
	_ = json.NewEncoder(w).Encode(huma.Error403Forbidden(why)) // there is nobody else to tell
}

// answersTo keeps out a page whose own name has been pointed at this machine.
func (s *server) answersTo(r *http.Request) bool {
	host := hostOf(r.Host)
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsLoopback() || ip == localAddress(r).Addr()) {
		return true
	}
	return host == "localhost" || s.config.Public != "" && host == s.config.Public.host() ||
		slices.ContainsFunc(s.config.Hosts, func(known string) bool { return hostOf(known) == host })
}

func hostOf(address string) string {
	if host, _, err := net.SplitHostPort(address); err == nil {
		address = host
	}
	return strings.ToLower(strings.Trim(address, "[]."))
}

// localAddress is the one that a request came in on.
func localAddress(r *http.Request) (local netip.AddrPort) {
	if tcp, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); ok {
		local = netip.AddrPortFrom(tcp.AddrPort().Addr().Unmap().WithZone(""), tcp.AddrPort().Port())
	}
	return local
}

// isCrossSite lets another site link to a page, and do nothing else.
// It is stricter than http.CrossOriginProtection, which lets every GET through.
// The public origin is this site whatever the Host, which a proxy may have rewritten.
func (s *server) isCrossSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && Origin(origin) != s.config.Public {
		if _, host, _ := strings.Cut(origin, "://"); !strings.EqualFold(host, r.Host) {
			return true
		}
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return site != "" && site != "same-origin" && site != "none" && strings.HasPrefix(r.URL.Path, "/api/")
}

type (
	callerKey  struct{}
	requestKey struct{}
)

func callerOf(ctx context.Context) campaign.Caller { return ctx.Value(callerKey{}).(campaign.Caller) }
func requestOf(ctx context.Context) *http.Request  { return ctx.Value(requestKey{}).(*http.Request) }

// authorize comes before every operation, and before its body is read.
func (s *server) authorize(ctx huma.Context, next func(huma.Context)) {
	refuse := func(status int, why string) { _ = huma.WriteErr(s.api, ctx, status, why) } // there is nobody else to tell
	scheme, token, _ := strings.Cut(ctx.Header("Authorization"), " ")
	if !strings.EqualFold(scheme, "bearer") && ctx.Method() == http.MethodGet {
		token = ctx.Query("token")
	}
	who, err := s.campaign.Identify(strings.TrimSpace(token))
	if err != nil {
		ctx.SetHeader("WWW-Authenticate", "Bearer") // With a 429 too, so that a page knows to try its next link.
	}
	switch {
	case err != nil && !s.strangers.allows(s.config.visitorOf(requestOf(ctx.Context()))):
		ctx.SetHeader("Retry-After", "60")
		refuse(http.StatusTooManyRequests, "too many wrong links have been tried; wait a minute")
	case err != nil:
		refuse(http.StatusUnauthorized, err.Error())
	case !slices.Contains(ctx.Operation().Metadata[rolesKey].(roles), who.Role):
		refuse(http.StatusForbidden, "your link doesn't allow that")
	case who.Seat != nil && ctx.Method() != http.MethodGet && !s.seatWrites.allows(visitor{seat: who.Seat.ID}):
		ctx.SetHeader("Retry-After", "60")
		refuse(http.StatusTooManyRequests, "this seat has sent too much; wait a minute")
	default:
		next(huma.WithValue(ctx, callerKey{}, who))
	}
}

package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"
)

// sharers is how many addresses' allowances all those behind one proxy have between them.
const sharers = 5

// visitor is where a request came from.
type visitor struct {
	// peer made the connection, and can't be forged.
	peer    netip.Addr
	proxied bool
	// forwarded is who a proxy says that it acts for, if it says. A careless proxy passes on whatever it was told.
	forwarded netip.Addr
	// seat stands in for all of those, for someone who has one.
	seat int64
}

// visitorOf reads X-Forwarded-For only from a proxy, and only its last entry, which is the one that the proxy adds.
func (c Config) visitorOf(r *http.Request) visitor {
	v := visitor{peer: addressIn(r.RemoteAddr)}
	isThisMachine := v.peer.IsLoopback() || v.peer == localAddress(r).Addr()
	v.proxied = c.Public != "" && isThisMachine || slices.ContainsFunc(c.Proxies, func(p netip.Prefix) bool { return p.Contains(v.peer) })
	if v.proxied {
		chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		v.forwarded = addressIn(chain[strings.LastIndex(chain, ",")+1:])
	}
	return v
}

// addressIn reads an address that may have a port. It returns the zero value for anything else.
func addressIn(text string) netip.Addr {
	ip, _ := netip.ParseAddr(hostOf(strings.TrimSpace(text)))
	return ip.Unmap().WithZone("")
}

// throttle allows each visitor so many attempts in a minute.
type throttle struct {
	most   int
	mu     sync.Mutex
	since  time.Time
	counts map[visitor]int
}

func newThrottle(most int) *throttle { return &throttle{most: most} }

// allows counts only what it allows, so one visitor can't use up the share of the others behind its proxy.
// Everything from a proxy also counts against the proxy, which bounds what forged addresses can gain.
func (l *throttle) allows(v visitor) bool {
	const mostAddresses = 10_000
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.since) > time.Minute {
		l.since, l.counts = time.Now(), map[visitor]int{}
	}
	limits := map[visitor]int{v: l.most}
	if v.proxied {
		limits[visitor{peer: v.peer, proxied: true}] = sharers * l.most
	}
	for who, most := range limits {
		if l.counts[who] >= most || l.counts[who] == 0 && len(l.counts) >= mostAddresses {
			return false
		}
	}
	for who := range limits {
		l.counts[who]++
	}
	return true
}

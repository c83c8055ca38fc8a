package web

import (
	"net"
	"net/netip"
	"slices"

	"github.com/jackpal/gateway"
)

// addresses returns those that other machines may reach the table at now, the likeliest first.
func (c Config) addresses() (found []netip.Addr) {
	if !c.LAN {
		return nil
	}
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
	ip, _ := gateway.DiscoverInterface() // It reads the routing table, and sends nothing. There may be no default route.
	routed, _ := netip.AddrFromSlice(ip)
	return likeliestFirst(found, routed.Unmap())
}

// likeliestFirst starts with the address that has the default route. It then puts home networks before those that
// containers and VPNs tend to use, and IPv6 last.
func likeliestFirst(addresses []netip.Addr, routed netip.Addr) []netip.Addr {
	rank := func(ip netip.Addr) int {
		within := func(network string) bool { return netip.MustParsePrefix(network).Contains(ip) }
		return slices.Index([]bool{ip == routed, within("192.168.0.0/16"), within("10.0.0.0/8"), ip.Is4(), true}, true)
	}
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return rank(a) - rank(b) })
	return addresses
}

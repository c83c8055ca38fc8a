package web

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/idna"
)

// Origin is a scheme and a host, with any port, as browsers write them: "https://table.example.com".
type Origin string

// host returns the name or address, without the port.
func (o Origin) host() string {
	_, address, _ := strings.Cut(string(o), "://")
	return hostOf(address)
}

// IsLocal says whether it leads to this machine only from this machine.
func (o Origin) IsLocal() bool {
	ip, _ := netip.ParseAddr(o.host())
	return ip.IsLoopback() || o.host() == "localhost" || strings.HasSuffix(o.host(), ".localhost")
}

var usualPorts = map[string]string{"http": "80", "https": "443"}

// ParseOrigin reads the URL at which a proxy or a tunnel offers the table.
func ParseOrigin(text string) (Origin, error) {
	const example = "https://table.example.com"
	text = strings.TrimSpace(text)
	if scheme, _, found := strings.Cut(text, "://"); !found || usualPorts[strings.ToLower(scheme)] == "" {
		return "", errors.New("it must start with https:// or http://, as in " + example)
	}
	u, err := url.Parse(text)
	if err != nil {
		return "", fmt.Errorf("%w; write it as in %s", errors.Unwrap(err), example)
	}
	host, err := canonicalHost(u.Hostname())
	if err != nil {
		return "", fmt.Errorf("%w; give the name or address that players open, as in %s", err, example)
	}
	if u.Port() != "" {
		number, err := strconv.ParseUint(u.Port(), 10, 16)
		if err != nil || number == 0 {
			return "", errors.New("its port must be from 1 to 65535")
		}
		if port := strconv.FormatUint(number, 10); port != usualPorts[u.Scheme] {
			host += ":" + port
		}
	}
	origin := Origin(u.Scheme + "://" + host)
	switch {
	case u.User != nil:
		return "", fmt.Errorf("it can't hold a user or a password, since the links carry their own secrets; use %s", origin)
	case strings.Trim(u.Path, "/") != "":
		return "", fmt.Errorf("fray can't be served under a path such as %q; give it a name or a port to itself, as in %s", u.Path, origin)
	case u.RawQuery != "" || u.Fragment != "":
		return "", fmt.Errorf("nothing may follow ? or #, since fray adds the rest of each link; use %s", origin)
	}
	return origin, nil
}

// canonicalHost writes a name or an address as a browser does in a request, so that the two can be compared.
func canonicalHost(host string) (string, error) {
	switch ip, err := netip.ParseAddr(host); {
	case host == "":
		return "", errors.New("it has no host")
	case ip.IsUnspecified() || ip.Zone() != "":
		return "", fmt.Errorf("nobody can connect to %s", host)
	case ip.Is6():
		return "[" + ip.String() + "]", nil
	case err == nil:
		return host, nil
	}
	name, err := idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false), idna.VerifyDNSLength(true)).ToASCII(strings.TrimSuffix(host, "."))
	isStray := func(r rune) bool { return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789-_.", r) }
	if err != nil || strings.ContainsFunc(name, isStray) || strings.Trim(name, "0123456789.") == "" {
		return "", fmt.Errorf("%q is neither a host's name nor an address", host)
	}
	return name, nil
}

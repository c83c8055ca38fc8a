package cli

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"fray/internal/campaign"
	"fray/internal/web"
)

// usualPort stays the same from one evening to the next, so that phones find their seats again.
const usualPort = "7420"

func init() { register(serveCommand) }

func serveCommand() *cobra.Command {
	var data dataFlag
	var addr, public string
	var proxies []string
	config := web.Config{Version: version()}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the web table: a GM screen, and players on their phones",
		Long:  "Run the web table, and print the GM's link. It needs no account and no internet, and saves every answer as it is given.",
		Example: `  fray serve
  fray serve --lan                # let phones on this network in
  fray serve --data ./westmarch   # another campaign
  fray serve --public-url https://table.example.com   # behind a proxy or a tunnel`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := readProxying(cmd.Flags().Changed("public-url"), public, proxies, &config); err != nil {
				return err
			}
			listener, err := listen(addr, &config)
			if err != nil {
				return err
			}
			defer func() { _ = listener.Close() }() // serving closes it too
			return data.with(func(c *campaign.Campaign) error {
				welcome(cmd.OutOrStdout(), c, listener.Addr().(*net.TCPAddr).AddrPort(), config)
				return web.Serve(cmd.Context(), listener, c, config)
			})
		},
	}
	data.add(cmd)
	cmd.Flags().StringVar(&addr, "addr", ":"+usualPort, "where to listen, as HOST:PORT; port 0 takes any that is free")
	cmd.Flags().BoolVar(&config.LAN, "lan", false, "let in phones and other machines on this network")
	cmd.Flags().StringArrayVar(&config.Hosts, "host", nil, "also answer to this name or address")
	cmd.Flags().StringVar(&public, "public-url", "", "the address that players open when the table is behind a proxy or a tunnel")
	cmd.Flags().StringArrayVar(&proxies, "proxy", nil, "the address or network of a proxy on another machine, which may say who it acts for")
	return cmd
}

// readProxying tells the config of --public-url and --proxy.
func readProxying(isPublic bool, public string, proxies []string, config *web.Config) (err error) {
	if isPublic {
		if config.Public, err = web.ParseOrigin(public); err != nil {
			return fmt.Errorf("--public-url %q can't work: %w", public, err)
		}
	}
	for _, text := range proxies {
		network, err := netip.ParsePrefix(text)
		if ip, notOne := netip.ParseAddr(text); notOne == nil {
			network, err = ip.Unmap().Prefix(ip.Unmap().BitLen())
		}
		switch {
		case err != nil:
			return fmt.Errorf("--proxy takes an address such as 10.0.0.5, or a network such as 172.17.0.0/16, not %q", text)
		case !config.LAN && !network.Addr().IsLoopback():
			return fmt.Errorf("a proxy at %s couldn't connect; add --lan to let other machines in", text)
		}
		config.Proxies = append(config.Proxies, network)
	}
	return nil
}

// listen opens the port, on loopback unless the config says LAN, and tells the config what came of it.
func listen(addr string, config *web.Config) (net.Listener, error) {
	at, err := net.ResolveTCPAddr("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("--addr takes HOST:PORT, such as 127.0.0.1:%s: %w", usualPort, err)
	}
	switch {
	case at.IP == nil && !config.LAN:
		at.IP = net.IPv4(127, 0, 0, 1)
	case at.IP.IsLoopback():
		config.LAN = false
	case !config.LAN:
		return nil, fmt.Errorf("other machines could reach %s; add --lan if you mean to let them in", addr)
	case at.IP != nil && !at.IP.IsUnspecified():
		config.Only = at.AddrPort().Addr().Unmap()
	}
	if name, err := os.Hostname(); err == nil && config.LAN {
		config.Hosts = append(config.Hosts, name, strings.TrimSuffix(name, ".local")+".local")
	}
	listener, err := net.ListenTCP("tcp", at)
	if err != nil {
		return nil, errors.Join(err, errors.New("if fray is running already, use that one; or pick another port with --addr :7421"))
	}
	return listener, nil
}

// welcome prints the GM's link first, which scripts rely on.
func welcome(out io.Writer, c *campaign.Campaign, at netip.AddrPort, config web.Config) {
	own, tokens := at.Addr().Unmap(), c.Roster().Tokens
	if own.IsUnspecified() {
		own = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	local := web.Origin("http://" + netip.AddrPortFrom(own, at.Port()).String())
	var text strings.Builder
	fmt.Fprintf(&text, "The GM's screen: %s/#%s\n", local, tokens.GM)
	if config.Public != "" {
		fmt.Fprintf(&text, "From elsewhere:  %s/#%s\n", config.Public, tokens.GM)
	}
	switch best := config.Origins(local, at.Port(), c.Roster().Address)[0]; {
	case best == config.Public || !best.IsLocal():
		fmt.Fprintf(&text, "\nPlayers scan the QR code on that screen, or open %s/join#%s\n", best, tokens.Join)
	case config.LAN:
		text.WriteString("\nThis computer is on no network yet. Once it is, the GM's screen shows the link for phones.\n")
	default:
		text.WriteString("\nOnly this computer can connect. To let phones in, start it with --lan.\n")
	}
	if config.Public != "" {
		fmt.Fprintf(&text, "Your proxy or tunnel must pass %s on to %s\n", config.Public, local)
	}
	if config.Public.IsLocal() {
		text.WriteString("That public address works on this computer only.\n")
	} else if strings.HasPrefix(string(config.Public), "http:") {
		text.WriteString("That public address isn't https, so anyone on the way can read the links' secrets.\n")
	}
	fmt.Fprintf(out, "%sThe campaign is in %s. Ctrl-C stops the table, and loses nothing.\n", &text, c.Path())
}

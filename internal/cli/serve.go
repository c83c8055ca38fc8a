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
	var addr string
	config := web.Config{Version: version()}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the web table: a GM screen, and players on their phones",
		Long:  "Run the web table, and print the GM's link. It needs no account and no internet, and saves every answer as it is given.",
		Example: `  fray serve
  fray serve --lan                # let phones on this network in
  fray serve --data ./westmarch   # another campaign`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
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
	cmd.Flags().StringArrayVar(&config.Hosts, "host", nil, "also answer to this name or address, as behind a proxy")
	return cmd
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
	var text strings.Builder
	fmt.Fprintf(&text, "The GM's screen: http://%s/#%s\n\n", netip.AddrPortFrom(own, at.Port()), tokens.GM)
	if !config.LAN {
		text.WriteString("Only this computer can connect. To let phones in, start it with --lan.\n")
	} else if addresses := config.Addresses(); len(addresses) == 0 {
		text.WriteString("This computer is on no network yet. Once it is, the GM's screen shows the link for phones.\n")
	} else {
		fmt.Fprintf(&text, "Players scan the QR code on that screen, or open http://%s/join#%s\n", netip.AddrPortFrom(addresses[0], at.Port()), tokens.Join)
	}
	fmt.Fprintf(out, "%sThe campaign is in %s. Ctrl-C stops the table, and loses nothing.\n", &text, c.Path())
}

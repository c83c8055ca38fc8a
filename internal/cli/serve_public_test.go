package cli

import (
	"net/netip"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"fray/internal/campaign"
	"fray/internal/web"
	"fray/internal/web/webtest"
)

func TestServeWithAPublicURL(t *testing.T) {
	t.Parallel()
	gm := launch(t, exec.Command("fray", "serve", "--addr", "127.0.0.1:0", "--data", t.TempDir(), "--public-url", "HTTPS://Table.test:443/"))
	if got := webtest.Call[web.Links](gm.Client, "GET /api/links", nil).Addresses[0].Origin; got != "https://table.test" {
		t.Errorf("the links are at %s", got)
	}
}

func TestWelcome(t *testing.T) {
	c, err := campaign.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = c.Close() }()
	names := strings.NewReplacer(c.Roster().Tokens.GM, "GM", c.Roster().Tokens.Join, "JOIN")
	for _, each := range []struct {
		config       web.Config
		links, words string
	}{
		{web.Config{}, "", "Only this computer"},
		{web.Config{LAN: true, Only: netip.MustParseAddr("192.0.2.7")}, " http://192.0.2.7:7420/join#JOIN", "scan"},
		{web.Config{Public: "https://table.test"}, " https://table.test/#GM https://table.test/join#JOIN", "on to http://127.0.0.1:7420\nThe campaign"},
		{web.Config{Public: "http://table.test"}, " http://table.test/#GM http://table.test/join#JOIN", "isn't https"},
		{web.Config{Public: "https://localhost"}, " https://localhost/#GM https://localhost/join#JOIN", "this computer only"},
	} {
		var out strings.Builder
		welcome(&out, c, netip.MustParseAddrPort("127.0.0.1:7420"), each.config)
		text := names.Replace(out.String())
		links := strings.Join(regexp.MustCompile(`\S+#\w+`).FindAllString(text, -1), " ")
		if links != "http://127.0.0.1:7420/#GM"+each.links || !strings.Contains(text, each.words) {
			t.Errorf("%+v:\n%s", each.config, text)
		}
	}
}

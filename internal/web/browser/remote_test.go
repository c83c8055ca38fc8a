package browser

import (
	"bufio"
	"fmt"
	"net/http"
	"net/netip"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"fray/internal/web"
	"fray/internal/web/webtest"
)

func TestAFightThroughAProxy(t *testing.T) {
	for name, p := range map[string]proxy{"Caddy": caddy, "nginx": nginx, "bare nginx": bareNginx, "buffering nginx": bufferingNginx} {
		t.Run(name, func(t *testing.T) {
			tb := behind(t, p)
			gm := tb.open("the GM", tb.url+"/#"+tb.tokens.GM, laptop)
			gm.upload(tb.file("encounter.yaml", mimicsFight))
			await[bool](gm, "turnedTo", "fight")
			gm.tap("Invite")
			link := tb.url + "/join#" + tb.tokens.Join
			gm.sees(".qr + .link", link)

			ada := tb.open("Ada's phone", link, phone)
			ada.tap("Ada", "Join")
			gm.sees(".row", "Ada here")
			gm.tap("Fight", "Ada acts")
			ada.tap("Attack Ogre with sword", "14", "3")
			gm.sees(".card", "9/12")

			tb.restart(gm, ada)
			gm.tap("Undo")
			ada.tap("Attack Ogre with sword", "14", "7")
			gm.sees(".card", "5/12")

			gm.tap("Invite")
			gm.sees(".row", "Ada here")
			ada.look(false)
			gm.sees(".row", "Ada away")
			ada.look(true)
			gm.sees(".row", "Ada here")

			gm.tap("Revoke: Your own link", "Revoke")
			gm.sees(".good-news", "no longer works")
			gm.tap("Fight", "Undo")
			ada.asked("What does Ada do?")

			if name == "buffering nginx" && !evaluate[bool](ada, `performance.getEntriesByType('resource').some(each => each.name.includes('/api/poll'))`) {
				t.Error("the stream came through, so polling was not tested")
			}
		})
	}
}

func TestTheStreamPassesAProxyThatBuffersByDefault(t *testing.T) {
	tb := behind(t, bareNginx)
	response, err := (&http.Client{Timeout: patience}).Get("http://127.0.0.1:" + tb.port + "/api/events?token=" + tb.tokens.Screen)
	must(t, err)
	defer func() { _ = response.Body.Close() }()
	for line, lines := "", bufio.NewReader(response.Body); !strings.HasPrefix(line, "data:"); {
		line, err = lines.ReadString('\n')
		must(t, err)
	}
}

func TestLimitsThroughAProxy(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs a second address on loopback")
	}
	for name, c := range map[string]struct {
		proxy
		allowed, neighbour int
	}{
		"Caddy":      {caddy, 30, http.StatusUnauthorized},
		"nginx":      {nginx, 30, http.StatusUnauthorized},
		"bare nginx": {bareNginx, 150, http.StatusTooManyRequests},
	} {
		t.Run(name, func(t *testing.T) {
			tb, allowed := behind(t, c.proxy), 0
			for i := range 160 {
				status, err := tb.get("127.0.0.2", "/api/state", fmt.Sprint("203.0.113.", i))
				if must(t, err); status == http.StatusUnauthorized {
					allowed++
				}
			}
			neighbour, err := tb.get("127.0.0.3", "/api/state", "")
			must(t, err)
			rightLink, err := tb.get("127.0.0.2", "/api/state?token="+tb.tokens.Screen, "")
			if must(t, err); allowed != c.allowed || neighbour != c.neighbour || rightLink != http.StatusOK {
				t.Errorf("a forger got %d tries, their neighbour %d, and a right link %d", allowed, neighbour, rightLink)
			}
		})
	}
}

func TestOthersWrongLinksKeepNoPhoneOut(t *testing.T) {
	tb := newTable(t)
	ada, stranger := tb.newcomer("Ada"), webtest.Client{T: t, URL: "http://" + tb.addr, Token: "wrong"}
	ada.sees("h1", "Whom do you play?")
	evaluate[string](ada, `localStorage['fray.seat'] = 'STALE'`)
	for range 30 {
		stranger.Refused("GET /api/state", nil, http.StatusUnauthorized, "")
	}
	stranger.Refused("GET /api/state", nil, http.StatusTooManyRequests, "")
	ada.do(chromedp.Reload())
	ada.sees("h1", "Whom do you play?")
}

func TestLinksAreShownAndCopied(t *testing.T) {
	tb := newTableWith(t, web.Config{})
	origin := "http://" + tb.addr
	gm := tb.gm()
	gm.tap("Invite")
	gm.sees(".row", origin+"/join#"+tb.tokens.Join)
	gm.sees(".row", origin+"/screen#"+tb.tokens.Screen)
	gm.tap("Copy: Your own link")
	gm.sees(".good-news", "Copied")
	gm.seesNo("body", tb.tokens.GM)
	gm.tap("Show: Your own link")
	gm.sees(".row", origin+"/#"+tb.tokens.GM)

	gm.tap("New fight")
	gm.sees("input[name=foes]:focus", "")
	gm.keys(kb.Paste)
	gm.sees("input[name=foes]", origin+"/#"+tb.tokens.GM)
	gm.tap("Invite")
	gm.sees(".row", "Your own link")
	gm.seesNo("body", tb.tokens.GM)

	evaluate[bool](gm, `(document.execCommand = () => false)()`)
	gm.tap("Copy: Shared screen")
	gm.sees(".toast .problem", "copy it by hand")
}

func TestTheAddressThatTheGMPicksIsRemembered(t *testing.T) {
	tb := newTableWith(t, web.Config{LAN: true, Only: netip.MustParseAddr("192.0.2.7"), Hosts: []string{publicName}}) // offered, never connected to
	gm := openTab(t, "the GM", "http://"+strings.Replace(tb.addr, "127.0.0.1", publicName, 1)+"/#"+tb.tokens.GM, laptop)
	gm.tap("Invite")
	gm.sees(".qr + .link", publicName)
	gm.pick("Address in the links", "http://192")
	gm.sees(".qr + .link", "192.0.2.7")
	eventually(t, func() error {
		if got := tb.campaign.Roster().Address; got != "192.0.2.7" {
			return fmt.Errorf("the campaign has %q", got)
		}
		return nil
	})
	tb.restart(gm)
	gm.do(chromedp.Reload())
	gm.sees(".qr + .link", "192.0.2.7")
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	tb := newTable(t)
	for _, b := range []*tab{tb.gm(), tb.screen(), tb.newcomer("Ada")} {
		b.sees(".masthead", "fray")
		b.seesNo(".too-old", "")
		_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: "delete window.HTMLDialogElement"})
		must(t, err)
		b.do(chromedp.Reload())
		b.sees(".too-old", "Safari or iOS 15.4")
	}
}

func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	must(b.t, err)
	return result
}

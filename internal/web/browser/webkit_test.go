package browser

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"fray/internal/web/webtest"
)

type object = webtest.Object

// webkit is a window of WebKitGTK, which has Safari's engine. It is driven by the W3C's WebDriver protocol.
type webkit struct {
	t       *testing.T
	session string // its URL
}

func openWebKit(t *testing.T) *webkit {
	t.Helper()
	driver, screen := need(t, "WebKitWebDriver"), exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
	out, err := screen.StdoutPipe()
	must(t, err)
	launch(t, screen)
	display, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)

	port, release := reserve(t)
	release()
	launch(t, exec.Command(driver, "--port="+port), "DISPLAY=:"+strings.TrimSpace(display),
		"NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "DBUS_SESSION_BUS_ADDRESS=disabled:", "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	w := &webkit{t, "http://127.0.0.1:" + port}
	eventually(t, func() error { return w.send(http.MethodGet, "/status", nil, nil) })
	var opened struct{ SessionID string }
	must(t, w.send(http.MethodPost, "/session", object{"capabilities": object{}}, &opened))
	w.session += "/session/" + opened.SessionID
	t.Cleanup(func() { must(t, w.send(http.MethodDelete, "", nil, nil)) })
	return w
}

// send gives the driver a command, and decodes its value into result unless that is nil.
func (w *webkit) send(method, path string, body object, result any) error {
	var data []byte
	if body != nil {
		data, _ = json.Marshal(body) // the tests' own values always marshal
	}
	r, err := http.NewRequest(method, w.session+path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 2 * patience}).Do(r)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err = json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s %s (%w)", path, response.Status, answer.Value, err)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (w *webkit) do(path string, body object) {
	w.t.Helper()
	must(w.t, w.send(http.MethodPost, path, body, nil))
}

// visit opens a link, with the probe in the page.
func (w *webkit) visit(url string, on device) {
	w.t.Helper()
	w.do("/window/rect", object{"width": on.width, "height": on.height})
	w.do("/url", object{"url": url})
	w.do("/execute/sync", object{"script": probe, "args": []string{}})
}

// await calls one of the probe's functions until it returns something.
func (w *webkit) await(result any, function string, args ...string) {
	w.t.Helper()
	script := `const found = probe[arguments[0]](...arguments[1] ?? []);
		if (found === null) throw new Error('The page says: ' + probe.text('body'));
		return found`
	eventually(w.t, func() error {
		if err := w.send(http.MethodPost, "/execute/sync", object{"script": script, "args": []any{function, args}}, result); err != nil {
			return fmt.Errorf("WebKit: gave up on %s%q: %w", function, args, err)
		}
		return nil
	})
}

func (w *webkit) sees(selector, words string) {
	w.t.Helper()
	w.await(nil, "shows", selector, words)
}

func (w *webkit) tap(names ...string) {
	w.t.Helper()
	for _, name := range names {
		var at [2]float64
		w.await(&at, "control", name)
		w.act("pointer", object{"type": "pointerMove", "x": int(at[0]), "y": int(at[1])}, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	}
}

func (w *webkit) paste() {
	w.t.Helper()
	const control = "\ue009"
	key := func(motion, value string) object { return object{"type": motion, "value": value} }
	w.act("key", key("keyDown", control), key("keyDown", "v"), key("keyUp", "v"), key("keyUp", control))
}

func (w *webkit) act(source string, actions ...object) {
	w.t.Helper()
	w.do("/actions", object{"actions": []object{{"type": source, "id": source, "actions": actions}}})
}

func (w *webkit) looksRight() {
	w.t.Helper()
	var flaws []string
	if w.await(&flaws, "flaws"); len(flaws) > 0 {
		w.t.Errorf("WebKit:\n%s", strings.Join(flaws, "\n"))
	}
	w.await(nil, "lacks", ".too-old", "")
}

func TestAFightInWebKit(t *testing.T) {
	tb := newTable(t)
	w, origin := openWebKit(t), "http://"+tb.addr
	gm := webtest.Client{T: t, URL: origin, Token: tb.tokens.GM}
	gm.Start(object{"encounter": mimicsFight})

	w.visit(origin+"/join#"+tb.tokens.Join, phone)
	w.tap("Ada", "Join")
	w.sees(".seat-button", "Ada")
	gm.Type("act ada")
	w.tap("Attack Ogre with sword")
	w.sees(".prompt.yours", "needs 8+")
	w.looksRight()
	tb.stop()
	w.sees(".adrift", "Out of touch")
	tb.start()
	w.await(nil, "lacks", ".adrift", "")
	w.tap("14", "7")
	w.sees(".card", "Ogre hurt")

	// The GM's screen finishes the fight, and copies a link.
	w.visit(origin+"/#"+tb.tokens.GM, laptop)
	w.tap("Attack Ogre with axe", "15", "6", "End the fight")
	w.sees(".log", "The party wins")
	w.looksRight()
	w.tap("Invite", "Copy: Players’ link")
	w.sees(".good-news", "Copied")
	w.tap("New fight")
	w.sees("input[name=foes]:focus", "")
	w.paste()
	w.sees("input[name=foes]", origin+"/join#"+tb.tokens.Join)
}

package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// probe finds things on a page as a person would, by their words.
//
//go:embed testdata/probe.js
var probe string

// patience is how long anything is waited for. It only bounds a test that has failed.
const patience = 30 * time.Second

type device struct{ width, height int64 }

var laptop, phone = device{1366, 768}, device{360, 740}

// tab is one person's browser, with storage of its own.
type tab struct {
	t    *testing.T
	name string
	ctx  context.Context
}

// openTab fails the test if the page ever throws, or breaks its content security policy.
func openTab(t *testing.T, name, url string, on device) *tab {
	t.Helper()
	shared, err := chromium()
	must(t, err)
	return openTabIn(shared, t, name, url, on, chromedp.WithNewBrowserContext())
}

// anotherTab opens a second tab that shares this one's storage.
func (b *tab) anotherTab(url string) *tab {
	return openTabIn(b.ctx, b.t, b.name+", in another tab", url, phone, chromedp.WithExistingBrowserContext(chromedp.FromContext(b.ctx).BrowserContextID))
}

func openTabIn(parent context.Context, t *testing.T, name, url string, on device, storage chromedp.ContextOption) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent, storage)
	b := &tab{t, name, ctx}
	b.resize(on)
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probe})
	must(t, err)
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	must(t, err)
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type == chromedp.ConsoleException || strings.Contains(message.Text, "Content Security Policy") {
				t.Errorf("%s: %s", name, message.Text)
			}
		}
	}()
	t.Cleanup(func() { cancel(); <-heard })
	b.do(chromedp.Navigate(url))
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

func (b *tab) resize(to device) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(to.width, to.height))
}

// ask calls one of the probe's functions once.
func ask[T any](b *tab, function string, args ...string) (T, error) {
	list, _ := json.Marshal(append([]string{}, args...)) // strings always marshal
	return chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf("probe.%s(...%s)", function, list)))
}

// await calls one of the probe's functions until it returns something.
func await[T any](b *tab, function string, args ...string) T {
	b.t.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		found, err := ask[*T](b, function, args...)
		if err == nil && found != nil {
			return *found
		}
		if time.Since(start) > patience {
			shown, _ := ask[string](b, "text", "body")
			b.t.Fatalf("%s: gave up on %s%q (%v). The page says:\n%s", b.name, function, args, err, shown)
		}
	}
}

// tap clicks on controls, one after another, each by its name.
func (b *tab) tap(names ...string) {
	b.t.Helper()
	for _, name := range names {
		at := await[[2]float64](b, "control", name)
		b.do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

// tapCard clicks on a combatant's card.
func (b *tab) tapCard(label string) {
	b.t.Helper()
	at := await[[2]float64](b, "control", label, ".card")
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

// keys types wherever the focus is. "\r" is Enter.
func (b *tab) keys(keys string, held ...chromedp.Modifier) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(held...)))
}

// fill pastes over what the field with a label holds.
func (b *tab) fill(label, text string) {
	b.t.Helper()
	await[bool](b, "enter", label)
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	must(b.t, err)
}

// pick chooses from the list with a label, by typing the start of an entry.
func (b *tab) pick(label, entry string) {
	b.t.Helper()
	await[bool](b, "enter", label)
	b.keys(entry)
}

// upload gives a file to the page's file button.
func (b *tab) upload(path string) {
	b.t.Helper()
	b.sees(".file", "")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
}

// download taps a control, and returns the path of the file that it saves.
func (b *tab) download(control, name string) string {
	b.t.Helper()
	dir := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID, DownloadPath: dir,
	})
	must(b.t, err)
	b.tap(control)
	path := filepath.Join(dir, name)
	for start := time.Now(); time.Since(start) < patience; time.Sleep(20 * time.Millisecond) {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			return path
		}
	}
	b.t.Fatalf("%s: %s saved no %s", b.name, control, name)
	return ""
}

// sees waits until something that a selector picks has some words in it.
func (b *tab) sees(selector, words string) {
	b.t.Helper()
	await[bool](b, "shows", selector, words)
}

// seesNo waits until nothing that a selector picks has those words in it.
func (b *tab) seesNo(selector, words string) {
	b.t.Helper()
	await[bool](b, "lacks", selector, words)
}

// asked waits for a prompt that this person can answer.
func (b *tab) asked(words string) {
	b.t.Helper()
	b.sees(".prompt.yours", words)
}

// look wakes the page, or puts it to sleep as locking a phone does.
func (b *tab) look(awake bool) {
	b.t.Helper()
	state := page.SetWebLifecycleStateStateFrozen
	if awake {
		state = page.SetWebLifecycleStateStateActive
	}
	_, err := chromedp.Call(b.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: awake})
	must(b.t, err)
	_, err = chromedp.Call(b.ctx, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: state})
	must(b.t, err)
}

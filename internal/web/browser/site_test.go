package browser

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"fray/internal/site"
)

var siteFiles = sync.OnceValues(site.Files)

// newSite serves the static site from a folder of a host that knows nothing of it, and returns its address.
func newSite(t *testing.T) string {
	needChromium(t)
	t.Parallel()
	files, err := siteFiles()
	must(t, err)
	folder, size := fstest.MapFS{}, 0
	for name, data := range files {
		folder["blog/lab/"+name], size = &fstest.MapFile{Data: data}, size+len(data)
	}
	if size > 5_000_000 {
		t.Errorf("the site is %d bytes", size)
	}
	server := httptest.NewServer(http.FileServerFS(folder))
	t.Cleanup(server.Close)
	return server.URL + "/blog/lab/"
}

// linkTo packs a form as the site does, so that these tests also hold old links to their meaning.
func linkTo(t *testing.T, address, form string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, err := w.Write([]byte(form))
	must(t, err)
	must(t, w.Close())
	return address + "#1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func (b *tab) finishes(words string) {
	b.t.Helper()
	b.sees(".findings[data-status=done] iframe", words)
}

func (b *tab) saved(control, name string) string {
	b.t.Helper()
	data, err := os.ReadFile(b.download(control, name))
	must(b.t, err)
	return string(data)
}

func (b *tab) open(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

var reportsCommand = regexp.MustCompile(`repeats it.</p><code class="command">fray (.*?)</code>`)

func TestTheSiteGivesTheSameJSONAsTheCommand(t *testing.T) {
	address, program := newSite(t), filepath.Join(t.TempDir(), "fray")
	if out, err := exec.Command("go", "build", "-o", program, "fray/cmd/fray").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	b := openTab(t, "a reader", "about:blank", laptop)
	for _, c := range []struct{ kind, form, command string }{
		{"sim", `"subject": {"from": "cinder-queen"}, "changes": [{"path": "armor_window", "values": "hit"}]`, "sim cinder-queen --set armor_window=hit --fights 300"},
		{"sim", `"subject": {"from": "stolen-seal"}, "changes": [{"path": "party.tactics.bot", "values": "smart"}], "fights": "5"`, "sim stolen-seal --set party.tactics.bot=smart --fights 5"},
		{"sweep", `"axes": [{"path": "Goblin.count", "values": "3,6", "chosen": true}, {"path": "rules"}]`, "sweep toll-bridge --vary Goblin.count=3,6 --vary rules --fights 300"},
		{"tune", `"subject": {"from": "troll-ford"}, "house": "triggers: [ganging up]", "free": [{"path": "triggers.ganging up.modify"}]`, ""},
		{"dice", `"dice": "4d6dl1 > 2d6!"`, ""},
	} {
		b.open(linkTo(t, address, `{"kind": "`+c.kind+`", "seed": "77", "fights": "300", `+c.form+`}`))
		b.finishes("What was played")
		cmd := exec.Command("sh", "-c", program+" "+c.command+" --seed 77 --json")
		if c.command == "" { // the report's own, on the files that the page saves
			cmd.Args[2] = program + " " + html.UnescapeString(reportsCommand.FindStringSubmatch(b.saved("Save", c.kind+".html"))[1]) + " --json"
		}
		if c.kind == "tune" {
			cmd.Dir = filepath.Dir(b.download("Files", "encounter.yaml"))
		}
		want, err := cmd.Output()
		must(t, err)
		if got := b.saved("JSON", c.kind+".json"); got != string(want) {
			t.Errorf("%s: the site gives\n%.3000s\nand the command\n%.3000s", cmd.Args[2], got, want)
		}
	}
}

func TestAVisitorBuildsAFightOnAPhoneAndSharesIt(t *testing.T) {
	b := openTab(t, "a phone", newSite(t), phone)
	b.sees("iframe", "A typical fight")
	b.choose("Encounter", "Build")
	b.fill("Party", "Ada hp 14 sword d8")
	b.tap("+ Goblin", "+ Goblin")
	b.sees(".outline", "Ada against 2 × Goblin")
	b.tap("House rules")
	b.fill("House rules", "triggers: [ganging up]")
	b.tap("Turn a dial")
	b.choose("Change", "ganging up")
	b.fill("To", "+5")
	b.tap("Fights, seed and rules")
	b.fill("Fights", "400")
	b.tap("Run")
	b.finishes("Changed first: triggers.ganging up.modify=+5.")
	if flaws := await[[]string](b, "flaws"); len(flaws) > 0 {
		t.Error(flaws)
	}
	reader := openTab(t, "a reader", await[string](b, "address"), laptop)
	reader.finishes("Ada against 2 × Goblin")
	if got, want := reader.saved("JSON", "sim.json"), b.saved("JSON", "sim.json"); got != want || !strings.Contains(got, `"fights": 400`) {
		t.Errorf("the link gives\n%s\nand its maker saw\n%s", got, want)
	}
}

func TestTheSiteShowsFirstFiguresAndCanBeCancelled(t *testing.T) {
	b := openTab(t, "a reader", linkTo(t, newSite(t), `{"fights": "5000000"}`), laptop)
	b.sees(".findings[data-status=running] iframe", "Who wins")
	await[bool](b, "progressing")
	b.tap("Cancel")
	b.sees(".warning", "The report is of the fights played so far")
	b.tap("Dice", "Run")
	b.finishes("55.00%")
}

func TestALinkIsNotTrusted(t *testing.T) {
	address := newSite(t)
	b := openTab(t, "a reader", "about:blank", laptop)
	const markup = "<img src=x onerror=alert(1)>"
	for link, want := range map[string]string{
		linkTo(t, address, `{"kind": "sweep", "fights": "50"}`)[:len(address)+20]: "cut short",
		address + "#top": "not made by this lab",
		linkTo(t, address, `{"kind": "constructor"}`):                                                                   "question that this lab doesn’t know",
		linkTo(t, address, `{"axes": [{"path": 3}]}`):                                                                   "“path” that this lab doesn’t know",
		linkTo(t, address, `{"fights": "9000000000"}`):                                                                  "must be from 1 to",
		linkTo(t, address, `{"house": "`+strings.Repeat("a", 5<<20)+`"}`):                                               "over 4 MB",
		linkTo(t, address, `{"subject": {"from": "`+markup+`"}}`):                                                       "no example called",
		linkTo(t, address, `{"subject": {"from": ":file", "text": "party: [orc]\nfoes: [{from: orc, count: 99999}]"}}`): "2000",
	} {
		b.open(link)
		b.sees("[role=alert]", want)
	}
	b.open(linkTo(t, address, `{"kind": "study", "fights": "20", "study": "# `+markup+`\n\n`+markup+`\n\n~~~experiment\nencounters: toll-bridge\nset: Brin.name=`+markup+`\n~~~"}`))
	b.finishes(markup)
	if made, err := ask[int](b, "count", "img[src=x], [onerror]"); made > 0 || err != nil {
		t.Errorf("the link made %d elements (%v)", made, err)
	}
}

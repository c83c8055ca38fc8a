package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"fray/internal/campaign"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/table"
	"fray/internal/web/webtest"
)

var gmLink = regexp.MustCompile(`(http://\S+)/#(\S+)`)

// served is the real program, running `fray serve`.
type served struct {
	webtest.Client
	cmd *exec.Cmd
}

func serveIn(t testing.TB, dir string) served {
	return launch(t, exec.Command("fray", "serve", "--addr", "127.0.0.1:0", "--data", dir))
}

func launch(t testing.TB, cmd *exec.Cmd) served {
	t.Helper()
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	s := served{cmd: cmd}
	t.Cleanup(s.kill)
	first, err := bufio.NewReader(out).ReadString('\n')
	link := gmLink.FindStringSubmatch(first)
	if link == nil {
		t.Fatalf("the first line has no link: %q, %v", first, err)
	}
	s.Client = webtest.Client{T: t, URL: link[1], Token: link[2]}
	return s
}

// kill is kill -9. It may come after the process has ended.
func (s served) kill() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
}

func encoded(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// TestKilledAtRandom plays as fast as it can while the process is killed, and after each restart compares
// the fight and the campaign's sheets with a table in memory that has had the same lines.
func TestKilledAtRandom(t *testing.T) {
	t.Parallel()
	const kills, seed = 50, 5
	e, err := encounter.Parse("endless", []byte(webtest.Endless), nil)
	if err != nil {
		t.Fatal(err)
	}
	model, err := table.New(e, table.Settings{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	apply := func(line string) {
		if _, err := model.Do(table.Input{Line: line, From: table.GM}); err != nil {
			t.Fatal(err)
		}
	}
	dir, random := t.TempDir(), rand.New(rand.NewPCG(seed, seed))
	gm := serveIn(t, dir)
	f := gm.Start(webtest.Object{"encounter": webtest.Endless, "seed": seed})
	var acknowledged, savedUnheard, inParries int
	for kill := range kills {
		process := gm.cmd.Process
		wait := time.Duration(random.Int64N(int64(40 * time.Millisecond)))
		var line string
		for answers := 0; ; answers++ {
			if answers == kill%2 { // every other kill waits for an answer, so that some are given however slow the machine
				time.AfterFunc(wait, func() { _ = process.Kill() })
			}
			if line = webtest.Usual(f.Prompt); f.GM.CanUndo && random.IntN(10) == 0 {
				line = "undo"
			}
			status, answer, err := gm.Try(webtest.Line(f, line))
			if err != nil {
				break
			}
			var answered campaign.Answered
			if status != http.StatusOK || json.Unmarshal(answer, &answered) != nil {
				t.Fatalf("%q: %d %s", line, status, answer)
			}
			apply(line)
			f, acknowledged = answered.Fight, acknowledged+1
		}
		gm.kill()

		gm = serveIn(t, dir)
		state := gm.State()
		if state.Fight.Prompt.ID == f.Prompt.ID+1 { // the line in flight was saved, and only its reply was lost
			apply(line)
			savedUnheard++
		}
		f = state.Fight
		if got, want := encoded(f.View), encoded(model.View(table.GM)); got != want {
			at := 0
			for got[at] == want[at] {
				at++
			}
			at = max(at-100, 0)
			t.Fatalf("after kill %d the fight has\n%.300s\nwant\n%.300s", kill+1, got[at:], want[at:])
		}
		for i, member := range model.Party() {
			if got, want := engine.HarmOf(&state.GM.Characters[i].Sheet).HPLost, member.Sheet.Current.HPLost; got != want {
				t.Fatalf("after kill %d the campaign has %s %d HP down, and the fight %d", kill+1, member.Sheet.Name, got, want)
			}
		}
		inParries += engine.Bit(strings.Contains(strings.ToLower(f.Prompt.Title), "parr"))
	}
	if got, want := string(gm.Do("GET /api/fights/1/log", nil)), model.Log(table.GM); encoded(json.RawMessage(got)) != encoded(want) {
		t.Error("the whole log differs")
	}
	t.Logf("%d kills, %d in a parry: %d answers acknowledged, and %d more saved without a reply", kills, inParries, acknowledged, savedUnheard)
}

// TestFileCannotGrow is a disk that fills during play.
func TestFileCannotGrow(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("it needs ulimit")
	}
	dir := t.TempDir()
	gm := launch(t, exec.Command("sh", "-c", `ulimit -f 1000 && exec fray serve --addr 127.0.0.1:0 --data "$0"`, dir))
	f := gm.Start(webtest.Object{"encounter": webtest.Endless})
	for range 1000 {
		before := encoded(gm.State())
		status, answer, err := gm.Try(webtest.Line(f, webtest.Usual(f.Prompt)))
		if status == http.StatusOK {
			f = gm.State().Fight
			continue
		}
		if err != nil || status < http.StatusServiceUnavailable || !strings.Contains(string(answer), "nothing has changed") || !strings.Contains(string(answer), "space") {
			t.Fatalf("got %d %s %v", status, answer, err)
		}
		if encoded(gm.State()) != before {
			t.Error("the state changed")
		}
		gm.kill()
		if gm = serveIn(t, dir); encoded(gm.State()) != before {
			t.Error("the state on disk changed")
		}
		gm.Type(webtest.Usual(f.Prompt))
		return
	}
	t.Fatal("the disk never filled")
}

func TestServeStopsCleanlyWithAStreamOpen(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("it needs signals")
	}
	dir := t.TempDir()
	gm := serveIn(t, dir)
	gm.Watch("/api/events")
	if err := gm.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := gm.cmd.Wait(); err != nil {
		t.Errorf("Ctrl-C: %v", err)
	}
	if files, _ := os.ReadDir(dir); fmt.Sprint(files) != "[- fray.db]" {
		t.Errorf("the data folder holds %v, want one file", files)
	}
}

package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"fray/internal/campaign"
	"fray/internal/web/webtest"
)

// loaded is one fight, with its screens.
type loaded struct {
	gm      webtest.Client
	view    *campaign.FightView
	screens []webtest.Stream
}

const screensPerFight, warmUp = 5, 20

// newLoaded starts a fight with characters of its own, whose harm is saved with each answer.
func newLoaded(gm webtest.Client, n int) *loaded {
	encounter := regexp.MustCompile(`Brin|Osk|Wren|Maud`).ReplaceAllString(webtest.Endless, fmt.Sprintf("${0} of %d", n))
	return &loaded{gm: gm, view: gm.Start(webtest.Object{"encounter": encounter, "seed": n, "follow": false})}
}

func (l *loaded) connect() {
	for range screensPerFight {
		l.screens = append(l.screens, l.gm.Watch(fmt.Sprintf("/api/fights/%d/events", l.view.ID)))
	}
}

// answer returns the time from sending a line until the last screen has read its result.
func (l *loaded) answer() time.Duration {
	want := fmt.Appendf(nil, `"prompt":{"id":%d,`, l.view.Prompt.ID+1)
	sent := time.Now()
	status, reply, err := l.gm.Try(webtest.Line(l.view, webtest.Usual(l.view.Prompt)))
	for _, screen := range l.screens {
		for data := []byte(nil); err == nil && status == http.StatusOK && !bytes.Contains(data, want); {
			_, data, err = screen.Next()
		}
	}
	took := time.Since(sent)
	var answered campaign.Answered
	if err != nil || status != http.StatusOK || json.Unmarshal(reply, &answered) != nil {
		l.gm.T.Errorf("%d %s %v", status, reply, err)
		return took
	}
	l.view = answered.Fight
	return took
}

func reportTime(b *testing.B, name string, times []time.Duration, percentile int) {
	slices.Sort(times)
	b.ReportMetric(times[(len(times)-1)*percentile/100].Seconds()*1000, name)
}

// BenchmarkLoad has 50 fights each answer once a second, for b.N seconds, before 250 screens.
// In "spread" each fight keeps its own time; in "together" all 50 answer at the same instant.
func BenchmarkLoad(b *testing.B) {
	for name, spread := range map[string]time.Duration{"spread": time.Second, "together": 1} {
		b.Run(name, func(b *testing.B) {
			gm := serveIn(b, b.TempDir())
			fights := make([]*loaded, 50)
			for n := range fights {
				fights[n] = newLoaded(gm.Client, n)
				fights[n].connect()
				for range warmUp { // so that each event holds a full page of the log
					fights[n].answer()
				}
			}
			var mu sync.Mutex
			var times []time.Duration
			for b.Loop() {
				var second sync.WaitGroup
				second.Go(func() { time.Sleep(time.Second) })
				for _, f := range fights {
					second.Go(func() {
						time.Sleep(rand.N(spread))
						took := f.answer()
						mu.Lock()
						defer mu.Unlock()
						times = append(times, took)
					})
				}
				second.Wait()
			}
			b.ReportMetric(0, "ns/op")
			reportTime(b, "p50-ms", times, 50)
			reportTime(b, "p99-ms", times, 99)
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", gm.cmd.Process.Pid)) // only Linux has it
			if peak := regexp.MustCompile(`VmHWM:\s+(\d+)`).FindSubmatch(status); peak != nil {
				kB, _ := strconv.ParseFloat(string(peak[1]), 64)
				b.ReportMetric(kB/1024, "peak-MB")
			}
			gm.kill()
			cpu := gm.cmd.ProcessState.UserTime() + gm.cmd.ProcessState.SystemTime()
			b.ReportMetric(cpu.Seconds()*1000/float64(len(times)+warmUp*len(fights)), "cpu-ms/answer")
		})
	}
}

// BenchmarkLongFight compares the 20 answers from step 20 with those from step 2,000, in b.N pairs of fights.
// The two take turns, so that they share whatever else the machine is doing.
func BenchmarkLongFight(b *testing.B) {
	gm := serveIn(b, b.TempDir())
	var early, late []time.Duration
	for n := 0; b.Loop(); n += 2 {
		young, old := newLoaded(gm.Client, n), newLoaded(gm.Client, n+1)
		for f, steps := range map[*loaded]int{young: 20, old: 2000} {
			for range steps {
				f.answer()
			}
			f.connect()
		}
		for range 20 {
			early, late = append(early, young.answer()), append(late, old.answer())
		}
	}
	b.ReportMetric(0, "ns/op")
	reportTime(b, "p50-ms-at-20", early, 50)
	reportTime(b, "p50-ms-at-2000", late, 50)
}

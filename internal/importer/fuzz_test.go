package importer

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"fray/internal/encounter"
	"fray/internal/sheet"
)

// FuzzRead checks that whatever comes out is counted truly, safe to print, and reads back as a bestiary file.
func FuzzRead(f *testing.F) {
	for _, s := range samples {
		f.Add([]byte(s.text), false)
		f.Add([]byte(s.text), true)
	}
	for _, path := range must(filepath.Glob("testdata/[bp]*/*")) {
		f.Add(must(os.ReadFile(path)), false)
	}
	f.Add(savedAs(',', partyRows), false)
	f.Add(savedAs('\t', partyRows), true)
	f.Add(workbook(partyRows), false)
	f.Fuzz(func(t *testing.T, data []byte, limiter bool) {
		rules := sheet.Rules("mimics")
		if limiter {
			rules = "limiter"
		}
		checkRead(t, data, rules)
	})
}

// TestMangledPages cuts up the sample pages, and joins the pieces anyhow.
func TestMangledPages(t *testing.T) {
	var pages []string
	for _, path := range must(filepath.Glob("testdata/[bp]*/*")) {
		pages = append(pages, string(must(os.ReadFile(path))))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range *mangled {
		page := pages[random.IntN(len(pages))]
		start := random.IntN(len(page)) * random.IntN(2)
		page = page[start:min(len(page), start+1500)]
		for range random.IntN(12) {
			other, at := pages[random.IntN(len(pages))], random.IntN(len(page))
			from := random.IntN(len(other))
			glue := []string{"", "\n", " ", other[from:min(len(other), from+random.IntN(40))]}[random.IntN(4)]
			page = page[:at] + glue + page[min(len(page), at+random.IntN(12)):] + "\n"
		}
		if checkRead(t, []byte(page), "mimics"); t.Failed() {
			t.Fatal(page)
		}
	}
}

var mangled = flag.Int("mangled", 300, "how many pages to mangle")

func checkRead(t *testing.T, data []byte, rules sheet.Rules) {
	r := Read("f", data, rules)
	equal(t, "notes", len(r.Readings), len(r.Combatants))
	for _, warning := range r.Warnings {
		if strings.ContainsFunc(warning, unicode.IsControl) {
			t.Errorf("a control character in %q", warning)
		}
	}
	if len(r.Combatants) == 0 {
		equal(t, "a reason is given", len(r.Problems) > 0, true)
		return
	}
	if strings.Contains(strings.Join(r.Warnings, ""), "is a house damage type") { // it reads back only with its house rules
		return
	}
	file := must(encounter.MarshalCombatants(rules, r.Marked()))
	_, back, err := encounter.ParseCombatants("f.yaml", file, nil)
	if err != nil {
		t.Fatalf("%v in\n%s", err, file)
	}
	equal(t, "read back", string(must(encounter.MarshalCombatants(rules, back))), string(file))
}

package encounter

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fray/internal/sheet"
)

func manual() string {
	return string(must(os.ReadFile("../../docs/encounters.md"))) + string(must(os.ReadFile("../../docs/house-rules.md"))) +
		string(must(os.ReadFile("../../docs/triggers.md")))
}

func TestTheManualsSamplesAreRead(t *testing.T) {
	samples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manual(), -1)
	equal(t, len(samples) > 0, true)
	for _, sample := range samples {
		_, _, err := Inspect("sample", []byte(sample[1]), nil, "mimics")
		equal(t, err, nil)
	}
}

func TestTheManualNamesEveryFieldAndEffect(t *testing.T) {
	text, seen := manual(), map[reflect.Type]bool{optionsType: true} // the rule pages have the options
	named := func(word string) {
		if !strings.Contains(text, "`"+word+"`") && !strings.Contains(text, word+":") {
			t.Errorf("the manual doesn't name `%s`", word)
		}
	}
	var visit func(reflect.Type)
	visit = func(record reflect.Type) {
		if record = pointee(record); record.Kind() == reflect.Slice {
			record = record.Elem()
		}
		if isRecord(record) && !seen[record] {
			seen[record] = true
			for _, f := range fieldsOf(record) {
				if f.name != "house" {
					named(f.name)
				}
				visit(f.typ)
			}
		}
	}
	visit(encounterType)
	visit(houseRulesType)
	for _, word := range slices.Concat(sheet.DoNote.Words(), sheet.NoMove.Words(), sheet.AtHit.Words(), sheet.TestWords[sheet.IfBloodied:], readyNames()) {
		named(word)
	}
}

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// So few fights can't test the conclusions, which the full run does.
func TestTheStudyIsBuiltFromItsTemplate(t *testing.T) {
	pages, err := build(20, func(...bool) (string, error) { return "", nil })
	if err != nil {
		t.Fatal(err)
	}
	figures := regexp.MustCompile(`[-+−<>]?\d[\d.,]*|NaN`)
	for name, built := range pages {
		kept, err := os.ReadFile(filepath.Join("..", "docs", name))
		if err != nil {
			t.Fatal(err)
		}
		if name == "study.md" && figures.ReplaceAllString(string(kept), "") != figures.ReplaceAllString(built.String(), "") {
			t.Error("the words of docs/study.md are not the template's: run `go run ./experiments`")
		}
	}
}

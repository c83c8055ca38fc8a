// Package examples holds the encounters that come with fray. Every character and number in them is fray's own.
package examples

import (
	"embed"
	"encoding/json"
	"io/fs"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

//go:embed *.yaml
var files embed.FS

// deaths holds each example's Death, by name. The tests check it against the simulator, and write it with -update.
//
//go:embed deaths.json
var deaths []byte

// Example is an encounter file that needs no other.
type Example struct {
	Name  string // the file's name, without .yaml
	Title string
	Notes string
	Rules string // the name of its game
	Data  []byte
	// Death is the chance that at least one PC dies, as simulated with plain bots.
	Death float64
}

// Summary is the first sentence of the notes.
func (e Example) Summary() string {
	first, _, _ := strings.Cut(strings.ReplaceAll(e.Notes, "\n", " "), ". ")
	return strings.TrimSuffix(first, ".") + "."
}

// Names lists the examples alphabetically, without reading them.
func Names() []string {
	names, _ := fs.Glob(files, "*.yaml")
	for i := range names {
		names[i] = strings.TrimSuffix(names[i], ".yaml")
	}
	return names
}

// All returns the examples: those for mimics and then those for limiter, each by name.
func All() []Example {
	var all []Example
	for _, name := range Names() {
		example, _ := Find(name)
		all = append(all, example)
	}
	slices.SortStableFunc(all, func(a, b Example) int { return strings.Compare(b.Rules, a.Rules) })
	return all
}

// Find returns the example with a name, in any letter case and with or without .yaml.
func Find(name string) (Example, bool) {
	name = strings.TrimSuffix(strings.ToLower(name), ".yaml")
	data, err := files.ReadFile(name + ".yaml")
	var head struct{ Title, Notes, Rules string }
	var death map[string]float64
	if err != nil || yaml.Load(data, &head) != nil || json.Unmarshal(deaths, &death) != nil {
		return Example{}, false
	}
	return Example{name, head.Title, strings.TrimSpace(head.Notes), head.Rules, data, death[name]}, true
}

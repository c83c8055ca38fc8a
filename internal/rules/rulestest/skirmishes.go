package rulestest

import (
	_ "embed"
	"strings"
)

//go:embed skirmishes.yaml
var skirmishesFile string

// Skirmishes returns the YAML of fights that use most of the rules, and are so small that their states come round again.
func Skirmishes() []string { return strings.Split(skirmishesFile, "\n---\n") }

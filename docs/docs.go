// Package docs gives the program the pages of the manual that it prints.
package docs

import "embed"

// Rules holds a page for each rule set, named after it: mimics.md and limiter.md.
//
//go:embed mimics.md limiter.md
var Rules embed.FS

// Package pages holds the web table's static pages: plain HTML, CSS and
// JavaScript modules, with no build step. They contain no rule, and know the
// table only through the JSON API and its event stream.
package pages

import (
	"embed"
	"io/fs"
)

//go:embed *.html assets
var files embed.FS

// Files has gm.html, seat.html, screen.html and everything under assets/.
var Files fs.FS = files

// Package browser holds only tests, which use the web table's pages in Chromium as people do: by taps and keys,
// against the real server on loopback.
//
// Where there is no Chromium they are skipped, unless FRAY_BROWSER=required.
package browser

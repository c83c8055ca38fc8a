// Package browser holds only tests, which use the web table's pages in Chromium as people do: by taps and keys,
// against the real server on loopback. Some go through Caddy or nginx, and one uses WebKit.
//
// A test is skipped where a program that it needs is absent, unless FRAY_BROWSER=required.
package browser

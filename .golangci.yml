version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, unconvert, unparam, bodyclose, modernize]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    generated: lax
formatters:
  enable: [gofmt]

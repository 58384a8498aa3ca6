version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, lll, misspell, unconvert, unparam]
  settings:
    lll: {line-length: 140, tab-width: 4}
    misspell:
      locale: UK
      mode: restricted # comments only: code follows the spelling of its libraries
formatters:
  enable: [gofmt]

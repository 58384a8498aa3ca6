version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, unconvert, unparam]
  settings:
    misspell:
      locale: UK
      mode: restricted # comments only: code follows the spelling of its libraries
formatters:
  enable: [gofmt]

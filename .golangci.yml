version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, unconvert, unparam]
  settings:
    govet:
      settings:
        printf:
          funcs: [fuser2/internal/words.Say]
    misspell:
      locale: UK
      mode: restricted # comments only: code follows the spelling of its libraries
formatters:
  enable: [gofmt]

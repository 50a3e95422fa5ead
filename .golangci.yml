version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    misspell:
      # Misspelt fields and crawler names are this project's subject.
      mode: restricted
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt]

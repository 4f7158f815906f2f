version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gosec
    - misspell
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    # Imports point one way; docs/architecture.md draws it.
    depguard:
      rules:
        pure:
          files: ["**/cube/*.go", "**/engine/*.go", "**/rating/*.go", "**/tournament/*.go"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/zaryclub/zary/cube
            - github.com/zaryclub/zary/engine
            - github.com/zaryclub/zary/rating
            - github.com/zaryclub/zary/tournament
        pure-within:
          files: ["**/internal/game/match/*.go", "**/internal/game/dice/*.go", "**/internal/game/transcript/*.go", "**/internal/game/scoresheet/*.go", "**/internal/model/ledger/*.go", "**/internal/bot/**", "**/internal/learn/*.go"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/store, desc: these packages are pure }
            - { pkg: github.com/zaryclub/zary/internal/step, desc: these packages are pure }
        gorm:
          files: ["!**/internal/store/*.go", "!**/tools/loadtest/bare.go"]
          deny:
            - { pkg: gorm.io, desc: only the store knows GORM }
        echo:
          files: ["!**/api/**", "!**/web/*.go", "!**/internal/transport/*.go", "!**/internal/server/*.go", "!**/tools/loadtest/bare.go", "!$test"]
          deny:
            - { pkg: github.com/labstack/echo, desc: Echo stays in the adapters and the wiring }
            - { pkg: github.com/danielgtaylor/huma, desc: huma stays in the API }
        below-adapters:
          files: ["**/internal/app/**", "**/internal/step/*.go", "**/internal/view/*.go", "**/internal/store/*.go"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/app, desc: use cases share through steps }
            - { pkg: github.com/zaryclub/zary/api, desc: adapters call use cases }
            - { pkg: github.com/zaryclub/zary/web, desc: adapters call use cases }
            - { pkg: github.com/zaryclub/zary/scheduler, desc: adapters call use cases }
        conduct:
          files: ["**/internal/conduct/*.go"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/step, desc: conduct makes no queries }
            - { pkg: github.com/zaryclub/zary/internal/view, desc: conduct makes no queries }
        store:
          files: ["**/internal/store/*.go"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/step, desc: the store holds no rules }
            - { pkg: github.com/zaryclub/zary/internal/view, desc: the store holds no rules }
    errcheck:
      exclude-functions: [crypto/rand.Read] # documented never to fail
    gosec:
      excludes: [G602] # it cannot follow a bound that is checked in a switch or a loop
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      dot-import-whitelist: [github.com/zaryclub/zary/internal/test/testkit]
  exclusions:
    presets: [std-error-handling]
    rules:
      - { path: _test\.go, linters: [revive], text: dot-imports }
      # Tests seed their randomness with any int, make their own cookies, hold ids that look like secrets,
      # and close answers in t.Cleanup.
      - { path: _test\.go, linters: [gosec], text: "G404|G115|G124|G101|G304" }
      - { path: _test\.go, linters: [bodyclose] }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/zaryclub/zary]

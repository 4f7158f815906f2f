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
    # Imports point one way, as docs/architecture.md draws it. A layer is denied all of internal but what it allows.
    depguard:
      rules:
        rules:
          files: ["**/cube/*.go", "**/engine/*.go", "**/rating/*.go", "**/tournament/*.go"]
          list-mode: strict
          allow: [$gostd, github.com/zaryclub/zary/cube, github.com/zaryclub/zary/engine, github.com/zaryclub/zary/rating, github.com/zaryclub/zary/tournament]
        platform:
          files: ["**/internal/platform/**"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary, desc: imports point downwards }]
          allow: [github.com/zaryclub/zary/internal/platform, github.com/zaryclub/zary/internal/test]
        game:
          files: ["**/internal/game/**", "**/internal/learn/**", "!**/web/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary/internal, desc: imports point downwards }]
          allow:
            - github.com/zaryclub/zary/internal/platform
            - github.com/zaryclub/zary/internal/game
        bot:
          files: ["**/internal/bot/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary/internal, desc: imports point downwards }]
          allow:
            - github.com/zaryclub/zary/internal/platform
            - github.com/zaryclub/zary/internal/game
            - github.com/zaryclub/zary/internal/bot
        model:
          files: ["**/internal/model/**", "**/internal/spreadsheet/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary/internal, desc: imports point downwards }]
          allow:
            - github.com/zaryclub/zary/internal/platform
            - github.com/zaryclub/zary/internal/game
            - github.com/zaryclub/zary/internal/model
        conduct:
          files: ["**/internal/conduct/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary/internal, desc: imports point downwards }]
          allow:
            - github.com/zaryclub/zary/internal/platform
            - github.com/zaryclub/zary/internal/game
            - github.com/zaryclub/zary/internal/model
            - github.com/zaryclub/zary/internal/conduct
        store:
          files: ["**/internal/store/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary/internal, desc: imports point downwards }]
          allow:
            - github.com/zaryclub/zary/internal/platform
            - github.com/zaryclub/zary/internal/game
            - github.com/zaryclub/zary/internal/model
            - github.com/zaryclub/zary/internal/bot/review
            - github.com/zaryclub/zary/internal/store
        view:
          files: ["**/internal/view/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary/internal, desc: imports point downwards }]
          allow:
            - github.com/zaryclub/zary/internal/platform
            - github.com/zaryclub/zary/internal/game
            - github.com/zaryclub/zary/internal/model
            - github.com/zaryclub/zary/internal/conduct
            - github.com/zaryclub/zary/internal/store
            - github.com/zaryclub/zary/internal/view
        core:
          files: ["**/internal/core/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary/internal, desc: imports point downwards }]
          allow:
            - github.com/zaryclub/zary/internal/platform
            - github.com/zaryclub/zary/internal/game
            - github.com/zaryclub/zary/internal/model
            - github.com/zaryclub/zary/internal/bot
            - github.com/zaryclub/zary/internal/conduct
            - github.com/zaryclub/zary/internal/store
            - github.com/zaryclub/zary/internal/view
            - github.com/zaryclub/zary/internal/core
        core-txn:
          files: ["**/internal/core/txn/*.go", "!$test"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/core/access, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/outbox, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/pools, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/billing, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/matches, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/roster, desc: it stands higher in core }
        core-access:
          files: ["**/internal/core/access/*.go", "!$test"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/core/outbox, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/pools, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/billing, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/matches, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/roster, desc: it stands higher in core }
        core-outbox:
          files: ["**/internal/core/outbox/*.go", "!$test"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/core/pools, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/billing, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/matches, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/roster, desc: it stands higher in core }
        core-federated:
          files: ["**/internal/core/federated/*.go", "!$test"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/core/pools, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/billing, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/matches, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/roster, desc: it stands higher in core }
        core-pools:
          files: ["**/internal/core/pools/*.go", "!$test"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/core/billing, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/matches, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/roster, desc: it stands higher in core }
        core-billing:
          files: ["**/internal/core/billing/*.go", "!$test"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/core/matches, desc: it stands higher in core }
            - { pkg: github.com/zaryclub/zary/internal/core/roster, desc: it stands higher in core }
        core-matches:
          files: ["**/internal/core/matches/*.go", "!$test"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/core/roster, desc: it stands higher in core }
        app:
          files: ["**/internal/app/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary/internal, desc: imports point downwards }]
          allow:
            - github.com/zaryclub/zary/internal/platform
            - github.com/zaryclub/zary/internal/game
            - github.com/zaryclub/zary/internal/model
            - github.com/zaryclub/zary/internal/bot
            - github.com/zaryclub/zary/internal/conduct
            - github.com/zaryclub/zary/internal/spreadsheet
            - github.com/zaryclub/zary/internal/store
            - github.com/zaryclub/zary/internal/view
            - github.com/zaryclub/zary/internal/core
        below-adapters:
          files: ["**/internal/**", "!**/web/**", "!**/api/**", "!**/internal/server/**", "!**/internal/cli/**", "!**/internal/test/**", "!$test"]
          deny:
            - { pkg: github.com/zaryclub/zary/api, desc: adapters call use cases }
            - { pkg: github.com/zaryclub/zary/web, desc: adapters call use cases }
            - { pkg: github.com/zaryclub/zary/scheduler, desc: adapters call use cases }
        adapters:
          files: ["**/api/**", "**/web/**", "**/scheduler/*.go", "!$test"]
          deny:
            - { pkg: github.com/zaryclub/zary/internal/store, desc: adapters call use cases }
            - { pkg: github.com/zaryclub/zary/internal/server, desc: adapters call use cases }
            - { pkg: github.com/zaryclub/zary/internal/cli, desc: adapters call use cases }
            - { pkg: github.com/zaryclub/zary/internal/test, desc: adapters call use cases }
        web-areas:
          files: ["**/web/internal/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: github.com/zaryclub/zary/web, desc: areas share through kit and ui }]
          allow:
            - github.com/zaryclub/zary/web/internal/kit
            - github.com/zaryclub/zary/web/internal/ui
            - github.com/zaryclub/zary/web/internal/board
            - github.com/zaryclub/zary/web/internal/static
        gorm:
          files: ["!**/internal/store/**", "!**/tools/loadtest/bare.go"]
          deny:
            - { pkg: gorm.io, desc: only the store knows GORM }
        echo:
          files: ["!**/api/**", "!**/web/**", "!**/internal/transport/*.go", "!**/internal/server/**", "!**/tools/loadtest/bare.go", "!$test"]
          deny:
            - { pkg: github.com/labstack/echo, desc: it stays in the adapters and the wiring }
            - { pkg: github.com/danielgtaylor/huma, desc: it stays in the adapters and the wiring }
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
      # Inside the product a name has a comment only where there is something to add to it.
      - { path: (^|/)internal/, linters: [revive], text: "exported: exported .* should have comment" }
      # Tests seed their randomness with any int, make their own cookies, hold ids that look like secrets,
      # and close answers in t.Cleanup.
      - { path: _test\.go, linters: [gosec], text: "G404|G115|G124|G101|G304" }
      - { path: _test\.go, linters: [bodyclose] }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/zaryclub/zary]

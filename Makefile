# Needs Go, Node.js and make. Each target fetches whatever else it needs.

PORT ?= 8080
# The site's public address, which chat apps need to show a preview image.
SITE_URL ?=
# Real demos to replay, as traces and as .dem files. They are not ours to ship, so they lie beside the checkout.
RECORDINGS ?= $(wildcard ../shared/recordings)
DEMOS ?= $(wildcard ../shared/demos)
# The same goes for the real maps that those were recorded on.
MAPS ?= $(wildcard ../shared/maps)

SITE := go run ./web/internal/cmd/site -url '$(SITE_URL)'
WASM := GOOS=js GOARCH=wasm
NPM := web/node_modules/.package-lock.json
# The linters take minutes to compile, so all checkouts share them. Each works only with the Go that it was compiled by.
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/fuser2/$(firstword $(shell go env GOVERSION))
GOLANGCI := $(TOOLS)/golangci-lint-v2.15.0/golangci-lint
ACTIONLINT := $(TOOLS)/actionlint-v1.7.12/actionlint
APIDIFF := $(TOOLS)/apidiff-e1094eeca1b5/apidiff
GO_TEST := go test -count=1 -timeout 30m

.PHONY: run build dist test test-units test-chromium test-browsers test-site browsers lint lint-go lint-web
.PHONY: api api-release fuzz bench docs golden screenshot clean

run: $(NPM) ## Build the site and serve it on loopback
	@$(SITE) -serve $(PORT)

build: $(NPM) ## Write the site to dist/
	$(SITE)

dist: $(NPM) ## Pack the site into build/fuser2-site.zip
	$(SITE) -archive build/fuser2-site.zip

test: test-units test-chromium ## Run every test but those in Firefox and WebKit
	@$(if $(filter test-browsers,$(MAKECMDGOALS)),,echo 'Left out Firefox and WebKit, which "make test-browsers" runs.')

test-units: ## Run the tests that need no browser
	RECORDINGS='$(abspath $(RECORDINGS))' DEMOS='$(abspath $(DEMOS))' MAPS='$(abspath $(MAPS))' $(GO_TEST) $$(go list -e ./... | grep -v '/web/internal/browsertest$$')
	@$(if $(RECORDINGS),echo 'Replayed the recordings in $(RECORDINGS).',echo 'Left out the recordings: there is no ../shared/recordings, and RECORDINGS names no other folder.')
	@$(if $(DEMOS),echo 'Read the real demos in $(DEMOS).',echo 'Left out the real demos, and read only those that the tests write: there is no ../shared/demos, and DEMOS names no other folder.')
	@$(if $(MAPS),echo 'Read the real maps in $(MAPS).',echo 'Left out the real maps, and read only our own: there is no ../shared/maps, and MAPS names no other folder.')

# Each test has a browser to itself, and three keep two cores busy.
test-chromium: test-site browsers ## Run the browser tests in Chromium
	$(GO_TEST) -parallel 3 ./web/internal/browsertest

test-browsers: test-site browsers ## Take the main path in Firefox and WebKitGTK, on Linux
	$(GO_TEST) -v -tags browsers ./web/internal/crossbrowser

# The browser tests would build the site themselves, but twice if they started together.
test-site: $(NPM)
	go run ./web/internal/cmd/site -for-tests

lint: api lint-go lint-web ## Run the linters, the type checkers and the API check

lint-go: $(GOLANGCI)
	go vet -tags browsers ./...
	$(WASM) go vet ./...
	$(WASM) go vet -tags fuser2site ./physics/words
	$(GOLANGCI) run --allow-serial-runners --build-tags browsers
	$(WASM) $(GOLANGCI) run --allow-serial-runners

lint-web: $(NPM) $(ACTIONLINT)
	cd web && npx --no-install tsc && npx --no-install oxlint --deny-warnings src
	$(ACTIONLINT) .github/workflows/*.yml

api: $(APIDIFF) ## Fail if the exported Go API would break a program written for the last release
	sh web/internal/promise/api.sh check $(APIDIFF)

api-release: api ## At a release, promise the exported Go API as it now stands
	sh web/internal/promise/api.sh record $(APIDIFF)

fuzz: ## Fuzz the readers of links, courses, demos, maps, clips, worker messages, server settings and traces, a minute each
	go test ./physics/scenario -run '^$$' -fuzz FuzzParse -fuzztime 1m -fuzzminimizetime 5x
	go test ./physics/scenario -run '^$$' -fuzz FuzzVisit -fuzztime 1m -fuzzminimizetime 5x
	go test ./physics/link -run '^$$' -fuzz FuzzParse -fuzztime 1m -fuzzminimizetime 5x
	go test ./app/internal/dem -run '^$$' -fuzz FuzzOpen -fuzztime 1m -fuzzminimizetime 5x
	go test ./physics/bsp -run '^$$' -fuzz FuzzParse -fuzztime 1m -fuzzminimizetime 5x
	go test ./app/internal/review -run '^$$' -fuzz FuzzClip -fuzztime 1m -fuzzminimizetime 5x
	go test ./app/internal/job -run '^$$' -fuzz FuzzDecode -fuzztime 1m -fuzzminimizetime 5x
	go test ./app/internal/session -run '^$$' -fuzz FuzzConfig -fuzztime 1m -fuzzminimizetime 5x
	go test ./physics/trace -run '^$$' -fuzz FuzzRead -fuzztime 1m -fuzzminimizetime 5x

bench: build browsers ## Measure everything in docs/performance.md
	go run ./web/internal/cmd/bench

docs: ## Rewrite the tables of keys in docs/links.md
	go test ./web/internal/site -run Docs -update

golden: ## Rewrite the command line's golden tables, after a change that is meant
	go test ./app/cli -run Golden -update

screenshot: build browsers ## Take the README's picture again
	go run ./web/internal/cmd/screenshot docs/screenshot.png

# One target installs the browsers for all the goals, because apt cannot run twice at once.
browsers:
	@sh web/ensure-browsers.sh $(if $(filter-out test-browsers lint,$(MAKECMDGOALS)),chromium) \
		$(if $(filter test-browsers,$(MAKECMDGOALS)),firefox webkit)

clean:
	rm -rf build dist web/node_modules

$(NPM): web/package.json web/package-lock.json
	cd web && npm ci --prefer-offline --ignore-scripts --no-audit --no-fund
	@touch $@

$(GOLANGCI):
	GOBIN='$(abspath $(@D))' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(ACTIONLINT):
	GOBIN='$(abspath $(@D))' go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

$(APIDIFF):
	GOBIN='$(abspath $(@D))' go install golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5

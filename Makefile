# Needs Go, Node.js and make. Each target fetches whatever else it needs.

PORT ?= 8080
# The site's public address, which chat apps need to show a preview image.
SITE_URL ?=
# Real demos to replay, as traces and as .dem files. They are not ours to ship, so they lie beside the checkout.
RECORDINGS ?= $(wildcard ../shared/recordings)
DEMOS ?= $(wildcard ../shared/demos)

SITE := go run ./web/internal/cmd/site -url '$(SITE_URL)'
WASM := GOOS=js GOARCH=wasm
NPM := web/node_modules/.package-lock.json
GOLANGCI := .tools/golangci-lint-v2.15.0/golangci-lint
ACTIONLINT := .tools/actionlint-v1.7.12/actionlint
APIDIFF := .tools/apidiff-e1094eeca1b5/apidiff

.PHONY: run build dist test test-browsers lint api api-release fuzz bench docs golden screenshot chromium clean

run: $(NPM) ## Build the site and serve it on loopback
	@$(SITE) -serve $(PORT)

build: $(NPM) ## Write the site to dist/
	$(SITE)

dist: $(NPM) ## Pack the site into build/fuser2-site.zip
	$(SITE) -archive build/fuser2-site.zip

test: build chromium ## Run every test but those in Firefox and WebKit
	RECORDINGS='$(abspath $(RECORDINGS))' DEMOS='$(abspath $(DEMOS))' go test -count=1 -timeout 30m ./...
	@$(if $(RECORDINGS),echo 'Replayed the recordings in $(RECORDINGS).',echo 'Left out the recordings: there is no ../shared/recordings, and RECORDINGS names no other folder.')
	@$(if $(DEMOS),echo 'Read the real demos in $(DEMOS).',echo 'Left out the real demos, and read only those that the tests write: there is no ../shared/demos, and DEMOS names no other folder.')
	@echo 'Left out Firefox and WebKit, which "make test-browsers" runs.'

test-browsers: $(NPM) ## Take the main path in Firefox and WebKitGTK, on Linux
	@sh web/ensure-browsers.sh firefox webkit
	go test -count=1 -timeout 30m -v -tags browsers ./web/internal/crossbrowser

lint: api $(NPM) $(GOLANGCI) $(ACTIONLINT) ## Run the linters, the type checkers and the API check
	go vet -tags browsers ./...
	$(WASM) go vet ./...
	$(GOLANGCI) run --build-tags browsers
	$(WASM) $(GOLANGCI) run
	cd web && npx --no-install tsc && npx --no-install oxlint --deny-warnings src
	$(ACTIONLINT) .github/workflows/*.yml

api: $(APIDIFF) ## Fail if the exported Go API would break a program written for the last release
	sh web/internal/promise/api.sh check $(APIDIFF)

api-release: api ## At a release, promise the exported Go API as it now stands
	sh web/internal/promise/api.sh record $(APIDIFF)

fuzz: ## Fuzz the readers of links, courses, demos, clips, worker messages and traces, a minute each
	go test ./physics/scenario -run '^$$' -fuzz FuzzParse -fuzztime 1m -fuzzminimizetime 5x
	go test ./physics/scenario -run '^$$' -fuzz FuzzVisit -fuzztime 1m -fuzzminimizetime 5x
	go test ./physics/link -run '^$$' -fuzz FuzzParse -fuzztime 1m -fuzzminimizetime 5x
	go test ./app/internal/dem -run '^$$' -fuzz FuzzOpen -fuzztime 1m -fuzzminimizetime 5x
	go test ./app/internal/review -run '^$$' -fuzz FuzzClip -fuzztime 1m -fuzzminimizetime 5x
	go test ./app/internal/job -run '^$$' -fuzz FuzzDecode -fuzztime 1m -fuzzminimizetime 5x
	go test ./physics/trace -run '^$$' -fuzz FuzzRead -fuzztime 1m -fuzzminimizetime 5x

bench: build chromium ## Measure everything in docs/performance.md
	go run ./web/internal/cmd/bench

docs: ## Rewrite the tables of keys in docs/links.md
	go test ./web/internal/site -run Docs -update

golden: ## Rewrite the command line's golden tables, after a change that is meant
	go test ./app/cli -run Golden -update

screenshot: build chromium ## Take the README's picture again
	go run ./web/internal/cmd/screenshot docs/screenshot.png

chromium:
	@sh web/ensure-browsers.sh chromium

clean:
	rm -rf build dist .tools web/node_modules

$(NPM): web/package.json web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(GOLANGCI):
	GOBIN='$(abspath $(@D))' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(ACTIONLINT):
	GOBIN='$(abspath $(@D))' go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

$(APIDIFF):
	GOBIN='$(abspath $(@D))' go install golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5

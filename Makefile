PREFIX ?= /usr/local
TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)
SNAKE := $(TARGET_DIR)/release/snake
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)

.PHONY: help build run test lint test-ssh windows test-windows install uninstall

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

build: ## Build the game
	@.ci/need build
	cargo build --release --locked

run: build ## Play; ARGS="play wrap" passes arguments
	@$(SNAKE) $(ARGS)

test: ## Run the unit tests, and the real binary in a pseudo-terminal
	@.ci/need build test
	cargo test --locked

lint: ## Check formatting and lints
	@.ci/need build
	cargo fmt --check
	cargo clippy --locked --all-features --all-targets --test ssh --test wine -- -D warnings

# Only the test program runs as root, which sshd needs; the build stays the user's.
test-ssh: ## Play through a real OpenSSH server on loopback (Linux; asks for root)
	@.ci/need build ssh
	cargo test --locked --test ssh $(if $(AS_ROOT),--config 'target."cfg(unix)".runner="sudo"')

windows: ## Cross-build snake.exe
	@.ci/windows build

test-windows: ## Lint and test the Windows build, and play it under Wine
	@.ci/windows test

install: build ## Install under PREFIX (and DESTDIR)
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(SNAKE) "$(DESTDIR)$(PREFIX)/bin/snake"

uninstall: ## Remove what install added
	rm -f "$(DESTDIR)$(PREFIX)/bin/snake"

PREFIX ?= /usr/local
PORT ?= 2222
FUZZ_SECONDS ?= 120
TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)
# The downloads are built with PROFILE=download, which is smaller and takes longer.
PROFILE ?= release
SNAKE := $(TARGET_DIR)/$(PROFILE)/snake
# The tests of the real binary mostly wait for it. So it is not optimised, and more of them run at
# once than there are cores.
TEST_THREADS ?= $(shell echo $$((4 * $$(getconf _NPROCESSORS_ONLN))))
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)
# Only the program runs as root, which sshd needs; the build stays the user's.
RUN_AS_ROOT := $(if $(AS_ROOT),--config 'target."cfg(unix)".runner="sudo"')

ROOT = $(DESTDIR)$(PREFIX)
MAN_PAGE := share/man/man6/snake.6
BASH_SCRIPT := share/bash-completion/completions/snake
ZSH_SCRIPT := share/zsh/site-functions/_snake
FISH_SCRIPT := share/fish/vendor_completions.d/snake.fish
INSTALLED := bin/snake $(MAN_PAGE) $(BASH_SCRIPT) $(ZSH_SCRIPT) $(FISH_SCRIPT)

.PHONY: help build run test lint lint-others test-archive test-lan test-ssh test-terminals test-deb windows test-windows arcade bench bench-arcade bench-lag fuzz dist install uninstall

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' Makefile

build: ## Build the game
	@.ci/need build
	cargo build --profile $(PROFILE) --locked

run: build ## Play; ARGS="play wrap" passes arguments
	@$(SNAKE) $(ARGS)

test: ## Run the unit tests, and the real binary in a pseudo-terminal
	@.ci/need build test
	cargo test --locked --lib
	cargo test --locked --profile dev --test snake -- --test-threads=$(TEST_THREADS)

lint: ## Check formatting and lints
	@.ci/need build fuzz
	cargo fmt --check
	cargo clippy --locked --all-features --all-targets -- -D warnings
	cargo clippy --locked --all-features --test archive --test debian --test lan --test ssh --test terminals --test wine -- -D warnings

lint-others: ## Type-check and lint the code for macOS and MSVC (Linux)
	@.ci/lint-others

test-lan: ## Find hosted games between network namespaces (Linux; asks for root)
	@.ci/need build lan
	cargo test --locked --test lan $(RUN_AS_ROOT)

test-ssh: ## Play through a real OpenSSH server on loopback, and as other users (Linux; asks for root)
	@.ci/need build ssh
	cargo test --locked --test ssh $(RUN_AS_ROOT)

test-terminals: ## Play in real xterm, kitty, pterm and urxvt under Xvfb (Linux)
	@.ci/need build terminals
	cargo test --locked --test terminals

test-archive: ## Play the static archive on a host whose name service has modules (Linux; asks for root)
	@.ci/need lan
	.ci/dist archive
	cargo test --locked --test archive $(RUN_AS_ROOT)

test-deb: ## Install, play and remove the .deb in a clean Debian root (Debian; asks for root)
	@.ci/need test-deb
	rm -rf $(TARGET_DIR)/deb && .ci/deb $(TARGET_DIR)/deb
	cargo test --locked --test debian $(RUN_AS_ROOT)

windows: ## Cross-build snake.exe
	@.ci/windows build

test-windows: ## Lint and test the Windows build, and play it under Wine
	@.ci/windows test

arcade: build ## Start a throwaway SSH arcade on loopback (Linux; asks for root)
	@.ci/need ssh
	@$(AS_ROOT) deploy/arcade try $(SNAKE) $(PORT)

bench: build ## Measure the game beside nsnake, the smooth look, a long history, the engine, the bots, the journey, the server and its arenas (Linux)
	@.ci/need bench
	cargo bench --locked --features internals --bench terminal --bench smooth --bench history --bench engine --bench bots --bench journey --bench server --bench arena

bench-arcade: build ## Measure 200 visitors in a throwaway arcade (Linux; asks for root)
	@.ci/need ssh
	cargo bench --locked --features internals --bench arcade $(RUN_AS_ROOT)

bench-lag: build ## Measure where turns land through a delayed OpenSSH (Linux; asks for root)
	@.ci/need ssh
	cargo bench --locked --features internals --bench lag $(RUN_AS_ROOT)

fuzz: ## Fuzz each parser for FUZZ_SECONDS, then the screens
	@.ci/fuzz $(FUZZ_SECONDS)
	MONKEY_EVENTS=100000 cargo test --locked --lib monkey

dist: ## Build the downloads: a .deb, a static Linux archive and a Windows zip (or one for macOS)
	@.ci/dist

# Under sudo there may be no cargo, so what the user has built is taken as it is.
install: $(if $(and $(SUDO_USER),$(wildcard $(SNAKE))),,build) ## Install with man page and completions under PREFIX (and DESTDIR)
	for file in $(INSTALLED); do install -d "$(ROOT)/$$(dirname $$file)"; done
	install -m 755 $(SNAKE) "$(ROOT)/bin/snake"
	umask 022 && $(SNAKE) man > "$(ROOT)/$(MAN_PAGE)"
	umask 022 && $(SNAKE) completions bash > "$(ROOT)/$(BASH_SCRIPT)"
	umask 022 && $(SNAKE) completions zsh > "$(ROOT)/$(ZSH_SCRIPT)"
	umask 022 && $(SNAKE) completions fish > "$(ROOT)/$(FISH_SCRIPT)"

uninstall: ## Remove what install added
	for file in $(INSTALLED); do rm -f "$(ROOT)/$$file"; done
